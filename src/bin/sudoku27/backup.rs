//! Writes a file without losing what was there.

use crate::io;
use std::fs::{self, File};
use std::io::{ErrorKind, Result, Write};
use std::path::{Path, PathBuf};

/// Makes the folder if need be. A file with other content is copied first, and that is told.
pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match fs::read(path) {
        Ok(old) if old == content => return Ok(()),
        Ok(old) => {
            let copy = keep(path, &old)?;
            io::tell(&format!("note: kept the old {} as {}", path.display(), copy.display()));
        }
        Err(cause) if cause.kind() == ErrorKind::NotFound => {}
        Err(cause) => return Err(cause),
    }
    fs::write(path, content)
}

/// Writes `PATH.N.bak`, with the first N that is free.
fn keep(path: &Path, content: &[u8]) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let mut copy = path.as_os_str().to_owned();
        copy.push(format!(".{number}.bak"));
        match File::create_new(&copy) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(content).map(|()| copy.into()),
        }
    }
}
