//! Knows the lines that stand around a report and are no part of it: rules, prompts, headings and traces.

use super::outline::is_id;
use super::places::{kind_of, small_numbers};
use super::words::{Word, is_subject, words_of};

/// Ticks, crosses and emoji come from here on. The characters that rules are drawn with come before.
const FIRST_PICTOGRAPH: char = '\u{2600}';
const SHORTEST_RULE: usize = 3;

/// How the words start by which a program says what it is doing.
const STEPS: &str = "begin check complet creat done elapsed end enter exit finish init join launch \
    load process read run spawn start terminat time took validating verifying wait work";
/// Words that are no result, in the singular.
const PLAIN: &str = "all child file for from in it job main now of on output parent region report \
    result second successfully summary task the thread tid id to txt up validation validator";

/// It is neither a rule nor a shell's prompt.
pub fn says_something(text: &str) -> bool {
    let is_rule = text.trim().chars().count() >= SHORTEST_RULE
        && !text.contains(|c: char| c.is_alphanumeric() || c >= FIRST_PICTOGRAPH)
        && !text.contains([')', '(']);
    !is_rule && !text.trim().is_empty() && !is_prompt(text)
}

/// Such as "$ ./a.out", "ada@box:~$ exit" or "C:\sudoku>".
fn is_prompt(text: &str) -> bool {
    let text = text.trim();
    let Some(sign) = text.find(['$', '%', '#', '>']) else { return text.contains("./") };
    let (place, rest) = text.split_at(sign);
    let names_host = place.split('@').skip(1).any(|host| host.starts_with(char::is_alphabetic));
    let is_bare = text.starts_with(char::is_alphabetic)
        && rest.len() == 1
        && !(rest == "%" && place.ends_with(|c: char| c.is_ascii_digit()));
    names_host
        || is_bare
        || place.contains(['\\', '~'])
        || text.starts_with('$')
        || text.contains("./")
}

/// Such as "Results:", "== Rows ==" or "Thread 3 has started". A line that ends in a word or a number
/// that could be a result is neither, as in "Thread 3 has finished: Y".
pub fn is_heading_or_trace(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let words = words_of(&text);
    let Some((last, before)) = words.split_last() else { return false };
    if words[0].is_any_of(&["debug", "dbg", "trace"]) {
        return true;
    }
    let is_value =
        |word: &Word| is_id(word.text) || word.text.contains(|c: char| c.is_ascii_digit());
    let numbers = small_numbers(&words).len();
    if numbers >= 4 || words.iter().any(|word| word.is_any_of(&["y", "n"])) {
        // "Checking 0 8 3 3" has bounds and no more.
        let is_going_on = |word: &Word| is_step(word) && word.text.ends_with("ing");
        return numbers == 4 && is_value(last) && words.iter().any(is_going_on);
    }
    // The number of "thread 3" is labelled, and that of "done 1" is not.
    let is_labelled = before.last().is_some_and(is_plain) && !last.gap.contains([':', '=']);
    let ends_plainly = is_plain(last)
        || is_step(last)
        || (is_value(last) && (is_labelled || !before.iter().any(is_value)));
    let is_framed = [text.chars().next(), text.chars().next_back()]
        .iter()
        .all(|end| end.is_some_and(|c| "=-*#".contains(c)));
    let is_heading = text.ends_with(':')
        || words.iter().all(is_plain) && !text.ends_with(['+', '-'])
        || (is_framed && (!words.iter().any(is_value) || is_value(last)));
    is_heading || text.ends_with("...") || (ends_plainly && words.iter().any(is_step))
}

fn is_step(word: &Word) -> bool {
    !word.text.starts_with("worker") && STEPS.split(' ').any(|stem| word.text.starts_with(stem))
}

fn is_plain(word: &Word) -> bool {
    let singular = word.text.strip_suffix('s').unwrap_or(word.text);
    singular == "worker"
        || PLAIN.split(' ').any(|plain| plain == singular)
        || kind_of(word.text).is_some()
        || is_subject(word)
}
