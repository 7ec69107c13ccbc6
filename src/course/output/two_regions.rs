//! Tells a line that has the starts of two workers' lines from one that places a subgrid by its row
//! and column.

use super::outline::is_id;
use super::places::kind_of;
use super::words::Word;

/// Where the number is of each region that is given by its kind and number.
pub fn numbered_names<'a>(words: &'a [Word]) -> impl Iterator<Item = usize> + 'a {
    let is_named =
        |&at: &usize| words[at].small_number().is_some() && kind_of(words[at - 1].text).is_some();
    (1..words.len()).filter(is_named)
}

/// Whether two regions lead up to the result at `result`, as in "Row 4 is Row 5 is valid". Either each
/// has an id of its own, or what leads from the last to the result follows the others too.
pub fn names_two_regions(words: &[Word], result: usize) -> bool {
    let names = Vec::from_iter(numbered_names(&words[..result]));
    let [first, .., last] = names[..] else { return false };
    let region = |at: usize| (words[at - 1].text, words[at].text);
    if names.iter().all(|&at| region(at) == region(first)) {
        return false;
    }
    let has_id = |words: &[Word]| words.iter().any(|word| is_id(word.text));
    let link = &words[last + 1..result];
    let has_two_ids = has_id(&words[first..last]) && (has_id(&words[..first]) || has_id(link));
    let is_linked = |&at: &usize| match link {
        [] => [":", "...", "->", "=>"].iter().any(|sign| words[at + 1].gap.contains(sign)),
        // "Row 0 to 2, column 0 to 2" are ranges.
        [.., end] => end.small_number().is_none() && words[at + 1].text == link[0].text,
    };
    has_two_ids || names.iter().all(is_linked)
}
