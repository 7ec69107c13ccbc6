//! Generated variants are what they claim to be, and a seed never changes its meaning.

use crate::common::run;
use crate::oracle::{fillings, obeys};
use sudoku27::{Grid, Layout, Reading, Recipe, Shape, Symmetry, Variant};
use sudoku27::{count, generate_variant};

fn is_connected(cells: &[usize], size: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) = cells
        .iter()
        .find(|cell| !reached.contains(cell) && reached.iter().any(|&it| touch(it, **cell)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

fn assert_tiled(grid: &Grid, kind: &str, most: usize) {
    for rule in grid.rules() {
        assert!(rule.kind == kind && rule.cells.len() <= most, "{rule:?}");
        assert!(is_connected(&rule.cells, grid.size()), "{rule:?}");
    }
    let mut all = Vec::from_iter(grid.rules().iter().flat_map(|rule| rule.cells.clone()));
    all.sort_unstable();
    assert!(all.into_iter().eq(0..grid.cells().len()));
}

#[test]
fn each_has_its_rules_one_solution_and_no_spare_clue() {
    for variant in [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw, Variant::Killer] {
        for (rows, columns) in [(3, 3), (3, 2), (2, 2)] {
            let (mut recipe, size) = (Recipe::new(27), rows * columns);
            recipe.shape = Shape::new(rows, columns).unwrap();
            if variant == Variant::Windoku && size != 9 {
                continue;
            } else if variant != Variant::Killer {
                recipe.symmetry = Symmetry::Rotational;
            }
            for grid in generate_variant(recipe, variant).unwrap().take(2) {
                match variant {
                    Variant::Diagonal => assert_eq!(grid.rules().len(), 2),
                    Variant::Windoku => assert_eq!(grid.rules()[3].cells[0], 50),
                    Variant::Jigsaw => assert_tiled(&grid, "region", size),
                    _ => assert_tiled(&grid, "cage", 5),
                }
                assert_eq!(count(&grid, 2).count, 1, "{grid:?}");
                if size == 4 {
                    let is_solution =
                        |cells: &Vec<u8>| grid.rules().iter().all(|rule| obeys(rule, &grid, cells));
                    assert_eq!(fillings(&grid).into_iter().filter(is_solution).count(), 1);
                }
                for clue in (0..size * size).filter(|&cell| grid.cells()[cell] > 0) {
                    let (mut cells, mate) = (grid.cells().to_vec(), size * size - 1 - clue);
                    assert!(cells[mate] > 0 && variant != Variant::Killer);
                    (cells[clue], cells[mate]) = (0, 0);
                    assert_eq!(count(&grid.with_cells(cells).unwrap(), 2).count, 2, "not minimal");
                }
            }
        }
    }
}

/// Users keep seeds. Lines may be added to this file; none may ever change.
#[test]
fn seeds_give_their_pinned_puzzles() {
    for case in include_str!("../fixtures/variant-seeds.txt").split("$ ").skip(1) {
        let (arguments, expected) = case.split_once('\n').unwrap();
        assert_eq!(run(&Vec::from_iter(arguments.split(' ')), "").output, expected, "{arguments}");
    }
}

#[test]
fn the_command_writes_what_reads_back_and_refuses_what_it_cannot_make() {
    let generate = |more: &str| {
        run(&Vec::from_iter(format!("generate --seed 27 --variant {more}").split(' ')), "")
    };
    let made = Vec::from_iter(generate_variant(Recipe::new(27), Variant::Killer).unwrap().take(2));
    let text = generate("killer --count 2").output;
    assert_eq!(text, sudoku27::format_all(&made, Layout::Json).unwrap());
    let parsed = sudoku27::parse(text.as_bytes(), Reading::default()).unwrap();
    assert!(parsed.puzzles.iter().map(|puzzle| &puzzle.grid).eq(&made));
    assert!(generate("killer --json").output.contains(r#""rules":[{"kind":"cage""#));

    for arguments in [
        "killer --difficulty easy",
        "killer --symmetry mirror",
        "killer --box 3x4",
        "jigsaw --solutions many",
        "windoku --box 2x3",
        "diagonal --box 4x4",
    ] {
        let refused = generate(&format!("{arguments} --json"));
        assert!(refused.code == 2 && refused.output.contains("bad-option"), "{arguments}");
    }
    let refused = generate("diagonal --to tsv");
    assert!(refused.output.is_empty() && refused.errors.contains("cannot hold"));
}
