//! `sudoku27 batch`

use crate::answer::Answer;
use crate::common::Common;
use crate::passed_over::PassedOver;
use crate::{defaults, io};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use sudoku27::Error;
use sudoku27::batch::{self, Finished, Job, Outcome};

#[derive(clap::Args)]
pub struct Arguments {
    /// What to do with each puzzle
    #[arg(value_name = "validate|solve|verify|grade")]
    job: Job,
    /// Files of one or many puzzles; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let threads = arguments.threads.map_or_else(defaults::cores, usize::from);
    let files = arguments.files.iter().map(|path| (path.display().to_string(), open(path)));

    let mut counts = [0; Outcome::ALL.len()];
    let mut index = 0;
    let mut cut_short = false;
    let mut passed = PassedOver::default();
    let mut printed = if common.json {
        io::print_json_part(r#"{"rows":["#, "],")
    } else {
        io::print(batch::CSV_HEADER)
    };
    let print_piece = |Finished { rows, lines_before, file }: Finished<String>| {
        // Asked only when there is more, so that a run that reached its end keeps its verdict.
        cut_short = index > 0 && io::reader_has_left();
        if cut_short {
            return ControlFlow::Break(());
        }
        passed.add(&rows.passed, &file, lines_before);
        let mut text = String::new();
        for record in batch::unpack(&rows.bytes, lines_before) {
            let row = record.to_row(index, &file);
            if common.json {
                text += if index == 0 { "" } else { "," };
                text += &io::json(&row);
            } else {
                batch::write_csv(&row, &mut text);
            }
            counts[record.outcome as usize] += 1;
            index += 1;
        }
        printed = io::print(&text);
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    batch::run(files, (arguments.job, common.reading(), threads), print_piece)?;
    printed?;

    let totals =
        arguments.job.outcomes().iter().map(|&outcome| (outcome, counts[outcome as usize]));
    if common.json {
        let named: BTreeMap<_, _> =
            totals.clone().map(|(outcome, count)| (outcome.name(), count)).collect();
        let (counts, passed) = (io::json(&named), passed.json_fields());
        io::print_json_part(&format!("],\"total\":{index},\"counts\":{counts},{passed}"), ",")?;
    }
    passed.tell();
    let all_yes =
        totals.into_iter().all(|(outcome, count)| arguments.job.is_yes(outcome) || count == 0);
    if cut_short {
        io::tell("The output was closed, so the rest was not checked.");
        return Ok(if all_yes { Answer::GaveUp } else { Answer::No });
    }
    if counts[Outcome::Unreadable as usize] == index {
        return Err(Error::new("unreadable", "No puzzle could be read. The rows say why."));
    }
    if common.json {
        io::print("}\n")?;
    }
    Ok(all_yes.into())
}

fn open(path: &Path) -> Result<batch::Input, Error> {
    let refuse = |cause| Error::new("io", format!("It could not be opened: {cause}."));
    let size = path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
    Ok(batch::Input { reader: io::open(path).map_err(refuse)?, size })
}
