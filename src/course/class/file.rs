//! What one file of a class holds.

use super::handed::{Handed, HandedKind};
use super::layout::{Clue, Role};
use super::names;
use crate::course::exercises::Exercise;
use crate::course::output::{Line, Run, read_runs, read_transcript};
use crate::{Error, Reading};
use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A note or a README may have a line or two that look like a report's.
const FEWEST_REPORT_LINES: usize = 3;

/// The runs of a text, or none if it is not an output.
pub fn runs_in<'a>(path: &str, text: &'a str) -> Result<Vec<Run<'a>>, Error> {
    let mut runs = read_runs(text, Reading::default())?;
    let file = path.rsplit('/').next().unwrap_or_default().to_lowercase();
    let is_puzzle = file.contains("sudokupuzzle");
    // A program that crashed may have printed nothing, or only its grid.
    let is_named = exercise_named_by(path).is_some()
        && !is_puzzle
        && (text.trim().is_empty()
            || runs[0].printed_grid().is_some()
            || names::is_exercise(names::stem_of(&file, true)));
    let is_report = |run: &Run| {
        let is_claim = |line: &&Line| {
            line.is_about_a_region()
                || line.result.is_some()
                || line.id.long_words().next().is_some()
        };
        let claims = run.lines.iter().filter(is_claim).count();
        run.exercise.is_some()
            || claims >= if run.printed_grid().is_some() { 1 } else { FEWEST_REPORT_LINES }
    };
    if !is_named && !runs.iter().any(is_report) {
        runs.clear();
    }
    Ok(runs)
}

/// The index of the exercise that a file, or the folder around it, is named after.
pub fn exercise_named_by(path: &str) -> Option<usize> {
    let mut parts = path.rsplit('/');
    let in_file = names::exercise_in(names::stem_of(parts.next()?, true));
    let in_folder = || names::exercise_in(parts.find(|name| names::is_exercise(name))?);
    in_file.or_else(in_folder).map(|(index, _)| index)
}

/// Whether it is prose, which may quote a part of an output, or a sample that came with the assignment.
pub fn is_write_up(path: &str) -> bool {
    let file = path.rsplit('/').next().unwrap_or_default().to_lowercase();
    file.ends_with(".md")
        || ["readme", "writeup", "write-up", "notes", "sample_out", "sample-out", "expected"]
            .iter()
            .any(|word| file.contains(word))
}

/// Whether it is in the key's own folder, as in the test grids' zip.
pub fn is_in_key(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with("answer-key"))
}

/// A hash of the grid of each run that has one, or `None` if the text is no output. A transcript
/// names its grids, which saves reading its lines.
fn grids_in(
    Handed { path, text, .. }: &Handed,
    seed: u32,
    set: &[Exercise],
) -> Option<BTreeSet<u64>> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    if let Some(recorded) = read_transcript(text).ok()? {
        let named = |its_seed: u32, name: &str| match set
            .iter()
            .find(|exercise| its_seed == seed && exercise.name == name)
        {
            Some(exercise) => hasher.hash_one(exercise.grid.cells()),
            None => hasher.hash_one((its_seed, name)),
        };
        return Some(recorded.iter().map(|run| named(run.seed, run.attempt.exercise)).collect());
    }
    let runs = runs_in(path, text).ok().filter(|runs| !runs.is_empty())?;
    Some(
        runs.iter()
            .filter_map(Run::printed_grid)
            .map(|grid| hasher.hash_one(grid.cells()))
            .collect(),
    )
}

pub fn clue_of(handed: &Handed, seed: u32, set: &[Exercise]) -> Clue {
    let path = &handed.path;
    let mut folders: Vec<String> = path.split('/').map(String::from).collect();
    let is_archive = without_zip(path).len() < path.len();
    let file = if is_archive { String::new() } else { folders.pop().unwrap_or_default() };
    folders.retain(|name| !name.trim_matches('.').is_empty());
    folders.iter_mut().for_each(|name| name.truncate(without_zip(name).len()));

    let is_text = handed.kind == HandedKind::Text && !is_in_key(path);
    let grids = is_text.then(|| grids_in(handed, seed, set)).flatten();
    let role = match handed.kind {
        HandedKind::Folder => Role::Folder,
        HandedKind::Code => Role::Code,
        _ if grids.is_some() => Role::Output,
        _ if is_in_key(path) || file.to_lowercase().contains("sudokupuzzle") => Role::Support,
        _ => Role::Unread,
    };
    Clue { folders, file, role, grids: grids.unwrap_or_default() }
}

fn without_zip(name: &str) -> &str {
    name.rsplit_once('.')
        .filter(|(_, end)| end.eq_ignore_ascii_case("zip"))
        .map_or(name, |(stem, _)| stem)
}
