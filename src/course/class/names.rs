//! What is left of a file's or a folder's name when all that names no student is taken away.

use crate::course::exercises;
use std::ops::Range;

const FILLERS: [&str; 29] = [
    "invalid",
    "copy",
    "out",
    "output",
    "outputs",
    "stdout",
    "result",
    "results",
    "report",
    "transcript",
    "log",
    "logs",
    "run",
    "runs",
    "attempt",
    "old",
    "new",
    "final",
    "backup",
    "src",
    "tests",
    "grids",
    "exercises",
    "sudoku",
    "sudoku27",
    "sudokupuzzle",
    "sudokuexercises",
    "answer-key",
    "run-tests",
];
/// What one student calls two outputs. Some are people's names too, so they are not taken away.
const VARIANTS: [&str; 12] = [
    "build", "debug", "release", "bin", "c", "cpp", "java", "python", "good", "bad", "sample",
    "example",
];
/// What lies beside a class's work.
const CLASS_FILES: [&str; 14] = [
    "solution",
    "main",
    "makefile",
    "grade",
    "roster",
    "grades",
    "gradebook",
    "marks",
    "students",
    "readme",
    "assignment",
    "index",
    "rubric",
    "notes",
];
const SECTIONS: [&str; 8] =
    ["section", "sec", "lab", "tutorial", "period", "class", "recitation", "cohort"];
const OUTPUT_EXTENSIONS: [&str; 7] = ["txt", "out", "log", "text", "md", "output", "tsv"];

pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || "._-".contains(c)
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(is_gap)
}

/// Such as "output" or "run2". With a longer number it may be a login.
pub fn is_filler(name: &str) -> bool {
    let name = name.to_lowercase();
    let stem = without_number(&name);
    let digits = name[stem.len()..].trim_start_matches(is_gap).len();
    FILLERS.contains(&name.as_str())
        || (FILLERS.contains(&stem) && (digits <= 2 || stem == "sudokuexercises"))
}

/// A folder such as "late" or "Late submissions", which holds more of the class.
pub fn is_late_work(name: &str) -> bool {
    let name = name.to_lowercase();
    let first = name.split(is_gap).next().unwrap_or_default();
    first == "late" || ["resubmi", "regrade"].iter().any(|start| first.starts_with(start))
}

pub fn is_variant(name: &str) -> bool {
    VARIANTS.contains(&name.to_lowercase().as_str())
}

pub fn is_class_file(name: &str) -> bool {
    name.to_lowercase().split(is_gap).any(|word| CLASS_FILES.contains(&word))
}

/// Such as "Section 2", "sec-A" or "lab03", but not the login "sec123".
pub fn is_section(name: &str) -> bool {
    let lower = name.to_lowercase();
    let is_label = |rest: &str| {
        let label = rest.trim_start_matches(is_gap);
        let is_number = label.bytes().all(|byte| byte.is_ascii_digit());
        // "secA", but not "secundo" or "Laba".
        (1..=2).contains(&label.len())
            && (is_number || label.len() < rest.len() || name.ends_with(char::is_uppercase))
    };
    lower.starts_with("section")
        || SECTIONS.iter().filter_map(|word| lower.strip_prefix(word)).any(is_label)
}

/// Where each word of a name is.
fn words_of(name: &str) -> Vec<Range<usize>> {
    let words = name.split(is_gap).filter(|word| !word.is_empty());
    let start = |word: &str| word.as_ptr().addr() - name.as_ptr().addr();
    words.map(|word| start(word)..start(word) + word.len()).collect()
}

/// The exercise that a name mentions, and where. One at the end is likeliest, since "ten" and
/// "zero" can be parts of a surname.
pub fn exercise_in(name: &str) -> Option<(usize, Range<usize>)> {
    let words = words_of(name);
    let mentions = exercises::names().enumerate().flat_map(|(index, exercise)| {
        // "rows-only", "rows_only" or "RowsOnly".
        let spells = move |run: &&[Range<usize>]| {
            let letters = run.iter().flat_map(|word| name[word.clone()].bytes());
            letters
                .map(|letter| letter.to_ascii_lowercase())
                .eq(exercise.bytes().filter(|&letter| letter != b'-'))
        };
        let runs = (1..=3).flat_map(|length| words.windows(length)).filter(spells);
        runs.map(move |run| (index, run[0].start..run[run.len() - 1].end))
    });
    let is_in_a_surname = |at: &Range<usize>| {
        let next = name[at.end..].strip_prefix(' ').unwrap_or_default();
        name[..at.start].ends_with(' ') && next.starts_with(char::is_uppercase)
    };
    let mentions = mentions.filter(|(_, at)| !is_in_a_surname(at));
    mentions.max_by_key(|(_, at)| (at.end == name.len(), at.start == 0, at.len()))
}

pub fn is_exercise(name: &str) -> bool {
    exercise_in(name).is_some_and(|(_, at)| at.len() == name.len())
}

/// A file's name less its extension, and less the " (1)" that a browser gives to a second copy.
/// An output may have no extension, and then `jane.doe` keeps its end.
pub fn stem_of(file: &str, is_output: bool) -> &str {
    let is_extension =
        |end: &str| !is_output || OUTPUT_EXTENSIONS.contains(&end.to_lowercase().as_str());
    let stem =
        file.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(file, |(stem, _)| stem);
    let stem = stem.strip_suffix(".tar").unwrap_or(stem);
    let copy = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
    copy.filter(|(_, number)| number.parse::<u8>().is_ok_and(|number| number < 100))
        .map_or(stem, |(stem, _)| stem.trim_end())
}

/// The student that a stem names, which may be none: "ada" for `ada-zero-2` or `output_ada`.
pub fn student_in(stem: &str, may_name_exercise: bool) -> String {
    let mut name = stem.to_owned();
    if let Some((_, at)) = exercise_in(stem).filter(|_| may_name_exercise) {
        let (before, after) = (&stem[..at.start], &stem[at.end..]);
        // Only where a student has been named is a last number that of a run.
        let is_run = !before.is_empty() && split_number(after).is_some_and(|base| base.is_empty());
        name = format!("{}{}", before.trim_end_matches(is_gap), if is_run { "" } else { after });
    }
    let mut name = name.trim_matches(is_gap);
    loop {
        let words = words_of(name);
        let at_end = words
            .iter()
            .find(|word| is_filler(&name[word.start..]))
            .map(|word| &name[..word.start]);
        let at_start =
            words.first().filter(|word| is_filler(&name[..word.end])).map(|word| &name[word.end..]);
        match at_end.or(at_start) {
            Some(rest) => name = rest.trim_matches(is_gap),
            None => return name.into(),
        }
    }
}

/// What comes before a last number of one or two digits.
pub fn split_number(name: &str) -> Option<&str> {
    let digits = name.len() - name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    (1..=2).contains(&digits).then(|| without_number(name))
}
