//! A jigsaw as plain text: its clues, and a map with a label for the region of each cell.

use super::draft::{Draft, placed};
use super::map;
use super::spot::Spot;
use super::square::{self, Square};
use crate::read::cells::kind::{Kind, rule};
use crate::read::cells::row::{Row, Stroke};
use crate::read::notes::Findings;
use crate::read::text::{Place, first_line, is_comment, lines, offset, trim};
use crate::{Error, Shape};

/// A 16×16 with its map and its solution takes about 2,000.
const MAX_LINE: usize = 4000;

/// Whether a square is a map of regions, and no answer to the other.
fn is_map(square: &Square, other: &Square) -> bool {
    let (labels, size) = (square.labels(), square.size);
    let is_letter = |label: &u8| label.is_ascii_alphabetic() && !label.eq_ignore_ascii_case(&b'x');
    if other.labels().iter().any(is_letter)
        || labels.iter().filter(|&it| is_letter(it)).count() * 2 < labels.len()
    {
        // A few random values may well have patches, so a small map must be flawless.
        return map::is_no_answer(&labels, size) && (size > 7 || map::is_flawless(&labels, size));
    }
    // Beside clues in digits, letters are no answer, so their regions may be scattered.
    square.is_patchy() || (size <= 9 && map::regions(&labels, size).is_ok())
}

/// The jigsaw that two squares make, in either order.
fn of_pair(one: &Square, other: &Square, findings: &mut Findings) -> Option<Result<Draft, Error>> {
    let mut orders = [(one, other), (other, one)].into_iter().filter(|_| one.size == other.size);
    let (clues, map) = orders.find(|(clues, map)| is_map(map, clues) && !is_map(clues, map))?;
    let mut read = || {
        let mut draft = Draft::new("jigsaw map", map.size)?;
        let regions = map::regions(&map.labels(), map.size);
        draft.set_regions(regions.map_err(|error| placed(error, map.line()))?);
        Ok(Draft { cells: clues.values(findings)?, ..draft })
    };
    Some(read())
}

/// The squares of each size that a line has, largest first.
fn squares(line: &str, number: usize) -> impl Iterator<Item = Vec<Square<'_>>> {
    let sizes = (4..=Shape::MAX_VARIANT_SIZE).rev();
    let sizes = sizes.filter(move |size| (size * size..MAX_LINE).contains(&line.len()));
    sizes.map(move |size| square::on_line(line, number, size)).filter(|all| !all.is_empty())
}

/// The square whose first row is the first line of a text. Rules and empty lines may be inside.
pub fn block(text: &str, first: usize) -> Option<Square<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in lines(text, first).take(3 * Shape::MAX_VARIANT_SIZE) {
        let row = Row::split(Some(line).filter(|line| line.len() < 200)?, Place::start_of(number));
        let size = rows.first().unwrap_or(&row).cells.len();
        let is_rule = matches!(Kind::of(&row), Kind::Rule | Kind::Dashes)
            && !line.contains(char::is_alphanumeric);
        if !rows.is_empty() && (is_rule || trim(line).is_empty()) {
            continue;
        }
        let is_word = line.contains(char::is_lowercase)
            && line.contains(char::is_uppercase)
            && !line.contains(['x', 'X']);
        let is_cells =
            row.cells.iter().all(|cell| cell.token.is_cell() || cell.text.chars().count() <= 1);
        if row.cells.len() != size
            || !(4..=Shape::MAX_VARIANT_SIZE).contains(&size)
            || is_rule
            || is_word
            || !is_cells
            || is_comment(line)
        {
            return None;
        }
        rows.push(row);
        if rows.len() == size {
            return Some(Square { size, rows });
        }
    }
    None
}

/// The letters of a part of a line, if they repeat as a map's do and a word's or a grid's do not.
fn patches(text: &str) -> Option<Vec<u8>> {
    let letters: Vec<u8> =
        text.bytes().filter(|c| c.is_ascii_alphabetic() && c | 32 != b'x').collect();
    let is_in = |first: u8| letters.iter().all(|letter| (first..first + 16).contains(letter));
    let repeats = letters.windows(2).filter(|pair| pair[0] == pair[1]).count();
    (letters.len() >= 4 && (is_in(b'a') || is_in(b'A')) && repeats * 4 >= letters.len())
        .then_some(letters)
}

/// How many lines at the start of a text have a map in letters, and why that is no jigsaw. It is
/// asked when they make none, so that the clues do not pass for a classic grid.
pub fn leftover(text: &str) -> Option<(usize, Error)> {
    let is_map =
        |letters: &[u8]| letters.len() >= 16 && map::groups(letters.iter().map(Some)).len() > 2;
    let words = lines(text, 1).next()?.1.split(|c: char| !c.is_ascii_alphanumeric());
    let (count, letters) = match words
        .filter_map(|word| patches(word).filter(|it| it.len() + 2 >= word.len()))
        .find(|letters| is_map(letters))
    {
        Some(letters) => (1, letters),
        None => {
            let rows: Vec<_> =
                lines(text, 1).take(20).map_while(|(_, line)| patches(line)).collect();
            Some((rows.len(), rows.concat()))
                .filter(|(count, letters)| *count > 2 && is_map(letters))?
        }
    };
    let message = format!(
        "Found a map of regions with {} letters, but it makes no jigsaw. That needs a square of \
         clues, with 0 or a dot for an empty cell, and then a map of the same size.",
        letters.len()
    );
    Some((count, Error::new("bad-jigsaw", message)))
}

/// The square that a text starts with: a block of rows, or else a line with no other square.
pub fn squares_at(text: &str, line: usize) -> impl Iterator<Item = Square<'_>> {
    let first = first_line(text).0;
    let flat = squares(first, line).filter(|all| all.len() == 1).flatten();
    block(text, line).into_iter().chain(flat.take(1))
}

/// The squares that may be the next after this one, with the lines of words between them.
fn below<'a>(text: &'a str, first: usize, square: &Square) -> Vec<Square<'a>> {
    let (last, size, mut all) = (square.last_line(), square.size, Vec::new());
    for (number, line) in lines(text, first).skip(last + 1 - first).take(6) {
        all.extend(
            squares_at(&text[offset(text, line)..], number).filter(|next| next.size == size),
        );
        // A title such as "regions" may look like a row.
        let is_cells = line.matches(|c: char| c == '.' || c.is_ascii_digit()).count() > 3
            || patches(line).is_some();
        if is_cells && !is_comment(line) && rule(line) == Stroke::None {
            break;
        }
    }
    all.reverse();
    all
}

/// A jigsaw that starts on the first line of a text, with any solution that stands after it.
pub fn find(text: &str, line: usize, findings: &mut Findings) -> Option<Spot> {
    let values = |square: &Square| square.values(&mut Findings::default());
    let first = first_line(text).0;
    let on_line = squares(first, line).find_map(|all| {
        let (at, draft) =
            (1..all.len()).find_map(|at| Some((at, of_pair(&all[at - 1], &all[at], findings)?)))?;
        let second = all.get(at + 1).or(all[..at - 1].first()).map(values);
        let sides = [all[at - 1].rows[0].sides()[0], all[at].rows[0].sides()[1]];
        Some(Spot { second, ..Spot::of_draft(line, line, draft) }.beside(sides, findings))
    });
    on_line.or_else(|| {
        let (map, draft) = squares_at(text, line).find_map(|one| {
            let pair = |other| of_pair(&one, &other, findings).map(|draft| (other, draft));
            below(text, line, &one).into_iter().find_map(pair)
        })?;
        // A full grid that has a map of its own is the next puzzle.
        let has_map =
            |square: &Square| below(text, line, square).iter().any(|next| is_map(next, square));
        let is_answer = |square: &Square| {
            values(square).is_ok_and(|cells| !cells.contains(&0)) && !has_map(square)
        };
        let answer = below(text, line, &map)
            .into_iter()
            .find(|square| is_answer(square) && !is_map(square, square));
        let last_line = answer.as_ref().unwrap_or(&map).last_line();
        Some(Spot { second: answer.as_ref().map(values), ..Spot::of_draft(line, last_line, draft) })
    })
}
