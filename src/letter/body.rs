//! A mail's MIME tree to one plain text, with quotes marked by `>`.

use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};

use super::html::{self, Options};
use super::smime;
use super::text::is_blank;
use crate::model::{Bound, Problem};

/// mail-parser drops its tree by recursion, so a deep mail would overflow the stack. A mail is no deeper than its
/// number of container parts, which can be counted before parsing.
pub(super) fn check_depth(raw: &[u8], most: usize) -> Option<Problem> {
    let starts = |bytes: &[u8], word: &str| {
        bytes.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    };
    let values = raw.split(|&byte| byte == b':').map(<[u8]>::trim_ascii_start);
    let containers = values.filter(|value| starts(value, "multipart/") || starts(value, "message/")).count();
    if containers > most { Some(Problem::OverLimit(most, Bound::MimeParts)) } else { None }
}

pub(super) fn text(message: &Message, options: Options, mime_depth: usize) -> Result<String, Problem> {
    let Some(root) = message.parts.first() else { return Ok(String::new()) };
    let is_smime =
        root.is_content_type("application", "pkcs7-mime") || root.is_content_type("application", "x-pkcs7-mime");
    if !is_smime {
        return part_text(message, root, options);
    }
    let content = smime::signed_content(root.contents()).unwrap_or_default();
    if let Some(excess) = check_depth(&content, mime_depth) {
        return Err(excess);
    }
    if let Some(inner) = MessageParser::default().parse(&content)
        && let Some(root) = inner.parts.first()
    {
        return part_text(&inner, root, options);
    }
    Ok(String::new())
}

fn part_text(message: &Message, part: &MessagePart, options: Options) -> Result<String, Problem> {
    let children = |ids: &[u32]| ids.iter().filter_map(|&id| message.part(id)).collect::<Vec<_>>();
    match &part.body {
        _ if part.content_disposition().is_some_and(|disposition| disposition.is_attachment()) => Ok(String::new()),
        PartType::Html(markup) => html::to_text(markup, options),
        PartType::Text(text) if part.content_type().is_none() || part.is_content_type("text", "plain") => {
            let is = |name, value: &str| {
                part.content_type().and_then(|t| t.attribute(name)).is_some_and(|v| v.eq_ignore_ascii_case(value))
            };
            Ok(if is("format", "flowed") { unflow(text, is("delsp", "yes")) } else { text.to_string() })
        }
        // Text parts lose strike-through, get hard-wrapped or run together, so the HTML is preferred.
        PartType::Multipart(ids) if part.is_content_type("multipart", "alternative") => {
            let choices = children(ids);
            let rich = choices.iter().rfind(|choice| choice.is_text_html() || choice.is_multipart());
            for choice in rich.into_iter().chain(choices.first()) {
                let text = part_text(message, choice, options)?;
                if !is_blank(&text) {
                    return Ok(text);
                }
            }
            Ok(String::new())
        }
        PartType::Multipart(ids) => {
            let mut texts = Vec::new();
            for child in children(ids) {
                texts.push(part_text(message, child, options)?);
            }
            Ok(texts.join("\n\n"))
        }
        _ => Ok(String::new()),
    }
}

/// Undoes format=flowed (RFC 3676), in which a line that ends in a space goes on in the next.
fn unflow(text: &str, delete_space: bool) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut flowing = false;
    for line in text.lines() {
        let stands_alone = line.starts_with('>') || line == "-- ";
        if flowing && stands_alone {
            joined.push('\n');
        }
        let line = line.strip_prefix(' ').unwrap_or(line);
        flowing = !stands_alone && line.ends_with(' ');
        joined.push_str(if flowing && delete_space { line.strip_suffix(' ').unwrap_or(line) } else { line });
        if !flowing {
            joined.push('\n');
        }
    }
    joined
}
