//! JSON, and the lists that programs print.

use crate::common::{self, VALID};
use crate::{batch_json, rows_of, skipped_of};
use serde_json::json;

#[test]
fn an_item_of_a_list_that_is_no_puzzle_is_a_row() {
    let line = VALID.replace(['\t', '\n'], "");
    let text = serde_json::to_string_pretty(&json!([line, null, line, &line[..40], line])).unwrap();
    let results = ["valid", "unreadable", "valid", "unreadable", "valid"].map(String::from);
    assert_eq!(rows_of(&batch_json("validate", text)), Vec::from_iter((2..).zip(results)));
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
