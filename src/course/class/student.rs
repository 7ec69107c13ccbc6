//! Marks one student's files, and flags what a teacher should look at.

use super::file::{exercise_named_by, is_in_key, is_write_up, runs_in};
use super::handed::{Handed, HandedKind};
use crate::Plan;
use crate::course::check::Threads;
use crate::course::exercises::Exercise;
use crate::course::finding::Cause;
use crate::course::grade::{Graded, Mark, MarkResult, Origin};
use crate::course::output::Run;
use crate::validate::Validation;
use serde::Serialize;
use std::collections::HashSet;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// One row of the marks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Student {
    /// No two students have the same.
    pub name: String,
    /// How many exercises pass. A flag does not change it.
    pub passed: usize,
    /// How many exercises there are.
    pub total: usize,
    /// Each at most once.
    pub flags: Vec<Flag>,
    /// Why each flag is there, and which files were not marked.
    pub remarks: Vec<Remark>,
    /// The result on each test grid.
    pub exercises: Vec<Mark>,
    /// The program's mistakes, likeliest first.
    pub causes: Vec<Cause>,
    /// The paths of the student's files.
    pub files: Vec<String>,
}

/// A reason not to take a mark as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Flag {
    /// No run has ids, or enough different ones for the plan.
    NoThreads,
    /// A run is the answer key's, or also another student's.
    Copied,
    /// Work was handed in that cannot be read.
    Unreadable,
    /// An output is on no test grid of this seed.
    Unmatched,
}

impl fmt::Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// Something that is said of a student's files.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Remark {
    /// The flag that it raises, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flag: Option<Flag>,
    /// The first file that it is about.
    pub path: String,
    /// It in words.
    pub message: String,
    /// How many files it is about.
    pub count: usize,
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count - 1 {
            0 => write!(formatter, "{}: {}", self.path, self.message),
            more => write!(formatter, "{} and {more} more: {}", self.path, self.message),
        }
    }
}

/// Runs that could each be another's by chance are not, all in a row, with this many finishing orders.
const TELLING_ORDERS: usize = 6;

/// What the whole class is marked against.
pub struct Assignment<'a> {
    pub seed: u32,
    pub set: &'a [Exercise],
    pub plan: Plan,
}

impl Student {
    /// Also gives the fingerprint of each run that has one, with its path.
    pub(super) fn mark<'a>(
        name: String,
        files: &[&'a Handed],
        assignment: &Assignment,
    ) -> (Self, Vec<(u64, &'a str)>) {
        let mut student = Self {
            name,
            passed: 0,
            total: assignment.set.len(),
            flags: Vec::new(),
            remarks: Vec::new(),
            exercises: Vec::new(),
            causes: Vec::new(),
            files: files.iter().map(|file| file.path.clone()).collect(),
        };
        // The key is in the test grids' zip, so it may be handed in by accident. It never counts.
        let (keys, own): (Vec<&Handed>, Vec<_>) =
            files.iter().partition(|file| is_in_key(&file.path));
        let (write_ups, outputs): (Vec<&Handed>, Vec<_>) =
            own.iter().partition(|file| is_write_up(&file.path));
        let (mut runs, mut origins) = student.runs_of(&outputs, assignment);
        if runs.is_empty() {
            (runs, origins) = student.runs_of(&write_ups, assignment);
        }
        if let Some(key) = keys.first().filter(|_| runs.is_empty() && student.flags.is_empty()) {
            student.remark(
                Some(Flag::Copied),
                &key.path,
                "The only outputs are in the answer key's folder, and do not count.",
            );
        }
        student.note_second_answers(&origins);
        let graded = Graded::of(&mut runs, &origins, assignment.set, assignment.plan);
        let path_of = |at: usize| origins[at].path.unwrap_or_default();

        for (at, run) in runs.iter().enumerate() {
            if graded.checked[at].threads == Some(Threads::NoIds) && is_the_key(run) {
                student.remark(
                    Some(Flag::Copied),
                    path_of(at),
                    "It is the answer key, line for line.",
                );
            }
        }
        if let Some((_, why)) =
            graded.threads.and_then(Threads::mistake).and_then(|mistake| mistake.cause())
        {
            student.remark(Some(Flag::NoThreads), path_of(0), why);
        }
        let prints = graded.checked.iter().enumerate();
        let mut prints: Vec<_> =
            prints.filter_map(|(at, run)| Some((run.fingerprint?, path_of(at)))).collect();
        let orders: Vec<u64> = graded
            .checked
            .iter()
            .filter(|run| run.threads.is_some())
            .map(|run| run.order)
            .collect();
        if prints.len() < orders.len()
            && HashSet::<&u64>::from_iter(&orders).len() >= TELLING_ORDERS
        {
            prints.push((
                BuildHasherDefault::<DefaultHasher>::default().hash_one(orders),
                path_of(0),
            ));
        }
        student.passed = graded.passed();
        (student.exercises, student.causes) = (graded.marks, graded.causes);
        student.account_for_the_missing(files, &origins);
        if student.causes.iter().any(|cause| cause.code == "unread-line") {
            let why = "A line of its report was not understood, so the mark may be too low.";
            student.remark(Some(Flag::Unreadable), path_of(0), why);
        }
        (student, prints)
    }

    /// The runs that are on a test grid. All else gets a remark.
    fn runs_of<'a>(
        &mut self,
        files: &[&'a Handed],
        assignment: &Assignment,
    ) -> (Vec<Run<'a>>, Vec<Origin<'a>>) {
        let (mut runs, mut origins) = (Vec::new(), Vec::new());
        for Handed { path, kind, text } in files {
            let read = match kind {
                HandedKind::Text => runs_in(path, text).map_err(|error| error.message),
                HandedKind::Unreadable => Err(text.clone()),
                _ => continue,
            };
            for run in read
                .inspect_err(|why| self.remark(Some(Flag::Unreadable), path, why))
                .unwrap_or_default()
            {
                match exercise_of(&run, path, assignment) {
                    Ok(exercise) => {
                        origins.push(Origin { exercise, path: Some(path) });
                        runs.push(run);
                    }
                    Err(why) => self.remark(Some(Flag::Unmatched), path, &why),
                }
            }
        }
        (runs, origins)
    }

    /// They may be one student's two tries, or two students who have been taken for one.
    fn note_second_answers(&mut self, origins: &[Origin]) {
        let mut firsts = BTreeMap::new();
        let seconds = origins
            .iter()
            .filter(|origin| *firsts.entry(origin.exercise).or_insert(origin.path) != origin.path);
        for path in BTreeSet::from_iter(seconds.filter_map(|origin| origin.path)) {
            self.remark(
                None,
                path,
                "Another file answers the same grid, and the worst run counts.",
            );
        }
    }

    /// An exercise is "not handed in" only if nothing that was handed in could be it.
    fn account_for_the_missing(&mut self, files: &[&Handed], origins: &[Origin]) {
        let is_missing = |mark: &Mark| mark.result == MarkResult::Missing;
        let lacks_some = self.exercises.iter().any(is_missing);
        for file in files.iter().filter(|file| file.kind == HandedKind::Document) {
            self.remark(lacks_some.then_some(Flag::Unreadable), &file.path, &file.text);
        }
        if lacks_some && (self.flags.is_empty() || self.flags == [Flag::NoThreads]) {
            // An `out7.txt` beside `out6.txt` was meant as an output, whatever it holds.
            let outputs = BTreeSet::from_iter(origins.iter().filter_map(|origin| origin.path));
            let unnumbered = |path: &str| path.replace(|c: char| c.is_ascii_digit(), "");
            let patterns = BTreeSet::from_iter(outputs.iter().map(|path| unnumbered(path)));
            let is_lost_output = |file: &Handed| {
                file.kind == HandedKind::Text
                    && !outputs.contains(&*file.path)
                    && (file.text.trim().is_empty() || patterns.contains(&unnumbered(&file.path)))
            };
            for file in files.iter().filter(|file| outputs.is_empty() || is_lost_output(file)) {
                let why = match file.kind {
                    HandedKind::Code => "It is a program, and programs are not run here.",
                    _ if file.text.trim().is_empty() => "It is empty.",
                    _ if file.path.ends_with(".html") => {
                        "It is a web page, such as online text, and is not read. Ask for a text file."
                    }
                    _ => "It holds no report.",
                };
                self.remark(Some(Flag::Unreadable), &file.path, why);
            }
        }
        let result = match () {
            _ if self.flags.contains(&Flag::Unreadable) => MarkResult::Unreadable,
            _ if self.flags.contains(&Flag::Unmatched) => MarkResult::Unmatched,
            _ => return,
        };
        self.exercises
            .iter_mut()
            .filter(|mark| is_missing(mark))
            .for_each(|mark| mark.result = result);
    }

    /// The same words about several files are one remark.
    pub(super) fn remark(&mut self, flag: Option<Flag>, path: &str, message: &str) {
        match self.remarks.iter_mut().find(|known| known.flag == flag && known.message == message) {
            Some(known) => known.count += usize::from(known.path != path),
            None => self.remarks.push(Remark {
                flag,
                path: path.into(),
                message: message.into(),
                count: 1,
            }),
        }
        self.flags.extend(flag);
        self.flags.sort_unstable();
        self.flags.dedup();
    }
}

fn exercise_of(
    run: &Run,
    path: &str,
    Assignment { seed, set, .. }: &Assignment,
) -> Result<usize, String> {
    if let Some((its_seed, name)) = run.exercise {
        let index =
            set.iter().position(|exercise| exercise.name == name).filter(|_| its_seed == *seed);
        return index
            .ok_or_else(|| format!("It is a transcript of seed {its_seed}, not of {seed}."));
    }
    let Some(printed) = run.printed_grid() else {
        return exercise_named_by(path)
            .ok_or_else(|| "It prints no grid, and is not named after one.".into());
    };
    // A program that misreads its file still prints most of it, or all of it turned over.
    let is_garbled = |&index: &usize| {
        let (theirs, ours) = (printed.cells(), set[index].grid.cells());
        let same = |place: fn(usize) -> usize| {
            (0..81).filter(|&cell| theirs[place(cell)] == ours[cell]).count()
        };
        theirs.len() == 81 && same(|cell| cell).max(same(|cell| cell % 9 * 9 + cell / 9)) > 81 / 2
    };
    let exact = set.iter().position(|exercise| exercise.grid == *printed);
    exact
        .or(exercise_named_by(path).filter(is_garbled))
        .ok_or_else(|| format!("Its grid is not one of seed {seed}."))
}

fn is_the_key(run: &Run) -> bool {
    let key = run.grid().map(Validation::stable_report_of).unwrap_or_default();
    let words = run.lines.iter().filter(|line| line.result.is_some() || !line.cells().is_empty());
    words.flat_map(|line| line.text.split_whitespace()).eq(key.split_whitespace())
}
