//! Whether a text may be a variant. Every build asks this, and the full reader reads no variant
//! where it says no, so a small build cannot take one for a classic grid.
//!
//! It is part of the page's first download: keep it small.

use super::source::READS_TREES;
use super::text::mentions;
use crate::Shape;
use std::ops::Range;

/// Parts of links, of the formats' own words, and of a key in JSON.
const MARKS: &str = "f-puz kupad thecryp tinyu bit.ly .coach n4ig ?q= :k: ~r savef solo.h \":";

pub fn may_be_variant(text: &str) -> bool {
    may_be_variant_of(text, 4..Shape::MAX_VARIANT_SIZE + 1)
}

/// The same, with maps of these sizes alone. Most of the time goes into trying each size.
pub fn may_be_variant_of(text: &str, sizes: Range<usize>) -> bool {
    // Each mark has a byte from `:` on, and most large files have none.
    let may_have_mark = !READS_TREES || text.bytes().fold(0, u8::max) >= b':';
    (may_have_mark && (has_code(text) || has_mark(text))) || has_map(text.as_bytes(), sizes)
}

fn has_mark(text: &str) -> bool {
    if READS_TREES {
        // Its searcher is far faster, and far larger.
        let small = text.to_ascii_lowercase();
        return MARKS.split(' ').any(|mark| small.contains(mark));
    }
    MARKS.split(' ').any(|mark| mentions(text, mark))
}

/// Whether it has what looks like a rule's name, a game's id, or cages or regions in characters.
fn has_code(text: &str) -> bool {
    // The latest bytes, and the first byte of the latest word.
    let (mut latest, mut first, mut pointers, mut letters) = (0u64, 0u8, 0, 0);
    text.bytes().chain([0]).any(|byte| {
        let starts_word = !is_label(latest as u8);
        latest = latest << 8 | u64::from(byte);
        // A letter has the bit 0x40, and a small one 0x20 too. So this is `.Abc`.
        let is_iss_name = latest as u32 & 0xffe0_e0e0 == 0x2e40_6060;
        // A letter near the mark, as in `3x3:1_2`, `3:a5_` or `3x3#123`.
        let is_game_id = first.is_ascii_digit()
            && matches!((latest >> 24) as u8, b':' | b'#')
            && (latest >> 16) as u8 >= b'0'
            && latest & 0x4040_0040_4040 != 0;
        if is_label(byte) {
            first = if starts_word { byte } else { first };
            // The pointers of a short killer, and the letters of a map that is damaged or scattered.
            pointers += usize::from(matches!(byte, b'<' | b'>' | b'^' | b'`'));
            letters = if matches!(byte | 32, b'a'..=b'i') { letters + 1 } else { 0 };
        }
        is_iss_name || is_game_id || pointers == 8 || letters == 16
    })
}

/// Whether the labels up to the end of some word look like a map of regions.
fn has_map(text: &[u8], sizes: Range<usize>) -> bool {
    let (mut labels, mut line_start) = (Vec::new(), 0);
    // A map has as many kinds of label as its size.
    let (mut seen, mut kinds) = ([false; 256], if READS_TREES { 0 } else { usize::MAX });
    let mut rest = text;
    loop {
        let length = rest.iter().position(|&byte| !is_label(byte)).unwrap_or(rest.len());
        let word = match &rest[..length] {
            // 10 to 16 are one label each.
            [b'1', second] => &[second + 128],
            word => word,
        };
        labels.extend_from_slice(word);
        if READS_TREES {
            for &label in word {
                if !seen[usize::from(label)] {
                    (seen[usize::from(label)], kinds) = (true, kinds + 1);
                }
            }
        }
        // A map ends with its line, or far enough into it for two 4×4s. That saves time in a long
        // text. A small build gets only short ones, and saves the bytes.
        let ends_line = matches!(rest.get(length), None | Some(0 | b'\n' | b'\r'));
        let is_far = labels.len() - line_start >= if ends_line { 4 } else { 32 };
        line_start = if ends_line { labels.len() } else { line_start };
        if (READS_TREES && is_far) || (!READS_TREES && length > 0) {
            for size in sizes.clone().take_while(|&size| size <= kinds) {
                // A map is not all there is.
                let last = labels.get(labels.len().wrapping_sub(size * size + 1)..);
                if matches!(last, Some([_, square @ ..]) if is_patchy(square, size)) {
                    return true;
                }
            }
        }
        let Some(after) = rest.get(length + 1..) else { return false };
        rest = after;
    }
}

/// Whether it may stand for a cell or its region, and is no separator or quote.
fn is_label(byte: u8) -> bool {
    matches!(byte, b'#'..=b'&' | b'*' | b'.'..=b':' | b'<' | b'>'..=b'z')
}

/// Whether a square of labels has about `size` patches of about `size` cells, as a map of regions
/// has. In a solution, even a wrong one, hardly a cell is like the one before it or above it.
pub fn is_patchy(labels: &[u8], size: usize) -> bool {
    let (mut counts, mut kinds, mut lone) = ([0u8; 256], 0, 0);
    for (at, &label) in labels.iter().enumerate() {
        let is_like = |back| labels.get(at.wrapping_sub(back)) == Some(&label);
        let count = &mut counts[usize::from(label)];
        kinds += usize::from(*count == 0);
        *count += 1;
        lone += usize::from(!is_like(1) && !is_like(size));
        if usize::from(*count) > size + 2 || kinds > size + 1 || lone * 2 > at + size * 2 {
            return false;
        }
    }
    kinds >= size && lone * 2 <= labels.len()
}

#[cfg(test)]
mod tests {
    use super::may_be_variant;

    #[test]
    fn classic_files_need_no_further_download() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/inputs");
        for file in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).into_owned();
            // Trees need the full reader anyway.
            assert!(text.contains(['<', '{']) || !may_be_variant(&text), "{file:?}");
        }
        for row in ["111111111\n", "123456789\n", "000000000\n", "Row 1: 5 3 0 0 7 0 0 0 0\n"] {
            assert!(!may_be_variant(&row.repeat(9)), "{row}");
        }
    }
}
