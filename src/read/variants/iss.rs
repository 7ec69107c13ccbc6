//! The text of the Interactive Sudoku Solver: a run of `.Name~argument~argument`.

use super::draft::Draft;
use super::{link, map};
use crate::Error;
use crate::read::text::{first_line, lines, offset, quote};
use crate::rules::places;
use std::collections::BTreeSet;
use std::ops::Range;

const FORMAT: &str = "ISS text";
/// In bytes. A thousand rules take about 50,000.
pub const MAX_TEXT: usize = 200_000;

const ENDS: [char; 8] = [' ', '\t', ',', ';', '"', '\'', '`', '('];

/// Where the text is on a line. Spaces may stand inside it.
pub fn on_line(line: &str) -> Option<Range<usize>> {
    let is_start = |&(at, _): &(usize, &str)| {
        let word = line[at..].split(ENDS).next().unwrap_or("");
        let name = word.trim_start_matches('.').split(['~', '.']).next().unwrap_or("");
        let is_name = name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphabetic);
        // With no argument, it may be a word of a title.
        let is_flag = ["Anti", "Windoku", "Disjoint", "NoBoxes", "Strict"]
            .iter()
            .any(|it| name.starts_with(it));
        let is_alone =
            name.len() > 3 && name.contains(char::is_lowercase) && word.len() == line.trim().len();
        let is_word = is_name && (is_flag || is_alone) && !word.starts_with("..");
        is_word
            || ((is_name || name.is_empty())
                && word.contains('~')
                && word.contains(char::is_alphanumeric))
    };
    let dots = line.match_indices('.');
    let mut dots = dots.filter(|&(at, _)| at == 0 || line[..at].ends_with(ENDS));
    let (start, _) = dots.find(is_start)?;
    let mut end = start;
    for word in line[start..].split([' ', '\t']).filter(|word| !word.is_empty()) {
        let is_name =
            word.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_uppercase));
        let goes_on = end == start
            || is_name
            || line[..end].ends_with('~')
            || (word.contains('~') && !word.contains('/'));
        if !goes_on {
            break;
        }
        let length =
            word.find([',', ';', '"', '\'', '`', ')']).filter(|&at| !word[at..].contains("~R"));
        end = offset(line, word) + length.unwrap_or(word.len());
        if length.is_some() {
            break;
        }
    }
    // Whatever is wrong in between, no cell after it may be lost.
    let field = line[end..].split('\t').next().unwrap_or("");
    Some(start..if field.contains("~R") { end + field.len() } else { end })
}

pub fn find(text: &str) -> Option<(Range<usize>, Result<Draft, Error>)> {
    let range = on_line(first_line(text).0)?;
    Some((range.clone(), read(&text[range], None)))
}

/// The text of a link on the first line of a text, which may go on in the lines below.
pub fn in_link(text: &str) -> Option<(Range<usize>, String)> {
    let line = first_line(text).0;
    let at = line.find("?q=")?;
    let start = offset(line, line[..at].rsplit(link::ends_link).next()?);
    let is_end = |c: char| c.is_whitespace() || "\"&#)],;".contains(c);
    let (mut query, mut end) = (String::new(), at);
    for (number, line) in lines(&text[at + 3..], 1).take(MAX_TEXT / 50) {
        let line = line.trim_start_matches(if number > 1 { &[' ', '>'][..] } else { &[] });
        let word = line.split(is_end).next().unwrap_or("");
        let is_rest = word.contains(['~', '%'])
            || word.starts_with('.')
            || (!word.is_empty() && word.len() == line.trim_end().len() && word.len() < 16);
        if number > 1 && (!is_rest || word.contains([':', '?'])) {
            break;
        }
        query += word;
        end = offset(text, word) + word.len();
        if word.len() < line.trim_ascii_end().len() {
            break;
        }
    }
    let query = link::unescape(&query.replace('+', " "));
    // Search engines have the same parameter.
    let is_mine = line[start..at].contains("Sudoku-Solver")
        || on_line(query.trim()).is_some_and(|it| it.start == 0);
    is_mine.then_some((start..end, query))
}

/// `base` is what the parts in other formats say.
pub fn read(text: &str, base: Option<Draft>) -> Result<Draft, Error> {
    if text.len() > MAX_TEXT {
        return Err(Error::new(
            "too-large",
            format!("The ISS text is over {MAX_TEXT} characters."),
        ));
    }
    let text: String = text.split_whitespace().collect();
    let statements = text.split('.').filter(|statement| !statement.is_empty());
    let statements: Vec<Vec<&str>> = statements.map(|it| it.split('~').collect()).collect();
    let mut puzzle = Puzzle { draft: start(&statements, base)?, maps: Vec::new() };
    let mut depth = 0usize;
    for statement in &statements {
        let (name, arguments) = (statement[0], &statement[1..]);
        match name {
            "Or" | "And" | "Replicate" => {
                depth += 1;
                puzzle.draft.unknown.push(format!("a group of rules (.{name})"));
            }
            "End" => depth = depth.saturating_sub(1),
            // A rule inside a group need not hold.
            _ if depth > 0 => {}
            _ => puzzle.statement(name, arguments).ok_or_else(|| {
                let (found, size) = (quote(&format!(".{}", statement.join("~"))), puzzle.draft.size());
                Error::new("bad-rule", format!("Found {found}, whose cells or numbers do not fit that rule in a {size}×{size} grid."))
            })?,
        }
    }
    Ok(puzzle.finish())
}

fn start(statements: &[Vec<&str>], base: Option<Draft>) -> Result<Draft, Error> {
    let bad = |cause: &str| Error::new("bad-size", format!("The .Shape {cause}."));
    let mut shapes = statements.iter().filter(|statement| statement[0] == "Shape");
    let Some(shape) = shapes.next() else {
        return base
            .map_or_else(|| Draft::new(FORMAT, 9), |base| Ok(Draft { format: FORMAT, ..base }));
    };
    let sides =
        shape.get(1).and_then(|sides| sides.split_once('x')).filter(|sides| sides.0 == sides.1);
    let size = sides
        .and_then(|sides| sides.0.parse().ok())
        .ok_or_else(|| bad("must be a square, such as 6x6"))?;
    if shapes.any(|other| other != shape) || base.as_ref().is_some_and(|base| base.size() != size) {
        return Err(bad("does not agree with another part of the text"));
    }
    // With other values, a row need not hold each of them, and no rule could be trusted.
    if shape.get(2).is_some_and(|values| {
        ![format!("{size}"), format!("1-{size}"), String::new()].contains(&(*values).into())
    }) {
        return Err(bad(&format!("has other values than 1 to {size}, which is not supported")));
    }
    Ok(Draft { format: FORMAT, ..base.map_or_else(|| Draft::new(FORMAT, size), Ok)? })
}

struct Puzzle {
    draft: Draft,
    /// The regions of each `.Jigsaw`.
    maps: Vec<Vec<Vec<usize>>>,
}

impl Puzzle {
    fn line(&self, name: &str) -> Option<usize> {
        let line = usize::from_str_radix(name, 17).ok().filter(|_| name.len() == 1)?;
        (1..=self.draft.size()).contains(&line).then(|| line - 1)
    }

    fn cell(&self, name: &str) -> Option<usize> {
        let (row, column) = name.strip_prefix(['R', 'r'])?.split_at_checked(1)?;
        Some(self.line(row)? * self.draft.size() + self.line(column.strip_prefix(['C', 'c'])?)?)
    }

    fn cells(&self, names: &[&str]) -> Option<Vec<usize>> {
        names.iter().map(|name| self.cell(name)).collect()
    }

    fn values<'a>(&self, words: impl Iterator<Item = &'a str>) -> Option<Vec<u8>> {
        let fits = |&value: &u8| (1..=self.draft.size()).contains(&value.into());
        words.map(|word| word.parse().ok().filter(fits)).collect()
    }

    /// Nothing if it is malformed.
    fn statement(&mut self, name: &str, arguments: &[&str]) -> Option<()> {
        let size = self.draft.size();
        let number = arguments.first().and_then(|first| first.parse::<u32>().ok());
        let after = arguments.get(1..).unwrap_or_default();
        let plain = |name| match name {
            "Thermo" => Some("thermometer"),
            "Arrow" => Some("arrow"),
            "Renban" => Some("renban"),
            "Palindrome" => Some("palindrome"),
            "Between" => Some("between"),
            "RegionSumLine" => Some("region-sum"),
            "AllDifferent" => Some("extra-region"),
            _ => None,
        };
        match (name, arguments) {
            ("Shape", _) => {}
            ("" | "Given" | "Givens", _) => {
                arguments.iter().try_for_each(|clue| self.clue(clue))?
            }
            ("AntiKnight", []) => self.draft.flag("anti-knight"),
            ("AntiKing", []) => self.draft.flag("anti-king"),
            ("AntiConsecutive", []) => self.draft.flag("non-consecutive"),
            ("DisjointSets", []) => self.draft.flag("disjoint-groups"),
            ("NoBoxes", []) => self.draft.flag("no-boxes"),
            ("StrictXV", []) => self.draft.flag("all-xv"),
            ("StrictKropki", []) => ["all-white-dots", "all-black-dots"]
                .into_iter()
                .for_each(|kind| self.draft.flag(kind)),
            ("Windoku", []) => self.draft.add_windows(),
            ("Diagonal", [way]) => {
                let which = ["-1", "1"].iter().position(|known| known == way)?;
                self.draft.add("diagonal", places::diagonals(size)[which].clone());
            }
            ("Jigsaw", [.., labels]) => {
                let labels =
                    Some(labels.as_bytes()).filter(|labels| labels.len() == size * size)?;
                self.maps.push(map::regions(labels, size).ok()?);
            }
            ("Cage", _) => {
                let (cells, sum) = (self.cells(after)?, Some(number?).filter(|&sum| sum > 0));
                let distinct = Vec::from_iter(BTreeSet::from_iter(cells.iter().copied()));
                if distinct.len() == cells.len() {
                    self.draft.add("cage", cells).sum = sum;
                } else {
                    // A cell that is listed twice counts twice in the sum.
                    self.draft.add("cage", distinct);
                    sum.inspect(|_| self.draft.add("sum", cells).sum = sum);
                }
            }
            ("Sum", [first, ..]) if first.contains(['_', '-']) => {
                self.draft.unknown.push("a sum with factors".into())
            }
            ("Sum", _) => {
                let cells = self.cells(after)?;
                self.draft.add("sum", cells).sum = Some(number?);
            }
            ("PillArrow", _) => {
                let (mut cells, bulb) = (self.cells(after)?, number? as usize);
                // A pill is read from left to right and downwards, however it was drawn.
                cells.get_mut(..bulb)?.sort_unstable();
                self.draft.add("arrow", cells).bulb = (bulb != 1).then_some(bulb);
            }
            ("Whisper", _) => {
                let cells = self.cells(if number.is_some() { after } else { arguments })?;
                self.draft.add("whisper", cells).value =
                    number.or(Some(5)).filter(|&gap| gap as usize != size.div_ceil(2));
            }
            ("WhiteDot", _) => self.pairs("white-dot", None, arguments)?,
            ("BlackDot", _) => self.pairs("black-dot", None, arguments)?,
            ("X", _) => self.pairs("xv", Some(10), arguments)?,
            ("V", _) => self.pairs("xv", Some(5), arguments)?,
            ("Quad", _) => {
                let corner = self
                    .cell(arguments.first()?)
                    .filter(|&cell| cell % size + 1 < size && cell / size + 1 < size)?;
                let values = self.values(after.iter().copied())?;
                self.draft
                    .add("quadruple", [0, 1, size, size + 1].map(|step| corner + step).into())
                    .values = Some(values);
            }
            ("Sandwich", _) => {
                let [name] = after else { return None };
                let (way, line) = name.split_at_checked(1)?;
                let (line, is_row) =
                    (self.line(line)?, ["C", "R"].iter().position(|it| *it == way)? == 1);
                let cells =
                    (0..size).map(|at| if is_row { line * size + at } else { at * size + line });
                self.draft.add("sandwich", cells.collect()).sum = Some(number?);
            }
            ("LittleKiller", _) => {
                let [start] = self.cells(after)?[..] else { return None };
                self.draft.add("little-killer", diagonal_from(start, size)?).sum = Some(number?);
            }
            ("Diagonal" | "Jigsaw", _) => return None,
            _ => match plain(name) {
                Some(kind) => {
                    let cells = self.cells(arguments)?;
                    self.draft.add(kind, cells);
                }
                None => {
                    name.chars().all(char::is_alphanumeric).then_some(())?;
                    self.draft.unknown.push(format!(".{name}"));
                }
            },
        }
        Some(())
    }

    /// `R1C1_5`, or `R1C1_2_4` for a cell's candidates.
    fn clue(&mut self, clue: &str) -> Option<()> {
        let (name, values) = clue.split_once('_')?;
        let (cell, values) = (self.cell(name)?, self.values(values.split('_'))?);
        match values[..] {
            [value] if [0, value].contains(&self.draft.cells[cell]) => {
                self.draft.cells[cell] = value
            }
            _ => self.draft.add("candidates", vec![cell]).values = Some(values),
        }
        Some(())
    }

    /// A mark between each two of the cells that are side by side.
    fn pairs(&mut self, kind: &str, sum: Option<u32>, names: &[&str]) -> Option<()> {
        let (cells, size, before) = (self.cells(names)?, self.draft.size(), self.draft.rules.len());
        for cell in BTreeSet::from_iter(cells.iter().copied()) {
            let next =
                [cell + 1, cell + size].into_iter().skip(usize::from((cell + 1) % size == 0));
            next.filter(|next| cells.contains(next))
                .for_each(|next| self.draft.add(kind, vec![cell, next]).sum = sum);
        }
        (self.draft.rules.len() > before).then_some(())
    }

    /// A `.Jigsaw` keeps the boxes, unless they are taken away.
    fn finish(self) -> Draft {
        let Self { mut draft, maps } = self;
        let mut maps = maps.into_iter();
        if (draft.has("no-boxes") || !draft.shape.has_boxes()) && !draft.has("region") {
            draft.flag("no-boxes");
            if let Some(regions) = maps.next() {
                draft.rules.retain(|rule| rule.kind != "no-boxes");
                draft.set_regions(regions);
            }
        }
        maps.flatten().for_each(|cells| _ = draft.add("extra-region", cells));
        draft
    }
}

/// A little killer goes down from the left and the top edge, and up from the other two.
fn diagonal_from(start: usize, size: usize) -> Option<Vec<usize>> {
    let (row, column, last) = (start / size, start % size, size - 1);
    let (length, step) = match () {
        () if column == 0 && row < last => (size - row, size as isize + 1),
        () if row == 0 => (column + 1, size as isize - 1),
        () if column == last => (row + 1, -(size as isize) - 1),
        () if row == last => (size - column, 1 - size as isize),
        () => return None,
    };
    Some((0..length).map(|at| start.wrapping_add_signed(at as isize * step)).collect())
}
