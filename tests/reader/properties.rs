//! Random grids in random spellings. Set READER_ROUNDS for a longer run.

use crate::common::{Random, assert_round_trip, every_shape};
use crate::spelling::{Spelling, puzzle, savings};
use crate::{fixtures, grids};
use sudoku27::{Grid, Plan, Reading, Shape, check_report, parse};

fn rounds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("READER_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

pub fn case(seed: u64) -> (Random, Spelling, Grid) {
    let mut random = Random::new(seed);
    let mut shape =
        if seed.is_multiple_of(2) { Shape::CLASSIC } else { random.pick(&every_shape()) };
    let mut spelling = Spelling::new(&mut random, shape);
    while !spelling.shows_boxes() && Ok(shape) != Shape::for_size(shape.size()) {
        shape = Shape::for_size(shape.size()).unwrap();
        spelling = Spelling::new(&mut random, shape);
    }
    let grid = puzzle(&mut random, shape);
    (random, spelling, grid)
}

/// Runs every seed, and shows the shortest of the failures.
pub fn check(usual: u64, failure: impl Fn(u64) -> Option<String>) {
    let mut failures: Vec<String> = rounds(usual).filter_map(failure).collect();
    failures.sort_by_key(String::len);
    let shown: Vec<&str> =
        failures.iter().step_by(failures.len() / 8 + 1).map(|f| &f[..]).collect();
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), shown.join("\n"));
}

#[test]
fn any_grid_in_any_spelling_reads_back() {
    check(3000, |seed| {
        let (mut random, spelling, grid) = case(seed);
        let text = spelling.write(&spelling.cells(&grid));
        let read = grids(&savings(&text)[random.below(8)]);
        (read != Ok(vec![grid])).then(|| format!("seed {seed}: {:?}\n{text}", read.err()))
    });
}

#[test]
fn no_break_spaces_saved_as_latin_1_read_back() {
    for seed in [3040, 3544, 12046] {
        let (_, spelling, grid) = case(seed);
        let [.., latin] = savings(&spelling.write(&spelling.cells(&grid)));
        assert!(latin.contains(&0xa0));
        assert_eq!(grids(&latin), Ok(vec![grid]), "seed {seed}");
    }
}

#[test]
fn bullets_and_no_break_spaces_in_windows_1252_read_back() {
    let text = crate::fixtures::NINE.replace(' ', "\n");
    let cell = |byte| match byte {
        b'.' => vec![0x95, 0xa0],
        b'\n' => vec![byte],
        _ => vec![byte, 0xa0],
    };
    let bytes: Vec<u8> = text.bytes().flat_map(cell).collect();
    assert!(bytes.contains(&0x95));
    for title in [&b""[..], b"# \x93Tr\xe8s difficile\x94 \xa9 2020\n"] {
        assert_eq!(grids(&[title, &bytes].concat()), Ok(grids(text.as_bytes()).unwrap()));
    }
}

#[test]
fn a_title_in_any_code_page_is_a_title() {
    let text = crate::fixtures::NINE.replace(' ', "\n");
    for (encoding, title) in [
        (encoding_rs::SHIFT_JIS, "数独問題"),
        (encoding_rs::GBK, "数独题目"),
        (encoding_rs::IBM866, "Новая задача"),
    ] {
        let titled = format!("{title} 1\n{text}\n\n{title} 2\n{text}\n");
        assert_eq!(grids(&encoding.encode(&titled).0), Ok(grids(titled.as_bytes()).unwrap()));
    }
}

#[test]
fn utf_16_without_a_mark_reads_back_whatever_it_starts_with() {
    let digits = crate::fixtures::NINE.replace(' ', "\r\n");
    let letter = |at: u8| char::from(b'A' + (at / 16 * 4 + at / 64 + at % 16) % 16);
    let letters: String =
        (0..=255).flat_map(|at| [letter(at), if at % 16 == 15 { '\n' } else { ' ' }]).collect();
    for text in [digits, letters, ".".repeat(81)] {
        for title in ["", "Level 2\n", "数独\n", "\u{3000}\u{3000}最开心\n", "┌─────────┐\n"]
        {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes = Vec::from_iter(format!("{title}{text}").encode_utf16().flat_map(order));
                assert_eq!(grids(&bytes), Ok(grids(text.as_bytes()).unwrap()), "{title}{text}");
            }
        }
    }
}

#[test]
fn several_grids_in_one_spelling_read_back() {
    check(1000, |seed| {
        let (mut random, spelling, grid) = case(seed);
        let shape = grid.shape();
        let all = vec![grid, puzzle(&mut random, shape), puzzle(&mut random, shape)];
        let texts: Vec<String> =
            all.iter().map(|grid| spelling.write(&spelling.cells(grid))).collect();
        let text = texts.join("\n");
        let read = grids(text.as_bytes());
        (read != Ok(all)).then(|| format!("seed {seed}: {:?}\n{text}", read.err()))
    });
}

#[test]
fn a_lost_cell_or_row_or_a_junk_cell_is_an_error() {
    check(4000, |seed| {
        let (mut random, spelling, grid) = case(seed);
        let (mut rows, size) = (spelling.cells(&grid), grid.size());
        let mut place = || {
            let any = random.below(size);
            random.pick(&[0, size - 1, any])
        };
        let (row, column) = (place(), place());
        let is_symbols = rows.concat().iter().all(|cell| cell.len() == 1);
        let damage = random.below(3);
        match damage {
            0 => drop(rows[row].remove(column)),
            1 => drop(rows.remove(row)),
            _ if is_symbols => rows[row][column] = random.pick(&["@", "é", "$"]).into(),
            _ => rows[row][column] = random.pick(&["7z", "2.5", "abc", "@", "-7"]).into(),
        }
        let text = spelling.write(&rows);
        let parsed = parse(text.as_bytes(), Reading::default()).ok()?;
        // Some damage leaves the very text of a whole grid, and then that grid is the right reading.
        let mut left: Vec<Vec<u8>> = grid.cells().chunks(size).map(<[u8]>::to_vec).collect();
        if damage == 0 {
            left[row].remove(column);
        } else {
            left.remove(row);
        }
        let is_right =
            |cells: Vec<u8>| parsed.puzzles.len() == 1 && parsed.puzzles[0].grid.cells() == cells;
        (damage == 2 || !spelling.whole_readings(&left).into_iter().any(is_right)).then(|| {
            format!("seed {seed}, damage {damage} at {row},{column}: {}\n{text}", parsed.layout)
        })
    });
}

#[test]
fn mutated_input_never_panics() {
    let mut samples: Vec<Vec<u8>> = fixtures::all().into_iter().map(|(_, bytes)| bytes).collect();
    samples.extend(
        (0..600)
            .map(case)
            .filter(|(_, _, grid)| grid.size() <= 12)
            .map(|(_, spelling, grid)| spelling.write(&spelling.cells(&grid)).into_bytes()),
    );
    let pieces: Vec<&str> =
        "\n~\r~\t~,~;~ ~|~\"~'~[~]~{~}~(~:~#~//~/*~-~.~0~1~9~x~A~é~║~\u{feff}~\0~E+80~<game data=\"~Row ~16x16~2 3\n~,,,,,,,,\n"
            .split('~')
            .collect();
    let mut random = Random::new(1);
    for round in rounds(6000) {
        let mut bytes = samples[random.below(samples.len())].clone();
        for _ in 0..=random.below(6) {
            let at = random.below(bytes.len() + 1);
            let longest = random.pick(&[1, 3, 40, 400]);
            let end = bytes.len().min(at + 1 + random.below(longest));
            let other = &samples[random.below(samples.len())];
            let new = match random.below(6) {
                0 => vec![],
                1 => vec![random.below(256) as u8],
                2 => bytes[at..end].repeat(2),
                3 => other[random.below(other.len() + 1)..].iter().take(longest).copied().collect(),
                4 => [random.pick(&pieces).as_bytes(), &bytes[at..end]].concat(),
                _ => random.pick(&pieces).repeat(1 + random.below(longest.min(40))).into(),
            };
            bytes.splice(at..end, new);
        }
        let drive = || {
            // A student's output is any text, too.
            let _ = check_report(&bytes, None, Plan::PerRegion, Reading::default());
            match parse(&bytes, Reading::default()) {
                Ok(parsed) if round % 8 == 0 => assert_round_trip(&parsed.puzzles[0].grid),
                Ok(parsed) => assert!(!parsed.puzzles.is_empty() && parsed.notes.len() < 40),
                Err(error) => assert!(!error.message.contains(char::is_control), "{error:?}"),
            }
        };
        std::panic::catch_unwind(drive)
            .unwrap_or_else(|_| panic!("on {:?}", String::from_utf8_lossy(&bytes)));
    }
}
