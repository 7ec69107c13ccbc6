//! Grids in a program's source.

use crate::common::{self, VALID};
use crate::{batch_json, rows_of, skipped_of};
use sudoku27::Reading;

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
        let unindented = braced.replacen('{', "{\n", 1).replace("     ", "");
        programs
            .push(format!("class A {{\n int[][] a = {unindented};\n int[][] b =\n{braced};\n}}\n"));
        let sample = String::from_iter(VALID.lines().map(|row| format!(" * {row}\n")));
        for count in [3, 4] {
            let results = "int seen[9] = {0, 0, 0, 0, 0, 0, 0, 0, 0};\n".repeat(count);
            programs.push(format!(
                "/*\n{sample} */\n{results}int a[9][9] = {braced};\nint b[9][9] = {braced};\n"
            ));
        }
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
fn a_grid_that_is_spelled_in_code_is_a_row_and_a_note() {
    let cells = common::classic(VALID).cells().to_vec();
    let (rows, line) = (Vec::from_iter(cells.chunks(9)), VALID.replace(['\t', '\n'], ""));
    let each_row = |form: &str| {
        String::from_iter(VALID.lines().map(|row| form.replace('@', &row.replace('\t', ", "))))
    };
    for (other, unread) in [
        (each_row("  \"@\\n\"\n"), 9),
        (each_row("rows.add(Arrays.asList(@));\n"), 9),
        (format!("b = {:?}\n", VALID.replace('\t', "")), 1),
        (format!("#define BAD \"{line}\"\n"), 1),
        (format!("#[test_case(\"{line}\")]\n"), 1),
        (format!("// b = \"{line}\"\nprint(\"{}\")\n", "-".repeat(81)), 0),
    ] {
        let program = format!("import sys\na = {rows:?}\n{other}");
        let unread_rows = (3..3 + unread).map(|line| (line, "unreadable".into()));
        let expected = Vec::from_iter([(2, "valid".into())].into_iter().chain(unread_rows));
        assert_eq!(rows_of(&batch_json("validate", &program)), expected, "{other}");
        let notes = sudoku27::parse(program.as_bytes(), Reading::default()).unwrap().notes;
        let note = notes.iter().find(|note| note.code == "unread-cells");
        assert_eq!(note.and_then(|note| note.line), (unread > 0).then_some(3), "{other}");
    }
}

#[test]
fn strings_with_line_breaks_are_read_inside_brackets() {
    let rows = format!("{:?}", Vec::from_iter(common::classic(VALID).cells().chunks(9)));
    let wrong = VALID.replace('\t', "").replacen('6', "2", 1);
    let joined = String::from_iter(wrong.lines().map(|row| format!("  \"{row}\\n\" +\n")));
    for other in [format!("{wrong:?}"), joined] {
        let json = batch_json("validate", format!("class A {{\n a = {rows};\n b = {other};\n}}\n"));
        assert_eq!(rows_of(&json), [(2, "valid".into()), (3, "invalid".into())], "{other}");
    }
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
