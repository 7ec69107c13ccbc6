//! UTF-16 without a byte-order mark. Libraries look for its letters, and get a text of digits wrong.

/// Its label, if the first digits of a file have a zero byte each.
pub fn unmarked(head: &[u8]) -> Option<&'static str> {
    let is_narrow = |bytes: &[u8]| bytes.iter().all(|byte| b"0123456789.,;\t ".contains(byte));
    head.chunks(4).take(256).take_while(|bytes| !is_narrow(bytes)).find_map(|bytes| match bytes {
        [b'0'..=b'9', 0, 1..=127, 0] | [1..=127, 0, b'0'..=b'9', 0] => Some("utf-16le"),
        [0, b'0'..=b'9', 0, 1..=127] | [0, 1..=127, 0, b'0'..=b'9'] => Some("utf-16be"),
        _ => None,
    })
}
