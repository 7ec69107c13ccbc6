//! Links to f-puzzles and SudokuPad. The long ones hold their puzzle; nothing is ever fetched.

use super::draft::Draft;
use super::lz::{self, Fault, MAX_UNPACKED};
use super::{fpuzzles, scf, scl, squeezed};
use crate::Error;
use crate::read::remarks::Remarks;
use crate::read::text::{first_line, lines, offset};
use crate::write::fpuzzles::MAX_PACKED;
use std::ops::Range;

/// For all the links of one source, in characters.
pub const MAX_TOTAL: usize = 32_000_000;

const HOSTS: [&str; 6] = [
    "f-puzzles.com",
    "sudokupad.",
    "crackingthecryptic.com",
    "tinyurl.com/",
    "bit.ly/",
    "sudoku.coach/en/s/",
];
const PREFIXES: [(&str, Payload); 6] = [
    ("load=", Payload::Fpuzzles),
    ("fpuzzles", Payload::Fpuzzles),
    ("fpuz", Payload::Fpuzzles),
    ("scl", Payload::Scl),
    ("ctc", Payload::Scl),
    ("scf", Payload::Scf),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Payload {
    Fpuzzles,
    Scl,
    Scf,
}

/// Whether a character cannot be in a link as people paste it.
pub fn ends_link(c: char) -> bool {
    !c.is_ascii_graphic() || "\"'<>()[]{}|,;".contains(c)
}

/// The bytes of a text with its percent signs undone, also twice, each with its end in the text.
fn unescaped(text: &str) -> impl Iterator<Item = (u8, usize)> {
    let mut at = 0;
    let hex = |at: usize| {
        let digits = text.get(at..at + 2).filter(|digits| !digits.starts_with('+'))?;
        u8::from_str_radix(digits, 16).ok()
    };
    std::iter::from_fn(move || {
        let mut byte = *text.as_bytes().get(at)?;
        at += 1;
        while let Some(escaped) = hex(at).filter(|_| byte == b'%') {
            (byte, at) = (escaped, at + 2);
        }
        Some((byte, at))
    })
}

pub fn unescape(text: &str) -> String {
    String::from_utf8_lossy(&Vec::from_iter(unescaped(text).map(|(byte, _)| byte))).into()
}

/// The first long link on the first line of a text. It may go on in the lines below.
pub fn find(text: &str, remarks: &mut Remarks) -> Option<(Range<usize>, Result<Draft, Error>)> {
    let (word, payload, at) = words(first_line(text).0).find_map(|word| {
        let (payload, at) = payload_of(word)?;
        Some((word, payload, at))
    })?;
    let start = offset(text, word);
    let rest = &text[start + at..];
    let (length, draft) = if payload == Payload::Scf {
        let length = rest.find(|c: char| c.is_whitespace() || "\"<>?".contains(c));
        let length = length.unwrap_or(rest.len());
        (length, scf::read(&unescape(&rest[..length])))
    } else {
        match unpack(rest, remarks) {
            Ok((json, length)) => (length, draft_of(&json, payload)),
            Err(error) => (word.len() - at, Err(error)),
        }
    };
    // Its padding and its settings.
    let tail = rest[length..].find(ends_link).unwrap_or(rest.len() - length);
    Some((start..start + at + length + tail, draft))
}

/// The first link on a line that is only a key on someone's server.
pub fn find_short(line: &str) -> Option<(Range<usize>, Error)> {
    let has_key = |word: &&str| {
        let word = word.to_ascii_lowercase();
        HOSTS.iter().any(|host| {
            let after = word.split_once(host).map_or("", |(_, after)| after);
            let key = if host.ends_with('/') {
                after
            } else {
                after.split_once('/').map_or("", |path| path.1)
            };
            key.contains(char::is_alphanumeric)
        })
    };
    let word = words(line).find(has_key)?;
    let message = "This is a short link: the puzzle is on someone's server, and nothing is fetched. \
                   Open the link, and if the address becomes a long one, paste that. Or else \
                   export the puzzle there as a full link or as JSON.";
    Some((offset(line, word)..offset(line, word) + word.len(), Error::new("short-link", message)))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(ends_link).filter(|word| word.len() > 8)
}

/// What a word holds, and where that starts.
fn payload_of(word: &str) -> Option<(Payload, usize)> {
    // Wrapped in another site's link, it still starts early.
    let (start, ends): (Vec<u8>, Vec<usize>) = unescaped(word).take(300).unzip();
    let is_at = |at: usize, part: &str| {
        start.get(at..at + part.len()).is_some_and(|it| it.eq_ignore_ascii_case(part.as_bytes()))
    };
    if start.starts_with(b"N4Ig") && word.len() > 20 {
        return Some((Payload::Fpuzzles, 0));
    }
    let host = (0..start.len()).find(|&at| HOSTS[..3].iter().any(|host| is_at(at, host)));
    let is_start = |&at: &usize| {
        at == 0 || (host.is_some_and(|host| host < at) && b"/?&=#".contains(&start[at - 1]))
    };
    (0..start.len()).filter(is_start).find_map(|at| {
        let &(prefix, payload) = PREFIXES.iter().find(|(prefix, _)| is_at(at, prefix))?;
        let rest = &start[at + prefix.len()..];
        // A short link's key may start as a prefix does.
        let is_long = match payload {
            _ if at == 0 => rest.starts_with(b"N4Ig"),
            Payload::Scf => {
                rest.len() > 20 || rest.iter().any(|c| c.is_ascii_uppercase() || *c == b'*')
            }
            _ => prefix == "load=" || rest.len() > 40 || rest.starts_with(b"N4"),
        };
        is_long.then(|| (payload, ends[at + prefix.len() - 1]))
    })
}

/// The symbols of a payload, each with its end in the text. A space was a plus once.
fn symbols(text: &str, is_wrapped: bool, keeps_spaces: bool) -> (String, Vec<usize>) {
    // A line may break inside `%2F`, so the lines are joined first.
    let (mut joined, mut places) = (String::new(), Vec::new());
    for (number, line) in lines(text, 1).take(if is_wrapped { usize::MAX } else { 1 }) {
        let line = if number == 1 { line } else { line.trim_start_matches([' ', '\t', '>']) };
        let line = if is_wrapped { line.trim_ascii_end() } else { line };
        let is_of_payload = |byte| lz::sextet(byte).is_some() || b" %".contains(&byte);
        let room = (3 * MAX_PACKED + 3).saturating_sub(joined.len());
        let length = line.bytes().take(room).take_while(|&byte| is_of_payload(byte)).count();
        if number > 1 && line.starts_with("N4Ig") {
            break;
        }
        for (at, c) in line[..length].char_indices().filter(|&(_, c)| keeps_spaces || c != ' ') {
            joined.push(c);
            places.push(offset(text, line) + at + 1);
        }
        if length < line.len() || (number > 1 && length == 0) {
            break;
        }
    }
    let symbols =
        unescaped(&joined).take_while(|&(byte, _)| lz::sextet(byte).is_some() || byte == b' ');
    symbols.map(|(byte, end)| (char::from(byte), places[end - 1])).unzip()
}

/// The text of a payload, and how much of `text` that took.
fn unpack(text: &str, remarks: &mut Remarks) -> Result<(String, usize), Error> {
    let too_large = |message: String| Err(Error::new("too-large", message));
    let mut attempt = |symbols: &str, ends: &[usize]| {
        if remarks.unpacked > MAX_TOTAL {
            let message =
                "The links of a file may unpack to 32 million characters. Split the file.";
            return Some(too_large(message.into()));
        }
        remarks.unpacked += symbols.len();
        match lz::unpack(&symbols.replace(' ', "+")) {
            Ok((json, used)) => {
                remarks.unpacked += json.len();
                json.trim_ascii_end().ends_with('}').then(|| Ok((json, ends[used - 1])))
            }
            Err(Fault::TooLarge) => Some(too_large(format!(
                "A link may have {MAX_PACKED} characters, and unpack to {MAX_UNPACKED}. This one is larger."
            ))),
            Err(Fault::Broken) => None,
        }
    };
    let (line, ends) = symbols(text, false, true);
    if let Some(result) = attempt(&line, &ends) {
        return result;
    }
    let (all, ends) = symbols(text, true, true);
    // A field for one line turns line breaks into spaces, and a server may fold `//` into `/`.
    let doubled =
        |(at, _)| ([&all[..=at], &all[at..]].concat(), [&ends[..=at], &ends[at..]].concat());
    let repairs = [(all.clone(), ends.clone()), symbols(text, true, false)].into_iter();
    let mut repairs = repairs.chain(all.match_indices('/').take(30).map(doubled));
    repairs.find_map(|(symbols, ends)| attempt(&symbols, &ends)).unwrap_or_else(|| Err(cut_short()))
}

fn cut_short() -> Error {
    Error::new("bad-link", "The link is cut short, or damaged. Copy all of it again.")
}

fn draft_of(json: &str, payload: Payload) -> Result<Draft, Error> {
    let object = serde_json::from_str(json).ok().or_else(|| squeezed::parse(json));
    let object = object.ok_or_else(cut_short)?;
    if payload == Payload::Scl {
        scl::read(&object, "SudokuPad link")
    } else {
        fpuzzles::read(&object, "f-puzzles link")
    }
}
