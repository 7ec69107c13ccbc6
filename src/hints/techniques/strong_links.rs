//! Two, three or four strong links on one digit, joined end to end.
//!
//! A strong link parts a digit's places in a house into two ends, one of which must hold it. An end is a
//! cell, or a group of cells that share a box and a line. Two links join where their ends see each other.

use crate::hints::deduction::{Deduction, Explanation, Fact, Focus, Kind, Rating};
use crate::hints::position::Position;
use crate::hints::sets::{BOXES, Cells, HOUSES, Mark, Marks};
use crate::hints::words;

const TWO: &str = "A digit has two places, or groups of places, in each of two rows, columns or boxes. One end of each sees the other, so one of the far ends holds the digit.";
const MORE: &str = "A digit has two places, or groups of places, in each of several rows, columns or boxes. Each sees the next, so one end of the chain holds the digit.";

const SKYSCRAPER: Kind = Kind { name: "Skyscraper", meaning: TWO };
const KITE: Kind = Kind { name: "Two-string kite", meaning: TWO };
const TURBOT: Kind = Kind { name: "Turbot fish", meaning: TWO };
const EMPTY_RECTANGLE: Kind = Kind { name: "Empty rectangle", meaning: TWO };
const GROUPED: Kind = Kind { name: "Two grouped strong links", meaning: TWO };
const THREE: Kind = Kind { name: "Three strong links", meaning: MORE };
const FOUR: Kind = Kind { name: "Four strong links", meaning: MORE };

/// The spots of a box's rows, or of a line's thirds, and then those of a box's columns.
const GROUPS: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

#[derive(Clone, Copy, Default)]
struct Link {
    house: usize,
    start: Cells,
    end: Cells,
    /// The digit's places that see all of `start`, and of `end`.
    sees_start: Cells,
    sees_end: Cells,
    is_grouped: bool,
}

pub fn find<const LINKS: usize>(position: &Position) -> Option<Deduction> {
    let mut best: Option<(Rating, usize, [Link; LINKS], Cells)> = None;
    let mut links = Vec::new();
    for digit in 0..9 {
        links.clear();
        HOUSES.for_each(|house| add_links(position, house, digit, &mut links));
        let mut keep = |chain: &[Link; LINKS]| {
            let victims = victims(chain);
            if !victims.is_empty() && best.is_none_or(|(lowest, ..)| rating(chain) < lowest) {
                best = Some((rating(chain), digit, *chain, victims));
            }
        };
        for &first in links.iter().filter(|link| !link.sees_start.is_empty()) {
            extend(&links, &mut [first; LINKS], 1, first.start | first.end, &mut keep);
        }
    }
    let (rating, digit, chain, victims) = best?;
    let explain = move |position: &Position| explain(position, digit, &chain);
    Deduction::removing(kind(&chain), rating, Marks::of(1 << digit, victims), explain)
}

/// Adds each link of a house, in both directions.
fn add_links(position: &Position, house: usize, digit: usize, links: &mut Vec<Link>) {
    let spots = position.spots[house][digit];
    if !(2..=6).contains(&spots.count_ones()) {
        return;
    }
    let groups = &GROUPS[..if BOXES.contains(&house) { 6 } else { 3 }];
    let is_end = |part: u16| part != 0 && groups.iter().any(|group| part & !group == 0);
    let first = links.len();
    let lowest = (spots.count_ones() == 2).then_some(spots & spots.wrapping_neg());
    for part in groups.iter().map(|group| spots & group).chain(lowest) {
        if is_end(part) && is_end(spots ^ part) {
            for (start, end) in [(part, spots ^ part), (spots ^ part, part)] {
                let (start, end) = (Cells::at(house, start), Cells::at(house, end));
                if links[first..].iter().all(|link| link.start != start) {
                    let [sees_start, sees_end] =
                        [start, end].map(|cells| cells.common_peers() & position.places[digit]);
                    let is_grouped = spots.count_ones() > 2;
                    links.push(Link { house, start, end, sees_start, sees_end, is_grouped });
                }
            }
        }
    }
}

fn extend<const LINKS: usize>(
    links: &[Link],
    chain: &mut [Link; LINKS],
    length: usize,
    used: Cells,
    keep: &mut impl FnMut(&[Link; LINKS]),
) {
    if length == LINKS {
        return keep(chain);
    }
    let reach = chain[length - 1].sees_end - used;
    for link in links.iter().filter(|link| link.start.is_within(reach) && !link.end.meets(used)) {
        chain[length] = *link;
        extend(links, chain, length + 1, used | link.start | link.end, keep);
    }
}

/// The places that see both far ends. If those ends see each other it is a ring, and each joint is as good.
fn victims(chain: &[Link]) -> Cells {
    let (first, last) = (&chain[0], &chain[chain.len() - 1]);
    let mut victims = first.sees_start & last.sees_end;
    if first.start.is_within(last.sees_end) {
        chain.windows(2).for_each(|pair| victims |= pair[0].sees_end & pair[1].sees_start);
    }
    chain.iter().fold(victims, |victims, link| victims - link.start - link.end)
}

fn is_parallel(chain: &[Link]) -> bool {
    chain.iter().all(|link| link.house / 9 == chain[0].house / 9 && !BOXES.contains(&link.house))
}

fn rating(chain: &[Link]) -> Rating {
    let is_grouped = chain.iter().any(|link| link.is_grouped);
    [40, 54, 58][chain.len() - 2] + if is_grouped { 3 } else { u8::from(!is_parallel(chain)) }
}

fn kind(chain: &[Link]) -> &'static Kind {
    let in_box = chain.iter().find(|link| BOXES.contains(&link.house));
    match (chain.len(), in_box) {
        (3, _) => &THREE,
        (4, _) => &FOUR,
        (_, Some(link)) if link.is_grouped => &EMPTY_RECTANGLE,
        _ if chain.iter().any(|link| link.is_grouped) => &GROUPED,
        (_, Some(_)) => &TURBOT,
        _ if is_parallel(chain) => &SKYSCRAPER,
        _ => &KITE,
    }
}

fn explain(position: &Position, digit: usize, chain: &[Link]) -> Explanation {
    let (first, last) = (&chain[0], &chain[chain.len() - 1]);
    let or = |cells| words::cells(cells, "or");
    let steps =
        chain.iter().map(|link| format!("{} has it in {}", words::house(link.house), or(link.end)));
    let ring = match first.start.is_within(last.sees_end) {
        true => ". The ends see each other and close a ring, in which each joint holds it",
        false => ". One end or the other holds it",
    };
    let (value, steps) = (position.values[digit], Vec::from_iter(steps).join(", then "));
    let reason = format!("If {value} is not in {}, then {steps}{ring}", or(first.start));

    let ends =
        Vec::from_iter(chain.iter().flat_map(|link| [(link.start, false), (link.end, true)]));
    let mark = |cells: Cells| Mark::new(cells.iter().next().expect("an end has a cell"), digit);
    let links = ends
        .windows(2)
        .map(|pair| (mark(pair[0].0), Fact { mark: mark(pair[1].0), is_on: pair[1].1 }));
    let pattern = Marks::of(1 << digit, ends.iter().flat_map(|(cells, _)| cells.iter()).collect());
    Explanation { reason, focus: Focus::Digit(digit), pattern, links: links.collect() }
}
