//! Bounds how many of a report's lines the rest of a text can hold. Lines are missing only if it is too
//! few, whatever else has been made of the text.

use super::Check;
use super::claims::Claim;
use super::stand_ins::{FEWEST_OF_A_WORDING, StandIns};
use crate::course::output::{Form, Line, outline_of, says_something};
use std::collections::{HashMap, HashSet};

/// It bounds the work. A line of any further wording is given more room than it has.
const MOST_WORDINGS: usize = 12;

/// A line, and the most lines of the report that it can hold beyond the one that it was read as.
type Room<'a> = (&'a Line<'a>, usize);

/// For each part, a line that may hold what it lacks. There is none if the text has too little left.
#[derive(Default)]
pub struct Hiding<'a> {
    pub workers: Option<&'a Line<'a>>,
    pub summary: Option<&'a Line<'a>>,
    pub verdict: Option<&'a Line<'a>>,
}

impl<'a> Check<'a> {
    pub(super) fn hiding_places(&self, stand_ins: &StandIns) -> Hiding<'a> {
        let rooms = self.rooms(stand_ins);
        let grid_end = self.run.printed.as_ref().map_or(0, |grid| grid.last_line);
        let verdict = self.claims.verdicts.last().filter(|claim| claim.line.form == Form::Verdict);
        let verdict = verdict.map_or(usize::MAX, |claim| claim.line.number);
        let (workers, summary) = (self.worker_lines(), self.summary_lines());
        // What was taken for the summary may be the workers', if they have no line or it has few.
        let is_sure = !workers.is_empty() && summary.len() >= FEWEST_OF_A_WORDING;
        let summary_start = summary.iter().min().filter(|_| is_sure);
        let last_worker = workers.iter().max().copied().unwrap_or(grid_end);
        let places = [
            grid_end..=summary_start.map_or(verdict, |&line| line).max(last_worker),
            last_worker.min(summary_start.map_or(usize::MAX, |&line| line))..=verdict,
        ];
        let lacking = self.count_lacking();
        let within = |part: usize| {
            let place = &places[part];
            rooms.iter().filter(move |(line, _)| place.contains(&line.number))
        };
        let roomiest = |part: usize| {
            let shared = within(part).filter(|(line, _)| places[1 - part].contains(&line.number));
            let (own, shared, other) =
                (total(within(part)), total(shared), total(within(1 - part)));
            let lent = lacking[1 - part].saturating_sub(other - shared).min(shared);
            let best = within(part).max_by_key(|(line, room)| (*room, !stand_ins.include(line)));
            best.filter(|_| own - lent >= lacking[part]).map(|(line, _)| *line)
        };
        let last = workers.iter().chain(&summary).max().copied().unwrap_or(0);
        let has_spare = total(rooms.iter()) > lacking[0] + lacking[1];
        let verdict = rooms.last().filter(|(line, _)| has_spare && line.number >= last);
        Hiding { workers: roomiest(0), summary: roomiest(1), verdict: verdict.map(|it| it.0) }
    }

    /// The lines that have any room, in order.
    fn rooms(&self, stand_ins: &StandIns) -> Vec<Room<'a>> {
        let used = self.claims.used_lines();
        let placed = Vec::from_iter(self.workers.iter().chain(&self.summary).flatten());
        let is_placed = HashSet::<_>::from_iter(placed.iter().map(|claim| claim.line.number));
        let lines = Vec::from_iter(self.run.lines.iter().filter(|line| !self.is_in_grid(line)));
        let mut counts: HashMap<Vec<String>, usize> = HashMap::new();
        for piece in lines.iter().flat_map(|line| pieces_of(line)) {
            *counts.entry(build_of(&piece)).or_default() += 1;
        }
        counts.retain(|build, count| *count >= FEWEST_OF_A_WORDING && !build.is_empty());
        let mut usual = Vec::from_iter(counts.into_iter().map(|(build, count)| (count, build)));
        usual.sort_unstable();
        let usual = Vec::from_iter(usual.into_iter().rev().take(MOST_WORDINGS).map(|it| it.1));
        let chosen = stand_ins.workers.iter().chain(&stand_ins.summary);
        let chosen = HashSet::<_>::from_iter(chosen.map(|line| build_of(&line.text)));
        // A statement that prints no result among the report's own lines is for debugging.
        let last = is_placed.iter().max().copied().unwrap_or(0);
        let among = lines.iter().filter(|it| it.number < last && !is_placed.contains(&it.number));
        let among = HashSet::<_>::from_iter(among.map(|line| build_of(&line.text)));
        let last_worker = self.worker_lines().into_iter().max();

        let room = |line: &Line| {
            let (text, build) = (line.text.to_lowercase(), build_of(&line.text));
            let is_usual = usual.contains(&build);
            let held = || pieces_of(line).iter().map(|it| most_in(it, &usual)).sum::<usize>();
            let is_verdict = |claim: &Claim| claim.line.number == line.number;
            if self.claims.verdicts.iter().take(1).any(is_verdict) {
                let before = text.split_once("sudoku puzzle:").map_or("", |(before, _)| before);
                return before.split_inclusive("valid").map(|it| most_in(it, &usual)).sum();
            }
            let is_stuck = |it: &Vec<String>| build.starts_with(it) || build.ends_with(it);
            let is_stuck = !is_usual && usual.iter().any(is_stuck);
            if is_placed.contains(&line.number) || used.binary_search(&line.number).is_ok() {
                // What follows "invalid" is its reason, unless other lines are in doubt too.
                let is_reason = line.result == Some(false) && chosen.is_empty();
                // The last worker's line may have the summary's first in it, in any wording.
                let is_stuck = is_stuck
                    || (!is_usual
                        && !line.is_exact
                        && !chosen.is_empty()
                        && Some(line.number) == last_worker);
                return match stand_ins.include(line) {
                    true => held(),
                    false if is_stuck && !is_reason => most_in(&text, &[]).saturating_sub(1),
                    false => 0,
                };
            }
            let is_damaged =
                || is_stuck || (build.len() > 2 && usual.iter().any(|it| is_alike(&build, it)));
            let is_debug = match self.is_aside(line) {
                true => is_usual || !says_something(&text) || !is_damaged(),
                false => is_usual && (line.ends == 0 || line.is_vague) && among.contains(&build),
            };
            if is_debug && !chosen.contains(&build) { 0 } else { held() }
        };
        lines.into_iter().map(|line| (line, room(line))).filter(|(_, room)| *room > 0).collect()
    }
}

fn total<'r, 'a: 'r>(rooms: impl Iterator<Item = &'r Room<'a>>) -> usize {
    rooms.map(|(_, room)| room).sum()
}

/// A line that runs on is cut after each result.
fn pieces_of(line: &Line) -> Vec<String> {
    let text = line.text.to_lowercase();
    if line.ends > 1 || line.form == Form::Mixed {
        text.split_inclusive("valid").map(String::from).collect()
    } else {
        vec![text]
    }
}

/// The words of an outline.
fn build_of(text: &str) -> Vec<String> {
    let outline = outline_of(text);
    outline.split(' ').filter(|it| it.contains(char::is_alphanumeric)).map(String::from).collect()
}

/// Whether it has all the `usual` words but one, and no others but a misspelling of that one.
fn is_alike(build: &[String], usual: &[String]) -> bool {
    let unknown = build.iter().filter(|word| !usual.contains(word)).count();
    let lost = usual.iter().filter(|word| !build.contains(word)).count();
    lost <= 1 && unknown <= usize::from(build.len() <= usual.len()) && unknown < build.len()
}

/// The most lines that a text can be. In a `usual` wording, each may have lost a word. In any other,
/// the lines with one result have a character in common, and there are two results.
fn most_in(text: &str, usual: &[Vec<String>]) -> usize {
    let build = build_of(text);
    if text.chars().all(|c| c.is_whitespace() || matches!(c, '!' | '.')) {
        return 0;
    }
    if usual.contains(&build) {
        return 1;
    }
    // Of two words, one that is left says too little: it may be two that are stuck together.
    let alike = usual.iter().filter(|words| words.len() > 2 && is_alike(&build, words));
    if let Some(words) = alike.map(Vec::len).min() {
        return if build.len() <= words { 1 } else { build.len() / (words - 1) };
    }
    let mut characters = Vec::from_iter(text.trim().chars());
    characters.sort_unstable();
    let mut counts = Vec::from_iter(characters.chunk_by(char::eq).map(<[char]>::len));
    counts.sort_unstable();
    counts.iter().rev().take(2).sum()
}
