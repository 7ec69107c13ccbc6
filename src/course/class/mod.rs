//! The marks of a class: whose each file is, what each student gets, and what needs a second look.

mod csv;
mod file;
mod handed;
mod layout;
mod names;
mod platforms;
mod student;
mod students;
#[cfg(any(feature = "files", not(target_family = "wasm")))]
mod unpack;

pub use handed::{Handed, HandedKind, within_class_limits};
pub use student::{Flag, Remark, Student};
pub use students::StudentRule;
#[cfg(any(feature = "files", not(target_family = "wasm")))]
pub use unpack::{is_hidden, unpack};

use super::exercises::exercises_of;
use super::output::with_plain_line_ends;
use crate::task::Pace;
use crate::{Error, Plan};
use platforms::Who;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use student::Assignment;

/// The marks of a class.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Marks {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The paths that belong to no student.
    pub unassigned: Vec<String>,
    /// The table that `sudoku27 marks` prints.
    pub csv: String,
}

/// Marks files, given by their paths and bytes, against the test grids of a seed. Zips are opened.
/// A path that ends in `/` is a folder.
#[cfg(not(target_family = "wasm"))]
pub fn marks(
    files: &[(&str, &[u8])],
    seed: u32,
    plan: Plan,
    rule: StudentRule,
) -> Result<Marks, Error> {
    let unpacked = files.iter().flat_map(|(path, bytes)| unpack(path, bytes.len() as u64, *bytes));
    mark_unpacked(unpacked.collect(), seed, plan, rule)
}

/// The same for files that have been unpacked.
pub fn mark_unpacked(
    files: Vec<Handed>,
    seed: u32,
    plan: Plan,
    rule: StudentRule,
) -> Result<Marks, Error> {
    within_class_limits(files.len(), files.iter().map(|file| file.text.len()).sum())?;
    Ok(crate::task::finish(async |pace| mark_in_slices(files, seed, plan, rule, pace).await))
}

/// A plain output is read twice, for its student and for its mark, so that only one student's lines are
/// held at a time.
pub async fn mark_in_slices(
    mut files: Vec<Handed>,
    seed: u32,
    plan: Plan,
    rule: StudentRule,
    pace: &Pace,
) -> Marks {
    files.sort_by(|one, other| one.path.cmp(&other.path));
    let set = exercises_of(seed);
    let (mut clues, count) = (Vec::new(), files.len() as f64);
    for file in &mut files {
        if file.text.contains('\r') {
            file.text = with_plain_line_ends(&file.text).into_owned();
        }
        clues.push(file::clue_of(file, seed, &set));
        pace.report(0.2 * clues.len() as f64 / count);
        pace.pause().await;
    }
    let (mut by_student, mut unassigned) = (BTreeMap::<Who, Vec<&Handed>>::new(), Vec::new());
    for (file, who) in files.iter().zip(students::students_of(&clues, rule)) {
        let real = (file.kind != HandedKind::Folder).then_some(file);
        // What cannot be opened, such as a section's zip, may hold anyone's work, so it gets a row.
        let unopened = || (file.kind == HandedKind::Unreadable).then(|| Who::new(&file.path, ""));
        match who.or_else(unopened) {
            Some(who) => by_student.entry(who).or_default().extend(real),
            None => unassigned.extend(real.map(|file| file.path.clone())),
        }
    }

    let assignment = Assignment { seed, set: &set, plan };
    let (mut students, mut owners) = (Vec::new(), HashMap::<u64, BTreeMap<usize, &str>>::new());
    for (name, files) in names_of(&by_student).into_iter().zip(by_student.values()) {
        let (student, fingerprints) = Student::mark(name, files, &assignment);
        for (fingerprint, path) in fingerprints {
            owners.entry(fingerprint).or_default().insert(students.len(), path);
        }
        students.push(student);
        pace.report(0.2 + 0.8 * students.len() as f64 / by_student.len() as f64);
        pace.pause().await;
    }
    flag_copies(&mut students, owners.into_values());
    students.sort_by_cached_key(|student| in_name_order(&student.name));
    Marks { csv: csv::csv_of(&students), students, unassigned }
}

/// Namesakes get their ids or their sections after their names.
fn names_of<T>(students: &BTreeMap<Who, T>) -> Vec<String> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    students.keys().for_each(|who| *counts.entry(&who.name).or_default() += 1);
    let name = |Who { name, key }: &Who| match counts[name.as_str()] > 1 && !key.is_empty() {
        true => format!("{name} ({key})"),
        false => name.clone(),
    };
    students.keys().map(name).collect()
}

/// `runs` has, for each run, the students who handed it in. Nothing shows who had it first.
fn flag_copies<'a>(students: &mut [Student], runs: impl Iterator<Item = BTreeMap<usize, &'a str>>) {
    let mut copies = BTreeSet::new();
    for owners in runs.filter(|owners| owners.len() > 1) {
        for (&student, &path) in &owners {
            let other = owners.keys().find(|&&other| other != student).expect("there are several");
            copies.insert((student, *other, owners.len() - 2, path));
        }
    }
    for (student, other, more, path) in copies {
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        let message = format!(
            "It has the same thread ids, in the same order, as a run of {}{more}.",
            students[other].name
        );
        students[student].remark(Some(Flag::Copied), path, &message);
    }
}

/// Without regard to case, and with s2 before s10.
fn in_name_order(name: &str) -> (String, usize, String) {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (stem.to_lowercase(), name.len() - stem.len(), name.into())
}
