//! Refusals, notes, and the cases where one text could be two things.

use crate::common::VALID;
use crate::fixtures::NINE;
use crate::grids;
use sudoku27::{Parsed, Reading, parse, read};

fn parsed(text: &str) -> Parsed {
    parse(text.as_bytes(), Reading::default()).unwrap()
}

fn codes(text: &str) -> Vec<&'static str> {
    parsed(text).notes.iter().map(|note| note.code).collect()
}

fn refusal(text: impl AsRef<[u8]>) -> (&'static str, Option<usize>) {
    let error = grids(text.as_ref()).unwrap_err();
    (error.code, error.line)
}

fn without_line(text: &str, index: usize) -> String {
    text.split_inclusive('\n')
        .enumerate()
        .filter(|(at, _)| *at != index)
        .map(|line| line.1)
        .collect()
}

#[test]
fn a_float_is_a_cell_if_it_is_whole() {
    let first =
        |cell: &str| grids(VALID.replacen('6', cell, 1).as_bytes()).map(|all| all[0].cells()[0]);
    for (cell, value) in [("6.", 6), ("6,00", 6), ("0E-01", 0), ("60E-1", 6), ("0.12e+02", 12)] {
        assert_eq!(first(cell), Ok(value), "{cell}");
    }
    for cell in ["6.5", "6e-1", "6e+", "6.0.0", "6-0", "6e00", "1e+02", "3e+02", "0x06"] {
        assert_eq!(first(cell).map_err(|error| error.line), Err(Some(1)), "{cell}");
    }
}

#[test]
fn only_a_key_that_names_boxes_turns_lists_into_them() {
    let cells = grids(VALID.as_bytes()).unwrap()[0].cells().to_vec();
    for (key, is_turned) in [("Boxes", true), ("invalid_box", false), ("sandbox", false)] {
        let text = format!("{{\"{key}\": {:?}}}", Vec::from_iter(cells.chunks(9)));
        let second_row = parsed(&text).puzzles[0].grid.cells()[9..12].to_vec();
        assert_eq!(second_row, if is_turned { &cells[3..6] } else { &cells[9..12] }, "{key}");
        assert_eq!(codes(&text).contains(&"by-boxes"), is_turned);
    }
}

#[test]
fn r_and_pandas_write_an_empty_cell_as_na() {
    for (mark, separator) in [("NA", ","), ("<NA>", " ")] {
        let text = VALID.replace('\t', separator).replace(['1', '6'], mark);
        assert_eq!(
            grids(text.as_bytes()).unwrap(),
            grids(VALID.replace(['1', '6'], "0").as_bytes()).unwrap()
        );
    }
}

#[test]
fn the_exact_format_has_no_notes_and_passes_strict() {
    let mut strict = Reading::default();
    strict.strict = true;
    for text in [VALID.into(), VALID.replace('\n', "\r\n"), VALID.trim_end().to_owned()] {
        let parsed = parse(text.as_bytes(), strict).unwrap();
        assert_eq!((&*parsed.layout, parsed.notes.len()), ("9×9, tabs", 0));
    }
    for (text, code) in [
        (VALID.replace('\t', ","), "format-separator"),
        (VALID.replace('\n', "\t\n"), "format-trailing-separator"),
        (VALID.replace('\n', "\r"), "format-line-ends"),
        (VALID.replace('\n', "\n\n"), "format-blank-lines"),
        (VALID.replace('\t', "\t "), "format-extra-characters"),
        (VALID.replace('5', "."), "format-blanks"),
        (VALID.replace('5', ""), "format-empty-fields"),
        (VALID.replace('5', "05"), "format-digits"),
        (format!("\u{feff}{VALID}"), "format-bom"),
        (format!("Mine\n{VALID}"), "format-title"),
        (format!("{VALID}Done\n"), "format-text"),
        (VALID.replace(['\t', '\n'], ""), "format-layout"),
    ] {
        assert_eq!(codes(&text), [code]);
        assert_eq!(parse(text.as_bytes(), strict).unwrap_err().code, code);
    }
    assert_eq!(parse(&b"0 0 0 0\n".repeat(4), strict).unwrap_err().code, "format-size");
}

#[test]
fn the_layout_says_what_was_understood() {
    let text = format!("Mine\n{}", VALID.replace('\t', ","));
    assert_eq!(parsed(&text).layout, "9×9, commas, title skipped");
    assert_eq!(parsed(&text).puzzles[0].line, 2);
    assert_eq!(parsed(&[VALID; 3].join("\n")).layout, "3 puzzles, 9×9, tabs");
}

#[test]
fn near_misses_for_cells_are_not_cells() {
    let line = VALID.replace(['\t', '\n'], "");
    for text in [format!("14.3.2024\n{VALID}"), VALID.replace('\t', "\t\t"), format!("q,s\n{line}")]
    {
        assert_eq!(grids(text.as_bytes()), grids(VALID.as_bytes()), "{text}");
    }
}

#[test]
fn even_a_few_digits_beside_a_puzzle_are_noted() {
    for separator in ["", " "] {
        let line = VALID.trim_end().replace(['\t', '\n'], separator);
        assert_eq!(codes(&format!("{line};534678912534\n").repeat(2)), ["extra-fields"]);
        assert!(codes(&format!("\"{line}\"\n").repeat(2)).is_empty());
    }
}

#[test]
fn a_bad_cell_is_quoted_and_placed() {
    let error = grids(VALID.replacen("\t9\t7\t", "\t9\t7\x1b\t", 1).as_bytes()).unwrap_err();
    assert!(error.message.starts_with(r#"Line 2, cell 4: found "7\u{1b}""#), "{error}");
    assert_eq!((error.code, error.line, error.column), ("bad-cell", Some(2), Some(7)));
    for junk in ["O", "abc", "123", "2.5", "#REF!"] {
        assert_eq!(refusal(format!("{}{junk}", &VALID[..160])), ("bad-cell", Some(9)), "{junk}");
        assert_eq!(refusal(format!("{junk}{}", &VALID[1..])), ("bad-cell", Some(1)), "{junk}");
    }
}

#[test]
fn a_wrong_count_is_refused() {
    assert_eq!(refusal(&VALID[2..]), ("cell-count", Some(1)));
    assert_eq!(refusal(&VALID.replace('\n', "\t\n")[2..]), ("cell-count", Some(1)));
    assert_eq!(refusal([&VALID[..21], &VALID[35..]].concat()), ("cell-count", Some(2)));
    assert_eq!(refusal(VALID.to_owned() + "1\t2\t3\t4\t5\n"), ("cell-count", Some(10)));
    assert_eq!(refusal(without_line(VALID, 4)), ("row-count", None));
    assert_eq!(refusal(VALID.to_owned() + &VALID[..18]), ("row-count", None));
    assert_eq!(refusal(without_line(&[VALID; 3].join("\n"), 12)), ("row-count", None));
    assert_eq!(refusal(&NINE.replace(' ', "")[1..]), ("cell-count", Some(1)));
    assert_eq!(refusal("1 0 0 0 0 0 0\n".repeat(7)).0, "bad-size");
    assert_eq!(refusal(("17 ".repeat(38) + "\n").repeat(38)).0, "bad-size");
}

#[test]
fn a_solution_never_stands_in_for_a_damaged_puzzle() {
    let (puzzle, solution) = (NINE.replace(' ', ""), VALID.replace(['\t', '\n'], ""));
    let good = format!("{puzzle},{solution}\n").repeat(3);
    for damaged in ["", "5.3E+80", "12345", &puzzle[3..]] {
        assert_eq!(refusal(format!("{good}{damaged},{solution}\n")).1, Some(4), "{damaged}");
    }
    let error = grids(b"quizzes,solutions\n5.3E+80,5.34679E+80\n").unwrap_err();
    assert!(error.message.starts_with("Line 2: found \"5.3E+80\": a spreadsheet"), "{error}");
}

#[test]
fn other_files_are_named_for_what_they_are() {
    for (bytes, name) in [
        (&b"PK\x03\x04 and so on"[..], "spreadsheet"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"%PDF-1.7", "PDF"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", "not a text file"),
    ] {
        let error = grids(bytes).unwrap_err();
        assert!(error.code == "not-text" && error.message.contains(name), "{error}");
    }
    assert_eq!(refusal(" \n\t\r\n"), ("empty", None));
    assert_eq!(refusal("I will send it later.\n"), ("no-grid", None));
}

#[test]
fn limits_are_kept() {
    assert_eq!(refusal(vec![b'1'; (64 << 20) + 1]).0, "too-large");
    let nested = |depth| "[".repeat(depth) + &"0,".repeat(81) + &"]".repeat(depth);
    assert_eq!(parsed(&nested(32)).puzzles.len(), 1);
    assert_eq!(refusal(nested(33)), ("too-large", Some(1)));
    let error = read([VALID; 2].join("\n").as_bytes(), Reading::default()).unwrap_err();
    assert_eq!((error.code, error.line), ("many-puzzles", Some(11)));
}

#[test]
fn a_list_of_scraps_is_passed_over_but_puzzles_among_too_many_are_refused() {
    let (puzzle, scraps) = (NINE.replace(' ', ""), "[],".repeat(100_002));
    let beside = format!(r#"{{"history":[{scraps}[]],"puzzle":"{puzzle}"}}"#);
    assert_eq!(grids(beside.as_bytes()), grids(NINE.as_bytes()));
    let error = grids(format!(r#"[{scraps}"{puzzle}"]"#).as_bytes()).unwrap_err();
    assert_eq!(error.message, "Line 1: over 100,000 items are not puzzles, so no more are listed.");
    assert_eq!((error.code, error.column), ("too-large", Some(300_002)));
    let lists = format!("[\"{puzzle}\"{}]\n", ",[]".repeat(1001)).repeat(150);
    assert_eq!(refusal(lists), ("too-large", Some(100)));
}

#[test]
fn sixteen_low_lines_are_small_puzzles_unless_something_says_otherwise() {
    let low = "1..4.3....2.4..1\n".repeat(16);
    assert_eq!((parsed(&low).puzzles.len(), codes(&low)), (16, vec!["line-is-a-puzzle"]));
    assert_eq!(parsed(&low.replacen('4', "5", 1)).puzzles[0].grid.size(), 16);
    assert_eq!(parsed(&format!("Sudoku 16x16\n{low}")).puzzles[0].grid.size(), 16);
    let mut large = Reading::default();
    (large.box_rows, large.box_columns) = (Some(4), Some(4));
    assert_eq!(read(low.as_bytes(), large).unwrap().size(), 16);
}

#[test]
fn labels_are_not_cells_when_the_last_row_or_column_is_empty() {
    let cells = |text: String| parsed(&text).puzzles[0].grid.cells().to_vec();
    let row = [5, 0, 0, 7, 0, 0, 0, 2, 0];
    let indexed = (1..=9).map(|index| format!("{index},5,,,7,,,,2,\n")).collect();
    assert_eq!(cells(indexed), row.repeat(9));
    for header in ["0,1,2,3,4,5,6,7,8", "A,B,C,D,E,F,G,H,I"] {
        let headed = format!("{header}\n{},,,,,,,,\n", "5,,,7,,,,2,\n".repeat(8));
        assert_eq!(cells(headed), [row.repeat(8), vec![0; 9]].concat());
    }
}

#[test]
fn a_heading_with_only_padding_below_it_is_refused() {
    let (heading, padding) = (",1,2,3,4,5,6,7,8,9\n", ",,,,,,,,,\n");
    let rows: String = (1..=9).map(|row| format!("{row},0,7,0,3,4,6,9,1,0\n")).collect();
    let text = [padding, heading, padding, padding, heading, &rows, padding].concat();
    assert_eq!(refusal(text).0, "row-count");
}

#[test]
fn clues_follow_their_header_and_a_damaged_one_is_refused() {
    let cells = parsed(NINE).puzzles[0].grid.cells().to_vec();
    let clues = |spell: fn(usize, usize, u8) -> String| -> String {
        let given = cells.iter().enumerate().filter(|(_, value)| **value > 0);
        given.map(|(cell, &value)| spell(cell / 9 + 1, cell % 9 + 1, value) + "\n").collect()
    };
    let plain = clues(|row, column, value| format!("{row},{column},{value}"));
    for text in [
        "id,value,col,row\n".to_owned()
            + &clues(|row, column, value| format!("x,{value},{column},{row}")),
        clues(|row, column, value| format!("{row}.0,{column}.0,{value}.0")),
        clues(|row, column, value| format!("r{row}c{column}={value}")),
        plain.replacen('\n', "\n,,\n", 1),
    ] {
        assert_eq!(grids(text.as_bytes()), grids(NINE.as_bytes()), "{text}");
    }
    for damaged in ["NaN,1,2", ",1,2", "about 1,1,4", "1,1"] {
        assert_eq!(refusal(format!("{damaged}\n{plain}")), ("cell-count", Some(1)), "{damaged}");
        assert_eq!(refusal(format!("{plain}{damaged}\n")), ("cell-count", Some(38)), "{damaged}");
    }
}

#[test]
fn sizes_may_change_between_runs_of_grids() {
    let sixteen = "5...............\n".repeat(32);
    let text = format!("# small\n{VALID}{VALID}# large\n{sixteen}");
    let sizes: Vec<_> = parsed(&text).puzzles.iter().map(|puzzle| puzzle.grid.size()).collect();
    assert_eq!(sizes, [9, 9, 16, 16]);
    let counted = format!(
        "12\n{}",
        (1..=12).map(|at| format!("{} {} 9\n", 1 + at / 9, 1 + at % 9)).collect::<String>()
    );
    assert_eq!(parsed(&counted).puzzles[0].grid.size(), 9);
}

#[test]
fn a_workbook_that_may_have_lost_its_empty_edge_says_so() {
    let sheet = parse(include_bytes!("../fixtures/empty-edge.xlsx"), Reading::default()).unwrap();
    let codes: Vec<_> = sheet.notes.iter().map(|note| note.code).collect();
    assert_eq!((sheet.puzzles[0].grid.size(), codes), (8, vec!["sheet-edge"]));
}

#[test]
fn nine_lines_are_pencil_marks_only_if_they_are_no_likely_puzzles() {
    let marks = include_str!("../fixtures/inputs/9-pencil-marks-by-rows.txt");
    assert!(codes(marks).contains(&"format-pencil-marks"));
    let diagonal: String = (1..=9).map(|digit| format!("{digit}.........")).collect();
    for line in [&diagonal[..81], &"123456789".repeat(9)] {
        assert_eq!(parsed(&format!("{line}\n").repeat(9)).puzzles.len(), 9);
    }
}
