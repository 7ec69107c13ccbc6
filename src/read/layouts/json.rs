//! JSON of any shape: one value, or one on each line.

use crate::read::text::{mentions, offset};
use crate::read::tree::{Content, Node};
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::iter::from_fn;

/// Whether a text starts as a list, an object or a string of several lines does.
pub fn may_be_mine(head: &str) -> bool {
    head.trim_ascii_start().starts_with(['[', '{'])
        || (head.starts_with('"') && mentions(head, "\\n"))
}

/// The first thing in a text that is not JSON.
pub fn fault(text: &str) -> Option<serde_json::Error> {
    Deserializer::from_str(text).into_iter::<IgnoredAny>().find_map(Result::err)
}

/// Whether it is JSON as far as it goes.
pub fn is_mine(head: &str) -> bool {
    fault(head).is_none_or(|fault| fault.is_eof())
        && head.lines().all(|line| {
            !line.starts_with(|c: char| c.is_ascii_digit())
                || line.contains(',')
                || !line.contains([' ', '\t'])
        })
}

/// The values of a text that has no fault, or of the inside of a list.
pub fn nodes(text: &str) -> impl Iterator<Item = Node<'_>> {
    values(text).map(|value| node("", value))
}

/// Each key and value as it is written, which keeps its place in the text. They come one at a
/// time, since a list may have millions.
fn values(mut rest: &str) -> impl Iterator<Item = &str> {
    from_fn(move || {
        let value: &RawValue = Deserializer::from_str(rest).into_iter().next()?.ok()?;
        let value = value.get();
        rest = rest[offset(rest, value) + value.len()..].trim_ascii_start();
        rest = rest.strip_prefix([',', ':']).unwrap_or(rest);
        Some(value)
    })
}

fn node<'a>(key: &'a str, source: &'a str) -> Node<'a> {
    let inside = || &source[1..source.len() - 1];
    let content = match source.as_bytes()[0] {
        b'[' => Content::Parts(Box::new(nodes(inside()))),
        b'{' => {
            let mut values = values(inside());
            let member = move || Some(node(values.next()?.trim_matches('"'), values.next()?));
            Content::Parts(Box::new(from_fn(member)))
        }
        b'"' if source.contains('\\') => {
            Content::Text(Cow::Owned(serde_json::from_str(source).unwrap_or_default()))
        }
        _ => Content::Text(source.trim_matches('"').into()),
    };
    Node { key, source, content }
}
