//! Whether a text may be a variant. Every build asks this, and the full reader reads no variant
//! where it says no, so a small build cannot take one for a classic grid.
//!
//! It is part of the page's first download: keep it small.

use crate::Shape;

/// Parts of links, of the formats' own words, and of a key in JSON.
const MARKS: &str = "f-puzzles fpuz sudokupad crackingthe tinyurl bit.ly sudoku.coach n4ig ?q= :k: \
                     ~r savefile \":";

pub fn may_be_variant(text: &str) -> bool {
    let bytes = text.as_bytes();
    // Of the latest word: where it starts, and whether it has a small letter.
    let (mut start, mut is_worded) = (0, false);
    let (mut labels, mut pointers, mut letters) = (Vec::new(), 0, 0);
    for (at, &byte) in bytes.iter().chain(b" ").enumerate() {
        match bytes[at..] {
            // A name in ISS text.
            [b'.', b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..] => return true,
            // A game id: `3x3x:1_2`, `3:a5`, or a seed.
            [b':' | b'#', one @ b'0'..=b'z', two, three, four, ..]
                if bytes[start].is_ascii_digit()
                    && (is_worded || one.max(two).max(three).max(four) >= b'_') =>
            {
                return true;
            }
            [b'<' | b'>' | b'^', b'!'..=b'~', ..] => pointers += 1,
            _ => {}
        }
        if is_label(byte) {
            labels.push(byte);
            is_worded |= byte >= b'a';
            letters = if matches!(byte | 32, b'a'..=b'i') { letters + 1 } else { 0 };
            if letters == 16 {
                return true;
            }
            continue;
        }
        // 10 to 16 are one label each.
        if let [b'1', ones @ b'0'..=b'6'] = bytes[start..at] {
            labels.pop();
            labels.pop();
            labels.push(ones - b'0');
        }
        for size in 4..=Shape::MAX_VARIANT_SIZE {
            let count = labels.len();
            if start < at && count > size * size && is_patchy(&labels[count - size * size..], size)
            {
                return true;
            }
        }
        (start, is_worded) = (at + 1, false);
    }
    pointers >= 8 || MARKS.as_bytes().split(|&byte| byte == b' ').any(|mark| has(bytes, mark))
}

fn has(text: &[u8], mark: &[u8]) -> bool {
    text.windows(mark.len()).any(|part| part.eq_ignore_ascii_case(mark))
}

/// Whether it may stand for a region in a map, or for a cell.
pub fn is_label(byte: u8) -> bool {
    byte.is_ascii_graphic() && !matches!(byte, b'"' | b'+'..=b'-' | b';' | b'=' | b'|')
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
