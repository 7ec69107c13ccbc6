//! The marks as a table for a gradebook.

use super::student::Student;
use crate::course::exercises;
use crate::course::grade::Mark;
use crate::csv::{Field, write_row};

pub fn csv_of(students: &[Student]) -> String {
    let mut csv = String::new();
    let last = ["total", "flagged", "flags", "cause", "remarks"];
    write_row(
        ["student"].into_iter().chain(exercises::names()).chain(last).map(Field::Text),
        &mut csv,
    );
    for Student { name, passed, flags, remarks, exercises, causes, .. } in students {
        let marks: Vec<String> = exercises.iter().map(Mark::in_words).collect();
        let remarks = |is_flagged| {
            joined(remarks.iter().filter(|remark| remark.flag.is_some() == is_flagged))
        };
        let cause = joined(causes.iter().take(1).map(|cause| cause.code));
        let end = [remarks(true), joined(flags.iter()), cause, remarks(false)];
        let start =
            [Field::Name(name)].into_iter().chain(marks.iter().map(|mark| Field::Text(mark)));
        write_row(
            start.chain([Field::Value(passed)]).chain(end.iter().map(|text| Field::Text(text))),
            &mut csv,
        );
    }
    csv
}

fn joined(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
