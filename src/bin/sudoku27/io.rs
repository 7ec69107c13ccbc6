//! Files and the terminal.

use serde::Serialize;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use sudoku27::{Error, Grid, Reading};

const MAX_BYTES: u64 = 64 << 20;

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn read_grid(path: &Path, reading: Reading) -> Result<Grid, Error> {
    let mut bytes = Vec::new();
    open(path)
        .and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| Error::new("io", cause.to_string()))
        .and_then(|_| sudoku27::read(&bytes, reading))
        .map_err(|error| Error::new(error.code, format!("{}: {error}", path.display())))
}

/// Writes to standard output. A reader that has left, as `head` does, is no error.
pub fn print(text: &str) -> Result<(), Error> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new("io", format!("Cannot write the output: {cause}")))
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl Serialize) -> Result<(), Error> {
    print(&(serde_json::to_string(value).expect("results are plain data") + "\n"))
}

/// Writes a line to standard error. Control characters, as from a file's name, are spelled out.
pub fn tell(message: &str) {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let _ = writeln!(io::stderr(), "sudoku27: {}", message.chars().map(spell).collect::<String>());
}
