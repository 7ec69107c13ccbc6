//! Thread ids, however a program prints them.

/// An id as printed, in lower case and without `0x` or leading zeros.
#[derive(Clone, PartialEq, Eq)]
pub struct Id(String);

impl Id {
    /// `word` is in lower case.
    pub fn read(word: &str) -> Option<Self> {
        // Java and Python name their threads so.
        let word = word.strip_prefix("thread-").unwrap_or(word);
        let digits = word.strip_prefix("0x").unwrap_or(word);
        let unsigned = digits.strip_prefix('-').unwrap_or(digits);
        let is_id = (1..=20).contains(&unsigned.len())
            && unsigned.bytes().all(|byte| byte.is_ascii_hexdigit());
        let significant = digits.trim_start_matches('0');
        is_id.then(|| Self(if significant.is_empty() { "0" } else { significant }.into()))
    }

    /// A program may print one `pthread_t` with `%x` here and `%lu` there, so a long id also matches
    /// in the other base, and in its low 32 bits.
    pub fn matches(&self, other: &Self) -> bool {
        let agree =
            |one: u64, other: u64| one == other || (one >> 32 == 0 && one == other & 0xffff_ffff);
        self == other
            || self.long_values().any(|a| other.long_values().any(|b| agree(a, b) || agree(b, a)))
    }

    fn long_values(&self) -> impl Iterator<Item = u64> {
        let signed = self.0.parse::<i32>().ok().map(|value| u64::from(value as u32));
        let readings = [u64::from_str_radix(&self.0, 16).ok(), self.0.parse().ok(), signed];
        readings.into_iter().flatten().filter(|&value| value > 0xffff)
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}
