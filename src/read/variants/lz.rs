//! lz-string's base64. Its output can grow as the square of its input, and the library sets no
//! limit, so the codes are first walked for their lengths alone.

use crate::write::fpuzzles::MAX_PACKED;

/// In characters.
pub const MAX_UNPACKED: usize = 500_000;

pub enum Fault {
    /// It ends early, or is damaged: the two cannot be told apart.
    Broken,
    TooLarge,
}

pub fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' => Some(62),
        b'/' => Some(63),
        _ => None,
    }
}

/// The text, and how many symbols it took. What follows them is left alone.
pub fn unpack(packed: &str) -> Result<(String, usize), Fault> {
    let used = measure(packed.as_bytes())?;
    // The library reads one symbol ahead.
    let text = lz_str::decompress_from_base64(&[&packed[..used], "A"].concat());
    Ok((String::from_utf16_lossy(&text.ok_or(Fault::Broken)?), used))
}

fn measure(packed: &[u8]) -> Result<usize, Fault> {
    let mut passed = 0;
    let mut read = |width: u32| {
        (0..width).try_fold(0, |code, place| {
            if passed / 6 >= MAX_PACKED {
                return Err(Fault::TooLarge);
            }
            let bits = packed.get(passed / 6).copied().and_then(sextet).ok_or(Fault::Broken)?;
            let bit = usize::from(bits >> (5 - passed % 6) & 1);
            passed += 1;
            Ok(code | bit << place)
        })
    };
    // The codes 0 and 1 bring a new character of 8 or 16 bits, and 2 is the end.
    let (mut lengths, mut previous, mut total) = (vec![0; 3], 0, 0);
    loop {
        let width = if total == 0 { 2 } else { lengths.len().ilog2() + 1 };
        let length = match read(width)? {
            2 => break,
            wide @ (0 | 1) => {
                read(8 << wide)?;
                lengths.push(1);
                1
            }
            code if code == lengths.len() && total > 0 => previous + 1,
            code => *lengths.get(code).ok_or(Fault::Broken)?,
        };
        lengths.extend((total > 0).then_some(previous + 1));
        (previous, total) = (length, total + length);
        if total > MAX_UNPACKED {
            return Err(Fault::TooLarge);
        }
    }
    Ok(passed.div_ceil(6))
}
