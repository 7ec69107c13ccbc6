//! SudokuPad's SCF: a 9×9 with a character for each clue and the blanks after it, and then flags.

use super::draft::Draft;
use super::setter::Setter;
use crate::Error;
use crate::read::text::quote;

const MAX_LENGTH: usize = 2000;

pub fn read(payload: &str) -> Result<Draft, Error> {
    let bad = |cause: String| Error::new("bad-link", format!("The link is damaged: {cause}."));
    if payload.len() > MAX_LENGTH {
        return Err(Error::new(
            "too-large",
            format!("An SCF link may have {MAX_LENGTH} characters."),
        ));
    }
    let (clues, mut flags) = payload.split_once('*').unwrap_or((payload, ""));
    let (mut draft, mut cells) = (Draft::new("SudokuPad link", 9)?, Vec::new());
    for symbol in clues.trim_end_matches(['.', ',', ')']).chars() {
        let index = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|known| known == symbol);
        let index =
            index.ok_or_else(|| bad(format!("{} is no clue", quote(&symbol.to_string()))))?;
        cells.push(index as u8 % 10);
        cells.extend(std::iter::repeat_n(0, index / 10));
    }
    if cells.iter().skip(81).any(|&value| value > 0) {
        return Err(bad("it has more than 81 cells".into()));
    }
    cells.resize(81, 0);
    draft.cells = cells;
    let mut setter = Setter::default();
    while let Some(flag) = flags.chars().next() {
        flags = &flags[flag.len_utf8()..];
        match flag {
            'x' => draft.add_diagonals(),
            'w' => draft.add_windows(),
            't' | 'a' => {
                _ = setter.says(if flag == 't' { "title" } else { "author" }, &text(&mut flags))
            }
            '*' | '.' | ',' | ')' => {}
            _ => draft.unknown.push(format!("the flag \"{flag}\"")),
        }
    }
    Ok(Draft { setter: Some(setter), ..draft })
}

/// Up to a star that is not doubled.
fn text(rest: &mut &str) -> String {
    let mut text = String::new();
    loop {
        let part;
        (part, *rest) = rest.split_once('*').unwrap_or((rest, ""));
        text += part;
        let Some(after) = rest.strip_prefix('*') else { return text };
        text.push('*');
        *rest = after;
    }
}
