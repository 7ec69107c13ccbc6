//! Two, three or four strong links on one digit, joined end to end.
//!
//! A strong link parts a digit's places in a house into two ends, one of which must hold it. An end is a
//! cell, or a group of cells that share a box and a line. Two links join where their ends see each other.

use crate::hints::deduction::{Deduction, Explanation, Fact, Focus, Kind, Rating};
use crate::hints::position::Position;
use crate::hints::sets::{BOXES, Cells, HOUSES, LINES, Mark, Marks, groups_of};
use crate::hints::words;
use std::sync::LazyLock;

const TWO: &str = "A digit has two places, or groups of places, in each of two rows, columns or boxes. One end of each sees the other, so one of the far ends holds the digit.";
const MORE: &str = "A digit has two places, or groups of places, in each of several rows, columns or boxes. Each sees the next, so one end of the chain holds the digit.";

const SKYSCRAPER: Kind = Kind { name: "Skyscraper", meaning: TWO };
const KITE: Kind = Kind { name: "Two-string kite", meaning: TWO };
const TURBOT: Kind = Kind { name: "Turbot fish", meaning: TWO };
const EMPTY_RECTANGLE: Kind = Kind { name: "Empty rectangle", meaning: TWO };
const GROUPED: Kind = Kind { name: "Two grouped strong links", meaning: TWO };
const THREE: Kind = Kind { name: "Three strong links", meaning: MORE };
const FOUR: Kind = Kind { name: "Four strong links", meaning: MORE };

#[derive(Clone, Copy)]
struct Link {
    house: usize,
    start: Cells,
    end: Cells,
    /// The digit's places outside the house that see all of `start`, and of `end`.
    sees_start: Cells,
    sees_end: Cells,
    is_grouped: bool,
}

pub fn find<const LINKS: usize>(position: &Position) -> Option<Deduction> {
    let mut best: Option<(Rating, usize, [Link; LINKS], Cells)> = None;
    let mut links = Links { all: Vec::with_capacity(64), starting_at: [0; 81] };
    for digit in (0..9).filter(|&digit| position.places[digit].len() as usize > 2 * LINKS) {
        links.gather(position, digit);
        let mut keep = |chain: &[&Link; LINKS]| {
            let victims = victims(chain);
            if !victims.is_empty() && best.is_none_or(|(lowest, ..)| rating(chain) < lowest) {
                best = Some((rating(chain), digit, chain.map(|link| *link), victims));
            }
        };
        for first in &links.all {
            links.extend(&mut [first; LINKS], 1, first.start | first.end, &mut keep);
        }
    }
    let (rating, digit, chain, victims) = best?;
    let explain = move |position: &Position| explain(position, digit, &chain);
    Deduction::removing(kind(&chain.each_ref()), rating, Marks::of(1 << digit, victims), explain)
}

/// Those of one digit, each in both directions.
struct Links {
    all: Vec<Link>,
    /// A bit for each link, at the first cell of its start. A box has up to four splits and a line one,
    /// so there are at most 108.
    starting_at: [u128; 81],
}

impl Links {
    fn gather(&mut self, position: &Position, digit: usize) {
        self.all.clear();
        position.places[digit].iter().for_each(|cell| self.starting_at[cell] = 0);
        for house in HOUSES {
            let spots = position.spots[house][digit];
            let outside = position.places[digit] - Cells::house(house);
            for part in splits(house, spots) {
                let ends = [part, spots ^ part].map(|part| Cells::at(house, part));
                let sees = ends.map(|cells| cells.common_peers() & outside);
                if !sees.contains(&Cells::NONE) {
                    for (from, to) in [(0, 1), (1, 0)] {
                        let (start, end, sees_start, sees_end) =
                            (ends[from], ends[to], sees[from], sees[to]);
                        self.starting_at[start.first()] |= 1 << self.all.len();
                        let is_grouped = spots.count_ones() > 2;
                        self.all.push(Link { house, start, end, sees_start, sees_end, is_grouped });
                    }
                }
            }
        }
    }

    fn extend<'a, const LINKS: usize>(
        &'a self,
        chain: &mut [&'a Link; LINKS],
        length: usize,
        used: Cells,
        keep: &mut impl FnMut(&[&Link; LINKS]),
    ) {
        if length == LINKS {
            return keep(chain);
        }
        let reach = chain[length - 1].sees_end - used;
        let mut next = reach.iter().fold(0, |next, cell| next | self.starting_at[cell]);
        while next != 0 {
            let link = &self.all[next.trailing_zeros() as usize];
            next &= next - 1;
            if link.start.is_within(reach) && !link.end.meets(used) {
                chain[length] = link;
                self.extend(chain, length + 1, used | link.start | link.end, keep);
            }
        }
    }
}

/// Each way to part these spots of a house into two ends, as the end with the lowest spot.
fn splits(house: usize, spots: u16) -> impl Iterator<Item = u16> {
    static SPLITS: LazyLock<[[[u16; 4]; 512]; 2]> = LazyLock::new(|| {
        [BOXES.start, LINES.start]
            .map(|house| std::array::from_fn(|spots| find_splits(house, spots as u16)))
    });
    SPLITS[usize::from(LINES.contains(&house))][usize::from(spots)]
        .into_iter()
        .take_while(|&part| part != 0)
}

/// One end has all the spots of its group, unless there are only two.
fn find_splits(house: usize, spots: u16) -> [u16; 4] {
    let (groups, lowest) = (groups_of(house), spots & spots.wrapping_neg());
    let is_end = |part: u16| part != 0 && groups.iter().any(|group| part & !group == 0);
    let is_whole =
        |part: u16| spots.count_ones() == 2 || groups.iter().any(|group| spots & group == part);
    let parts = (1..spots).filter(|&part| part & !spots == 0 && part & lowest != 0);
    let mut parts = parts.filter(|&part| {
        is_end(part) && is_end(spots ^ part) && (is_whole(part) || is_whole(spots ^ part))
    });
    let splits = std::array::from_fn(|_| parts.next().unwrap_or(0));
    assert!(parts.next().is_none(), "there are at most four");
    splits
}

/// The places that see both far ends. If those ends see each other it is a ring, and each joint is as good.
fn victims(chain: &[&Link]) -> Cells {
    let (first, last) = (&chain[0], &chain[chain.len() - 1]);
    let mut victims = first.sees_start & last.sees_end;
    if first.start.is_within(last.sees_end) {
        chain.windows(2).for_each(|pair| victims |= pair[0].sees_end & pair[1].sees_start);
    }
    chain.iter().fold(victims, |victims, link| victims - link.start - link.end)
}

fn is_parallel(chain: &[&Link]) -> bool {
    chain.iter().all(|link| link.house / 9 == chain[0].house / 9 && !BOXES.contains(&link.house))
}

fn rating(chain: &[&Link]) -> Rating {
    let is_grouped = chain.iter().any(|link| link.is_grouped);
    [40, 54, 58][chain.len() - 2] + if is_grouped { 3 } else { u8::from(!is_parallel(chain)) }
}

fn kind(chain: &[&Link]) -> &'static Kind {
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
    let mark = |cells: Cells| Mark::new(cells.first(), digit);
    let links = ends
        .windows(2)
        .map(|pair| (mark(pair[0].0), Fact { mark: mark(pair[1].0), is_on: pair[1].1 }));
    let pattern = Marks::of(1 << digit, ends.iter().flat_map(|(cells, _)| cells.iter()).collect());
    Explanation { links: links.collect(), ..Explanation::new(Focus::Digit(digit), pattern, reason) }
}
