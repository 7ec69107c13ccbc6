//! Files of one puzzle a line, and of one grid after another.

use crate::common::{Random, VALID, run};
use crate::{batch_json, line_of, rows_of, skipped_of, verdict_of};
use serde_json::Value;
use sudoku27::batch::{self, Job, Lines, Strategy};
use sudoku27::{Reading, Shape, Source};

const JUNK: [&str; 12] = [
    "N/A",
    "null",
    "#VALUE!",
    "#N/A,#N/A",
    "NaN,NaN",
    "20,,2.5",
    "ERROR: generator timed out",
    "\0\0\0\0\0\0\0\0",
    "Traceback (most recent call last):",
    "  File \"make.py\", line 12, in <module>",
    "Out of memory",
    "42",
];

/// Lines, and what each is: a result, "skipped" or "empty".
fn damaged_file(seed: u64, count: usize) -> Vec<(String, String)> {
    let mut random = Random::new(seed);
    let mut lines = vec![
        ("Week 3".to_owned(), "skipped".to_owned()),
        ("puzzle,rating".into(), "skipped".into()),
    ];
    let (beside, blank) = (random.pick(&["", ",2.5", "\teasy"]), random.pick(&["0", "."]));
    while lines.len() < count {
        let mut cells = random.solved(Shape::CLASSIC);
        for _ in 0..random.below(3) {
            cells[random.below(81)] = random.pick(&[0, 0, 1, 9]);
        }
        let text = line_of(&cells, blank) + beside;
        lines.push((text.clone(), verdict_of(&cells)));
        let mut add = |line: &str, what: &str| lines.push((line.into(), what.into()));
        match random.below(24) {
            0 => add("", "empty"),
            1 => add("# checked by hand", "skipped"),
            2 => add(&format!("# {text}"), "skipped"),
            3 => {
                [("", "empty"), ("Harder ones", "skipped")].into_iter().for_each(|(a, b)| add(a, b))
            }
            4 => add(&format!("#{}", &text[1..]), "unreadable"),
            5 => add(&text[..1 + random.below(80)].replace('.', "0"), "unreadable"),
            6 | 7 => (0..=random.below(3)).for_each(|_| add(random.pick(&JUNK), "unreadable")),
            _ => {}
        }
    }
    lines
}

fn numbered(lines: &[(String, String)], wanted: impl Fn(&str) -> bool) -> Vec<(u64, String)> {
    (1..)
        .zip(lines)
        .filter(|(_, line)| wanted(&line.1))
        .map(|(at, line)| (at, line.1.clone()))
        .collect()
}

fn is_row(what: &str) -> bool {
    !["skipped", "empty"].contains(&what)
}

fn text_of(lines: &[(String, String)], end: &str) -> String {
    lines.iter().map(|line| line.0.clone() + end).collect()
}

#[test]
fn rows_skipped_lines_and_empty_lines_make_the_file_wherever_it_is_cut() {
    for seed in 0..24 {
        let mut random = Random::new(seed);
        let lines = damaged_file(seed, random.pick(&[12, 200, 1200]));
        let bytes = random.pick(&["", "\u{feff}"]).to_owned()
            + &text_of(&lines, random.pick(&["\n", "\r\n", "\r"]));
        let bytes = bytes.as_bytes();
        let head = Source::of(&bytes[..bytes.len().min(batch::HEAD_BYTES)]).unwrap();
        let strategy = batch::strategy(&head, bytes.len() as u64, Reading::default());
        let Ok(Strategy::Stream(format)) = strategy else { panic!("seed {seed} is not streamed") };

        let longest = random.pick(&[3, 240, 5000]);
        let (mut start, mut lines_before, mut found) = (0, 0, Vec::new());
        while start < bytes.len() {
            let end = start + 1 + random.below(longest);
            let from = start.saturating_sub(Lines::BEFORE);
            let window = &bytes[from..bytes.len().min(end + Lines::AFTER)];
            let piece = Lines::new(&format, window, from as u64, start - from..end - from);
            let mut rows = batch::Rows::default();
            sudoku27::task::finish(async |pace| piece.check(Job::Validate, &mut rows, pace).await);
            let records = batch::unpack(&rows.bytes, lines_before);
            found.extend(records.map(|record| (record.line, record.outcome.name().to_owned())));
            let skipped = rows.passed.skipped_lines.iter();
            found.extend(skipped.map(|&line| (lines_before + line as u64, "skipped".to_owned())));
            (start, lines_before) = (end, lines_before + rows.lines as u64);
        }
        found.sort();
        let expected = numbered(&lines, |what| what != "empty");
        let odd = found.iter().zip(&expected).find(|(found, expected)| found != expected);
        assert_eq!(odd, None, "seed {seed}: {:?}", lines[odd.unwrap().1.0 as usize - 1]);
        assert_eq!((found.len(), lines_before), (expected.len(), lines.len() as u64));
    }
}

#[test]
fn the_command_accounts_alike_on_any_count_of_threads_and_in_utf_16() {
    let lines = damaged_file(99, 40_000);
    let text = text_of(&lines, "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let skipped: Vec<u64> =
        numbered(&lines, |what| what == "skipped").iter().map(|line| line.0).collect();
    for (threads, bytes) in [("1", text.as_bytes()), ("5", text.as_bytes()), ("2", &utf16)] {
        let outcome = run(&["batch", "validate", "-", "--json", "--threads", threads], bytes);
        let json: Value = serde_json::from_str(&outcome.output).unwrap();
        assert!(rows_of(&json) == numbered(&lines, is_row), "{threads} threads");
        assert_eq!(
            (&json["skipped"], &skipped_of(&json)[..]),
            (&skipped.len().into(), &skipped[..100])
        );
        let told = format!(
            "skipped {} lines as comments, headers or titles: -, lines 1, 2, ",
            skipped.len()
        );
        assert!(outcome.errors.contains(&told), "{}", outcome.errors);
        assert_eq!(outcome.code, 1);
    }
}

#[test]
fn words_are_titles_where_every_puzzle_has_one() {
    let line = VALID.replace(['\t', '\n'], "");
    for puzzle in [line + "\n", VALID.into()] {
        let height = puzzle.lines().count() as u64;
        let titled: String = (1..=4).map(|number| format!("Grid {number}\n{puzzle}")).collect();
        let json = batch_json("validate", &titled);
        assert_eq!(json["counts"]["valid"], json["total"]);
        assert_eq!(skipped_of(&json), [0, 1, 2, 3].map(|at| 1 + at * (height + 1)));

        for junk in ["Out of memory", "N/A", "ERROR: generator timed out"] {
            let json = batch_json(
                "validate",
                format!("Mine\n{puzzle}{puzzle}{junk}\n{puzzle}\nMore\n{puzzle}"),
            );
            let lost = (2 + 2 * height, "unreadable".to_owned());
            assert_eq!((rows_of(&json).len(), &rows_of(&json)[2]), (5, &lost), "{junk}");
            assert_eq!(skipped_of(&json), [1, 4 + 3 * height]);
        }
        let failed = titled.replacen(&format!("Grid 3\n{puzzle}"), "Grid 3\nERROR: timed out\n", 1);
        assert_eq!(batch_json("validate", failed)["counts"]["unreadable"], 1);
    }
}

#[test]
fn what_is_left_of_a_last_grid_is_a_row() {
    for end in ["5 3 4", "5.3E+80", "Segmentation fault", "Killed"] {
        let rows = rows_of(&batch_json("validate", format!("{VALID}\n{VALID}\n{end}")));
        assert_eq!(rows[2..], [(21, "unreadable".to_owned())], "{end}");
    }
}

#[test]
fn a_line_cut_to_64_cells_is_no_8_by_8() {
    let line = VALID.replace(['\t', '\n'], "").replace('9', ".");
    let json = batch_json("validate", format!("{line}\n{}\n{line}\n", &line[..64]));
    assert_eq!(rows_of(&json)[1], (2, "unreadable".to_owned()));
}

#[test]
fn a_line_in_another_encoding_than_the_files_start_is_named() {
    let line = VALID.replace(['\t', '\n'], "") + "\r\n";
    let late = [line.repeat(900).as_bytes(), &line.as_bytes()[..81], b"\xa0\n"].concat();
    let error = sudoku27::parse(&late, Reading::default()).unwrap_err();
    assert!(error.line == Some(901) && error.message.contains("not UTF-8"), "{error}");
    let appended = line.bytes().chain(line.encode_utf16().flat_map(u16::to_le_bytes));
    let rows = rows_of(&batch_json("validate", Vec::from_iter(appended)));
    assert_eq!(rows[..2], [(1, "valid".into()), (2, "unreadable".into())]);
}
