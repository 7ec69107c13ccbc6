//! `sudoku27 autograder`

use crate::answer::Answer;
use crate::common::Common;
use crate::{backup, defaults, io};
use std::io::{Cursor, Write};
use std::path::PathBuf;
use sudoku27::{Error, Plan};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

#[derive(clap::Args)]
pub struct Arguments {
    /// The zip to write
    file: PathBuf,
    /// The seed of the test grids [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The plan that the programs should follow
    #[arg(long, value_name = "11|27", default_value = "27", value_parser = crate::common::plan)]
    threads: Plan,
    /// A sudoku27 for x86-64 Linux, to go in the zip [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let own = || std::env::current_exe().map_err(|cause| Error::new("io", cause.to_string()));
    let path = arguments.binary.clone().map_or_else(own, Ok)?;
    let binary = std::fs::read(&path)
        .map_err(|cause| io::about(&path, Error::new("io", cause.to_string())))?;
    // An ELF file's machine is at byte 18.
    if !infer::app::is_elf(&binary) || binary.get(18) != Some(&0x3e) {
        let message = "Gradescope runs x86-64 Linux, and this is no program for that. Give --binary the \
                       sudoku27 from a release's Linux archive, or take the zip from the Course kit page.";
        return Err(io::about(&path, Error::new("bad-option", message)));
    }
    let seed = defaults::seed_or_random(arguments.seed);
    let scripts = sudoku27::autograder_scripts(seed, arguments.threads);
    let files = scripts
        .iter()
        .map(|(name, text)| (*name, text.as_bytes()))
        .chain([("sudoku27", &binary[..])]);
    let zip = zip_of(files).map_err(|cause| io::cannot_write(&arguments.file, cause))?;
    backup::write(&arguments.file, &zip)
        .map_err(|cause| io::cannot_write(&arguments.file, cause))?;
    if common.json {
        io::print_json(&serde_json::json!({ "seed": seed }))?;
    }
    io::tell(&format!("wrote {}. Upload it to Gradescope as it is.", arguments.file.display()));
    Ok(Answer::Yes)
}

fn zip_of<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(
            name,
            SimpleFileOptions::default().unix_permissions(0o755).compression_level(Some(1)),
        )?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}
