//! A long file reads as its start does.

use crate::common::{VALID, classic, run};
use crate::fixtures::NINE;
use crate::properties::{case, check};
use crate::{fixtures, grids};
use sudoku27::{Reading, decode, parse, read};

/// If two copies of a text read as twice its grids, the larger counts that do not.
fn odd_counts(text: &str) -> Option<String> {
    let once = grids(text.as_bytes()).ok()?;
    let is_alike = |count: usize| {
        let expected = once.iter().cycle().take(once.len() * count);
        grids(text.repeat(count).as_bytes()).is_ok_and(|all| all.iter().eq(expected))
    };
    let size = once[0].size();
    let counts = [3, 4, size, size + 1, 400 / size + 1, 66_000 / text.len() + 2];
    let odd: Vec<_> = counts.into_iter().filter(|&count| !is_alike(count)).collect();
    (!odd.is_empty() && is_alike(2)).then(|| format!("{odd:?} copies of:\n{text}"))
}

#[test]
fn many_copies_of_a_fixture_read_as_two_do() {
    let mut failures = Vec::new();
    for (_, bytes) in fixtures::all() {
        let text = decode(&bytes).unwrap();
        failures.extend(["", "\n"].iter().filter_map(|gap| odd_counts(&format!("{text}{gap}"))));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn many_copies_of_any_spelling_read_as_two_do() {
    check(100, |seed| {
        let (mut random, spelling, grid) = case(seed);
        odd_counts(&(spelling.write(&spelling.cells(&grid)) + random.pick(&["", "\n"])))
    });
}

fn line() -> String {
    NINE.replace(' ', "") + "\n"
}

#[test]
fn a_caption_below_each_puzzle_is_one_wherever_the_start_ends() {
    for puzzle in [line(), NINE.replace(' ', "\n") + "\n"] {
        // A long caption is where the first 64 KB end for some of these.
        for length in 0..12 {
            let caption = "a nice one ".repeat(length) + "by me\n";
            for count in [2, 99, 100, 800] {
                let text = format!("{puzzle}{caption}").repeat(count);
                let checked = run(&["batch", "validate", "-"], text).output;
                assert_eq!(checked.matches("incomplete").count(), count);
                assert!(!checked.contains("unreadable"), "{count} of {puzzle}{caption}");
            }
        }
    }
}

#[test]
fn what_stands_with_every_grid_is_skipped_however_many_there_are() {
    let rows: Vec<&str> = VALID.split_inclusive('\n').collect();
    let bands: Vec<String> = rows.chunks(3).map(|band| band.concat().replace('\t', " ")).collect();
    for text in [format!("9 3 3\n{}\n", bands.concat()), bands.join("- - - - - - - - -\n") + "\n"] {
        for count in [1, 3, 4, 9, 18] {
            let read = grids(text.repeat(count).as_bytes());
            assert_eq!(read, Ok(vec![classic(VALID); count]), "{count} of\n{text}");
        }
    }
}

#[test]
fn brackets_are_seen_on_a_second_line_of_any_length() {
    let cells = classic(NINE).cells().to_vec();
    let grid = format!("{:?},", cells.chunks(9).collect::<Vec<_>>());
    for count in [2, 400] {
        let text = format!("# Puzzles\nall = [{}]\n", grid.repeat(count));
        assert_eq!(grids(text.as_bytes()), Ok(vec![classic(NINE); count]));
    }
}

#[test]
fn the_exact_format_may_end_in_any_count_of_empty_lines() {
    let mut strict = Reading::default();
    strict.strict = true;
    let text = VALID.to_owned() + &"\n".repeat(500);
    assert_eq!(read(text.as_bytes(), strict), Ok(classic(VALID)));
}

#[test]
fn a_small_puzzle_near_the_top_is_one_whatever_follows() {
    for count in [1, 3, 200] {
        let text = format!("{}1..4.3....2.4..1\n{}", line(), line().repeat(count));
        assert_eq!(grids(text.as_bytes()).unwrap()[1].size(), 4, "{count}");
    }
}

#[test]
fn words_in_a_list_are_a_row_however_many_puzzles_follow() {
    let puzzle = format!("\"{}\"", line().trim_end());
    for count in [1, 2, 50] {
        let text = format!("[{puzzle},\"Out of memory\"{}]", format!(",{puzzle}").repeat(count));
        let checked = run(&["batch", "validate", "-"], &text).output;
        assert!(checked.lines().nth(2).unwrap().contains("unreadable"), "{checked}");
        let parsed = parse(text.as_bytes(), Reading::default()).unwrap();
        assert_eq!((parsed.puzzles.len(), parsed.notes[0].code), (count + 1, "text"));
    }
}

#[test]
fn every_null_of_a_long_run_is_a_row() {
    let puzzle = format!("\"{}\"", line().trim_end());
    let text = format!("[{puzzle},{}{puzzle}]", "null,".repeat(3000));
    assert_eq!(run(&["batch", "validate", "-"], text).output.matches("unreadable").count(), 3000);
}

#[test]
fn a_trailing_separator_is_no_column_when_the_rows_would_fit_one() {
    let row = |row: usize| format!("15,,{}7,{}\n", ",".repeat(row % 13), ",".repeat(12 - row % 13));
    let all = grids((0..15).map(row).collect::<String>().repeat(16).as_bytes()).unwrap();
    assert_eq!((all.len(), all[0].size()), (16, 15));
}

#[test]
fn numbered_titles_are_titles_however_high_they_count() {
    for puzzle in [line(), NINE.replace(' ', "\n") + "\n", VALID.into()] {
        let grid = read(puzzle.as_bytes(), Reading::default()).unwrap();
        for puzzle in [puzzle.replace('.', "0"), puzzle] {
            for name in ["@", "Grid @", "No @", "P@", "@.", "@:", "--- @ ---"] {
                let titled =
                    |at: usize| format!("{}\n{puzzle}", name.replace('@', &at.to_string()));
                let text: String = (1..=1100).map(titled).collect();
                let all = grids(text.as_bytes());
                assert!(all == Ok(vec![grid.clone(); 1100]), "{name}: {:?}\n{puzzle}", all.err());
            }
        }
    }
    let late = format!("Grid 1000\n{0}\nGrid 2000\n{0}\n", NINE.replace(' ', "\n"));
    assert_eq!(grids(late.as_bytes()), Ok(vec![classic(NINE); 2]));
}

#[test]
fn an_index_that_counts_on_through_all_grids_is_no_column() {
    for (first, count) in [(0, 2), (1, 10), (0, 10), (0, 12), (1, 120)] {
        let rows = (first..).zip(VALID.lines().cycle().take(9 * count));
        let text: String = rows.map(|(index, row)| format!("{index}\t{row}\n")).collect();
        for heading in ["", "\t0\t1\t2\t3\t4\t5\t6\t7\t8\n"] {
            let all = grids(format!("{heading}{text}").replace('\t', ",").as_bytes());
            assert!(all == Ok(vec![classic(VALID); count]), "{heading}{count}: {:?}", all.err());
        }
    }
}
