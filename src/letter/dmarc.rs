//! The provider's verdict on a sender, from the `Authentication-Results` header that the provider itself added.
//!
//! Real headers break RFC 8601, as Microsoft's do when they name no host, so they are read leniently.

use mail_parser::{Message, MessageParser};

use super::header_values;

/// What Microsoft 365 calls itself in the header, where it names a host at all.
const MICROSOFT_HOST: &str = "mx.microsoft.com";
/// A `trusted_host` in one of these domains stands for Microsoft.
const MICROSOFT_DOMAINS: &[&str] = &["outlook.com", "office365.com", "hotmail.com", "microsoft.com"];

/// One such header.
pub struct Results {
    /// Some of Microsoft's servers name none.
    pub host: Option<String>,
    /// `None` if it says nothing of DMARC.
    fails_dmarc: Option<bool>,
}

/// Topmost first, which is the last that was added.
pub(super) fn results(message: &Message) -> Vec<Results> {
    header_values(message, "Authentication-Results").map(|header| parse(&header)).collect()
}

pub fn results_in(raw: &[u8]) -> Vec<Results> {
    MessageParser::default().parse_headers(raw).as_ref().map(results).unwrap_or_default()
}

fn parse(header: &str) -> Results {
    let header = without_comments(header);
    let first = header.split(';').next().unwrap_or_default();
    let starts_with_a_result = first.contains('=');
    let host = if starts_with_a_result { None } else { first.split_whitespace().next() };
    let verdicts: Vec<&str> = header.split(';').filter_map(dmarc_verdict).collect();
    // A sender can smuggle a `dmarc=pass` into words that the provider quotes, so any `fail` decides.
    let fails_dmarc = if verdicts.is_empty() { None } else { Some(verdicts.contains(&"fail")) };
    Results { host: host.map(String::from), fails_dmarc }
}

fn dmarc_verdict(result: &str) -> Option<&str> {
    let (method, rest) = result.split_once('=')?;
    // A version may follow the method, as in `dmarc/1`.
    if method.split('/').next()?.trim() != "dmarc" {
        return None;
    }
    rest.split_whitespace().next()
}

/// Drops comments and quoted strings, which can hold a sender's own words. One that is never closed is kept, since
/// the verdict may stand inside it.
fn without_comments(header: &str) -> String {
    let (mut kept, mut open) = (String::new(), String::new());
    let mut depth = 0_usize;
    let mut is_quoted = false;
    let mut is_escaped = false;
    for c in header.chars() {
        if open.is_empty() && c != '"' && c != '(' {
            kept.push(c);
            continue;
        }
        open.push(c);
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' if depth == 0 => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if !is_quoted => depth -= 1,
            _ => {}
        }
        if depth == 0 && !is_quoted {
            open.clear();
            kept.push(' ');
        }
    }
    kept + &open
}

fn is_microsoft(trusted_host: &str) -> bool {
    let trusted = format!(".{}", trusted_host.to_ascii_lowercase());
    MICROSOFT_DOMAINS.iter().any(|domain| trusted.ends_with(&format!(".{domain}")))
}

/// Whether a host is the trusted one, lies under it, or is its sibling: Fastmail has many, under one domain.
fn is_provider(host: &str, trusted_host: &str) -> bool {
    let trusted = trusted_host.trim_start_matches(['*', '.']).to_ascii_lowercase();
    let domain = match trusted.split_once('.') {
        Some((_, parent)) if parent.contains('.') => parent,
        _ => &trusted,
    };
    host == trusted || host.ends_with(&format!(".{domain}"))
}

/// The run of headers at the top that are the provider's. Any below it may be the sender's own.
pub fn trusted<'a>(results: &'a [Results], trusted_host: &'a str) -> impl Iterator<Item = &'a Results> {
    let is_providers = |(index, results): &(usize, &Results)| match &results.host {
        // Microsoft adds one header. Another below it is from the sender's side, which may be Microsoft's too.
        Some(host) if host == MICROSOFT_HOST => *index == 0 && is_microsoft(trusted_host),
        Some(host) => is_provider(host, trusted_host),
        None => *index == 0,
    };
    results.iter().enumerate().take_while(is_providers).map(|(_, results)| results)
}

pub fn fails(results: &[Results], trusted_host: &str) -> bool {
    trusted(results, trusted_host).find_map(|results| results.fails_dmarc) == Some(true)
}
