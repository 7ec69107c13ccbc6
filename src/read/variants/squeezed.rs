//! SudokuPad's squeezed JSON: short bare keys, single quotes, and nothing for an empty object.

use serde_json::{Map, Value};

const MAX_DEPTH: usize = 32;
/// Of the keys that are read.
const KEYS: [(&str, &str); 13] = [
    ("ce", "cells"),
    ("v", "value"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("t", "title"),
    ("c", "color"),
    ("cs", "cellSize"),
    ("vd", "videos"),
    ("d", "duration"),
];

pub fn parse(mut text: &str) -> Option<Value> {
    value(&mut text, 0).filter(|_| text.trim_ascii().is_empty())
}

fn take(rest: &mut &str, mark: char) -> bool {
    rest.trim_ascii_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

fn value(rest: &mut &str, depth: usize) -> Option<Value> {
    if depth > MAX_DEPTH {
        return None;
    }
    if take(rest, '[') {
        let mut items = Vec::new();
        while !(items.is_empty() && take(rest, ']')) {
            items.push(value(rest, depth + 1)?);
            if take(rest, ']') {
                break;
            }
            take(rest, ',').then_some(())?;
        }
        return Some(Value::Array(items));
    }
    if take(rest, '{') {
        let mut members = Map::new();
        while !take(rest, '}') {
            let key = quoted(rest).unwrap_or_else(|| bare(rest).into());
            let long = KEYS.iter().find(|names| names.0 == key).map_or(&*key, |names| names.1);
            take(rest, ':').then_some(())?;
            members.insert(long.into(), value(rest, depth + 1)?);
            take(rest, ',');
        }
        return Some(Value::Object(members));
    }
    Some(quoted(rest).map(Value::String).unwrap_or_else(|| match bare(rest) {
        "" => Value::Object(Map::new()),
        "t" | "true" => true.into(),
        "f" | "false" => false.into(),
        "null" => Value::Null,
        // A number stays a text, since a solution is one with 81 digits.
        word => word.into(),
    }))
}

fn bare<'a>(rest: &mut &'a str) -> &'a str {
    let word;
    (word, *rest) = rest.split_at(rest.find([',', ':', ']', '}']).unwrap_or(rest.len()));
    word.trim_ascii()
}

/// A string in either quotes, with the escapes of JSON.
fn quoted(rest: &mut &str) -> Option<String> {
    let mut characters = rest.trim_ascii_start().chars();
    let quote = characters.next().filter(|c| ['\'', '"'].contains(c))?;
    let mut json = String::from('"');
    loop {
        match characters.next()? {
            c if c == quote => break,
            '\\' => match characters.next()? {
                '\'' => json.push('\''),
                c => json.extend(['\\', c]),
            },
            c if c == '"' || c < ' ' => json += &format!("\\u{:04x}", c as u32),
            c => json.push(c),
        }
    }
    *rest = characters.as_str();
    Some(serde_json::from_str(&(json.clone() + "\"")).unwrap_or_else(|_| json.split_off(1)))
}
