//! The names that Canvas and Moodle give to what they download.

use super::names::is_filler;

/// A student. Two may have one name, and then their keys tell them apart.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Who {
    pub name: String,
    pub key: String,
}

impl Who {
    pub fn new(name: &str, key: &str) -> Self {
        Self { name: name.into(), key: key.into() }
    }
}

/// An id never starts with 0, as the number of a section or a day may.
fn is_number(text: &str) -> bool {
    text.starts_with(|c| c != '0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Full Name_ID_assignsubmission_file`, as a folder or as the start of a file's name.
pub fn moodle(part: &str) -> Option<Who> {
    let (name, id) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    is_number(id).then(|| Who::new(if name.is_empty() { id } else { name }, id))
}

/// `NAME[_LATE]_USERID_FILEID_FILE`, or `[LATE_]anon_ID_FILEID_FILE`. Typed text is
/// `NAME_USERID_text.html`, and a link `NAME_USERID_link.html`.
pub fn canvas(part: &str) -> Option<Who> {
    let fields: Vec<&str> = part.strip_prefix("LATE_").unwrap_or(part).split('_').collect();
    let is_user = |at: usize| match fields[at..] {
        [id, file, _, ..] => is_number(file) && (is_number(id) || fields[..at] == ["anon"]),
        [id, "text.html" | "link.html"] => is_number(id) || fields[..at] == ["anon"],
        _ => false,
    };
    let at = (1..fields.len()).find(|&at| is_user(at))?;
    let name = fields[..at].strip_suffix(&["LATE"]).unwrap_or(&fields[..at]).join("_");
    match name.as_str() {
        "" | "anon" => Some(Who::new(&format!("anon_{}", fields[at]), fields[at])),
        // Such as run_20270114_0930_zero.txt.
        name if is_filler(name) => None,
        name => Some(Who::new(name, fields[at])),
    }
}
