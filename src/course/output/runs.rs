//! Finds where one run ends and the next begins, in a text that does not say.

use super::line::{Form, Line};

/// The fewest rows that a grid has.
const ROWS: usize = 4;

enum Event {
    Grid(Rows),
    Region { is_worker: bool },
    Verdict,
}

struct Rows {
    digits: String,
    /// The cells of the widest that has no label.
    width: usize,
}

/// The first line of each run after the first.
pub fn starts_of_runs(lines: &[Line]) -> Vec<usize> {
    let events = events_of(lines);
    let (mut starts, mut grid) = (Vec::new(), None);
    let (mut has_regions, mut has_verdict) = (false, false);
    // Whether a verdict comes before the next grid. It only changes at one of those.
    let mut verdict_follows = None;
    for (index, (at, event)) in events.iter().enumerate() {
        let mut ahead = events[index + 1..].iter().map(|(_, event)| event);
        let starts_run = match event {
            // A program may also print its grid twice.
            Event::Grid(rows) => {
                let mut until_grid = ahead.take_while(|event| !matches!(event, Event::Grid(_)));
                let is_reported = until_grid.any(|event| match event {
                    Event::Region { is_worker } => *is_worker || has_verdict,
                    _ => false,
                });
                grid.is_some_and(|known: &Rows| {
                    // Within a report, rows of another width are its own lines, as "0 8 3 3 1" may be.
                    (has_verdict || (has_regions && rows.width == known.width))
                        && (!known.digits.contains(&rows.digits) || is_reported)
                })
            }
            // With no second verdict, these are workers that came late.
            Event::Region { .. } if has_verdict && has_regions => {
                *verdict_follows.get_or_insert_with(|| {
                    matches!(
                        ahead.find(|event| !matches!(event, Event::Region { .. })),
                        Some(Event::Verdict)
                    )
                }) && has_many_regions(&events[index..])
            }
            _ => false,
        };
        if starts_run {
            starts.push(*at);
            (grid, has_regions, has_verdict) = (None, false, false);
        }
        match event {
            Event::Grid(rows) => (grid, verdict_follows) = (grid.or(Some(rows)), None),
            Event::Region { .. } => has_regions = true,
            Event::Verdict => (has_verdict, verdict_follows) = (has_regions, None),
        }
    }
    starts
}

/// A few totals between two verdicts are no run.
fn has_many_regions(events: &[(usize, Event)]) -> bool {
    let is_region = |(_, event): &(usize, Event)| matches!(event, Event::Region { .. });
    events.get(..3 * ROWS).is_some_and(|first| first.iter().all(is_region))
}

fn events_of(lines: &[Line]) -> Vec<(usize, Event)> {
    let (mut events, mut rows) = (Vec::new(), Vec::new());
    let end_grid = |rows: &mut Vec<usize>, events: &mut Vec<_>| {
        if rows.len() >= ROWS {
            let text = rows.iter().flat_map(|&at: &usize| lines[at].cells().chars());
            let digits = text.filter(char::is_ascii_digit).collect();
            let bare = rows.iter().map(|&at| &lines[at]).filter(|line| line.cells() == line.text);
            let width = bare.map(Line::width).max().unwrap_or(0);
            events.push((rows[0], Event::Grid(Rows { digits, width })));
        }
        rows.clear();
    };
    for (at, line) in lines.iter().enumerate() {
        let is_row = line.cells().contains(|c: char| c.is_ascii_digit());
        let event = match line.form {
            Form::Verdict => Some(Event::Verdict),
            _ if is_row || !line.is_about_a_region() => None,
            form => Some(Event::Region { is_worker: form != Form::Named }),
        };
        if let Some(event) = event {
            end_grid(&mut rows, &mut events);
            events.push((at, event));
        }
        if is_row {
            rows.push(at);
        }
    }
    end_grid(&mut rows, &mut events);
    events
}
