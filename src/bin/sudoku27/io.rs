//! Files and the terminal.

use serde::Serialize;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use sudoku27::{Error, Grid, Note, Parsed, Reading, Source};

const MAX_BYTES: u64 = sudoku27::MAX_BYTES as u64;

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Reads a file that holds one puzzle, and tells its notes.
pub fn read_grid(path: &Path, reading: Reading) -> Result<Grid, Error> {
    let parsed = Source::of(&read_bytes(path)?).and_then(|source| source.parse_one(reading));
    Ok(noted(path, parsed)?.remove(0))
}

/// Reads a puzzle's file and that of its givens, and tells their notes.
pub fn read_with_givens(
    puzzle: &Path,
    givens: &Path,
    reading: Reading,
) -> Result<(Grid, Grid), Error> {
    let read = |path: &Path, bytes: &Result<Vec<u8>, Error>, notes: &mut Vec<Note>, reading| {
        let source = Source::of(bytes.as_ref().map_err(Error::clone)?);
        let mut parsed = source
            .and_then(|source| source.parse_one(reading))
            .map_err(|error| about(path, error))?;
        *notes = parsed.notes;
        Ok(parsed.puzzles.remove(0).grid)
    };
    let (puzzle_bytes, givens_bytes) = (Ok(read_bytes(puzzle)?), read_bytes(givens));
    let (mut puzzle_notes, mut givens_notes) = (Vec::new(), Vec::new());
    let both = sudoku27::read_with_givens(
        reading,
        |reading| read(puzzle, &puzzle_bytes, &mut puzzle_notes, reading),
        |reading| read(givens, &givens_bytes, &mut givens_notes, reading),
    );
    tell_notes(puzzle, &puzzle_notes);
    both.inspect(|_| tell_notes(givens, &givens_notes))
        .map_err(|error| if error.code == "bad-givens" { about(givens, error) } else { error })
}

/// Reads every puzzle of a file, and tells its notes.
pub fn read_grids(path: &Path, reading: Reading) -> Result<Vec<Grid>, Error> {
    noted(path, sudoku27::parse(&read_bytes(path)?, reading))
}

fn noted(path: &Path, parsed: Result<Parsed, Error>) -> Result<Vec<Grid>, Error> {
    let parsed = parsed.map_err(|error| about(path, error))?;
    tell_notes(path, &parsed.notes);
    Ok(parsed.puzzles.into_iter().map(|puzzle| puzzle.grid).collect())
}

fn tell_notes(path: &Path, notes: &[Note]) {
    for note in notes {
        let line = note.line.map(|line| format!(" on line {line}")).unwrap_or_default();
        tell(&format!("{}: note{line}: {}", path.display(), note.message));
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    // A file says how long it is; a pipe has to be read to the limit.
    let is_long =
        path != Path::new("-") && path.metadata().is_ok_and(|file| file.len() > MAX_BYTES);
    if !is_long {
        open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| about(path, Error::new("io", cause.to_string())))?;
    }
    if is_long || bytes.len() as u64 > MAX_BYTES {
        return Err(about(path, Error::new("too-large", "This is more than 64 MB.")));
    }
    Ok(bytes)
}

/// An error with the name of its file, and with the command that would take that file.
pub fn about(path: &Path, mut error: Error) -> Error {
    let cure = match error.code {
        "many-puzzles" => " Use `sudoku27 batch` for a file of many.",
        "too-large" if error.line.is_none() => " Use `sudoku27 batch` for one puzzle a line.",
        "unknown-rule" => " Use --skip-unknown to check the rest.",
        _ => "",
    };
    error.message = format!("{}: {error}{cure}", path.display());
    error
}

pub fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new("io", format!("Cannot write {}: {cause}", path.display()))
}

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// Writes to standard output. A reader that has left, as `head` does, is no error.
pub fn print(text: &str) -> Result<(), Error> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new("io", format!("Cannot write the output: {cause}")))
        }
        written => {
            READER_HAS_LEFT.fetch_or(written.is_err(), Ordering::Relaxed);
            Ok(())
        }
    }
}

/// Whether a long command may as well stop.
pub fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Ordering::Relaxed)
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results are plain data")
}

pub fn print_json(value: &impl Serialize) -> Result<(), Error> {
    print(&(json(value) + "\n"))
}

/// What leads from the output so far to a field of the JSON object that ends it.
static BEFORE_FIELD: Mutex<&str> = Mutex::new("{");

/// Prints a part of a JSON object. `before_field` is what would then have to come before one
/// more field of that object, so that an error can still end it properly.
pub fn print_json_part(text: &str, before_field: &'static str) -> Result<(), Error> {
    *BEFORE_FIELD.lock().expect("no thread panics with the lock") = before_field;
    print(text)
}

/// Prints `{"error":…}`, or ends the object under way with that field.
pub fn print_json_error(error: &Error) {
    let before = BEFORE_FIELD.lock().expect("no thread panics with the lock");
    // If this fails too, the words are still on standard error.
    let _ = print(&format!("{before}\"error\":{}}}\n", json(error)));
}

/// Writes a line to standard error. Control characters, as from a file's name, are spelled out.
pub fn tell(message: &str) {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let _ = writeln!(io::stderr(), "sudoku27: {}", message.chars().map(spell).collect::<String>());
}
