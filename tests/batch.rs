//! `sudoku27 batch`: every row in order, however the file is cut.

mod common;

use common::{Random, VALID, classic, run};
use std::fmt::Write;
use sudoku27::batch;
use sudoku27::{Grid, Plan, Reading, Shape, Source, Verdict};

/// Lines of every kind, and for each puzzle its row as the 27 threads judge it.
fn mixed_lines(count: usize) -> (Vec<String>, Vec<String>) {
    let mut random = Random::new(4);
    let (mut lines, mut rows) = (vec!["puzzle,rating".to_string()], Vec::new());
    while lines.len() < count {
        // Long runs of full grids, which are checked in a way of their own.
        let has_gaps = lines.len() / 100 % 2 == 0;
        let mut cells = random.solved(Shape::CLASSIC);
        for _ in 0..random.below(4) {
            cells[random.below(81)] =
                random.pick(if has_gaps { &[0, 0, 0, 1, 5, 9] } else { &[1, 4, 8, 9] });
        }
        let blank = random.pick(&["0", "."]);
        let text = cells.iter().map(u8::to_string).collect::<String>().replace('0', blank);
        let number = lines.len() + 1;
        match random.below(40) {
            0 => lines.push(String::new()),
            1 => {
                lines.push(format!("{}{},2.5", &text[1..], random.pick(&["", "/", ":"])));
                rows.push(format!("{number} unreadable Line {number}"));
            }
            _ => {
                lines.push(format!("{text},2.5"));
                let grid = Grid::new(Shape::CLASSIC, cells).unwrap();
                let validation = sudoku27::validate(&grid, Plan::Single).unwrap();
                let failing = validation.regions.iter().filter(|r| r.verdict == Verdict::Invalid);
                let names: Vec<String> = failing.map(|r| r.region.to_string()).collect();
                rows.push(format!("{number} {} {}", validation.verdict, names.join(", ")));
            }
        }
    }
    (lines, rows)
}

fn brief(line: u64, result: &str, detail: &str) -> String {
    let detail =
        if result == "unreadable" { detail.split([':', ',']).next().unwrap() } else { detail };
    format!("{line} {result} {detail}")
}

#[test]
fn the_command_prints_every_row_in_order_for_small_and_large_files() {
    for (count, threads) in [(300, "1"), (30_000, "3")] {
        let (lines, expected) = mixed_lines(count);
        let outcome =
            run(&["batch", "validate", "-", "--json", "--threads", threads], lines.join("\r\n"));
        let json: serde_json::Value = serde_json::from_str(&outcome.output).unwrap();
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_string();
        let rows = json["rows"].as_array().unwrap().iter();
        let found = rows.map(|row| {
            brief(row["line"].as_u64().unwrap(), &text(&row["result"]), &text(&row["detail"]))
        });
        assert!(found.eq(expected.iter().cloned()));
        let invalid = expected.iter().filter(|row| row.contains(" invalid")).count();
        assert_eq!(
            (&json["total"], &json["counts"]["invalid"]),
            (&expected.len().into(), &invalid.into())
        );
        assert_eq!(outcome.code, 1);
    }
}

/// Runs are stored in several forms, by their length and by what comes before and after them.
#[test]
fn an_invalid_line_keeps_its_place_and_regions_after_a_run_of_any_length() {
    let full = VALID.replace(['\t', '\n'], "");
    let invalid = full[..80].to_string() + &full[79..80];
    for (usual, verdict) in [(full.clone(), "valid"), (full.replace('5', "."), "incomplete")] {
        let (mut lines, mut expected) = (Vec::new(), Vec::new());
        for (length, gap) in (0..300).rev().flat_map(|length| [(length, 0), (length, 1)]) {
            for _ in 0..length {
                lines.push(&usual[..]);
                expected.push(format!("{},{verdict},", lines.len()));
            }
            lines.push(&invalid);
            expected.push(format!("{},invalid,\"Column 9, Row 9, Subgrid 9\"", lines.len()));
            lines.extend(vec![""; gap]);
        }
        let csv = run(&["batch", "validate", "-"], lines.join("\n")).output;
        let rows = csv.lines().skip(1).map(|row| row.split_once(',').unwrap().1);
        assert_eq!(Vec::from_iter(rows), expected);
    }
}

/// The check for full grids knows a 9 only as what is left.
#[test]
fn no_other_byte_passes_for_a_nine() {
    let line = VALID.replace(['\t', '\n'], "") + "\n";
    let mut text = line.repeat(120).into_bytes();
    let bytes = Vec::from_iter((1..=255).filter(|byte| !b"9\r\n".contains(byte)));
    for (&byte, (nine, _)) in bytes.iter().zip(line.match_indices('9').cycle()) {
        let start = text.len();
        text.extend(line.repeat(17).bytes());
        text[start + nine] = byte;
    }
    let csv = run(&["batch", "validate", "-"], text).output;
    let valid = Vec::from_iter(csv.lines().skip(121).map(|row| row.ends_with(",valid,")));
    assert_eq!(valid, Vec::from_iter((0..17 * bytes.len()).map(|row| row % 17 > 0)));
}

#[test]
fn a_line_of_any_length_is_one_unreadable_row() {
    let line: String = classic(VALID).cells().iter().map(u8::to_string).collect();
    let text = format!("{}{}\n{line}\n", format!("{line}\n").repeat(1000), "7".repeat(3 << 20));
    let csv = run(&["batch", "validate", "-"], text).output;
    let last: Vec<&str> = csv.lines().skip(1001).collect();
    assert_eq!(
        last,
        ["'-,1001,unreadable,Line 1001: it is far too long to be one puzzle.", "'-,1002,valid,"]
    );
}

#[test]
fn a_variant_past_the_start_of_a_file_does_not_pass_for_a_classic_grid() {
    let full = VALID.replace(['\t', '\n'], "");
    let clues = full.replace(['1', '2', '3'], ".");
    let letters =
        "AAABBBCCCAAABBBCCCAAABBBCCCDDDEEEFFFDDDEEEFFFDDDEEEIFFGGGHHHIIFGGGHHHIIIGGGHHHIII";
    let digits = String::from_iter(letters.bytes().map(|letter| char::from(letter - 16)));
    let variants = [
        format!("{full} {letters}"),
        format!("{full},{digits}"),
        format!("{clues},{digits}"),
        format!("{clues};{};{full}", letters.to_lowercase()),
        format!("{full} .AntiKnight"),
        format!("{clues},{full},.AntiKnight"),
        format!(".Thermo~R1C1~R1C2\t{full}"),
    ];
    let starts = [format!("{full}\n"), format!("{clues},{full}\n"), format!("{VALID}\n")];
    for (start, job) in starts.iter().flat_map(|it| ["validate", "verify"].map(|job| (it, job))) {
        for variant in &variants {
            let text = start.repeat(1000) + variant;
            let line = text.lines().count();
            let csv = run(&["batch", job, "-"], text).output;
            let expected = format!("'-,{line},unreadable,\"Line {line}: it has a variant, but");
            let last = csv.lines().last().unwrap();
            assert!(last.starts_with(&expected), "{job} {variant} after {start}: {last}");
        }
    }
}

#[test]
fn many_files_are_rows_in_their_order_and_set_the_exit_code() {
    let valid = run(&["batch", "validate", "SudokuPuzzle.txt", "-"], VALID);
    assert_eq!(
        (valid.code, &*valid.output),
        (0, "file,line,result,detail\nSudokuPuzzle.txt,1,valid,\n'-,1,valid,\n")
    );
    let mixed = run(&["batch", "validate", "absent.txt", "-"], VALID.replacen('6', "2", 1));
    let rows: Vec<&str> = mixed.output.lines().collect();
    assert!(rows[1].starts_with("absent.txt,0,unreadable,"));
    assert_eq!((mixed.code, rows[2]), (1, "'-,1,invalid,\"Column 1, Row 1, Subgrid 1\""));
    assert_eq!(run(&["batch", "validate", "absent.txt"], "").code, 2);
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_a_terminal() {
    let mut csv = String::new();
    for file in [
        "=1+1",
        " @x",
        "007",
        "1-2",
        "a;b",
        "say \"hi\"",
        "\x1b[2J\n",
        "7.txt",
        "True",
        "Jan 5",
        "Mary",
    ] {
        let row = batch::Row { index: 0, file, line: 1, result: "valid", detail: String::new() };
        batch::write_csv(&row, &mut csv);
    }
    let mut expected = String::new();
    for field in [
        "'=1+1",
        "' @x",
        "'007",
        "'1-2",
        "\"a;b\"",
        "\"say \"\"hi\"\"\"",
        r"\u{1b}[2J\n",
        "7.txt",
        "'True",
        "'Jan 5",
        "Mary",
    ] {
        writeln!(expected, "{field},1,valid,").unwrap();
    }
    assert_eq!(csv, expected);
}

#[test]
fn a_file_past_a_limit_is_refused_by_its_size_alone() {
    let refusal = |head: String, size| {
        batch::strategy(
            &Source::of(&head.as_bytes()[..batch::HEAD_BYTES]).unwrap(),
            size,
            Reading::default(),
        )
        .err()
        .map(|e| e.message)
    };
    let lines = || (VALID.replace(['\t', '\n'], "") + "\n").repeat(1000);
    assert_eq!(refusal(lines(), 4 << 30), None);
    assert!(refusal(lines(), (4 << 30) + 1).unwrap().contains("4 GB"));
    assert_eq!(refusal(VALID.repeat(500), 64 << 20), None);
    assert!(refusal(VALID.repeat(500), (64 << 20) + 1).unwrap().contains("64 MB"));
}

#[test]
fn no_formula_starts_after_a_semicolon_or_with_a_full_width_sign() {
    for (text, field) in [
        ("x;=1+1", r#""x;'=1+1""#),
        ("=a; @b;;-c;d;7", r#""'=a;' @b;;'-c;d;7""#),
        (r#"x;"=1+1""#, r#""x;'""=1+1""""#),
        ("x;\t+1", r#""x;'\t+1""#),
        ("é;＝1", r#""é;'＝1""#),
        ("＝1", "'＝1"),
        ("＋1", "'＋1"),
        ("－1", "'－1"),
        ("\u{3000}＠a", "'\u{3000}＠a"),
        ("a=1", "a=1"),
    ] {
        let mut csv = String::new();
        let row =
            batch::Row { index: 0, file: text, line: 1, result: "valid", detail: text.into() };
        batch::write_csv(&row, &mut csv);
        assert_eq!(csv, format!("{field},1,valid,{field}\n"));
    }
}
