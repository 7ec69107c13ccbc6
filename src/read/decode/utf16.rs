//! UTF-16 without a byte-order mark. Libraries look for its letters, and get a text of digits wrong.

/// Its label, by the side on which most pairs of ASCII characters have their zero bytes.
pub fn unmarked(head: &[u8]) -> Option<&'static str> {
    let is_narrow = |bytes: &[u8]| bytes.iter().all(|byte| b"0123456789.,;\t ".contains(byte));
    let pairs = head.chunks(4).take(256).take_while(|bytes| !is_narrow(bytes));
    let lead = pairs.map(|bytes| match bytes {
        // A frame's "──" is "%%" in the other order.
        b"%\0%\0" | b"\0%\0%" => 0,
        [1..=127, 0, 1..=127, 0] => 1,
        [0, 1..=127, 0, 1..=127] => -1,
        _ => 0,
    });
    let lead: i32 = lead.sum();
    (lead != 0).then_some(if lead > 0 { "utf-16le" } else { "utf-16be" })
}
