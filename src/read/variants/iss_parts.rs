//! ISS text over several lines, whose parts may be in the other plain formats.

use super::draft::{Draft, placed};
use super::spot::{Puzzle, Spot};
use super::{iss, jigsaw, killer, map, solo};
use crate::read::cells::flat::has_puzzle;
use crate::read::gaps::Sort;
use crate::read::notes::Findings;
use crate::read::text::{Place, is_comment, lines, offset, quote, trim};
use crate::{Error, Rule};
use std::collections::HashSet;

/// What no two parts of one puzzle both say.
#[derive(PartialEq, Eq, Hash)]
enum Claim {
    Shape,
    Clue([usize; 2]),
    Caged([usize; 2]),
    Rule(Rule),
}

#[derive(Default)]
struct Parts {
    text: String,
    /// What the parts in other formats say.
    base: Option<Draft>,
    claims: HashSet<Claim>,
    error: Option<Error>,
}

/// The one puzzle that a text's lines make. Nothing if they are several puzzles, or only one line,
/// unless the text `is_link`'s.
pub fn read(text: &str, first: usize, is_link: bool) -> Option<Spot> {
    let has_iss =
        || lines(text, 1).any(|(_, line)| !is_comment(line) && iss::on_line(line).is_some());
    if text.len() > iss::MAX_TEXT || !(is_link || has_iss()) {
        return None;
    }
    let (mut parts, mut span) = (Parts::default(), None);
    // The length of the line above, if it is ISS text.
    let (mut above, mut next) = (None, first);
    for (number, line) in lines(text, first).filter(|(_, line)| !is_comment(line)) {
        if number < next {
            continue;
        }
        let is_end = |word: &str| {
            word.len() < 16
                && word.contains(char::is_alphanumeric)
                && !word.contains([' ', '\t'])
                && word.matches(['.', '0']).count() < 2
        };
        let goes_on = above.is_some_and(|length| {
            !line.contains([':', '/'])
                && (line.contains('~') || (length >= 40 && is_end(trim(line))))
        });
        let rest = &text[offset(text, line)..];
        if let Some(range) =
            iss::on_line(line).filter(|range| !goes_on || trim(&line[..range.start]).is_empty())
        {
            // A line with other fields stands for itself.
            (!line[range.end..].contains(char::is_alphanumeric)).then_some(())?;
            parts.add_text(&line[range])?;
            (above, next) = (Some(line.len()), number + 1);
        } else if goes_on {
            parts.text += trim(line).trim_end_matches('"');
            (above, next) = (Some(line.len()), number + 1);
        } else if let Some(spot) = other(rest, number) {
            (above, next) = (None, spot.last_line + 1);
            match spot.puzzle {
                Ok(Puzzle::Draft(draft)) if spot.second.is_none() => parts.add_draft(*draft)?,
                Ok(_) => return None,
                Err(error) => _ = parts.error.get_or_insert(placed(error, number)),
            }
        } else if line.contains("N4I")
            || line.contains(['{'])
            || line.contains("?q=")
            || solo::find(rest).is_some()
        {
            return None;
        } else if Sort::of(line) == Sort::Junk || has_puzzle(line) {
            let cause = format!(
                "found {} with the ISS text, which is no grid and no rule.",
                quote(trim(line))
            );
            parts.error.get_or_insert(Place::start_of(number).error("bad-rule", &cause));
            (above, next) = (None, number + 1);
        } else {
            above = None;
            parts.text.push('\n');
            continue;
        }
        span = Some((span.map_or(number, |(first, _)| first), next - 1));
    }
    let (first, last) = span.filter(|(first, last)| is_link || first < last)?;
    let Parts { text, base, error, .. } = parts;
    // A line that is wrapped claims nothing by itself.
    let mut paragraphs = Parts::default();
    text.lines().try_for_each(|paragraph| paragraphs.add_text(paragraph))?;
    Some(Spot::of_draft(first, last, error.map_or_else(|| iss::read(&text, base), Err)))
}

/// A part in another format: a killer, a jigsaw, clues, or a map alone.
fn other(text: &str, line: usize) -> Option<Spot> {
    if let Some((range, draft)) = killer::find_numbers(text).or_else(|| killer::find_short(text)) {
        let last = Place::start_of(line).after(&text[..range.end]).line;
        return Some(Spot::of_draft(line, last, draft));
    }
    jigsaw::find(text, line, &mut Findings::default()).or_else(|| {
        let square =
            jigsaw::squares_at(text, line).find(|it| it.has_numbers() || it.is_patchy())?;
        let draft = Draft::new("", square.size).and_then(|mut draft| {
            if square.is_patchy() {
                draft.set_regions(map::regions(&square.labels(), square.size)?);
            } else {
                draft.cells = square.values(&mut Findings::default())?;
            }
            Ok(draft)
        });
        Some(Spot::of_draft(line, square.last_line(), draft))
    })
}

impl Parts {
    /// Each of these gives nothing if the part is another puzzle's.
    fn claim(&mut self, draft: &Draft, has_shape: bool) -> Option<()> {
        let place = |cell: usize| [cell / draft.size(), cell % draft.size()];
        let clues = (0..draft.cells.len()).filter(|&cell| draft.cells[cell] > 0);
        let mut claims: HashSet<_> = clues.map(|cell| Claim::Clue(place(cell))).collect();
        // One puzzle may have a cage that overlaps another.
        let cages = Vec::from_iter(draft.rules.iter().filter(|rule| rule.kind == "cage"));
        let caged = cages.iter().filter(|_| cages.len() > 3).flat_map(|cage| &cage.cells);
        claims.extend(caged.map(|&cell| Claim::Caged(place(cell))));
        let rules = draft.rules.iter().filter(|rule| rule.kind != "no-boxes");
        claims.extend(rules.cloned().map(Claim::Rule).chain(has_shape.then_some(Claim::Shape)));
        self.claims.is_disjoint(&claims).then(|| self.claims.extend(claims))
    }

    fn add_text(&mut self, text: &str) -> Option<()> {
        self.text += text;
        iss::read(text, None).map_or(Some(()), |draft| self.claim(&draft, text.contains(".Shape")))
    }

    fn add_draft(&mut self, draft: Draft) -> Option<()> {
        self.claim(&draft, false)?;
        let Some(base) = &mut self.base else {
            self.base = Some(draft);
            return Some(());
        };
        (base.size() == draft.size()).then_some(())?;
        base.cells.iter_mut().zip(draft.cells).for_each(|(cell, clue)| *cell = clue.max(*cell));
        base.rules.extend(draft.rules);
        base.shape = if draft.shape == Draft::new("", base.size()).ok()?.shape {
            base.shape
        } else {
            draft.shape
        };
        Some(())
    }
}
