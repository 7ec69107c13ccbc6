//! Seeded rules of every kind.

use crate::common::Random;
use crate::oracle::obeys;
use sudoku27::{Grid, Rule};

/// Every kind in the table of docs/variants.md, so that one which is documented is tested too.
pub fn kinds() -> Vec<&'static str> {
    let rows = include_str!("../../docs/variants.md")
        .lines()
        .skip_while(|line| !line.starts_with("| `kind`"));
    let rows = rows.skip(2).take_while(|line| line.starts_with('|'));
    rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect()
}

pub fn rule(kind: &str, cells: &[usize], sum: Option<u32>) -> Rule {
    let mut rule = Rule::new(kind, cells.to_vec());
    rule.sum = sum;
    rule
}

/// A walk of king's moves that meets no cell twice. It is shorter if it is boxed in.
fn walk(size: usize, length: usize, random: &mut Random) -> Vec<usize> {
    let mut cells = vec![random.below(size * size)];
    while cells.len() < length {
        let last = cells[cells.len() - 1];
        let is_next = |cell: &usize| {
            (cell / size).abs_diff(last / size) < 2
                && (cell % size).abs_diff(last % size) < 2
                && !cells.contains(cell)
        };
        match Vec::from_iter((0..size * size).filter(is_next))[..] {
            [] => break,
            ref next => cells.push(random.pick(next)),
        }
    }
    cells
}

fn any(kind: &str, size: usize, random: &mut Random) -> Rule {
    let corner = random.below(size - 1) * size + random.below(size - 1);
    let line = random.below(size);
    let cells: Vec<usize> = match kind {
        "no-boxes" | "disjoint-groups" | "anti-knight" | "anti-king" | "non-consecutive" => vec![],
        _ if kind.starts_with("all-") => vec![],
        "region" => random.shuffled(size * size)[..size].to_vec(),
        "diagonal" if line.is_multiple_of(2) => (0..size).map(|row| row * (size + 1)).collect(),
        "diagonal" => (1..=size).map(|row| row * (size - 1)).collect(),
        "little-killer" => (line..size).map(|column| (column - line) * size + column).collect(),
        "white-dot" | "black-dot" | "xv" => vec![corner, corner + random.pick(&[1, size])],
        "quadruple" => vec![corner, corner + 1, corner + size, corner + size + 1],
        "clone" => random.shuffled(size * size)[..2 + 2 * random.below(2)].to_vec(),
        "sandwich" | "x-sum" => {
            let (along, across) = random.pick(&[(1, size), (size, 1)]);
            let cells = (0..size).map(|at| at * along + line * across);
            if random.below(2) == 0 { cells.collect() } else { cells.rev().collect() }
        }
        "minimum" | "maximum" | "odd" | "even" | "candidates" => {
            walk(size, 1 + random.below(2), random)
        }
        _ => walk(size, 2 + random.below(5), random),
    };
    let mut rule = Rule::new(kind, cells);
    let values =
        |random: &mut Random| (0..=random.below(4)).map(|_| 1 + random.below(size) as u8).collect();
    match kind {
        "cage" if line == 0 => {}
        "cage" | "sum" | "little-killer" | "sandwich" | "x-sum" => {
            rule.sum = Some(random.below(rule.cells.len() * size * 2 / 3 + 2) as u32);
        }
        "xv" => rule.sum = Some(random.pick(&[5, 10])),
        "arrow" if rule.cells.len() > 4 => rule.bulb = Some(2),
        "quadruple" | "candidates" => rule.values = Some(values(random)),
        _ if kind.contains("-dot") || kind == "whisper" => {
            rule.value = random.pick(&[None, None, Some(3)])
        }
        _ => {}
    }
    rule
}

/// The grid with one more rule, which its values obey if a few tries find such a one.
pub fn with_rule(grid: &Grid, kind: &str, tries: usize, random: &mut Random) -> Grid {
    let mut next = grid.clone();
    for _ in 0..tries {
        let rule = any(kind, grid.size(), random);
        next = grid.clone().with_rules([grid.rules(), &[rule]].concat()).expect(kind);
        if obeys(next.rules().last().unwrap(), &next, next.cells()) {
            break;
        }
    }
    next
}

/// The grid with the marks that a negative rule of this kind asks for. With `forgets`, one is left out.
pub fn with_marks(grid: &Grid, kind: &str, forgets: bool) -> Grid {
    let (size, mut marks) = (grid.size(), Vec::new());
    for (a, b) in (0..size * size).flat_map(|cell| [(cell, cell + 1), (cell, cell + size)]) {
        if b < size * size && (b == a + size || b % size > 0) {
            let sum = u32::from(grid.cells()[a] + grid.cells()[b]);
            let mark = match kind {
                "all-xv" if matches!(sum, 5 | 10) => rule("xv", &[a, b], Some(sum)),
                "all-white-dots" => rule("white-dot", &[a, b], None),
                "all-black-dots" => rule("black-dot", &[b, a], None),
                _ => continue,
            };
            marks.extend(obeys(&mark, grid, grid.cells()).then_some(mark));
        }
    }
    marks.truncate(marks.len().saturating_sub(forgets.into()));
    grid.clone().with_rules([grid.rules(), &marks].concat()).unwrap()
}
