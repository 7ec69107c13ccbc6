//! Tells whose each file is, by the rule that the teacher has chosen.

use super::layout::{Clue, NO_NAME, Role, find_students, share_a_grid};
use super::platforms::{Who, canvas, moodle};
use crate::Error;
use std::collections::BTreeSet;
use std::str::FromStr;

/// How to tell whose a file is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum StudentRule {
    /// From the layout, and from what the outputs hold.
    #[default]
    Auto,
    /// By the names in Canvas's download.
    Canvas,
    /// By the names in Moodle's download.
    Moodle,
    /// By the folder at this depth, from 1, below those that all the files share.
    Folder(usize),
    /// By the file's name, less its exercise's.
    File,
    /// All the files are one student's.
    One,
}

impl FromStr for StudentRule {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let depth = word.strip_prefix("folder-").and_then(|depth| depth.parse().ok());
        Ok(match (word, depth) {
            ("auto", _) => Self::Auto,
            ("canvas", _) => Self::Canvas,
            ("moodle", _) => Self::Moodle,
            ("folder", _) => Self::Folder(1),
            (_, Some(depth @ 1..)) => Self::Folder(depth),
            ("file", _) => Self::File,
            ("one", _) => Self::One,
            _ => {
                let choices =
                    "auto, canvas, moodle, file, one, folder, or a depth such as folder-2";
                return Err(Error::new("bad-option", format!("student must be {choices}.")));
            }
        })
    }
}

pub fn students_of(clues: &[Clue], rule: StudentRule) -> Vec<Option<Who>> {
    let by_platform = |platform: fn(&str) -> Option<Who>| -> Vec<Option<Who>> {
        let who =
            |clue: &Clue| clue.folders.iter().chain([&clue.file]).find_map(|part| platform(part));
        clues.iter().map(who).collect()
    };
    let shared = shared_folders(clues);
    let named = |name: &str| (!name.is_empty()).then(|| Who::new(name, ""));
    match rule {
        StudentRule::Auto => {
            with_the_rest(clues, by_platform(|part| moodle(part).or_else(|| canvas(part))))
        }
        StudentRule::Canvas => by_platform(canvas),
        StudentRule::Moodle => by_platform(moodle),
        StudentRule::Folder(depth) => {
            let at = shared.len().saturating_add(depth.saturating_sub(1));
            clues.iter().map(|clue| named(clue.folders.get(at)?)).collect()
        }
        StudentRule::File => {
            let who = |clue: &Clue| {
                named(&clue.student_in_name())
                    .filter(|_| !matches!(clue.role, Role::Support | Role::Code))
            };
            clues.iter().map(who).collect()
        }
        StudentRule::One => vec![named(shared.last().map_or(NO_NAME, String::as_str)); clues.len()],
    }
}

/// A platform's names count if most of the work has them. Outputs beside them, as of a student who
/// sent theirs by mail, are still marked.
fn with_the_rest(clues: &[Clue], mut found: Vec<Option<Who>>) -> Vec<Option<Who>> {
    let outputs = || (0..clues.len()).filter(|&at| clues[at].role == Role::Output);
    let left = outputs().filter(|&at| found[at].is_none()).count();
    let students: BTreeSet<&Who> = found.iter().flatten().collect();
    // One "student" with two answers to a grid is more likely a prefix, as in hw3_2027_1001_ada.txt.
    let theirs = outputs().filter(|&at| found[at].is_some()).map(|at| clues[at].grids.clone());
    let is_one = students.len() == 1 && 2 * left <= outputs().count() && !share_a_grid(theirs);
    let is_download = students.len() > 1 || is_one;
    if !is_download {
        found.fill(None);
    }
    if !is_download || left > 0 {
        // The folders around a download are no student's.
        let downloads: BTreeSet<&[String]> = (0..clues.len())
            .filter(|&at| found[at].is_some())
            .map(|at| &clues[at].folders[..])
            .collect();
        let is_around = |clue: &Clue| {
            clue.role == Role::Folder
                && downloads
                    .range(&clue.folders[..]..)
                    .next()
                    .is_some_and(|inside| inside.starts_with(&clue.folders))
        };
        let rest: Vec<usize> =
            (0..clues.len()).filter(|&at| found[at].is_none() && !is_around(&clues[at])).collect();
        let known: BTreeSet<Who> = found.iter().flatten().cloned().collect();
        find_students(clues, &rest, &mut found);
        // Late work has a student's name without the platform's id.
        for who in found.iter_mut().flatten().filter(|who| who.key.is_empty()) {
            let namesakes = known.range(who.clone()..).take_while(|known| known.name == who.name);
            if let [only] = Vec::from_iter(namesakes)[..] {
                *who = only.clone();
            }
        }
    }
    found
}

fn shared_folders(clues: &[Clue]) -> &[String] {
    // A folder's own entry says nothing against the folders below it.
    let deepest = clues.iter().map(|clue| &clue.folders[..]).max_by_key(|folders| folders.len());
    clues.iter().fold(deepest.unwrap_or_default(), |shared, clue| {
        let same = shared.iter().zip(&clue.folders).take_while(|(one, other)| one == other).count();
        if clue.role == Role::Folder && same == clue.folders.len() {
            shared
        } else {
            &shared[..same]
        }
    })
}
