//! The provider's verdict on a sender, from the `Authentication-Results` header that the provider itself added.

use mail_parser::{Message, MessageParser};

use super::header_values;

/// One such header.
pub struct Results {
    /// Microsoft 365 names none.
    pub host: Option<String>,
    dmarc: Option<String>,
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
    let host = first.split_whitespace().next().filter(|_| !first.contains('='));
    let verdict = |part: &str| {
        let (method, rest) = part.split_once('=')?;
        (method.trim() == "dmarc").then(|| rest.split_whitespace().next().unwrap_or_default().to_owned())
    };
    Results { host: host.map(String::from), dmarc: header.split(';').find_map(verdict) }
}

/// Comments and quoted strings can hold a sender's own words.
fn without_comments(header: &str) -> String {
    let (mut kept, mut depth, mut is_quoted) = (String::new(), 0_usize, false);
    for c in header.chars() {
        match c {
            '"' if depth == 0 => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if !is_quoted => depth = depth.saturating_sub(1),
            _ if depth == 0 && !is_quoted => kept.push(c),
            _ => {}
        }
    }
    kept
}

/// Whether a host is the trusted one, lies under it, or is its sibling: Fastmail has many, under one domain.
fn is_provider(host: &str, trusted_host: &str) -> bool {
    let trusted = trusted_host.trim_start_matches(['*', '.']).to_ascii_lowercase();
    let parent = trusted.split_once('.').map(|(_, parent)| parent).filter(|parent| parent.contains('.'));
    host == trusted || host.ends_with(&format!(".{}", parent.unwrap_or(&trusted)))
}

/// The run of headers at the top that are the provider's. Any below it may be the sender's own.
pub fn trusted<'a>(results: &'a [Results], trusted_host: &'a str) -> impl Iterator<Item = &'a Results> {
    let is_providers = |(index, results): &(usize, &Results)| match &results.host {
        Some(host) => is_provider(host, trusted_host),
        None => *index == 0,
    };
    results.iter().enumerate().take_while(is_providers).map(|(_, results)| results)
}

pub fn fails(results: &[Results], trusted_host: &str) -> bool {
    trusted(results, trusted_host).find_map(|results| results.dmarc.as_deref()) == Some("fail")
}
