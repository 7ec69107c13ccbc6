//! `sudoku27 marks`

use crate::answer::Answer;
use crate::common::Common;
use crate::io;
use std::fs::File;
use std::path::{Path, PathBuf};
use sudoku27::class::{self, Handed, HandedKind};
use sudoku27::{Error, Flag, Marks, Plan, StudentRule};
use walkdir::{DirEntry, WalkDir};

#[derive(clap::Args)]
pub struct Arguments {
    /// What the class handed in: transcripts, or outputs on the test grids
    #[arg(value_name = "FOLDER_OR_ZIP", required = true)]
    paths: Vec<PathBuf>,
    /// The seed of the test grids that the class ran
    #[arg(long, value_name = "N")]
    seed: u32,
    /// The plan that the programs should follow
    #[arg(long, value_name = "11|27", default_value = "27", value_parser = crate::common::plan)]
    threads: Plan,
    /// How to tell whose a file is: auto, canvas, moodle, file, one, folder, or a depth such as folder-2
    #[arg(long, value_name = "RULE", default_value = "auto")]
    student: StudentRule,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let mut files = Vec::new();
    for path in &arguments.paths {
        collect(path, &mut files)
            .map_err(|error| Error::new(error.code, format!("{}: {error}", path.display())))?;
    }
    // One student's damaged zip is a flag, but the class's leaves nothing to mark.
    if let [Handed { path, kind: HandedKind::Unreadable, text }] = &files[..] {
        return Err(Error::new("io", format!("{path}: {text}")));
    }
    let marks = class::mark_unpacked(files, arguments.seed, arguments.threads, arguments.student)?;
    tell_who_is_who(&marks, arguments.seed);
    if common.json { io::print_json(&marks) } else { io::print(&marks.csv) }?;
    Ok(Answer::Yes)
}

/// Paths start with the name of `root`, as they do when a folder is opened on the page.
fn collect(root: &Path, files: &mut Vec<Handed>) -> Result<(), Error> {
    let root = root.canonicalize().map_err(|cause| Error::new("io", cause.to_string()))?;
    let name_of = |path: &Path| {
        let relative = path.strip_prefix(root.parent().unwrap_or(&root)).unwrap_or(path);
        relative.to_string_lossy().into_owned()
    };
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !class::is_hidden(&entry.file_name().to_string_lossy())
    };
    let mut text = 0;
    for entry in WalkDir::new(&root).follow_links(true).into_iter().filter_entry(is_shown) {
        let path = name_of(
            entry.as_ref().map_or_else(|error| error.path().unwrap_or(&root), DirEntry::path),
        );
        // The folder that was named is opened even if it is a hidden one.
        let path = path.trim_start_matches('.');
        let found = entry
            .map_err(Into::into)
            .and_then(|entry| unpack(path, &entry))
            .unwrap_or_else(|cause| {
                vec![Handed {
                    path: path.into(),
                    kind: HandedKind::Unreadable,
                    text: format!("It cannot be opened ({cause})."),
                }]
            });
        text += found.iter().map(|file| file.text.len()).sum::<usize>();
        files.extend(found);
        class::within_class_limits(files.len(), text)?;
    }
    Ok(())
}

fn unpack(path: &str, entry: &DirEntry) -> std::io::Result<Vec<Handed>> {
    match entry.file_type() {
        kind if kind.is_dir() => Ok(class::unpack(&format!("{path}/"), 0, std::io::empty())),
        kind if kind.is_file() => {
            Ok(class::unpack(path, entry.metadata()?.len(), File::open(entry.path())?))
        }
        _ => Err(std::io::Error::other("it is not a regular file")),
    }
}

fn tell_who_is_who(Marks { students, unassigned, .. }: &Marks, seed: u32) {
    let counted =
        |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    io::tell(&format!(
        "{}. If these are not your students, use --student:",
        counted(students.len(), "student")
    ));
    for student in students {
        let example =
            student.files.first().map(|path| format!(", such as {path}")).unwrap_or_default();
        io::tell(&format!("  {}: {}{example}", student.name, counted(student.files.len(), "file")));
        let unflagged = student.remarks.iter().filter(|remark| remark.flag.is_none());
        unflagged.for_each(|remark| io::tell(&format!("    {remark}")));
    }
    unassigned.iter().for_each(|path| io::tell(&format!("no student's, and not marked: {path}")));
    let has_no_mark =
        |student: &sudoku27::Student| student.exercises.iter().all(|mark| mark.runs == 0);
    if students.iter().all(has_no_mark)
        && students.iter().any(|student| student.flags.contains(&Flag::Unmatched))
    {
        io::tell(&format!(
            "no output is on a grid of seed {seed}. Is that the seed that the class ran?"
        ));
    }
}
