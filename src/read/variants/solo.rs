//! The game ids and saved games of Simon Tatham's Solo.

use super::draft::Draft;
use super::{link, map};
use crate::grid::cell_name;
use crate::read::text::{first_line, lines, offset};
use crate::{Error, Grid, Shape};
use std::ops::Range;

struct Params {
    /// The rows and the columns of a box.
    sides: [usize; 2],
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
}

fn bad(cause: &str) -> Error {
    Error::new("bad-game-id", format!("The game id {cause}."))
}

fn take_number(rest: &mut &str) -> Option<usize> {
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let number: u16 = digits.parse().ok()?;
    *rest = after;
    Some(number.into())
}

impl Params {
    /// From `3x3`, `3`, `9jx` or `2x3kadu`.
    fn of(mut text: &str) -> Option<Self> {
        let first = take_number(&mut text)?;
        let second = text
            .strip_prefix('x')
            .and_then(|mut after| take_number(&mut after).inspect(|_| text = after));
        let (flags, others) =
            text.split_at(text.bytes().take_while(|c| b"jxk".contains(c)).count());
        let is_jigsaw = flags.contains('j');
        let sides = [first, second.unwrap_or(if is_jigsaw { 1 } else { first })];
        let is_known = others.bytes().all(|c| b"rmda248tbieu".contains(&c));
        (is_known && (4..=Shape::MAX_SIZE).contains(&sides[0].saturating_mul(sides[1]))).then(
            || Self {
                sides,
                is_jigsaw,
                has_diagonals: flags.contains('x'),
                is_killer: flags.contains('k'),
            },
        )
    }

    fn parts(&self) -> usize {
        1 + usize::from(self.is_jigsaw) + 2 * usize::from(self.is_killer)
    }
}

/// A game id on the first line of a text, alone or at the end of a link.
pub fn find(text: &str) -> Option<(Range<usize>, Result<Draft, Error>)> {
    let line = first_line(text).0;
    let words = line.split(|c: char| !c.is_ascii_alphanumeric() && !"_,:#%.".contains(c));
    words.filter(|word| word.len() > 4).find_map(|word| {
        let plain = link::unescape(word);
        let (id, draft) = plain.match_indices([':', '#']).take(4).find_map(|(at, mark)| {
            let name = plain[..at].rsplit([',', '#', ':']).next()?;
            let (length, draft) = read(name, mark, &plain[at + 1..])?;
            Some((at - name.len()..at + 1 + length, draft))
        })?;
        let start = offset(text, word);
        Some((
            if plain == word {
                start + id.start..start + id.end
            } else {
                start..start + word.len()
            },
            draft,
        ))
    })
}

/// The game, and the length of its description. Nothing if it may be a name before a classic grid.
fn read(name: &str, mark: &str, rest: &str) -> Option<(usize, Result<Draft, Error>)> {
    let params = Params::of(name)?;
    let is_named = name.contains(['x', 'j', 'k']);
    let rest = rest.trim_end_matches('.');
    if mark == "#" {
        let cause = "is a random seed, which only Solo can turn into a puzzle. Choose Specific in its Game menu, and copy the id from there";
        let is_seed = is_named && rest.len() > 3 && rest.bytes().all(|c| c.is_ascii_digit());
        return is_seed.then(|| (rest.len(), Err(bad(cause))));
    }
    let parts: Vec<&str> = rest.split(',').take(params.parts()).collect();
    let draft = game(&params, &parts);
    let is_of_clues = |c: u8| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'_';
    let is_sure = params.parts() > 1
        || params.has_diagonals
        || (is_named
            && parts[0].bytes().all(is_of_clues)
            && parts[0].contains(|c| matches!(c, 'a'..='w')));
    (draft.is_ok() || is_sure).then(|| (parts.join(",").len(), draft))
}

/// The game that a saved file starts with. The moves after it are the player's.
pub fn saved(text: &str) -> Option<Result<Draft, Error>> {
    let field = |name: &str| {
        lines(text, 1).take(1000).find_map(|(_, line)| {
            let (key, rest) = line.split_once(':')?;
            Some(rest.split_once(':').filter(|_| key.trim() == name)?.1.trim())
        })
    };
    field("SAVEFILE")?;
    let params = field("CPARAMS").or(field("PARAMS")).and_then(Params::of);
    let (Some("Solo") | None, Some(params), Some(description)) =
        (field("GAME"), params, field("DESC"))
    else {
        let message = "The saved game is not one of Solo, or it lacks its PARAMS or its DESC.";
        return Some(Err(Error::new("bad-game-id", message)));
    };
    Some(game(&params, &Vec::from_iter(description.split(','))).map(|mut draft| {
        if field("MOVE").or(field("SOLVE")).is_some() {
            draft.notes.push(("entries-left-out", "The player's moves were left out.".into()));
        }
        Draft { format: "saved game of Solo", ..draft }
    }))
}

fn game(params: &Params, parts: &[&str]) -> Result<Draft, Error> {
    const FORMAT: &str = "game id of Solo";
    let ([rows, columns], mut rest) = (params.sides, parts.iter());
    let size = rows * columns;
    let mut next =
        |name: &str| rest.next().ok_or_else(|| bad(&format!("is cut short: it lacks its {name}")));
    // Boxes of one row are how Solo itself says that it is a jigsaw.
    let is_jigsaw = params.is_jigsaw || columns == 1;
    let mut draft = if is_jigsaw {
        Draft::new(FORMAT, size)?
    } else {
        Draft::of(FORMAT, Shape::new(rows, columns)?)
    };
    let clues = numbers(next("clues")?, size, "clues")?;
    let clue = |value: usize| u8::try_from(value).ok().filter(|&value| value <= Grid::MAX_VALUE);
    let clues = clues.into_iter().map(clue).collect::<Option<_>>();
    draft.cells = clues.ok_or_else(|| bad("has a clue that is too high"))?;
    if is_jigsaw {
        draft.set_regions(map::regions(&labels(next("regions")?, size, "regions")?, size)?);
    }
    if params.has_diagonals {
        draft.add_diagonals();
    }
    if params.is_killer {
        let cages = map::groups(labels(next("cages")?, size, "cages")?.into_iter().map(Some));
        let sums = numbers(next("sums")?, size, "sums")?;
        for cells in cages {
            let own = Vec::from_iter(cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0));
            let [sum] = own[..] else {
                return Err(bad(&format!(
                    "needs one sum for the cage at {}",
                    cell_name(cells[0], size)
                )));
            };
            draft.add("cage", cells).sum = Some(sum as u32);
        }
    }
    Ok(draft)
}

/// A number for each cell. A letter is a run of empty ones.
fn numbers(mut text: &str, size: usize, name: &str) -> Result<Vec<usize>, Error> {
    let mut numbers = Vec::new();
    while let Some(symbol) = text.bytes().next().filter(|_| numbers.len() <= size * size) {
        match symbol {
            b'a'..=b'z' => numbers.resize(numbers.len() + usize::from(symbol - b'a') + 1, 0),
            b'_' => {}
            _ => {
                let number = take_number(&mut text).filter(|&number| number > 0);
                numbers.push(
                    number.ok_or_else(|| bad(&format!("has a wrong character in its {name}")))?,
                );
                continue;
            }
        }
        text = &text[1..];
    }
    let cause =
        if numbers.len() < size * size { "is cut short: it has too few" } else { "has too many" };
    if numbers.len() == size * size {
        Ok(numbers)
    } else {
        Err(bad(&format!("{cause} cells in its {name}")))
    }
}

/// A label for each cell, from the walls between them.
fn labels(text: &str, size: usize, name: &str) -> Result<Vec<usize>, Error> {
    let edges = 2 * size * (size - 1);
    // Solo has written `z` for 25 open edges, and read it as 26.
    let walls = [25, 26].into_iter().find_map(|longest| {
        let mut walls = Vec::new();
        for symbol in text.bytes().take(edges + 2) {
            let open = match symbol {
                b'_' => 0,
                b'a'..=b'y' => usize::from(symbol - b'a') + 1,
                b'z' => longest,
                _ => return None,
            };
            walls.extend(std::iter::repeat_n(false, open).chain((symbol != b'z').then_some(true)));
        }
        (walls.len() == edges + 1).then_some(walls)
    });
    let walls =
        walls.ok_or_else(|| bad(&format!("has {name} that do not fit a {size}×{size} grid")))?;
    let mut labels = Vec::from_iter(0..size * size);
    for edge in (0..edges).filter(|&edge| !walls[edge]) {
        let (line, along) = (edge / (size - 1) % size, edge % (size - 1));
        let (cell, step) =
            if edge < edges / 2 { (line * size + along, 1) } else { (along * size + line, size) };
        let (kept, gone) = (labels[cell], labels[cell + step]);
        labels.iter_mut().filter(|label| **label == gone).for_each(|label| *label = kept);
    }
    Ok(labels)
}
