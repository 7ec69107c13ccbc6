//! Each rule as its words say it, for a full grid.

use sudoku27::{Grid, Rule};

fn all_differ(values: &[usize]) -> bool {
    (0..values.len()).all(|at| !values[..at].contains(&values[at]))
}

/// The number of a cell's box or region.
fn box_of(grid: &Grid, cell: usize) -> Option<usize> {
    let (size, rows, columns) = (grid.size(), grid.shape().box_rows(), grid.shape().box_columns());
    if rows > 1 {
        return Some(cell / size / rows * rows + cell % size / columns);
    }
    grid.rules().iter().position(|rule| rule.kind == "region" && rule.cells.contains(&cell))
}

/// Whether `cells` obey one of the rules of `grid`.
pub fn obeys(rule: &Rule, grid: &Grid, cells: &[u8]) -> bool {
    let size = grid.size();
    let at = |cell: usize| usize::from(cells[cell]);
    let line: Vec<usize> = rule.cells.iter().map(|&cell| at(cell)).collect();
    let total = |values: &[usize]| values.iter().sum::<usize>();
    let sum = rule.sum.map(|sum| sum as usize);
    let value = |usual: usize| rule.value.map_or(usual, |value| value as usize);
    let apart = |a: usize, b: usize| ((a / size).abs_diff(b / size), (a % size).abs_diff(b % size));
    let each_pair = |holds: &dyn Fn(usize, usize) -> bool| {
        (0..cells.len()).all(|a| (0..cells.len()).all(|b| a == b || holds(a, b)))
    };
    let touch = |a, b| matches!(apart(a, b), (0, 1) | (1, 0));
    let is_marked = |kind: &str, wanted: &[usize]| {
        let has_them = |other: &Rule| wanted.iter().all(|cell| other.cells.contains(cell));
        grid.rules().iter().any(|other| other.kind.ends_with(kind) && has_them(other))
    };
    let marked_if = |mark: &str, relation: &dyn Fn(usize, usize) -> bool| {
        each_pair(&|a, b| !touch(a, b) || !relation(at(a), at(b)) || is_marked(mark, &[a, b]))
    };
    let extreme = |is_right: fn(usize, usize) -> bool| {
        each_pair(&|a, b| {
            !rule.cells.contains(&a)
                || !touch(a, b)
                || is_right(at(a), at(b))
                || is_marked(&rule.kind, &[b])
        })
    };
    let values = || rule.values.iter().flatten().map(|&value| usize::from(value));
    match &*rule.kind {
        "no-boxes" => true,
        "region" | "diagonal" | "extra-region" => all_differ(&line),
        "disjoint-groups" => {
            let place =
                |cell| (0..cell).filter(|&other| box_of(grid, other) == box_of(grid, cell)).count();
            each_pair(&|a, b| at(a) != at(b) || place(a) != place(b))
        }
        "cage" => all_differ(&line) && sum.is_none_or(|sum| sum == total(&line)),
        "sum" | "little-killer" => sum == Some(total(&line)),
        "arrow" => {
            let (bulb, rest) = line.split_at(rule.bulb.unwrap_or(1));
            bulb.iter().fold(0, |number, digit| number * 10 + digit) == total(rest)
        }
        "anti-knight" => {
            each_pair(&|a, b| at(a) != at(b) || !matches!(apart(a, b), (1, 2) | (2, 1)))
        }
        "anti-king" => each_pair(&|a, b| at(a) != at(b) || !matches!(apart(a, b), (0 | 1, 0 | 1))),
        "non-consecutive" => each_pair(&|a, b| !touch(a, b) || at(a) != at(b) + 1),
        "thermometer" => line.is_sorted() && all_differ(&line),
        "white-dot" => line[0].abs_diff(line[1]) == value(1),
        "black-dot" => line[0] == line[1] * value(2) || line[1] == line[0] * value(2),
        "xv" => sum == Some(line[0] + line[1]),
        "all-white-dots" => marked_if("-dot", &|a, b| a == b + value(1)),
        "all-black-dots" => marked_if("-dot", &|a, b| a == b * value(2)),
        "all-xv" => each_pair(&|a, b| {
            let is_its_mark = |other: &Rule| {
                other.kind == "xv" && [a, b].iter().all(|cell| other.cells.contains(cell))
            };
            !touch(a, b)
                || ![5, 10].contains(&(at(a) + at(b)))
                || grid.rules().iter().any(is_its_mark)
        }),
        "whisper" => {
            line.windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= value(size.div_ceil(2)))
        }
        "renban" => {
            let lowest = *line.iter().min().unwrap();
            (lowest..lowest + line.len()).all(|wanted| line.contains(&wanted))
        }
        "palindrome" => line.iter().eq(line.iter().rev()),
        "clone" => line[..line.len() / 2] == line[line.len() / 2..],
        "minimum" => extreme(|cell, neighbour| cell < neighbour),
        "maximum" => extreme(|cell, neighbour| cell > neighbour),
        "odd" => line.iter().all(|value| value % 2 == 1),
        "even" => line.iter().all(|value| value % 2 == 0),
        "candidates" => line.iter().all(|&held| values().any(|value| value == held)),
        "quadruple" => values().all(|wanted| {
            line.iter().filter(|&&held| held == wanted).count()
                >= values().filter(|&value| value == wanted).count()
        }),
        "between" => {
            let (first, last) = (line[0], line[line.len() - 1]);
            line[1..line.len() - 1]
                .iter()
                .all(|&value| first.min(last) < value && value < first.max(last))
        }
        "sandwich" => match [1, size].map(|crust| line.iter().position(|&value| value == crust)) {
            [Some(one), Some(other)] => {
                sum == Some(total(&line[one.min(other) + 1..one.max(other)]))
            }
            _ => false,
        },
        "x-sum" => sum == Some(total(&line[..line[0]])),
        "region-sum" => {
            let stretches = rule.cells.chunk_by(|&a, &b| box_of(grid, a) == box_of(grid, b));
            let sums: Vec<usize> =
                stretches.map(|cells| cells.iter().map(|&cell| at(cell)).sum()).collect();
            sums.iter().all(|&sum| sum == sums[0])
        }
        kind => panic!("the oracle lacks {kind}"),
    }
}

/// Every way to fill the grid so that no row, column or box has a repeat. Rules are not looked at.
pub fn fillings(grid: &Grid) -> Vec<Vec<u8>> {
    fn fill(grid: &Grid, cells: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
        let Some(cell) = cells.iter().position(|&value| value == 0) else {
            return found.push(cells.clone());
        };
        let (size, has_boxes) = (grid.size(), grid.shape().box_rows() > 1);
        let sees = |other: usize| {
            other / size == cell / size
                || other % size == cell % size
                || (has_boxes && box_of(grid, other) == box_of(grid, cell))
        };
        for value in 1..=size as u8 {
            if !(0..cells.len()).any(|other| cells[other] == value && sees(other)) {
                cells[cell] = value;
                fill(grid, cells, found);
                cells[cell] = 0;
            }
        }
    }
    let mut found = Vec::new();
    fill(grid, &mut grid.cells().to_vec(), &mut found);
    found
}
