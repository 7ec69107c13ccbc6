//! The formats of variants: each as people save it, damaged, at its limits, and written back.

use crate::common::{Random, folder, run};
use crate::samples::{kinds, rule, with_rule};
use serde_json::{Value, json};
use sudoku27::{Grid, Layout, Parsed, Reading, Shape, format, parse};

/// A 4×4 with one solution.
const CLUES: &str = "12....1..1.34...";
const ANSWER: &str = "1234341221434321";
const MAP: &str = "AAABCABBCCDBCDDD";
const JIGSAW: &str = "4: region 0 1 2 5; region 3 6 7 11; region 4 8 9 12; region 10 13 14 15";
const PROSE_RULE: &str = "a rule that may stand only in the prose";

fn parsed(text: &str) -> Parsed {
    parse(text.as_bytes(), Reading::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn grid(text: &str) -> Grid {
    let mut puzzles = parsed(text).puzzles;
    assert_eq!(puzzles.len(), 1, "{text}");
    puzzles.remove(0).grid
}

/// "4: cage 0 1 =3; anti-king", with the rules in order of their kinds.
fn rules_of(grid: &Grid) -> String {
    let words = |rule: &sudoku27::Rule| {
        let cells = rule.cells.iter().filter(|_| rule.cells.len() < grid.cells().len());
        let fields =
            [rule.sum, rule.value, rule.bulb.map(|bulb| bulb as u32)].into_iter().flatten();
        let fields = fields.chain(rule.values.iter().flatten().map(|&value| value.into()));
        let words = cells.map(|cell| format!(" {cell}")).chain(fields.map(|it| format!(" ={it}")));
        rule.kind.clone() + &String::from_iter(words)
    };
    let mut rules = grid.rules().to_vec();
    rules.sort_by_key(|rule| rule.kind.clone());
    format!("{}: {}", grid.size(), Vec::from_iter(rules.iter().map(words)).join("; "))
}

fn digits(text: &str) -> Vec<u8> {
    text.chars().map(|c| c.to_digit(10).unwrap_or(0) as u8).collect()
}

fn wrapped(text: &str, width: usize, end: &str) -> String {
    text.as_bytes().chunks(width).map(|line| String::from_utf8_lossy(line) + end).collect()
}

fn packed(start: &str, text: &str) -> String {
    format!("https://{start}{}", lz_str::compress_to_base64(text))
}

fn fpuzzles(clues: &str, mut more: Value) -> Value {
    let cell = |value| if value > 0 { json!({ "value": value, "given": true }) } else { json!({}) };
    let cells = Vec::from_iter(digits(clues).into_iter().map(cell));
    (more["size"], more["grid"]) = (4.into(), cells.chunks(4).collect());
    more
}

fn link(clues: &str, more: Value) -> String {
    packed("f-puzzles.com/?load=", &fpuzzles(clues, more).to_string())
}

fn keyed(mut keys: Value) -> String {
    keys["grid"] = digits(CLUES).chunks(4).collect();
    keys.to_string()
}

fn killer(head: &str, number: fn(usize) -> usize) -> String {
    head.to_string() + &String::from_iter((0..81).map(|cell| format!("{}:", number(cell))))
}

/// A text in each format, its name in the layout, and its rules.
fn fixtures() -> Vec<(String, &'static str, String)> {
    let marks = json!({
        "diagonal+": true, "nonconsecutive": true, "negative": ["ratio", "foglight"], "antiking": false,
        "ratio": [{ "cells": ["R1C1", "R1C2"], "value": "3" }],
        "killercage": [{ "cells": ["R2C1", "R1C1"], "value": "4" }, { "cells": ["R4C4"] }],
        "arrow": [{ "cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R2C2", "R3C2"]] }],
        "xv": [{ "cells": ["R3C1", "R3C2"], "value": "v" }, { "cells": ["R4C1", "R4C2"] }],
        "xsum": [{ "cell": "R5C1", "value": 10 }], "sandwichsum": [{ "cell": "R2C0", "value": "0" }],
        "littlekillersum": [{ "cell": "R0C2", "direction": "DR", "value": "5" }],
    });
    let of_marks = "4: all-black-dots =3; all-white-dots; arrow 0 1 5 9 =2; black-dot 0 1 =3; cage 0 4 =4; \
                    cage 15; diagonal 3 6 9 12; little-killer 2 7 =5; sandwich 4 5 6 7 =0; \
                    x-sum 12 8 4 0 =10; xv 8 9 =5";
    // It has an empty row and column before the grid, and only its solution shows that.
    let scl = "{ce:[[,,,,],[,{v:1},,,],[,,,,],[,,,,],[,,,,]],l:[{c:#0}],metadata:{antiking:t},\
               ca:[{ce:[[1,1],[1,2]],v:3},{v:'title: It\\'s'},{v:'solution: ......1234.3412.2143.4321'}]}";
    let iss = ".Shape~4x4.~R1C1_1~R2C2_2_4.Cage~5~R1C1~R1C2~R1C2.WhiteDot~R3C1~R3C2~R4C2\
               .LittleKiller~4~R4C3.Whisper~3~R1C4~R2C4.PillArrow~2~R1C2~R1C1~R2C1";
    let of_iss = "4: arrow 0 1 4 =2; cage 0 1; candidates 5 =2 =4; little-killer 14 11 =4; sum 0 1 1 =5; \
                  whisper 3 7 =3; white-dot 8 9; white-dot 9 13";
    let diagonals = "diagonal 0 10 20 30 40 50 60 70 80; diagonal 8 16 24 32 40 48 56 64 72";
    let both = "4: diagonal 0 5 10 15; diagonal 3 6 9 12";
    let numbers = "1112312233423444";
    let own = r#"{"version":2,"size":4,"cells":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"rules":[{"kind":"anti-king"}]}"#;
    let saved = "SAVEFILE:41:Puzzles\nGAME    :4:Solo\nPARAMS  :4:2x2x\nDESC    :4:1_2n\n";
    let slanted = "3<0<<<<<<0<<<<<<<<".to_string() + &"0````````".repeat(7);
    vec![
        (link(CLUES, marks.clone()), "f-puzzles link", of_marks.into()),
        (format!("{:#}", fpuzzles(CLUES, marks)), "f-puzzles JSON", of_marks.into()),
        (packed("sudokupad.app/scl", scl), "SudokuPad link", "4: anti-king; cage 0 1 =3".into()),
        (
            "https://sudokupad.app/scf5N7*xtA**B*".into(),
            "SudokuPad link",
            format!("9: {diagonals}"),
        ),
        (iss.into(), "ISS text", of_iss.into()),
        (wrapped(iss, 50, "\n"), "ISS text", of_iss.into()),
        (format!("https://x.org/?q={}", iss.replace('~', "%7E")), "ISS link", of_iss.into()),
        (format!("{CLUES}\n\n# and\n.AntiKing"), "ISS text", "4: anti-king".into()),
        (format!("{CLUES} {MAP}"), "jigsaw map", JIGSAW.into()),
        (format!("{CLUES}{numbers}"), "jigsaw map", JIGSAW.into()),
        (
            wrapped(CLUES, 4, "\n") + "Regions:\n1,1,1,2\n3,1,2,2\n3,3,4,2\n3,4,4,4",
            "jigsaw map",
            JIGSAW.into(),
        ),
        // Id 0 is that of the cage, and of the cells with no sum.
        (
            killer("3x3:d:k:", |cell| 768 * usize::from(cell < 2)),
            "killer string",
            format!("9: cage 0 1 =3; {diagonals}"),
        ),
        (slanted, "short killer string", "9: cage 0 1 =3".into()),
        ("2x2x:1_2n".into(), "game id of Solo", both.into()),
        ("4j:1_2n,b__b__bc___c_".into(), "game id of Solo", JIGSAW.into()),
        (saved.into(), "saved game of Solo", both.into()),
        (own.into(), "JSON", "4: anti-king".into()),
        (
            keyed(json!({ "options": { "isDiagonal": true, "antiKing": false } })),
            "JSON",
            both.into(),
        ),
        (keyed(json!({ "type": "jigsaw", "regions": digits(numbers) })), "JSON", JIGSAW.into()),
        (
            keyed(json!({ "cages": [{ "sum": 3, "cells": [[0, 0], [0, 1]] }] })),
            "JSON",
            "4: cage 0 1 =3".into(),
        ),
    ]
}

#[test]
fn each_format_reads_as_people_save_it() {
    for (text, name, rules) in fixtures() {
        let plain = parsed(&text);
        assert_eq!(plain.layout, format!("{0}×{0}, {name}", plain.puzzles[0].grid.size()));
        assert_eq!(rules_of(&plain.puzzles[0].grid), rules, "{text}");
        assert!(!plain.notes.iter().any(|note| note.code.starts_with("format-")), "{text}");
        let mut saved =
            vec![format!("\u{feff}My puzzle\n# by me\n  {text}\n\n").replace('\n', "\r\n")];
        if !text.contains(['\n', '{']) {
            saved.extend([
                format!("7,\"{text}\",hard"),
                format!("Try this one: {text} (it is fun)"),
            ]);
        }
        for saved in saved {
            assert_eq!(grid(&saved), plain.puzzles[0].grid, "{saved}");
        }
        let mut strict = Reading::default();
        strict.strict = true;
        assert!(parse(text.as_bytes(), strict).unwrap_err().code.starts_with("format-"));
    }
}

#[test]
fn a_link_survives_its_journey() {
    let text = fixtures().remove(0).0;
    let payload = text.split_once('=').unwrap().1;
    let escaped = payload.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    assert!(payload.contains('+') && payload.contains('/'));
    let pad = format!("https://sudokupad.app/fpuzzles{escaped}?setting-a=1");
    let forms = [
        text.replace('+', " "),
        format!("[Play]({text})."),
        wrapped(&pad, 41, "\r\n> "),
        wrapped(&pad, 41, " "),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{payload}"),
        json!([{ "url": pad }]).to_string(),
    ];
    forms.iter().for_each(|form| assert_eq!(grid(form), grid(&text), "{form}"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    let whole = link(CLUES, json!({}));
    let bomb = packed("f-puzzles.com/?load=", &"a".repeat(500_001));
    let own = |more: &str| format!("{{\"boxRows\":2,\"cells\":{:?},{more}", digits(CLUES));
    let cases = [
        (whole[..whole.len() - 9].to_string(), "bad-link", "cut short"),
        (bomb, "too-large", "unpack to 500000"),
        (format!(".Shape~4x4{}", ".Thermo~R1C1~R1C2".repeat(1001)), "too-large", "1000 rules"),
        ("https://sudokupad.app/scl0abc12d".into(), "short-link", "nothing is fetched"),
        (format!("tinyurl.com/abc\t{ANSWER}"), "short-link", "Open the link"),
        (
            link(CLUES, json!({ "entropicline": [{}], "new": 1 })),
            "unknown-rule",
            "entropic lines, new",
        ),
        (
            link(CLUES, json!({ "killercage": [{ "value": "6x" }] })),
            "unknown-rule",
            "cage marked \"6x\"",
        ),
        (link(CLUES, json!({ "odd": [{ "cell": "R5C1" }] })), "bad-rule", "\"odd\""),
        (".Or.Cage~3~R1C1~R1C2.End".into(), "unknown-rule", ".Or"),
        (".Thermo~R1C1~R0C1".into(), "bad-rule", ".Thermo"),
        (format!("{CLUES} B{}", &MAP[1..]), "bad-rule", "has 5 cells"),
        (format!("{} {}", ".".repeat(25), "AAABBAABBBCCCCCDDDEEDDEE"), "bad-jigsaw", "24 letters"),
        ("3x3::k:768:768:".into(), "bad-killer", "2 numbers"),
        ("><3".to_string() + &"<".repeat(6) + &"^".repeat(72), "bad-killer", "go round"),
        ("3x3x:a5_1c".into(), "bad-game-id", "cut short"),
        ("3x3#123456".into(), "bad-game-id", "seed"),
        (own("\"version\":3}"), "bad-version", "version 3"),
        (own("\"rules\":[{\"kind\":\"anti-k"), "bad-json", "cut short"),
        (keyed(json!({ "thermos": [[0, 1, 2]] })), "unknown-rule", "thermos"),
        (format!("lost\t{ANSWER}\n2x2x:1_2n\t{ANSWER}"), "bad-cell", "no puzzle beside it"),
        (keyed(json!({ "variant": "chaos" })), "unknown-rule", "chaos"),
        // These may count from 0 or from 1.
        (keyed(json!({ "cages": [{ "sum": 3, "cells": [1, 2] }] })), "unknown-rule", "cages"),
        ("1234567".repeat(7), "bad-size", "As a jigsaw, it needs its regions"),
    ];
    for (text, code, words) in cases {
        let error = parse(format!("\n{text}").as_bytes(), Reading::default()).unwrap_err();
        assert_eq!((error.code, error.line), (code, Some(2)), "{error}");
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn classic_texts_stay_classic() {
    let texts = [
        format!("{CLUES} {ANSWER}"),
        format!("{CLUES} 1234123412341234"),
        format!("{CLUES} 1122112233443344"),
        format!("{CLUES} 1112311233423444"),
        format!("# https://sudokupad.app/abc123defg\n{}", wrapped(CLUES, 4, "\n")),
        keyed(
            json!({ "diagonal": false, "cages": [], "thermos": null, "variant": "classic", "type": "easy" }),
        ),
        keyed(json!({ "version": 7, "rules": "Fill each row, column and box." })),
    ];
    let classic = Grid::new(Shape::new(2, 2).unwrap(), digits(CLUES)).unwrap();
    texts.iter().for_each(|text| assert_eq!(grid(text), classic, "{text}"));
}

#[test]
fn a_rule_that_may_stand_only_in_the_prose_is_warned_of() {
    let (open, other) = ("12..............", digits("1234341243212143"));
    let cases = [
        (CLUES, json!({ "ruleset": "Normal rules.", "solution": digits(ANSWER) }), &[][..], false),
        (
            CLUES,
            json!({ "line": [{ "fromConstraint": "Renban" }], "text": [{}] }),
            &["drawings"],
            false,
        ),
        (CLUES, json!({ "solution": other }), &["prose-rule"], true),
        (open, json!({ "ruleset": "Knights." }), &["prose-rule"], true),
        (open, json!({ "circle": [{}] }), &["drawings", "prose-rule"], true),
        (open, json!({ "title": "Draft", "solution": vec![0; 16] }), &["prose-rule"], false),
    ];
    for (clues, more, codes, is_unchecked) in cases {
        let Parsed { puzzles, notes, .. } = parsed(&link(clues, more));
        assert_eq!(Vec::from_iter(notes.iter().map(|note| note.code)), codes);
        assert_eq!(puzzles[0].grid.unchecked(), &[PROSE_RULE][..is_unchecked.into()]);
        assert_eq!(puzzles[0].grid.cells(), digits(clues));
    }
    let mut played = fpuzzles(CLUES, json!({ "ruleset": "Normal rules." }));
    played["grid"][0][2] = json!({ "value": 3 });
    let Parsed { puzzles, notes, .. } = parsed(&played.to_string());
    assert_eq!((puzzles[0].grid.cells(), notes[0].code), (&digits(CLUES)[..], "entries-left-out"));
}

#[test]
fn the_probing_of_one_file_is_bounded() {
    let ordinary = link(CLUES, json!({ "ruleset": "Normal rules." })) + "\n";
    assert_eq!(parsed(&ordinary.repeat(1000)).notes, []);
    // Two like clues end the probe at once, but it is charged for each sandwich.
    let mut cells = vec![vec![json!({}); 16]; 16];
    cells[0][..2].fill(json!({ "value": 1, "given": true }));
    let clues = vec![json!({ "cell": "R0C1", "value": 9 }); 600];
    let costly = json!({ "size": 16, "grid": cells, "sandwichsum": clues }).to_string() + "\n";
    let Parsed { puzzles, notes, .. } = parsed(&(costly.repeat(2) + &ordinary));
    assert!(notes.iter().any(|note| (note.code, note.line) == ("not-probed", Some(3))));
    assert_eq!(puzzles[2].grid.unchecked(), ["whether a rule stands only in the prose"]);
}

#[test]
fn a_file_of_variants_accounts_for_each_line() {
    let cage = link(CLUES, json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": 3 }] }));
    let lines = [
        "puzzle\tsolution".to_string(),
        format!("{cage}\t{ANSWER}\tA title"),
        format!(".Shape~4x4.AntiKing\t{ANSWER}\tfrom\t{cage}"),
        "ERROR".into(),
        format!("{}\t{ANSWER}", &cage[..60]),
        format!("{}\tAAABBAABBBCCCCCDDDEEDDEEE\t1234545123512342345134512", ".".repeat(25)),
        format!("{CLUES}\t{ANSWER}"),
    ];
    let output = run(&["batch", "verify", "-"], lines.join("\n")).output;
    let rows =
        output.lines().skip(1).map(|row| Vec::from_iter(row.split(',').skip(1).take(2)).join(" "));
    assert_eq!(
        Vec::from_iter(rows),
        ["2 valid", "3 invalid", "4 unreadable", "5 unreadable", "6 invalid", "7 valid"]
    );
}

#[test]
fn the_bare_answer_to_a_jigsaw_may_have_a_prime_size() {
    let givens = folder("prime-answer").join("givens.txt");
    std::fs::write(&givens, ".Shape~5x5.NoBoxes.~R1C1_1").unwrap();
    let answer = "1234523451345124512351234";
    let list = format!("{:?}", digits(answer));
    for text in [
        answer.into(),
        wrapped(answer, 5, "\n"),
        wrapped(&wrapped(answer, 1, "\t"), 10, "\n"),
        list,
    ] {
        let outcome = run(&["validate", "-", "--givens", givens.to_str().unwrap()], &text);
        assert_eq!(outcome.code, 0, "{text}\n{}", outcome.errors);
    }
}

#[test]
fn a_link_reads_back_as_the_same_puzzle() {
    let mut random = Random::new(16);
    for kind in kinds().into_iter().filter(|&kind| kind != "sum") {
        let written = [(2, 2), (3, 2), (3, 3)].repeat(3).into_iter().filter(|&(rows, columns)| {
            let shape = Shape::new(rows, columns).unwrap();
            let solved = Grid::new(shape, random.solved(shape)).unwrap();
            let puzzle = with_rule(&solved, kind, 50, &mut random);
            let Ok(text) = format(&puzzle, Layout::Fpuzzles) else { return false };
            let back = grid(&text);
            assert_eq!((back.cells(), back.shape()), (puzzle.cells(), puzzle.shape()));
            // The same rule may come back in other parts, so they are compared by what they allow.
            for _ in 0..10 {
                let cells =
                    if random.below(2) == 0 { random.solved(shape) } else { solved.cells().into() };
                let obeys = |grid: &Grid| {
                    grid.rules().iter().all(|rule| crate::oracle::obeys(rule, grid, &cells))
                };
                assert_eq!(obeys(&back), obeys(&puzzle), "{puzzle:?}\n{back:?}");
            }
            true
        });
        assert!(written.count() > 0, "{kind}");
    }
    let classic =
        Grid::new(Shape::new(3, 2).unwrap(), random.solved(Shape::new(3, 2).unwrap())).unwrap();
    assert_eq!(grid(&format(&classic, Layout::Fpuzzles).unwrap()), classic);
    let summed = classic.with_rules(vec![rule("sum", &[0, 7], Some(4))]).unwrap();
    let unchecked = grid(&link("1...............", json!({ "ruleset": "Knights." })));
    for (puzzle, name) in [(summed, "Sum at r1c1"), (unchecked, PROSE_RULE)] {
        let error = format(&puzzle, Layout::Fpuzzles).unwrap_err();
        assert!(error.code == "unsupported-rules" && error.message.contains(name), "{error}");
    }
}

/// `READER_ROUNDS` makes it longer.
#[test]
fn mutated_variants_give_a_grid_or_an_error() {
    let rounds = std::env::var("READER_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    let (mut random, fixtures) = (Random::new(27), fixtures());
    let parts = [
        "~",
        ".",
        ":",
        ",",
        "\n",
        "\t",
        " ",
        "\"",
        "'",
        "[",
        "]",
        "{",
        "}",
        "%",
        "é",
        "0",
        "9",
        "z",
        "R9C",
        "null",
        "-1",
        "4294967296",
    ];
    let mut reading = Reading::default();
    for round in 0..rounds {
        let text = &fixtures[round % fixtures.len()].0;
        // A changed payload hardly ever unpacks, so mostly its text is changed.
        let inner =
            ["?load=", "/scl"].into_iter().filter(|_| random.below(4) > 0).find_map(|mark| {
                let (start, payload) = text.strip_prefix("https://")?.split_once(mark)?;
                Some((
                    format!("{start}{mark}"),
                    String::from_utf16(&lz_str::decompress_from_base64(payload)?).ok()?,
                ))
            });
        let mut symbols = Vec::from_iter(inner.as_ref().map_or(text, |inner| &inner.1).chars());
        for _ in 0..=random.below(3) {
            let at = random.below(symbols.len() + 1);
            let end = symbols.len().min(at + random.pick(&[0, 1, 1, 5, 1000]));
            let other = &fixtures[random.below(fixtures.len())].0;
            let part = random.pick(&["", "", other]).to_string() + random.pick(&parts);
            symbols.splice(at..end, part.chars());
        }
        let text = String::from_iter(symbols);
        let text = inner.map_or(text.clone(), |(start, _)| packed(&start, &text));
        reading.skip_unknown = round % 3 == 0;
        match parse(text.as_bytes(), reading) {
            Err(error) => assert!(error.message.ends_with('.'), "{error}\n{text}"),
            Ok(Parsed { puzzles, .. }) => {
                let json = format(&puzzles[0].grid, Layout::Json).unwrap();
                assert_eq!(grid(&json), puzzles[0].grid, "{text}");
            }
        }
    }
}

#[test]
fn a_refusal_for_an_unknown_rule_also_warns_of_the_prose() {
    for (ruleset, warns) in [("Lemons add up.", true), ("", false)] {
        let cells = vec![vec![json!({}); 4]; 4];
        let lines = json!([{ "lines": [["R1C1", "R1C2"]] }]);
        let puzzle = json!({ "size": 4, "grid": cells, "ruleset": ruleset, "entropicline": lines });
        let error = parse(puzzle.to_string().as_bytes(), Reading::default()).unwrap_err();
        assert_eq!(
            (error.code, error.message.contains("only in the prose")),
            ("unknown-rule", warns)
        );
    }
}

#[test]
fn f_puzzles_json_needs_no_rule_and_a_full_grid_clears_no_drawing() {
    let puzzle = |cells: &str| {
        let cell = |&value: &u8| {
            if value > 0 { json!({ "value": value, "given": true }) } else { json!({}) }
        };
        let cells = Vec::from_iter(digits(cells).iter().map(cell));
        json!({ "size": 4, "grid": Vec::from_iter(cells.chunks(4)) })
    };
    assert_eq!(grid(&puzzle(CLUES).to_string()).cells(), digits(CLUES));
    for (cells, unchecked) in [(CLUES, &[][..]), (ANSWER, &["its drawings"])] {
        let mut drawn = puzzle(cells);
        drawn["line"] = json!([{ "lines": [["R1C1", "R1C2"]] }]);
        assert_eq!(grid(&drawn.to_string()).unchecked(), unchecked);
    }
}

#[test]
fn a_short_killer_may_have_one_kind_of_pointer() {
    assert_eq!(grid(&"F<<".repeat(27)).rules().len(), 27);
}
