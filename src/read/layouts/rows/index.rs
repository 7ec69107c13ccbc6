//! Lists the lines that may be rows, and groups them by the width of their grids.

use crate::read::cells::flat::{self, LONG};
use crate::read::cells::kind::Kind;
use crate::read::cells::row::{Row, Separator, commonest};
use crate::read::cells::token::Token;
use crate::read::text::{Place, first_line, is_comment, lines, offset};

/// A line that may be a row. It is small, since a file can have millions, and is split again later.
#[derive(Clone, Copy)]
pub struct Listed {
    pub start: u32,
    pub line: u32,
    /// Its count of cells, up to 255.
    pub width: u8,
    pub kind: Kind,
    /// Whether an empty line or a title comes before it.
    pub opens: bool,
    traits: u8,
}

const UNSEPARATED: u8 = 1;
const SHORT: u8 = 2;
const HAS_DASHES: u8 = 4;
const BARRED: u8 = 8;
const WHOLE_PUZZLE: u8 = 16;

impl Listed {
    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        first_line(&text[self.start as usize..]).0
    }

    pub fn row<'a>(&self, text: &'a str) -> Row<'a> {
        Row::split(self.text(text), Place::start_of(self.line as usize))
    }

    pub fn is_whole_puzzle(&self) -> bool {
        self.has(WHOLE_PUZZLE)
    }

    fn has(&self, traits: u8) -> bool {
        self.traits & traits != 0
    }
}

fn is_long_puzzle(row: &Row) -> bool {
    row.cells.len() > LONG && row.whole_size().is_some()
}

/// The last number of a line, between what stands before it and after it.
fn numbered(line: &str) -> Option<(&str, u32, &str)> {
    let (start, after) = line.split_at(line.trim_end_matches(|c: char| !c.is_ascii_digit()).len());
    let before = start.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((before, start[before.len()..].parse().ok()?, after))
}

pub fn list(text: &str) -> Vec<Listed> {
    let (mut listed, mut opens, mut after_rule) = (Vec::<Listed>::new(), true, false);
    let mut next_title = None;
    let after = |title| {
        numbered(title).map(|(before, number, after)| (before, number.saturating_add(1), after))
    };
    for (number, line) in lines(text, 1) {
        if line.len() < 3 || is_comment(line) {
            (opens, next_title) = (true, after(line).or(next_title));
            continue;
        }
        let row = Row::split(line, Place::start_of(number));
        let is_whole = line.len() > 60 && flat::rows(line, row.place).iter().any(is_long_puzzle);
        let mut kind = if is_whole { Kind::Cells } else { Kind::of(&row) };
        // Titles that count up stay titles when their digits outweigh their letters.
        let is_like_row = line.bytes().all(|byte| byte.is_ascii_digit())
            && listed.last().is_none_or(|last| usize::from(last.width) == row.cells.len());
        if kind == Kind::Text
            || (next_title.is_some() && numbered(line) == next_title && !is_like_row)
        {
            (kind, next_title) = (Kind::Text, after(line));
        }
        // Two rules in a row are the bottom of one frame and the top of the next.
        opens |= kind == Kind::Text || (kind == Kind::Rule && after_rule) || is_whole;
        after_rule = kind == Kind::Rule;
        if matches!(kind, Kind::Text | Kind::Rule) {
            continue;
        }
        let is_dash = |text| ["-", "_", "*", "--", "__", "–", "—"].contains(&text);
        let is_number = |token| matches!(token, Token::Number(1..));
        let is_short =
            row.used() <= 3 && row.cells[..row.used()].iter().all(|c| is_number(c.token));
        let traits = [
            (UNSEPARATED, row.separator == Separator::Nothing),
            (SHORT, is_short && kind == Kind::Cells),
            (HAS_DASHES, row.cells.iter().any(|cell| is_dash(cell.text))),
            (BARRED, row.separator == Separator::Bars),
            (WHOLE_PUZZLE, is_whole),
        ];
        listed.push(Listed {
            start: offset(text, line) as u32,
            line: number as u32,
            width: row.cells.len().min(255) as u8,
            kind,
            opens,
            traits: traits.iter().map(|&(bit, holds)| bit * u8::from(holds)).sum(),
        });
        opens = is_whole;
    }
    listed
}

fn usual_width(rows: &[Listed]) -> usize {
    let has_values = |row: &&Listed| !matches!(row.kind, Kind::Hollow | Kind::Dashes);
    match commonest(&mut rows.iter().filter(has_values).map(|row| row.width.into())) {
        0 => commonest(&mut rows.iter().map(|row| row.width.into())),
        width => width,
    }
}

/// The count of rows up to the next empty line or title.
pub fn paragraph_length(rows: &[Listed]) -> usize {
    rows.iter().skip(1).position(|row| row.opens).map_or(rows.len(), |more| more + 1)
}

/// The count of rows that are laid out as the first are. A square paragraph sets its own width.
pub fn stretch_length(rows: &[Listed]) -> usize {
    let (mut length, mut previous) = (0, None);
    while length < rows.len() {
        if rows[length].is_whole_puzzle() {
            return length.max(1);
        }
        let paragraph = &rows[length..length + paragraph_length(&rows[length..])];
        let width = usual_width(paragraph);
        let height = paragraph.iter().filter(|row| usize::from(row.width) == width).count();
        if height >= 3 {
            let is_square = height.is_multiple_of(width.max(1)) || height.abs_diff(width) == 1;
            if previous.is_some_and(|(other, square)| other != width && (square || is_square)) {
                break;
            }
            previous = Some((width, is_square));
        }
        length += paragraph.len();
    }
    length
}

/// Drops the lines that turn out to be titles or rules, beside the others. Returns the rest.
pub fn sift<'a>(rows: &'a mut [Listed], text: &str) -> &'a [Listed] {
    let width = usual_width(rows);
    let count = |test: &dyn Fn(&Listed) -> bool| rows.iter().filter(|row| test(row)).count();
    let filled = count(&|row| !matches!(row.kind, Kind::Hollow | Kind::Dashes));
    let is_unseparated =
        count(&|row| row.has(UNSEPARATED) && row.kind != Kind::Dashes) * 2 > filled;
    let is_wordy = count(&|row| row.kind == Kind::Wordy) * 2 > filled;
    let is_sparse = rows.iter().take(40).any(|row| row.row(text).has_inner_empties())
        || rows.iter().take(2 * width).filter(|row| row.has(SHORT)).count() > 3;

    let dash_is_blank = count(&|row| row.kind != Kind::Dashes && row.has(HAS_DASHES)) > 0;
    // Whether some rows make whole grids without the lines of dashes, and with them.
    let wholes = |rows: &[Listed]| {
        let wide = rows.iter().filter(|row| usize::from(row.width) == width);
        [wide.clone().filter(|row| row.kind != Kind::Dashes).count(), wide.count()]
            .map(|height| height.is_multiple_of(width.max(1)))
    };
    // The rules of nine grids add up to one more, so then the first grid tells.
    let [is_whole, dashes_complete] = match [&*rows, &rows[..paragraph_length(rows)]].map(wholes) {
        [[true, true], first @ [true, false]] => first,
        [all, _] => all,
    };
    let is_complete = is_whole && !dashes_complete;

    let in_one_style =
        count(&|row| row.has(UNSEPARATED) == is_unseparated && usize::from(row.width) == width);
    let is_whole_in_one_style = in_one_style.is_multiple_of(width.max(1));

    let (mut kept, mut opens) = (0, true);
    for at in 0..rows.len() {
        let mut row = rows[at];
        let is_blank = |row: &Listed| matches!(row.kind, Kind::Hollow | Kind::Dashes);
        let leads = opens || row.opens || (at < 8 && rows[..kept].iter().all(is_blank));
        let is_edge = leads || rows.get(at + 1).is_none_or(|next| next.opens);
        let distance = usize::from(row.width).abs_diff(width);
        let is_other_style = row.has(UNSEPARATED) != is_unseparated;
        if row.kind == Kind::Dashes {
            let may_be_row = dash_is_blank || (dashes_complete && !row.has(UNSEPARATED | BARRED));
            if distance > 0 || is_complete || !may_be_row {
                opens |= row.opens;
                continue;
            }
        }
        let is_title = match row.kind {
            Kind::Hollow => distance > 1,
            Kind::Wordy if row.has(UNSEPARATED) => is_edge && !is_wordy,
            Kind::Wordy => is_edge && (distance > 1 || is_other_style),
            _ if row.has(SHORT) && leads && !is_sparse && (width > 5 || distance == 0) => true,
            _ => is_edge && is_other_style && (distance > 0 || is_whole_in_one_style) && width > 3,
        };
        if is_title {
            opens = true;
            continue;
        }
        row.opens |= opens;
        (rows[kept], kept, opens) = (row, kept + 1, false);
    }
    &rows[..kept]
}
