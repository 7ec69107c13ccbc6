//! `sudoku27 lab`

use crate::answer::Answer;
use crate::common::Common;
use crate::course::check::cause_line;
use crate::io;
use sudoku27::{Error, Fault, Lab, LabOptions, LabRun};

#[derive(clap::Args)]
pub struct Arguments {
    /// The mistake: no-join, no-lock, lost-update, shared-argument or deadlock
    #[arg(long)]
    fault: Fault,
    /// How many times to run it
    #[arg(long, value_name = "N", default_value_t = LabOptions::new(Fault::NoJoin).runs)]
    runs: u32,
    /// How long a worker lingers where the fault can strike [default: by the fault]
    #[arg(long, value_name = "MICROSECONDS")]
    delay: Option<u32>,
    /// Run the cure in place of the fault
    #[arg(long)]
    fixed: bool,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let mut options = LabOptions::new(arguments.fault);
    (options.runs, options.fixed) = (arguments.runs, arguments.fixed);
    options.delay = arguments.delay.unwrap_or(options.delay);
    let lab = sudoku27::lab(options)?;
    if common.json {
        io::print_json(&lab)?;
    } else {
        let example = if lab.example.wrong { describe(&lab.example) } else { String::new() };
        io::print(&(example + &tally(&lab)))?;
    }
    Ok((lab.wrong == 0).into())
}

/// What matters most comes last, where a terminal leaves it in sight.
fn describe(run: &LabRun) -> String {
    let mut text = format!("The first wrong run printed:\n{}\n", run.report);
    text += "Its events, in ms, with ! where the fault struck:\n";
    for event in &run.events {
        let mark = if event.wrong { '!' } else { ' ' };
        text += &format!("{:9.3} {mark} {}\n", event.time, event.text);
    }
    text += "\nWhat sudoku27 check says of it:\n";
    let checked = sudoku27::check_ended_run(&run.report, !run.cycle.is_empty());
    text.extend(checked.findings.iter().map(|finding| format!("{finding}\n")));
    text.extend(checked.causes.iter().map(|cause| cause_line(cause) + "\n"));
    format!("{text}\n{}\n", run.summary)
}

fn tally(Lab { fault, fixed, delay, runs, wrong, .. }: &Lab) -> String {
    let (cured, plural) = (if *fixed { ", cured" } else { "" }, if *runs == 1 { "" } else { "s" });
    format!(
        "{fault}{cured}, with a delay of {delay} µs: {wrong} of {runs} run{plural} went wrong.\n"
    )
}
