//! The marks as a table for a gradebook.

use super::student::{Remark, Student};
use crate::course::exercises;
use crate::csv::{Field, write_row};

pub fn csv_of(students: &[Student]) -> String {
    let mut csv = String::new();
    let head = ["student"]
        .into_iter()
        .chain(exercises::names())
        .chain(["total", "flagged", "flags", "cause"]);
    write_row(head.map(Field::Text), &mut csv);
    for Student { name, passed, flags, remarks, exercises, causes, .. } in students {
        let marks: Vec<String> = exercises.iter().map(|mark| mark.in_words()).collect();
        let flagged = remarks.iter().filter(|remark| remark.flag.is_some());
        let flagged = flagged.map(in_words).collect::<Vec<_>>().join(" ");
        let flags = flags.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let cause = causes.first().map_or("", |cause| cause.code);
        let start =
            [Field::Name(name)].into_iter().chain(marks.iter().map(|mark| Field::Text(mark)));
        let end =
            [Field::Value(passed), Field::Text(&flagged), Field::Text(&flags), Field::Text(cause)];
        write_row(start.chain(end), &mut csv);
    }
    csv
}

fn in_words(Remark { path, message, count, .. }: &Remark) -> String {
    match count - 1 {
        0 => format!("{path}: {message}"),
        more => format!("{path} and {more} more: {message}"),
    }
}
