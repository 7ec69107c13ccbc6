//! Finds the lines that stand where a report lacks some, whatever their wording.
//!
//! No list of words can tell them from debug lines, so the report's build does: a statement that prints
//! more lines than are missing, or prints them only for threads that have reported, is not the report's.

use super::Check;
use super::claims::{Claim, Named};
use crate::course::output::{Form, Line, ids_in, is_heading_or_trace, outline_of, says_something};
use crate::{Plan, RegionKind};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Fewer lines of one build may be a program's own remarks.
pub const FEWEST_OF_A_WORDING: usize = 9;

/// For each part of a report, the lines that were meant for it and were not understood.
#[derive(Default)]
pub struct StandIns<'a> {
    pub workers: Vec<&'a Line<'a>>,
    pub summary: Vec<&'a Line<'a>>,
    pub verdict: Option<&'a Line<'a>>,
    /// Whether the lines for that part are lists, which may hold any number of results.
    pub any_workers: bool,
    pub any_summary: bool,
}

impl StandIns<'_> {
    pub fn include(&self, line: &Line) -> bool {
        self.workers.iter().chain(&self.summary).any(|it| it.number == line.number)
    }
}

/// What one part lacks.
struct Gap {
    missing: usize,
    /// The fewest lines that could make up for them.
    fewest: usize,
    /// The numbers of the lines at which the missing ones belong.
    room: Range<usize>,
    /// Where a line may be that shows by itself that it is about a region.
    reach: Range<usize>,
    /// The ids of the threads that the part has a line for.
    reported: HashSet<String>,
    /// The ids that the other part gives for the missing lines.
    awaited: HashSet<String>,
}

/// A line that nothing was made of.
struct Spare<'a> {
    line: &'a Line<'a>,
    ids: Vec<String>,
    /// How much it holds of what a region's line would.
    signs: usize,
}

impl<'a> Check<'a> {
    pub(super) fn stand_ins(&self, is_torn: bool) -> StandIns<'a> {
        if self.is_whole() {
            return StandIns::default();
        }
        let named_verdict =
            self.unread_verdict(&[]).filter(|line| names_the_puzzle(line) && !self.is_aside(line));
        let end = self.claims.verdicts.first().map(|claim| claim.line).or(named_verdict);
        let end = end.map_or(usize::MAX, |line| line.number);
        let (mut for_workers, mut for_summary) =
            (self.gap_in_workers(end), self.gap_in_summary(end));
        let mut workers = if is_torn { Vec::new() } else { self.broken_workers() };
        // The summary's lines may have bounds too, or run on.
        let summary_start = self.summary_lines().into_iter().min().unwrap_or(usize::MAX);
        workers.retain(|line| {
            !for_summary.has_room_for(line)
                || (line.form == Form::Mixed && line.number < summary_start)
        });
        let (broken, held) = (workers.len(), count_held(&workers));
        for_workers.missing = if is_torn { 0 } else { for_workers.missing.saturating_sub(held) };
        for_workers.fewest = for_workers.fewest.saturating_sub(held);
        for_summary.fewest = self.count_lacking()[1];
        let lacks_verdict = usize::from(end == usize::MAX);

        let mut groups = self.spare_lines(&workers, named_verdict);
        // A statement that prints more lines than are missing is not the report's.
        groups.retain(|group| {
            let gaps = [&for_workers, &for_summary];
            let is_near = |gap: &&Gap| group.iter().any(|spare| gap.admits(spare));
            let places: usize = gaps.into_iter().filter(is_near).map(|gap| gap.missing).sum();
            let is_below = group[group.len() - 1].line.number >= for_summary.room.start;
            let near = group.iter().filter(|spare| gaps.iter().any(|gap| gap.admits(spare)));
            near.count() <= places + lacks_verdict * usize::from(is_below)
        });
        // A verdict that is not there yet has the first claim to the last line.
        let spares = groups.iter().flatten().map(|spare| spare.line.number);
        let last = spares.chain(self.claims.used_lines()).max().filter(|_| lacks_verdict > 0);
        let is_last = |line: &Line| Some(line.number) == last;
        let other_need = |line: &Line| (is_last(line), for_summary.has_room_for(line));
        workers.extend(for_workers.fill(&groups, other_need, &[]));
        let mut summary = for_summary.fill(&groups, is_last, &workers);
        let in_summary = self.lists_for(&for_summary, &summary, &workers);
        summary.extend(&in_summary);
        let in_workers = self.lists_for(&for_workers, &workers[broken..], &summary);
        workers.extend(&in_workers);
        workers.sort_by_key(|line| line.number);
        workers.dedup_by_key(|line| line.number);
        summary.sort_by_key(|line| line.number);
        summary.dedup_by_key(|line| line.number);
        let verdict =
            named_verdict.or_else(|| self.unread_verdict(&[&workers[..], &summary].concat()));
        let (any_workers, any_summary) = (!in_workers.is_empty(), !in_summary.is_empty());
        StandIns { workers, summary, verdict, any_workers, any_summary }
    }

    /// The lists of results in a gap that its `own` stand-ins leave open.
    fn lists_for(&self, gap: &Gap, own: &[&Line], taken: &[&Line]) -> Vec<&'a Line<'a>> {
        let is_open = count_held(own) < gap.fewest.min(gap.missing);
        if is_open { self.lists_in(&gap.room, gap.missing, taken) } else { Vec::new() }
    }

    /// The workers' lines belong between the grid and the summary.
    fn gap_in_workers(&self, verdict: usize) -> Gap {
        let (own, summary) = (self.worker_lines(), self.summary_lines());
        let first = own.iter().chain(&summary).min().map_or(verdict, |&line| line);
        let grid_end = self.run.printed.as_ref().map(|grid| grid.last_line);
        let start = grid_end.filter(|&line| line < first).unwrap_or(0);
        let end = summary.into_iter().min().unwrap_or(verdict);
        let end = own.into_iter().fold(end, usize::max);
        self.gap(&self.workers, &self.summary, start..end, 0..verdict.max(end))
    }

    /// The summary is in order, so it has room beyond its own lines only if a kind at that end is short.
    fn gap_in_summary(&self, verdict: usize) -> Gap {
        let (own, workers) = (self.summary_lines(), self.worker_lines());
        let (first, last) = (own.iter().min().copied(), own.iter().max().copied());
        let above =
            workers.into_iter().filter(|&line| first.is_none_or(|first| line < first)).max();
        let start = above.unwrap_or_else(|| self.gap_in_workers(verdict).room.start);
        let end = if verdict > last.unwrap_or(start) { verdict } else { usize::MAX };
        let kinds = || self.summary.chunks(self.truth.shape.size());
        let is_fixed = |edge: &usize| {
            let has_edge =
                |kind: &[Option<Claim>]| kind.iter().flatten().any(|it| it.line.number == *edge);
            kinds().all(|kind| kind.iter().any(Option::is_some))
                && kinds().any(|kind| has_edge(kind) && kind.iter().all(Option::is_some))
        };
        let room = first.filter(is_fixed).unwrap_or(start)..last.filter(is_fixed).unwrap_or(end);
        self.gap(&self.summary, &self.workers, room, start..end)
    }

    fn gap(
        &self,
        part: &[Option<Claim>],
        other: &[Option<Claim>],
        room: Range<usize>,
        reach: Range<usize>,
    ) -> Gap {
        let ids = |claim: &Claim| ids_in(&claim.line.text);
        let lacking = || part.iter().zip(other).filter(|(own, _)| own.is_none());
        let awaited: HashSet<String> =
            lacking().flat_map(|(_, other)| other).flat_map(ids).collect();
        let reported = part.iter().flatten().flat_map(ids).filter(|id| !awaited.contains(id));
        let (missing, fewest) = (lacking().count(), self.fewest_lines_for(part));
        Gap { missing, fewest, room, reach, reported: reported.collect(), awaited }
    }

    /// With 11 threads, one line may be for all the columns, and one for all the rows.
    pub(super) fn fewest_lines_for(&self, part: &[Option<Claim>]) -> usize {
        let lines = |(kind, claims): (RegionKind, &[Option<Claim>])| {
            let missing = claims.iter().filter(|claim| claim.is_none()).count();
            let is_one = self.plan == Plan::Textbook && kind != RegionKind::Subgrid;
            if is_one && missing == claims.len() { 1 } else { missing }
        };
        RegionKind::ALL.into_iter().zip(part.chunks(self.truth.shape.size())).map(lines).sum()
    }

    /// The lines that have no part and are nothing else that we know, by the statement that printed them.
    fn spare_lines(&self, broken: &[&Line], verdict: Option<&Line>) -> Vec<Vec<Spare<'a>>> {
        let mut used: HashSet<usize> = self.claims.used_lines().into_iter().collect();
        // "Row: valid" is a total only where no line is lacking that it could be.
        for Named { claim, .. } in self.claims.extras.iter().filter(|it| it.index.is_none()) {
            if claim.line.name.as_ref().is_some_and(|name| !name.is_plural) {
                used.remove(&claim.line.number);
            }
        }
        used.extend(self.worker_lines());
        let placed = self.workers.iter().chain(&self.summary).flatten();
        let outlines: HashSet<String> = placed.map(|claim| outline_of(&claim.line.text)).collect();
        // A line of the report that has lost its result looks like a heading.
        let is_cut = |line: &Line, outline: &str| {
            line.name.as_ref().is_some_and(|name| !name.is_plural)
                && outlines.iter().any(|it| it.starts_with(outline))
        };
        used.extend(broken.iter().copied().chain(verdict).map(|line| line.number));
        let mut groups: HashMap<String, Vec<Spare>> = HashMap::new();
        for line in self.run.lines.iter().filter(|line| !used.contains(&line.number)) {
            let outline = outline_of(&line.text);
            if !self.is_aside(line) || is_cut(line, &outline) {
                groups.entry(outline).or_default().push(Spare::of(line));
            }
        }
        groups.into_values().collect()
    }

    pub(super) fn is_in_grid(&self, line: &Line) -> bool {
        let grid = self.run.printed.as_ref().filter(|entry| entry.grid.is_ok());
        grid.is_some_and(|grid| (grid.line..=grid.last_line).contains(&line.number))
    }

    /// Whether it is a row of the grid, a region's values, a rule, a prompt, a heading or a trace.
    pub(super) fn is_aside(&self, line: &Line) -> bool {
        let has_clear_result = line.result.is_some() && !line.is_vague;
        self.is_in_grid(line)
            || line.width() == self.truth.shape.size()
            || !says_something(&line.text)
            || (!has_clear_result && is_heading_or_trace(&line.text))
    }
}

impl Gap {
    fn has_room_for(&self, line: &Line) -> bool {
        self.missing > 0 && self.room.contains(&line.number)
    }

    fn admits(&self, spare: &Spare) -> bool {
        self.has_room_for(spare.line)
            || (self.missing > 0
                && self.reach.contains(&spare.line.number)
                && self.is_sure_of(spare))
    }

    fn awaits(&self, spare: &Spare) -> bool {
        spare.ids.iter().any(|id| self.awaited.contains(id))
    }

    fn is_sure_of(&self, spare: &Spare) -> bool {
        self.awaits(spare) || spare.signs > 1
    }

    fn is_mostly(&self, lines: usize) -> bool {
        lines >= FEWEST_OF_A_WORDING && 2 * lines > self.fewest
    }

    /// The likeliest lines for this gap. Those that another part could need come last.
    fn fill<'a, Need: Ord>(
        &self,
        groups: &[Vec<Spare<'a>>],
        other_need: impl Fn(&Line) -> Need,
        taken: &[&Line],
    ) -> Vec<&'a Line<'a>> {
        let is_free = |spare: &&Spare| taken.iter().all(|line| line.number != spare.line.number);
        let has_reported = |spare: &&Spare| spare.ids.iter().any(|id| self.reported.contains(id));
        let mut found: Vec<(&Spare, usize)> = Vec::new();
        for group in groups {
            let near = Vec::from_iter(group.iter().filter(|it| self.admits(it)).filter(is_free));
            if !near.iter().all(has_reported) {
                found.extend(near.iter().map(|&spare| (spare, near.len())));
            }
        }
        // Too few lines to fill the gap must show for themselves that they are the report's.
        if count_held(&Vec::from_iter(found.iter().map(|(spare, _)| spare.line))) < self.fewest {
            found.retain(|(spare, alike)| self.is_sure_of(spare) || self.is_mostly(*alike));
        }
        found.sort_by_key(|&(spare, alike)| {
            let likeness = (alike == self.missing, self.awaits(spare), spare.signs, alike);
            (
                !self.has_room_for(spare.line),
                other_need(spare.line),
                Reverse(likeness),
                spare.line.number,
            )
        });
        let mut lines =
            Vec::from_iter(found.iter().take(self.missing).map(|(spare, _)| spare.line));
        lines.sort_by_key(|line| line.number);
        lines
    }
}

impl<'a> Spare<'a> {
    fn of(line: &'a Line<'a>) -> Self {
        let ids = ids_in(&line.text);
        let numbers = line.text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let holds = [
            !line.id.is_none() || !ids.is_empty(),
            line.name.is_some(),
            line.result.is_some(),
            numbers.filter(|number| number.len() <= 2).count() >= 4,
            line.ends > 1,
        ];
        Self { line, ids, signs: holds.into_iter().filter(|holds| *holds).count() }
    }
}

/// How many of the report's lines these are. Some may lack their line ends.
pub(super) fn count_held(lines: &[&Line]) -> usize {
    lines.iter().map(|line| line.ends.max(1)).sum()
}

pub(super) fn names_the_puzzle(line: &Line) -> bool {
    let text = line.text.to_lowercase();
    ["sudoku", "puzzle", "solution", "board"].iter().any(|name| text.contains(name))
}
