//! The marks of a class, however its files are laid out.

use crate::common::{Random, command, folder};
use crate::said::{SUMMARY, VERDICT, report_of, right_report, worded};
use std::io::{Cursor, Write};
use sudoku27::{Exercise, Flag, MarkResult, Marks, Plan, StudentRule, exercises};
use zip::write::SimpleFileOptions;

const SEED: u32 = 11;
const NAMES: [&str; 8] =
    ["jd123", "jd456", "jd4", "007", "Zoë ten Brink", "李雷", "student-1", "student-2"];

type Files = Vec<(String, Vec<u8>)>;

fn marks_by(rule: &str, plan: Plan, files: &Files) -> Marks {
    let files: Vec<(&str, &[u8])> = files.iter().map(|(path, bytes)| (&**path, &**bytes)).collect();
    sudoku27::marks(&files, SEED, plan, rule.parse::<StudentRule>().unwrap()).unwrap()
}

fn marks(files: &Files) -> Marks {
    marks_by("auto", Plan::PerRegion, files)
}

fn file(path: impl Into<String>, content: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (path.into(), content.into())
}

fn zip_of(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn transcript_of(outputs: &[(&str, String)]) -> String {
    let run = |(name, text): &(&str, String)| {
        format!("=== sudoku27 run {name}\n{text}=== sudoku27 end status 0\n")
    };
    format!(
        "=== sudoku27 transcript 1 seed {SEED}\n{}",
        outputs.iter().map(run).collect::<String>()
    )
}

/// A student's output on each exercise, and how many of them are right.
fn work_of(student: usize) -> (Vec<(&'static str, String)>, usize) {
    let (mut random, mut passed) = (Random::new(student as u64), 0);
    let mut output = |exercise: &Exercise| {
        let (is_wrong, ids) = (random.below(4) == 0, random.below(1 << 30) as u64);
        passed += usize::from(!is_wrong);
        let wrong = report_of(&exercise.grid, &[!exercise.expected.valid; 27], ids);
        (exercise.name, if is_wrong { wrong } else { right_report(exercise, ids) })
    };
    (exercises(SEED).exercises.iter().map(&mut output).collect(), passed)
}

/// The class, with a file for each output. The pattern may have a student's `{name}` and `{id}`, an
/// exercise's `{exercise}` and `{number}`, a `{section}`, and a `{file}` id.
fn laid_out(pattern: &str) -> Files {
    let mut files = Files::new();
    for (student, name) in NAMES.into_iter().enumerate() {
        let (outputs, _) = work_of(student);
        let is_one_file = !pattern.contains("{exercise}") && !pattern.contains("{number}");
        let whole = [("", transcript_of(&outputs))];
        for (number, (exercise, text)) in (1..).zip(if is_one_file { &whole[..] } else { &outputs })
        {
            let fields = [
                ("{name}", name.to_owned()),
                ("{id}", (4100 + student).to_string()),
                ("{file}", (90_000 + files.len()).to_string()),
                ("{exercise}", exercise.to_string()),
                ("{number}", number.to_string()),
                ("{section}", ["Monday", "Monday", "Friday"][student % 3].to_owned()),
                ("{late}", if student % 2 == 0 { "_LATE" } else { "" }.to_owned()),
            ];
            let path = fields
                .iter()
                .fold(pattern.to_owned(), |path, (field, value)| path.replace(field, value));
            files.push(file(path, text.as_str()));
        }
    }
    files
}

/// Puts the files below each `NAME.zip/` into a real zip.
fn zipped(files: Files) -> Files {
    let (mut loose, mut zips) = (Files::new(), std::collections::BTreeMap::<String, Files>::new());
    for (path, bytes) in files {
        match path.split_once(".zip/") {
            Some((zip, inside)) => {
                zips.entry(format!("{zip}.zip")).or_default().push(file(inside, bytes))
            }
            None => loose.push((path, bytes)),
        }
    }
    loose.extend(zips.into_iter().map(|(path, inside)| (path, zip_of(&zipped(inside)))));
    loose
}

fn rows(marks: &Marks) -> Vec<(&str, usize, &[Flag])> {
    let mut rows: Vec<_> =
        marks.students.iter().map(|row| (&*row.name, row.passed, &*row.flags)).collect();
    rows.sort();
    rows
}

#[test]
fn every_layout_gives_the_same_marks() {
    let mut expected: Vec<_> =
        (0..NAMES.len()).map(|at| (NAMES[at], work_of(at).1, &[][..])).collect();
    expected.sort();
    let puzzle = &exercises(SEED).files[0].text;
    for (pattern, beside) in [
        ("{name}/{exercise}.txt", &["jd4/main.c", "jd4/SudokuPuzzle.txt", "007/README.md"][..]),
        (
            "class/{name}/{exercise}/out.txt",
            &["class/jd4/zero/SudokuPuzzle.txt", "class/roster.csv"],
        ),
        (
            "class.zip/{name}/hw3/outputs/run{number}.txt",
            &["class.zip/__MACOSX/x/._a", "class.zip/.DS_Store"],
        ),
        (
            "submissions.zip/{name}{late}_{id}_{file}_{exercise}.txt",
            &["submissions.zip/jd4_LATE_4102_7_main.c"],
        ),
        ("submissions.zip/{name}{late}_{id}_9{id}_hw3.zip/hw3/{exercise}.txt", &[]),
        ("{name}_{id}_{file}_transcript-1.txt", &["grades.csv"]),
        ("OS-hw3.zip/{name}_{id}_assignsubmission_file/{exercise}.txt", &[]),
        ("OS-hw3.zip/{name}_{id}_assignsubmission_file_/work.zip/transcript.txt", &[]),
        ("{name}_{id}_assignsubmission_file_{exercise}.txt", &[]),
        ("hw3/submissions/{name}/{exercise}.txt", &["hw3/roster.txt", "hw3/solution/main.c"]),
        ("hw3/handins/{name}.txt", &["hw3/roster.csv"]),
        ("term/{section}/{name}/{exercise}.txt", &["term/roster.csv"]),
        ("Section {section}/{name}.zip/transcript.txt", &[]),
        ("{section}.zip/{name}-transcript.txt", &[]),
        ("{section}/{exercise}/{name}.txt", &[]),
        ("{exercise}/{name}.txt", &["zero/SudokuPuzzle.txt", "answer-key.csv"]),
        ("class/grid{number}/{name}.out", &[]),
        ("{name}-{exercise}.txt", &["jd4.c", "README.txt", "SudokuPuzzle.txt"]),
        ("{exercise}_{name}_output.txt", &[]),
        ("{name}_{exercise} - Copy.txt", &[]),
        ("{name}_{number}.txt", &[]),
        ("class/{name}.txt", &["class/roster.csv"]),
    ] {
        let mut files = laid_out(pattern);
        let content =
            |path: &str| if path.contains("Puzzle") { puzzle } else { "name,login\nAda,jd4\n" };
        files.extend(beside.iter().map(|path| file(*path, content(path))));
        let marks = marks(&zipped(files));
        assert_eq!(rows(&marks), expected, "{pattern}");
        let owned = marks.students.iter().map(|student| student.files.len()).sum::<usize>();
        let shown = beside.iter().filter(|path| !path.contains("/.")).count();
        assert_eq!(owned + marks.unassigned.len(), laid_out(pattern).len() + shown, "{pattern}");
        assert!(
            beside
                .iter()
                .filter(|path| path.contains("roster"))
                .all(|path| marks.unassigned.contains(&path.to_string()))
        );
    }
}

fn names(marks: &Marks) -> Vec<&str> {
    marks.students.iter().map(|student| &*student.name).collect()
}

#[test]
fn nobody_is_merged_split_or_dropped() {
    let whole = |student| transcript_of(&work_of(student).0);
    let with = |paths: &[&str]| -> Files {
        let content =
            |at, path: &str| if path.ends_with(".txt") { whole(at) } else { String::new() };
        zipped(paths.iter().enumerate().map(|(at, path)| file(*path, content(at, path))).collect())
    };
    for (paths, expected) in [
        (&["doe_1_5_a.txt", "doe_2_6_a.txt"][..], &["doe (1)", "doe (2)"][..]),
        (&["doe_1_5_a.txt", "roe_2_6_a.txt", "late/doe.txt"], &["doe", "roe"]),
        (&["anon_x7Ka_5_a.txt", "LATE_anon_93_6_a.txt"], &["anon_93", "anon_x7Ka"]),
        (&["sec1/s1/t.txt", "sec2/s1/t.txt"], &["s1 (sec1)", "s1 (sec2)"]),
        (&["c.zip/s10/t.txt", "c.zip/s2/", "c.zip/s3/main.c"], &["s2", "s3", "s10"]),
        (&["c/ten/t.txt", "c/zero/t.txt"], &["ten", "zero"]),
        (&["s1/27/t.txt", "s1/11/t.txt", "s2/27/t.txt", "s2/11/t.txt"], &["s1", "s2"]),
        (&["c/Zoe\u{308}/a.txt", "c/Zoë/b.txt", "c/s1/a.txt", "c/s2/a.txt"], &["s1", "s2", "Zoë"]),
        (&["transcript.txt", "transcript (1).txt"], &["transcript (1).txt", "transcript.txt"]),
        (&["s1/transcript.txt", "s1/main.c", "s1/notes.md"], &["s1"]),
        (&["s1.txt", "s2.docx", "s3.tar.gz", "s4.c", "solution.c"], &["s1", "s2", "s3", "s4"]),
        (
            &["hw3_2027_1001_s1.txt", "hw3_2027_1002_s2.txt"],
            &["hw3_2027_1001_s1", "hw3_2027_1002_s2"],
        ),
        (&["secA/s1/t.txt", "secA/s2/v.c", "secB/s3/t.txt", "secB/s4/"], &["s1", "s2", "s3", "s4"]),
        (&["s1/c/t.txt", "s1/rust/t.txt", "s2/transcript.txt"], &["s1", "s2"]),
        (&["s1/home.txt", "s1/lab.txt", "s1/v.c", "s2/mine.txt"], &["s1", "s2"]),
        (
            &["c/submissions.zip/s1_1_5_a.txt", "c/submissions.zip/s2_2_6_a.txt", "c/s3.txt"],
            &["s1", "s2", "s3"],
        ),
        (
            &["c/submissions/s1/t.txt", "c/submissions/s2/t.txt", "c/solution/t.txt", "c/s3.txt"],
            &["s1", "s2", "s3"],
        ),
        (&["c.zip/s1/t.txt", "c.zip/s2/t.txt", "s3.txt"], &["s1", "s2", "s3"]),
        (
            &["c/s1/t.txt", "c/s2/t.txt", "c/late/s3/t.txt", "c/late/s4/v.c"],
            &["s1", "s2", "s3", "s4"],
        ),
        (&["s1/t.txt", "s2/t.txt", "Late work/s2/t.txt", "Late work/s3.txt"], &["s1", "s2", "s3"]),
        (
            &[
                "c.zip/s1/t.txt",
                "c.zip/s2/t.txt",
                "c.zip/s3/t.txt",
                "c.zip/s4/v.c",
                "c.zip/s5/t.txt",
                "s6/transcript.txt",
            ],
            &["s1", "s2", "s3", "s4", "s5", "s6"],
        ),
        (&["s1_1_5_a.txt", "s2_2_6_a.txt", "by mail/s3.txt"], &["s1", "s2", "s3"]),
    ] {
        assert_eq!(names(&marks(&with(paths))), expected, "{paths:?}");
    }
    let files = with(&["c/a/s1/x.txt", "c/b/s2/y.txt"]);
    for (rule, expected) in [
        ("folder", &["a", "b"][..]),
        ("folder-2", &["s1", "s2"]),
        ("file", &["x", "y"]),
        ("one", &["c"]),
        ("canvas", &[]),
    ] {
        assert_eq!(names(&marks_by(rule, Plan::PerRegion, &files)), expected, "{rule}");
    }
}

/// Sets the flag that says that an entry has a password.
fn locked(mut zip: Vec<u8>) -> Vec<u8> {
    let index = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[6] |= 1;
    zip[index + 8] |= 1;
    zip
}

#[test]
fn flags_reach_the_rows_and_the_csv() {
    let set = exercises(SEED);
    let each = |output: &dyn Fn(&Exercise) -> String| {
        transcript_of(&Vec::from_iter(
            set.exercises.iter().map(|exercise| (exercise.name, output(exercise))),
        ))
    };
    let with_id = |id: &str| {
        let forms = [crate::said::WORKER, SUMMARY].map(|form| form.replace("{id}", id));
        each(&|exercise| {
            worded(
                &exercise.grid,
                &exercise.expected.regions,
                id.len() as u64,
                [&forms[0], &forms[1], VERDICT],
            )
        })
    };
    let honest = |ids| each(&|exercise| right_report(exercise, ids));
    let key = set.files.iter().filter(|file| file.path.starts_with("answer-key/"));
    let one_zip = zip_of(&vec![file("transcript.txt", honest(5))]);
    let utf16: Vec<u8> =
        format!("\u{feff}{}", honest(6)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut files = vec![
        file("=1+1/t.txt", honest(1)),
        file("007/t.txt", utf16),
        file("007/report.pdf", "%PDF-1.4"),
        file("copier/t.txt", honest(2).replace('\n', "\r\n")),
        file("copied/t.txt", honest(2)),
        file("one-id/t.txt", with_id("1")),
        file("three-ids/t.txt", with_id("t{kind}1")),
        file("damaged/work.zip", &one_zip[..one_zip.len() / 2]),
        file("locked/work.zip", locked(one_zip)),
        file("picture/shot.png", b"\x89PNG\r\n\x1a\n\0\0\0"),
        file("other-seed/t.txt", right_report(&exercises(SEED + 1).exercises[0], 7)),
        file("empty/", ""),
    ];
    files.extend(key.map(|key| file(key.path.replace("answer-key", "key"), key.text.as_str())));
    files.extend(zipped(vec![file("deep/a.zip/b.zip/c.zip/d.zip/e.zip/t.txt", honest(8))]));
    files.extend(zipped(vec![file("huge/a.zip/t.txt", vec![b'x'; (16 << 20) + 1])]));
    let marks = marks(&files);
    use Flag::*;
    assert_eq!(
        rows(&marks),
        [
            ("007", 14, &[][..]),
            ("=1+1", 14, &[]),
            ("copied", 14, &[Copied]),
            ("copier", 14, &[Copied]),
            ("damaged", 0, &[Unreadable]),
            ("deep", 0, &[Unreadable]),
            ("empty", 0, &[]),
            ("huge", 0, &[Unreadable]),
            ("key", 14, &[NoThreads, Copied]),
            ("locked", 0, &[Unreadable]),
            ("one-id", 14, &[NoThreads]),
            ("other-seed", 0, &[Unmatched]),
            ("picture", 0, &[Unreadable]),
            ("three-ids", 14, &[NoThreads]),
        ]
    );
    for (start, parts) in [
        ("007,pass,", &[",14,,,,007/report.pdf: It is not plain text."][..]),
        ("'=1+1,pass,", &[]),
        ("copier,", &["as a run of copied.", ",copied,"]),
        ("key,", &["the answer key", ",no-threads copied,no-threads"]),
        ("damaged,unreadable,", &["a damaged zip"]),
        ("locked,unreadable,", &["locked with a password"]),
        ("deep,", &["inside four others"]),
        ("huge,", &["over 16 MB"]),
        ("empty,not handed in,", &[]),
        ("other-seed,unmatched,", &["not one of seed 11"]),
    ] {
        let row = marks.csv.lines().find(|row| row.starts_with(start)).expect(start);
        assert!(parts.iter().all(|part| row.contains(part)), "{row}");
    }
}

#[test]
fn work_that_was_not_understood_is_flagged() {
    let typo = transcript_of(&work_of(1).0).replace("Puzzle: ", "Puzzle: v");
    let page = format!("<p>{}</p>", transcript_of(&work_of(2).0).replace('\n', "</p><p>"));
    let count = transcript_of(&work_of(3).0).replace("Sudoku Puzzle: valid", "Errors found: 0");
    let count = count.replace("Sudoku Puzzle: invalid", "Errors found: 3");
    let files = [("doe_1_5_a.txt", typo), ("roe_2_text.html", page), ("zoe_3_6_a.txt", count)];
    let marks = marks(&files.map(|(path, text)| file(path, text)).into());
    let flagged = &[Flag::Unreadable][..];
    assert_eq!(rows(&marks), [("doe", 0, flagged), ("roe", 0, flagged), ("zoe", 0, flagged)]);
    assert!(marks.students[1].remarks[0].message.contains("online text"));
}

#[test]
fn a_damaged_section_gets_a_row() {
    let mut files = zipped(laid_out("{section}.zip/{name}_{id}_{file}_transcript.txt"));
    files[0].1.truncate(1000);
    let marks = marks(&files);
    assert!(marks.unassigned.is_empty() && names(&marks).contains(&"jd123"));
    let row = marks.csv.lines().find(|row| row.starts_with("Friday.zip,unreadable,")).unwrap();
    assert!(row.contains("a damaged zip"), "{row}");
}

#[test]
fn a_numbered_output_with_no_report_was_still_handed_in() {
    let set = exercises(SEED).exercises;
    let with = |path: &str, text: &str| {
        let right = (0..3).map(|at| file(format!("s1/out{at}.txt"), right_report(&set[at], 1)));
        let student = marks(&right.chain([file(path, text)]).collect()).students.remove(0);
        (student.passed, student.flags, student.exercises[3].result)
    };
    let flagged = (3, vec![Flag::Unreadable], MarkResult::Unreadable);
    assert_eq!(with("s1/out3.txt", ""), flagged);
    assert_eq!(with("s1/out3.txt", "Segmentation fault\n"), flagged);
    assert_eq!(with("s1/CMakeLists.txt", "project(hw3)\n"), (3, vec![], MarkResult::Missing));
}

#[test]
fn two_versions_of_a_program_are_not_a_race() {
    let set = exercises(SEED).exercises;
    let version = |output: fn(&Exercise) -> String| {
        transcript_of(&Vec::from_iter(set.iter().map(|each| (each.name, output(each)))))
    };
    let marks = marks(&vec![
        file("s1/fixed.txt", version(|exercise| right_report(exercise, 1))),
        file("s1/transcript.txt", version(|exercise| report_of(&exercise.grid, &[true; 27], 2))),
        file("s2/transcript.txt", version(|exercise| right_report(exercise, 3))),
        file(
            "s2/valid.txt",
            worded(
                &set[0].grid,
                &[true; 27],
                4,
                [&crate::said::WORKER[5..], "{kind}: {result}", VERDICT],
            ),
        ),
    ]);
    assert_eq!(
        Vec::from_iter(marks.students[0].causes.iter().map(|cause| cause.code)),
        ["always-valid"]
    );
    assert_eq!(marks.students[1].causes, []);
}

#[test]
fn eleven_ids_are_enough_only_for_that_plan() {
    let exercise = &exercises(SEED).exercises[0];
    let report = sudoku27::validate(&exercise.grid, Plan::Textbook).unwrap().report;
    let files = vec![file("s1/valid.txt", report)];
    assert_eq!(marks_by("auto", Plan::Textbook, &files).students[0].flags, []);
    assert_eq!(marks(&files).students[0].flags, [Flag::NoThreads]);
}

#[test]
fn the_worst_output_counts_and_an_empty_one_fails() {
    let set = exercises(SEED).exercises;
    let files = vec![
        file("s1/valid-1.txt", right_report(&set[0], 1)),
        file("s1/valid-2.txt", report_of(&set[0].grid, &[false; 27], 2)),
        file("s1/ten.txt", ""),
    ];
    let marks = marks(&files);
    let [first, .., ten, _, _, last] = &marks.students[0].exercises[..] else { panic!() };
    assert_eq!(
        (first.result, first.runs, first.path.as_deref()),
        (MarkResult::Fail, 2, Some("s1/valid-2.txt"))
    );
    assert!(marks.csv.ends_with(
        "s1/valid-2.txt: Another file answers the same grid, and the worst run counts.\"\n"
    ));
    assert_eq!((ten.result, last.result), (MarkResult::Fail, MarkResult::Missing));
}

#[test]
fn neither_the_kit_nor_a_write_up_changes_a_mark() {
    let set = exercises(SEED);
    let kit = |student: &str| {
        Vec::from_iter(
            set.files
                .iter()
                .map(|each| file(format!("{student}/grids/{}", each.path), each.text.as_str())),
        )
    };
    let right = right_report(&set.exercises[0], 1);
    let key = set.files.iter().find(|each| each.path == "answer-key/zero.txt").unwrap();
    let own = vec![
        file("s2/valid.txt", right.as_str()),
        file("s2/README.md", &right[..500]),
        file("s2/sample_output.txt", key.text.as_str()),
    ];
    assert_eq!(
        rows(&marks(&[kit("s1"), kit("s2"), own].concat())),
        [("s1", 0, &[Flag::Copied][..]), ("s2", 1, &[])]
    );
}

#[test]
fn names_in_a_windows_code_page_are_read() {
    let stand_in = "x".repeat(12);
    let mut zip = zip_of(&vec![file(
        format!("{stand_in}/valid.txt"),
        right_report(&exercises(SEED).exercises[0], 1),
    )]);
    let name = encoding_rs::GBK.encode("计算机系李雷").0;
    while let Some(at) = zip.windows(12).position(|bytes| bytes == stand_in.as_bytes()) {
        zip[at..at + 12].copy_from_slice(&name);
    }
    assert_eq!(names(&marks(&vec![file("class.zip", zip)])), ["计算机系李雷"]);
}

#[test]
fn the_command_prints_the_same_csv_and_says_who_is_who() {
    let class = folder("command");
    let mut files = zipped(laid_out("hw3/{name}.zip/{exercise}.txt"));
    files.push(file("hw3/roster.csv", "name"));
    std::fs::create_dir_all(class.join("hw3/absent")).unwrap();
    files.iter().for_each(|(path, bytes)| std::fs::write(class.join(path), bytes).unwrap());
    files.push(file("hw3/absent/", ""));
    let run = |path: &str| {
        command().current_dir(&class).args(["marks", path, "--seed", "11"]).output().unwrap()
    };
    let ended = run("hw3");
    assert_eq!(
        (ended.status.code(), String::from_utf8(ended.stdout).unwrap()),
        (Some(0), marks(&files).csv)
    );
    let told = String::from_utf8(ended.stderr).unwrap();
    for part in ["9 students", "absent: 0 files", "李雷: 14 files", "not marked: hw3/roster.csv"]
    {
        assert!(told.contains(part), "{told}");
    }
    std::fs::write(class.join("cut.zip"), "PK").unwrap();
    assert_eq!([run("cut.zip"), run("absent")].map(|ended| ended.status.code()), [Some(2); 2]);
}

#[test]
fn every_file_of_any_tree_is_a_students_or_unassigned() {
    let set = exercises(SEED).exercises;
    let contents = [0, 0, 1, 9].map(|at| right_report(&set[at], at as u64));
    let pieces = [
        "/",
        "/",
        "/",
        "_",
        "-",
        " ",
        "ada",
        "İ",
        "李",
        "zero",
        "ten",
        "run",
        "1",
        "007",
        "(2)",
        "submissions",
        "sec",
        "answer-key",
        "_12_34_",
        "LATE",
        "_5_assignsubmission_file",
        ".txt",
        ".zip",
        ".c",
        "out",
        "..",
    ];
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let mut one = |_| {
            let path: String = (0..1 + random.below(7)).map(|_| random.pick(&pieces)).collect();
            file(
                path,
                random.pick(&[&contents[0], &contents[1], &contents[2], &contents[3], "", "notes"]),
            )
        };
        let files: Files = (0..1 + seed % 6).map(&mut one).collect();
        let is_hidden = |part: &str| part.starts_with('.') && part.contains(|c| c != '.');
        let shown = files
            .iter()
            .filter(|(path, _)| !path.ends_with('/') && !path.split('/').any(is_hidden));
        let marks = marks_by(
            random.pick(&["auto", "auto", "auto", "file", "folder-2", "one"]),
            Plan::PerRegion,
            &files,
        );
        let owned: usize = marks.students.iter().map(|student| student.files.len()).sum();
        assert_eq!(owned + marks.unassigned.len(), shown.count(), "seed {seed}");
        assert!(names(&marks).iter().all(|name| !name.is_empty()), "seed {seed}");
    }
}

#[test]
fn runs_with_small_ids_are_copies_if_all_their_orders_are_alike() {
    let forms = ["{n} ({t}, {b}, {l}, {r}) {result}", "{kind}: {n} {result}", VERDICT];
    // In order of starting, but for one worker that is late.
    let work = |late: fn(usize) -> usize| {
        let run = |(at, exercise): (usize, &Exercise)| {
            let text = worded(&exercise.grid, &exercise.expected.regions, 1, forms);
            let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
            let number = |line: &&str| line.split(' ').next().unwrap().parse::<usize>().unwrap();
            lines[9..36].sort_by_key(number);
            lines.swap(9 + late(at), 10 + late(at));
            (exercise.name, lines.concat())
        };
        transcript_of(&Vec::from_iter(exercises(SEED).exercises.iter().enumerate().map(run)))
    };
    let files = vec![
        file("a/t.txt", work(|at| at)),
        file("b/t.txt", work(|at| at)),
        file("c/t.txt", work(|at| at.min(12))),
        file("d/t.txt", work(|at| at % 2)),
        file("e/t.txt", work(|at| at % 2)),
    ];
    let marks = marks(&files);
    let flagged = rows(&marks).into_iter().filter(|row| row.2 == [Flag::Copied]);
    assert_eq!(Vec::from_iter(flagged.map(|row| (row.0, row.1))), [("a", 14), ("b", 14)]);
}
