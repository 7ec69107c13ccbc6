//! Grids in which a space is an empty cell. Only its column tells it from a separator, so the lines
//! are laid over each other, and each such space becomes a dot before the rows are read.

use super::text::{HEAVY_BAR, folded, is_digit, lines, offset};
use crate::Shape;

/// The text with those dots, and the first line that has one.
pub fn fill(text: &str) -> Option<(String, usize)> {
    let is_drawn = |c| matches!(c, b'1'..=b'9' | b' ' | b'|' | HEAVY_BAR);
    let is_rule = |line: &str| folded(line).all(|c| !c.is_ascii_alphanumeric());
    let (mut filled, mut passed, mut first) = (String::new(), 0, None);
    let mut all = lines(text, 1).peekable();
    while all.peek().is_some() {
        let is_part = |(_, line): &(usize, &str)| {
            line.len() < 160 && (folded(line).all(is_drawn) || is_rule(line))
        };
        let mut rows: Vec<_> = std::iter::from_fn(|| all.next_if(is_part)).collect();
        all.next();
        rows.retain(|(_, line)| !line.is_empty() && folded(line).all(is_drawn));
        let Some(columns) = columns(&mut rows) else { continue };
        for (number, line) in rows {
            filled += &text[passed..offset(text, line)];
            let width = line.chars().count().max(columns[columns.len() - 1] + 1);
            let padded = line.chars().chain(std::iter::repeat(' ')).take(width).enumerate();
            filled.extend(
                padded.map(
                    |(at, c)| if c.is_whitespace() && columns.contains(&at) { '.' } else { c },
                ),
            );
            passed = offset(text, line) + line.len();
            first.get_or_insert(number);
        }
    }
    first.map(|first| (filled + &text[passed..], first))
}

/// Where the cells of some rows stand, if spaces are among them. Drops the lines that are no rows.
fn columns(rows: &mut Vec<(usize, &str)>) -> Option<Vec<usize>> {
    let places = |line: &str, test: fn(u8) -> bool| -> Vec<usize> {
        folded(line).enumerate().filter(|&(_, c)| test(c)).map(|(at, _)| at).collect()
    };
    let digits = |line: &str| places(line, |c| c.is_ascii_digit());
    let bars = |line: &str| places(line, |c| c == b'|' || c == HEAVY_BAR);
    let drawn: Vec<&str> =
        rows.iter().map(|row| row.1).filter(|line| !line.trim().is_empty()).collect();
    let (frame, width) =
        (bars(drawn.first()?), drawn.iter().map(|line| line.chars().count()).max()?);
    let words = |line: &str| line.split(|c| !is_digit(c)).filter(|word| !word.is_empty()).count();
    let is_full = |count: &dyn Fn(&str) -> usize| {
        drawn.iter().all(|line| count(line) == count(drawn[0]))
            && count(drawn[0]) > 3
            && drawn.len().is_multiple_of(count(drawn[0]))
    };
    if is_full(&words)
        || is_full(&|line| digits(line).len())
        || drawn.iter().any(|line| bars(line) != frame)
    {
        return None;
    }
    let mut columns: Vec<usize> = (0..width)
        .filter(|at| {
            drawn.iter().any(|line| folded(line).nth(*at).is_some_and(|c| c.is_ascii_digit()))
        })
        .collect();
    let fits = |columns: &[usize], height: usize| {
        columns.len() <= 9
            && Shape::for_size(columns.len()).is_ok()
            && height.is_multiple_of(columns.len())
    };
    if !fits(&columns, drawn.len()) && !fits(&columns, rows.len()) {
        // A column may be empty from top to bottom. Between two bars, cells are evenly spaced.
        let pitch = columns.windows(2).map(|pair| pair[1] - pair[0]).min()?;
        let stack = |at: usize| frame.partition_point(|&bar| bar < at);
        let is_in_step = |at: &usize| {
            columns.iter().any(|&known| stack(known) == stack(*at) && known % pitch == at % pitch)
        };
        columns = (0..width).filter(|at| !frame.contains(at) && is_in_step(at)).collect();
    }
    if fits(&columns, drawn.len()) {
        rows.retain(|row| !row.1.trim().is_empty());
    }
    // Spaces at the end of a line could be cells that were lost.
    let has_hole = |line: &&str| {
        let (own, ends) = (digits(line), [frame.first(), frame.last()]);
        let (left, right) = (
            own.first().into_iter().chain(ends[0]).min(),
            own.last().into_iter().chain(ends[1]).max(),
        );
        columns
            .iter()
            .any(|at| !own.contains(at) && left.is_some_and(|left| left < at) && Some(at) < right)
    };
    (fits(&columns, rows.len()) && drawn.iter().any(has_hole)).then_some(columns)
}
