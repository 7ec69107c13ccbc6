//! Cuts a line of output into words.

use std::borrow::Cow;

/// A run of letters and digits, with any `-`, `_` or `'` inside it.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// The spaces and punctuation since the word before.
    pub gap: &'a str,
    /// Where it starts in the line, in bytes.
    pub start: usize,
}

impl Word<'_> {
    /// Its value, if it is short enough to be a bound or a region's number.
    pub fn small_number(&self) -> Option<i64> {
        (self.text.len() <= 2).then(|| self.text.parse().ok())?
    }

    pub fn is_any_of(&self, words: &[&str]) -> bool {
        words.contains(&self.text)
    }

    pub fn opens_bracket(&self) -> bool {
        self.gap.contains(['(', '[', '<', '{'])
    }

    pub fn starts_clause(&self) -> bool {
        self.gap.contains(|c| !matches!(c, ' ' | '*' | '"' | '\'' | '%' | '/'))
            || self.is_any_of(&["and", "but", "so", "therefore", "thus", "hence", "because"])
    }
}

/// The first word of the clause that the word at `at` is in.
pub fn clause_start(words: &[Word], at: usize) -> usize {
    words[..=at].iter().rposition(Word::starts_clause).unwrap_or(0)
}

/// A line without its colour codes.
pub fn without_colours(line: &str) -> Cow<'_, str> {
    let Some((start, coded)) = line.split_once('\x1b') else { return line.into() };
    let after_code = |part| str::split_once(part, |c: char| c.is_ascii_alphabetic());
    let parts = coded.split('\x1b').filter_map(|part| Some(after_code(part)?.1));
    [start].into_iter().chain(parts).collect::<String>().into()
}

/// The words of a line. A range such as `0-2` is two. Times and sizes such as `3x3` are left out.
pub fn words_of(line: &str) -> Vec<Word<'_>> {
    let is_in_word = |c: char| {
        c.is_alphanumeric()
            || matches!(c, '-' | '_' | '\'' | '’' | '✓' | '✔' | '✅' | '✗' | '✘' | '❌')
    };
    let (mut words, mut end) = (Vec::with_capacity(12), 0);
    let mut push = |text: &'_ str| {
        let start = text.as_ptr().addr() - line.as_ptr().addr();
        words.push(Word { text: &line[start..][..text.len()], gap: &line[end..start], start });
        end = start + text.len();
    };
    for run in line.split(|c| !is_in_word(c)).flat_map(by_script) {
        let is_negative = run.strip_prefix('-').is_some_and(starts_with_digit);
        let run = if is_negative { run } else { run.trim_start_matches(['-', '_', '\'']) };
        let run = run.trim_end_matches(['-', '_', '\'', '’']);
        match run
            .bytes()
            .take(3)
            .position(|byte| byte == b'-')
            .map(|at| (&run[..at], &run[at + 1..]))
        {
            Some((from, to)) if is_short_number(from) && is_short_number(to) => {
                push(from);
                push(to);
            }
            _ if run.is_empty() || is_size(run) => {}
            _ => push(run),
        }
    }
    drop_times(&mut words);
    words
}

/// Chinese and Japanese put no space between a word and a number.
fn by_script(mut run: &str) -> impl Iterator<Item = &str> {
    let is_unspaced = |c: char| c >= '\u{2e80}';
    std::iter::from_fn(move || {
        let first = is_unspaced(run.chars().next()?);
        let end = if run.is_ascii() { None } else { run.find(|c| is_unspaced(c) != first) };
        let word;
        (word, run) = run.split_at(end.unwrap_or(run.len()));
        Some(word)
    })
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn is_short_number(text: &str) -> bool {
    matches!(text.len(), 1 | 2) && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_size(word: &str) -> bool {
    let sides = (word.len() <= 5).then(|| word.split_once('x')).flatten();
    sides.is_some_and(|(rows, columns)| {
        rows != "0" && [rows, columns].map(is_short_number) == [true; 2]
    })
}

/// Drops `12:00:01`, `0.25` and `12 ms`, whose numbers would pass for ids or bounds.
fn drop_times(words: &mut Vec<Word>) {
    const UNITS: [&str; 9] =
        ["ns", "us", "µs", "ms", "s", "sec", "seconds", "microseconds", "milliseconds"];
    let is_unit = |text: &str| UNITS.contains(&text);
    let mut at = 0;
    while at < words.len() {
        let follows = |offset: usize, gap: &str| {
            words
                .get(at + offset)
                .is_some_and(|word| word.gap == gap && starts_with_digit(word.text))
        };
        let unit = words[at].text.trim_start_matches(|c: char| c.is_ascii_digit());
        let length = match () {
            _ if !starts_with_digit(words[at].text) => 0,
            _ if follows(1, ":") && follows(2, ":") => {
                3 + usize::from(follows(3, ".") || follows(3, ","))
            }
            _ if follows(1, ".") => 2,
            _ if unit.is_empty() && words.get(at + 1).is_some_and(|next| is_unit(next.text)) => 2,
            _ => usize::from(is_unit(unit)),
        };
        if length == 0 { at += 1 } else { drop(words.drain(at..at + length)) }
    }
}

/// Whether these words, put together and without `-` and `_`, spell `label`.
pub fn spell(words: &[Word], label: &str) -> bool {
    let letters = words.iter().flat_map(|word| word.text.bytes());
    letters.filter(|letter| !matches!(letter, b'-' | b'_')).eq(label.bytes())
}

/// Whether it names the whole puzzle.
pub fn is_subject(word: &Word) -> bool {
    word.text.starts_with("sudoku") || word.is_any_of(&["puzzle", "solution", "board", "grid"])
}
