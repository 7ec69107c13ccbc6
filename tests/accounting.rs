//! Every line of a batch is a row, skipped or empty, and a second grid is checked or owned up to.

mod common;

use common::{Random, VALID, run};
use serde_json::{Value, json};
use sudoku27::batch::{self, Job, Lines, Strategy};
use sudoku27::{Grid, Plan, Reading, Shape, Source};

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

fn line_of(cells: &[u8], blank: &str) -> String {
    cells.iter().map(u8::to_string).collect::<String>().replace('0', blank)
}

fn verdict_of(cells: &[u8]) -> String {
    let grid = Grid::new(Shape::CLASSIC, cells.to_vec()).unwrap();
    sudoku27::validate(&grid, Plan::Single).unwrap().verdict.to_string()
}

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

fn batch_json(job: &str, input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&run(&["batch", job, "-", "--json"], input).output).unwrap()
}

fn rows_of(json: &Value) -> Vec<(u64, String)> {
    let row = |row: &Value| (row["line"].as_u64().unwrap(), row["result"].as_str().unwrap().into());
    json["rows"].as_array().unwrap().iter().map(row).collect()
}

fn skipped_of(json: &Value) -> Vec<u64> {
    json["skippedLines"].as_array().unwrap().iter().map(|at| at["line"].as_u64().unwrap()).collect()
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
            let rows = sudoku27::task::finish(async |pace| piece.check(Job::Validate, pace).await);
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
fn an_item_of_a_list_that_is_no_puzzle_is_a_row() {
    let line = VALID.replace(['\t', '\n'], "");
    let text = serde_json::to_string_pretty(&json!([line, null, line, &line[..40], line])).unwrap();
    let results = ["valid", "unreadable", "valid", "unreadable", "valid"].map(String::from);
    assert_eq!(rows_of(&batch_json("validate", text)), Vec::from_iter((2..).zip(results)));
}

#[test]
fn verify_judges_each_solution_against_its_puzzle_in_either_order() {
    let mut random = Random::new(7);
    let mut cases = Vec::new();
    for _ in 0..400 {
        let mut solution = random.solved(Shape::CLASSIC);
        let puzzle: Vec<u8> =
            solution.iter().map(|&value| value * u8::from(random.below(3) == 0)).collect();
        match random.below(8) {
            0 => solution = random.solved(Shape::CLASSIC),
            1 | 2 => solution[random.below(81)] = random.pick(&[0, 1, 9]),
            _ => {}
        }
        let is_kept =
            puzzle.iter().zip(&solution).all(|(&given, &value)| given == 0 || given == value);
        let result = if is_kept { verdict_of(&solution) } else { "invalid".into() };
        cases.push((line_of(&puzzle, "."), line_of(&solution, "0"), result));
    }
    let spellings: [fn(&str, &str) -> String; 6] = [
        |puzzle, solution| format!("{puzzle}:1:{solution}\n"),
        |puzzle, solution| format!("{puzzle},{solution}\n"),
        |puzzle, solution| format!("{solution}\t{puzzle}\t3.5\r\n"),
        |puzzle, solution| format!("17,\"{puzzle}\",\"{solution}\"\n"),
        |puzzle, solution| format!("{solution} {puzzle}\n"),
        |puzzle, solution| json!({ "puzzle": puzzle, "solution": solution }).to_string() + "\n",
    ];
    let expected: Vec<_> = (1..).zip(cases.iter().map(|case| case.2.clone())).collect();
    for spell in spellings {
        let text: String =
            cases.iter().map(|(puzzle, solution, _)| spell(puzzle, solution)).collect();
        let verified = batch_json("verify", &text);
        assert_eq!((rows_of(&verified), &verified["secondGrids"]), (expected.clone(), &0.into()));
        for job in ["validate", "solve"] {
            assert_eq!(batch_json(job, &text)["secondGrids"], cases.len(), "{job}");
        }
    }
}

#[test]
fn verify_names_what_is_wrong_or_missing() {
    let solution = VALID.replace(['\t', '\n'], "");
    let puzzle = solution.replace(['1', '5'], "0");
    let other = solution.replace('6', "x").replace('1', "6").replace('x', "1");
    let clue = format!("6{}", "0".repeat(80));
    let text =
        format!("{puzzle},{solution}\n{clue},{other}\n{puzzle},\n{puzzle},{}\n", &solution[1..]);
    let outcome = run(&["batch", "verify", "-"], &text);
    let rows: Vec<&str> = outcome.output.lines().skip(1).collect();
    assert_eq!(rows[..2], ["'-,1,valid,", "'-,2,invalid,Givens changed: r1c1"]);
    assert!(rows[2].contains("Line 3: found one grid, expected a puzzle and its solution."));
    assert!(rows[3].contains("unreadable,\"Line 4: found 80 cells"), "{}", rows[3]);
    assert_eq!(outcome.code, 1);
    let solved = run(&["batch", "solve", "-"], &text);
    assert!(solved.errors.contains("3 puzzles have a second grid, which was not checked"));
    assert!(
        run(&["-"], format!("{puzzle},{other}")).errors.contains("A second grid stands beside")
    );
}

/// Whether `parse` notes a second grid, and how many `validate` and `solve` own up to.
fn second_grids(text: &str) -> (bool, [u64; 2]) {
    let notes = sudoku27::parse(text.as_bytes(), Reading::default()).expect(text).notes;
    let counts = ["validate", "solve"].map(|job| batch_json(job, text)["secondGrids"].as_u64());
    (notes.iter().any(|note| note.code == "second-grid"), counts.map(Option::unwrap))
}

#[test]
fn a_second_grid_that_is_cut_off_or_damaged_is_owned_up_to() {
    let full = VALID.replace(['\t', '\n'], "");
    let open = full.replace(['1', '5'], ".");
    let spaced = |run: &str| run.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let by_rows = VALID.replace('\t', "").replace('\n', "/");
    let mut lines = vec![
        format!("{open},{}oops{}", &full[..30], &full[34..]),
        format!("{open},{}", spaced(&full)),
        format!("{open},{}", spaced(&full[..40])),
        format!("{open} {}", &by_rows[..44]),
        format!("{};{}", spaced(&open), spaced(&full[..40])),
        format!("{}\t{}", spaced(&open), &full[..40]),
        format!("{open}:{}", &full[..40]),
        format!("{}unchecked={open}", &full[..70]),
        format!("7,\"{open}\",\"{}", &full[..40]),
        format!("{},{open}", &full[..40]),
        json!([format!("{open},{}", &full[..40])]).to_string(),
        json!({ "puzzle": open, "solution": full[..40] }).to_string(),
    ];
    lines.extend([23, 40, 52, 53, 54, 55, 64, 80].map(|end| format!("{open},{}", &full[..end])));
    let puzzle = common::classic(&open);
    for line in lines {
        assert_eq!(sudoku27::read(line.as_bytes(), Reading::default()), Ok(puzzle.clone()));
        assert_eq!(second_grids(&line), (true, [1, 1]), "{line}");
        assert_eq!(rows_of(&batch_json("verify", &line)), [(1, "unreadable".into())], "{line}");
    }
    let half = format!("{open},{}\n", &full[..40]);
    assert_eq!(second_grids(&(format!("{open}\n").repeat(200) + &half)), (true, [1, 1]));
    assert_eq!(second_grids(&format!("{VALID}\n{half}")), (true, [1, 1]));
}

#[test]
fn ids_times_and_ratings_are_no_second_grid() {
    let open = VALID.replace(['\t', '\n'], "").replace(['1', '5'], ".");
    for field in [
        "18446744073709551615",
        "0.00012345678901234567",
        "2024-03-14T10:00:00.123456Z",
        "123e4567-e89b-12d3-a456-426614174000",
        "9e107d9d372bb6826bd81d3542a419d6",
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
        "25,56,3,0,0,0,0,0,0,Easy",
        "ED=11.9/1.2/1.2 1712345678901 4.5 3.5",
        "------------------------------",
    ] {
        for line in [format!("{open},{field}\n"), format!("{field},{open}\n")] {
            assert_eq!(second_grids(&line), (false, [0, 0]), "{line}");
        }
    }
}

#[test]
fn a_samurai_is_noted_and_never_a_valid_row() {
    let is_gap = |along, across| (9..12).contains(&along) && !(6..15).contains(&across);
    let cell = |row, column| match (row, column) {
        _ if is_gap(row, column) || is_gap(column, row) => "",
        (0, 0) | (10, 10) | (20, 20) => "9",
        _ => "0",
    };
    let row = |row| (0..21).map(|column| cell(row, column)).collect::<Vec<_>>().join(",") + "\n";
    let text: String = (0..21).map(row).collect();
    assert!(run(&["-"], &text).errors.contains("Samurai"));
    let json = batch_json("validate", &text);
    assert_eq!(rows_of(&json), [(1, "unreadable".to_owned())]);
}

#[test]
fn a_named_solution_never_changes_places_with_its_puzzle() {
    let full = VALID.replace(['\t', '\n'], "");
    let open = full.replace('1', "0");
    let rows = format!("{open},{full}\n{open},{full}\n{full},{open}\n{full},{}\n", "0".repeat(81));
    let results = |text: String| {
        Vec::from_iter(rows_of(&batch_json("verify", text)).into_iter().map(|row| row.1))
    };
    assert_eq!(
        results(format!("puzzle,solution\n{rows}")),
        ["valid", "valid", "invalid", "invalid"]
    );
    assert_eq!(results(format!("{open},{full}\n{rows}"))[3..], ["valid", "invalid"]);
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
fn json_that_is_cut_anywhere_has_an_unreadable_row() {
    let line = VALID.replace(['\t', '\n'], "");
    let lists = [json!([line, line, line]), json!(vec![json!({ "id": 1, "puzzle": line }); 3])];
    for text in lists.iter().flat_map(|list| [format!("{list}"), format!("{list:#}")]) {
        for end in (text.len() - 100..text.len()).step_by(7) {
            assert_ne!(
                batch_json("validate", &text[..end])["counts"]["unreadable"],
                0,
                "{}",
                &text[..end]
            );
        }
    }
    let low = line.replace('9', ".");
    let json = batch_json(
        "validate",
        json!([line, &line[..64], &low[..64], &line[..16], line]).to_string(),
    );
    let detail = |row: usize| json["rows"][row]["detail"].as_str().unwrap();
    for (row, length) in [(1, 64), (2, 64), (3, 16)] {
        assert!(detail(row).contains(&format!("found {length} cells, expected 81")), "{json}");
    }
}

#[test]
fn a_damaged_line_among_values_takes_no_other_with_it() {
    let line = VALID.replace(['\t', '\n'], "");
    let cells = common::classic(VALID).cells().to_vec();
    let values = [
        json!({ "id": 7, "puzzle": line }).to_string(),
        format!("{{'puzzle': '{line}'}}"),
        json!(cells).to_string(),
        json!(Vec::from_iter(cells.chunks(9))).to_string(),
        json!({ "grid": Vec::from_iter(cells.chunks(9)) }).to_string(),
    ];
    for value in values {
        let ends = (1..14).chain([40, value.len() - 1]);
        let cuts = ends.flat_map(|end| [&value[..end], &value[end..]]);
        for (index, damaged) in cuts.chain(["/* oops", "[1,2]", "{}", "Killed"]).enumerate() {
            let (count, at) = [(5, 0), (5, 2), (5, 4), (900, 1), (900, 850)][index % 5];
            let mut lines = vec![value.as_str(); count];
            lines[at] = damaged;
            let json = batch_json("validate", lines.join("\n") + "\n");
            let rows = rows_of(&json);
            let mut named = skipped_of(&json);
            named.extend(rows.iter().map(|row| row.0));
            named.sort();
            assert!(
                named.into_iter().eq(1..=count as u64),
                "{damaged} at {at} of {count}: {value}"
            );
            let is_right =
                |(line, result): &(u64, String)| *line == at as u64 + 1 || result == "valid";
            assert!(rows.iter().all(is_right), "{damaged} at {at} of {count}: {value}");
            let may_be_skipped =
                at == 0 || !damaged.contains(['"', '\'', '6']) && damaged != "Killed";
            assert!(json["skipped"] == 0 || may_be_skipped, "{damaged} at {at}");
        }
    }
}

#[test]
fn a_bracket_above_puzzles_does_not_hide_them() {
    let line = VALID.replace(['\t', '\n'], "");
    for puzzle in [line, VALID.trim_end().replace(['\t', '\n'], ",")] {
        for top in ["[1,2", "{", "[1,2,3,4]"] {
            let json =
                batch_json("validate", format!("{top}\n") + &format!("{puzzle}\n").repeat(5));
            assert_eq!(json["counts"]["valid"], 5, "{top} above {puzzle}");
        }
    }
}

#[test]
fn a_list_beside_a_puzzle_is_its_second_grid() {
    let open = VALID.replace(['\t', '\n'], "").replace('1', "0");
    let cells = common::classic(VALID).cells().to_vec();
    let other = Vec::from_iter(cells.iter().map(|value| value % 9 + 1));
    for quote in ["", "\""] {
        let lists = [format!("{cells:?}"), format!("{:?}", Vec::from_iter(other.chunks(9)))];
        let text = lists.map(|list| format!("{open},{quote}{list}{quote}\n")).concat();
        assert_eq!(second_grids(&text), (true, [2, 2]));
        let results = [(1, "valid".into()), (2, "invalid".into())];
        assert_eq!(rows_of(&batch_json("verify", &text)), results);
    }
    let json = batch_json("validate", format!("{cells:?} {open}\n"));
    assert_eq!((&json["counts"]["valid"], &json["counts"]["incomplete"]), (&1.into(), &1.into()));
}

/// What programs print for a puzzle, with `@` for its number.
fn printed_forms() -> Vec<String> {
    let cells = common::classic(VALID).cells().to_vec();
    let nested = format!("{:?}", Vec::from_iter(cells.chunks(9)));
    let line = VALID.replace(['\t', '\n'], "");
    vec![
        format!("Puzzle @\n{cells:?}"),
        format!("No. 1234@\n{nested}"),
        format!("Puzzle @: {nested}"),
        format!("grid@ = {cells:?}"),
        format!("12:00:0@ INFO {}", json!({ "puzzle": line })),
        format!("Puzzle @: {}", nested.replace("], ", "],\n ")),
        format!("{},", nested),
        nested.replace("], ", "]\n ").replace(',', ""),
    ]
}

#[test]
fn a_printed_list_that_is_cut_off_is_a_row_and_hides_no_other() {
    for form in printed_forms() {
        for (count, at) in [(3, 0), (3, 1), (3, 2), (400, 390)] {
            for lost in [1, 30, 85] {
                let mut all: Vec<_> =
                    (1..=count).map(|n| form.replace('@', &n.to_string())).collect();
                let end = all[at].trim_end_matches(',').len() - lost;
                all[at].truncate(end);
                let counts = &batch_json("validate", all.join("\n") + "\n")["counts"];
                let is_right =
                    counts["unreadable"] != 0 && counts["valid"].as_u64() >= Some(count - 1);
                assert!(is_right, "{counts} of {count}: {}", all[at]);
            }
        }
    }
}

#[test]
fn a_failure_among_printed_lists_is_a_row() {
    let traceback =
        "Traceback (most recent call last):\n  File \"a.py\", line 2\n    f(x[0])\nKeyError: 0";
    for form in printed_forms() {
        let [one, two] = ["1", "2"].map(|number| form.replace('@', number) + "\n");
        assert_eq!(batch_json("validate", format!("{one}{two}"))["total"], 2, "{form}");
        for failure in [traceback, "Killed", "ERROR: timed out"] {
            for text in [format!("{one}{failure}"), format!("{one}{failure}\n{two}")] {
                assert_ne!(batch_json("validate", &text)["counts"]["unreadable"], 0, "{text}");
            }
        }
    }
}

#[test]
fn the_code_around_a_programs_grids_is_skipped_and_counted() {
    let rows = VALID.trim_end().replace('\t', ", ").replace('\n', "},\n  {");
    let grid = |name| format!("int {name}[9][9] = {{\n  {{{rows}}}\n}};\n");
    let main = "int main() {\n  pthread_create(&t, NULL, check, a);\n  error(1);\n}\n";
    let json =
        batch_json("validate", format!("#include <stdio.h>\n{}{}{main}", grid("a"), grid("b")));
    assert_eq!(rows_of(&json), [(3, "valid".into()), (14, "valid".into())]);
    assert_eq!(skipped_of(&json), [1, 24, 25, 26, 27]);
}

#[test]
fn two_grids_on_a_line_of_a_list_are_a_pair_to_verify() {
    let full = VALID.replace(['\t', '\n'], "");
    let [open, other] = [full.replace('1', "0"), full.replace('1', "0").replace('2', "1")];
    let list = |line: &str| format!("{:?}", common::classic(line).cells());
    let forms: [&dyn Fn(&str) -> String; 4] = [
        &|puzzle| format!("('{puzzle}', '{full}')\n"),
        &|puzzle| format!("{} {}\n", list(puzzle), list(&full)),
        &|puzzle| format!("7,\"{}\",\"{}\"\n", list(puzzle), list(&full)),
        &|puzzle| format!("{}\n", json!({ "board": puzzle, "solved": full })),
    ];
    for form in forms {
        let rows = rows_of(&batch_json("verify", form(&open) + &form(&other)));
        assert_eq!(rows, [(1, "valid".into()), (2, "invalid".into())], "{}", form(&open));
    }
    let three = json!({ "puzzle": open, "solution": full, "answer": full }).to_string();
    assert_eq!(second_grids(&three), (true, [1, 1]));
}

#[test]
fn ordinary_code_beside_grids_is_no_fault() {
    let cells = common::classic(VALID).cells().to_vec();
    let nested = format!("{:?}", Vec::from_iter(cells.chunks(9)));
    for grid in [nested.replace("], ", "],\n     "), nested] {
        let braced = grid.replace('[', "{").replace(']', "}");
        let python = [
            "k = (r // 3) * 3\nv = g[r // 3][i % 9]",
            "\"\"\"Checks 1) rows, 2) columns.\"\"\"",
            "error = None\nboth = [a, b]",
            "digits = set([1, 2, 3, 4, 5, 6, 7, 8, 9])\ntops = [0, 0, 0, 3, 3, 3, 6, 6, 6]",
        ];
        let mut programs =
            Vec::from(python.map(|code| format!("a = {grid}\n{code}\nb = {grid}\n")));
        programs.push(format!("class A {{\n int[][] a = {braced};\n int[][] b = {braced};\n}}\n"));
        programs.push(format!("int a[9][9] = {braced};\nint b[9][9] = {braced};\nvoid f() {{\n if (i % 3 == 0) {{\n }}\nerror:\n}}\n"));
        for program in programs {
            let json = batch_json("validate", &program);
            assert_eq!(
                (&json["total"], &json["counts"]["valid"]),
                (&2.into(), &2.into()),
                "{program}"
            );
        }
    }
    let block =
        format!("class A {{\n  String a = \"\"\"\n{}  \"\"\";\n}}\n", VALID.replace('\t', " "));
    assert_eq!(rows_of(&batch_json("validate", block)), [(3, "valid".into())]);
}

#[test]
fn the_lines_inside_a_programs_blocks_are_accounted_for() {
    let rows = format!("{:?}", Vec::from_iter(common::classic(VALID).cells().chunks(9)));
    let braced = rows.replace('[', "{").replace(']', "}");
    for text in [VALID.into(), VALID.replace('\t', ""), VALID.replace('\t', ",")] {
        for program in [
            format!("class A {{\n int[][] a = {braced};\n String b = \"\"\"\n{text}\"\"\";\n}}\n"),
            format!("function f() {{\n if (x) {{ use({rows});\n b = `\n{text}`;\n}} }}\n"),
        ] {
            let json = batch_json("validate", &program);
            let unread = (4..=12).map(|line| (line, "unreadable".into()));
            let expected = Vec::from_iter([(2, "valid".into())].into_iter().chain(unread));
            assert_eq!((rows_of(&json), skipped_of(&json)), (expected, vec![1, 3, 13, 14]));
        }
    }
    let open = rows.replace('1', "0");
    let pair = format!("const p = {{\n puzzle: {open},\n solution: {rows},\n id: 7,\n}};\n");
    let json = batch_json("verify", pair);
    assert_eq!((rows_of(&json), skipped_of(&json)), (vec![(2, "valid".into())], vec![1, 4, 5]));
}

#[test]
fn what_a_program_has_of_another_grid_is_a_row() {
    let cells = common::classic(VALID).cells().to_vec();
    let (rows, line) = (Vec::from_iter(cells.chunks(9)), VALID.replace(['\t', '\n'], ""));
    for other in [
        format!("b = {:?}", &rows[..2]),
        format!("b = {:?}", &rows[..4]),
        format!("b = [\"{}\"]", &line[..30]),
        format!("b = [\"{}\", \"{line}\"]", &line[..45]),
        format!("b = \"\"\"\n{VALID}\"\"\""),
    ] {
        let json = batch_json("validate", format!("import sys\na = {rows:?}\n{other}\n"));
        assert_eq!(rows_of(&json)[0], (2, "valid".into()));
        assert_ne!(json["counts"]["unreadable"], 0, "{other}");
    }
    let appended: String = rows.iter().map(|row| format!("b.append({row:?})\n")).collect();
    assert_eq!(batch_json("validate", format!("a = {rows:?}\n{appended}"))["counts"]["valid"], 2);
}
