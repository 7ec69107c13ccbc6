//! Thread ids, however a program prints them.

use super::places::BOUND_LABELS;
use super::words::Word;
use std::rc::Rc;

/// The words of a line that may name its thread, without `0x` or leading zeros.
/// `Thread[#21,Thread-0,5,main]` has several, and a line with no id has none.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Id(Rc<[String]>);

impl Id {
    /// From the words that nothing else in the line accounts for.
    pub fn among(words: &[Word]) -> Self {
        let names_thread = |at: &usize| {
            let word = words[*at];
            let is_process = *at > 0 && words[at - 1].is_any_of(&["pid", "process"]);
            // With `%x`, the tenth thread is "a".
            let is_hex = (words.len() == 1
                || (*at > 0 && words[at - 1].is_any_of(&["thread", "tid"])))
                && word.text.bytes().all(|byte| byte.is_ascii_hexdigit());
            let has_digit = word.text.contains(|c: char| c.is_ascii_digit());
            !is_process && (has_digit || is_hex || word.is_any_of(&["main", "mainthread", "nil"]))
        };
        match words {
            // The usual case takes one allocation less.
            [only] if names_thread(&0) => Self([plain(only.text)].into()),
            _ => Self(
                (0..words.len()).filter(names_thread).map(|at| plain(words[at].text)).collect(),
            ),
        }
    }

    pub fn of_number(number: i64) -> Self {
        Self([number.to_string()].into())
    }

    pub fn is_none(&self) -> bool {
        self.0.is_empty()
    }

    pub fn word_count(&self) -> usize {
        self.0.len()
    }

    /// Whether it is what a variable holds before anything is stored in it.
    pub fn is_unset(&self) -> bool {
        *self.0 == ["0"] || *self.0 == ["nil"]
    }

    /// The words that are an address or a system's id, and so unlikely to recur by chance.
    pub fn long_words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(|word| long_values(word).next().is_some())
    }

    /// What tells this thread from another. A loop's counter beside a real id does not.
    pub fn text(&self) -> String {
        self.long_words().next().map_or_else(|| self.0.join(" "), String::from)
    }

    /// A program may print one `pthread_t` with `%x` here and `%lu` there, or keep it in an `int`,
    /// so an id that is no loop's counter also matches in the other base, and in its low 32 bits.
    pub fn matches(&self, other: &Self) -> bool {
        if self == other {
            return true;
        }
        let values = |id: &Self| id.0.iter().flat_map(|word| long_values(word)).collect::<Vec<_>>();
        let (ours, theirs) = (values(self), values(other));
        if ours.is_empty() || theirs.is_empty() {
            let is_in_hex = |id: &Self, hex: &Self| {
                let value =
                    id.0.first()
                        .and_then(|word| word.parse().ok())
                        .filter(|&value: &u64| value > 0xff);
                value.is_some()
                    && value == hex.0.first().and_then(|word| u64::from_str_radix(word, 16).ok())
            };
            return (self.0.len() != other.0.len()
                && self.0.iter().any(|word| other.0.contains(word)))
                || is_in_hex(self, other)
                || is_in_hex(other, self);
        }
        let is_cut = |value: u64| matches!(value >> 32, 0 | 0xffff_ffff);
        let agree = |a: u64, b: u64| a == b || ((is_cut(a) || is_cut(b)) && a as u32 == b as u32);
        ours.iter().any(|&a| theirs.iter().any(|&b| agree(a, b)))
    }
}

fn plain(word: &str) -> String {
    // Java and Python name their threads so.
    let word = word.strip_prefix("thread-").unwrap_or(word);
    // With no space after it, an id has the first label stuck to it.
    let word = word.strip_suffix(BOUND_LABELS[0][0]).unwrap_or(word);
    let significant = word.strip_prefix("0x").unwrap_or(word).trim_start_matches('0');
    if significant.is_empty() { "0" } else { significant }.into()
}

fn long_values(word: &str) -> impl Iterator<Item = u64> {
    let signed = word.parse::<i64>().ok().map(|value| value as u64);
    let readings = [u64::from_str_radix(word, 16).ok(), word.parse().ok().or(signed)];
    readings.into_iter().flatten().filter(|&value| value > 0xffff)
}
