//! Finds the students in a tree of folders that no platform has named.
//!
//! Each path is cut down to the names that could be a student's. The walk then goes down to the level
//! of the class. What tells a class from a student is what the outputs hold: two names under one
//! folder that answer the same grid are two people.

use super::names::{self, is_class_file, is_exercise, is_filler, is_gap, is_section};
use super::platforms::Who;
use std::collections::{BTreeMap, BTreeSet};

pub const NO_NAME: &str = "No name";
/// A folder in which more names than this answer one grid is a class, even beside students' folders.
const MOST_TRIES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Output,
    /// It was handed in, and is no output that can be read.
    Unread,
    /// A program or its source.
    Code,
    /// A puzzle, or the answer key.
    Support,
    Folder,
}

/// What is known of a file when its student is looked for.
pub struct Clue {
    /// A zip is among them, without its extension.
    pub folders: Vec<String>,
    /// Empty for a folder.
    pub file: String,
    pub role: Role,
    /// A hash of each grid that it has a run on.
    pub grids: BTreeSet<u64>,
}

impl Clue {
    pub fn stem(&self) -> &str {
        names::stem_of(&self.file, self.role == Role::Output)
    }

    pub fn student_in_name(&self) -> String {
        // In an exercise's folder, another exercise's name is part of the student's.
        let folder = self.folders.iter().rfind(|name| is_exercise(name));
        let named = names::exercise_in(self.stem()).map(|(_, at)| &self.stem()[at]);
        let is_its_own = folder.is_none_or(|folder| named == Some(folder));
        names::student_in(self.stem(), self.grids.len() <= 1 && is_its_own)
    }

    fn names_exercise(&self) -> bool {
        self.grids.len() <= 1
            && (names::exercise_in(self.stem()).is_some()
                || self.folders.iter().any(|name| is_exercise(name)))
    }
}

/// A file with its path cut down.
struct Leaf<'a> {
    index: usize,
    clue: &'a Clue,
    folders: Vec<&'a str>,
    name: String,
}

impl Leaf<'_> {
    fn name_at(&self, depth: usize) -> &str {
        let own = if depth == self.folders.len() { &self.name } else { "" };
        self.folders.get(depth).unwrap_or(&own)
    }
}

type Group<'a> = Vec<&'a Leaf<'a>>;

/// Gives these files their students, where they have one.
pub fn find_students(clues: &[Clue], files: &[usize], found: &mut [Option<Who>]) {
    let mut leaves = leaves_of(clues, files);
    join_numbered_files(&mut leaves);
    walk(leaves.iter().collect(), 0, NO_NAME, "", found);
}

fn leaves_of<'a>(clues: &'a [Clue], files: &[usize]) -> Vec<Leaf<'a>> {
    // A folder called "ten" is a student's if it has work on other exercises.
    let mut students = BTreeSet::new();
    for clue in files.iter().map(|&index| &clues[index]).filter(|clue| clue.role == Role::Output) {
        for (depth, folder) in clue.folders.iter().enumerate().filter(|(_, name)| is_exercise(name))
        {
            let is_other = |name: &str| is_exercise(name) && name != folder;
            if clue.grids.len() > 1
                || is_other(clue.stem())
                || clue.folders[depth..].iter().any(|name| is_other(name))
            {
                students.insert(&clue.folders[..=depth]);
            }
        }
    }
    let leaf = |&index: &usize| {
        let clue = &clues[index];
        let could_be_student = |(depth, name): &(usize, &String)| {
            students.contains(&clue.folders[..=*depth])
                || !(is_exercise(name) || is_filler(name) || names::is_late_work(name))
        };
        let folders = clue.folders.iter().enumerate().filter(could_be_student);
        Leaf {
            index,
            clue,
            folders: folders.map(|(_, name)| name.as_str()).collect(),
            name: clue.student_in_name(),
        }
    };
    files.iter().map(leaf).collect()
}

/// `ada-1` and `ada-2` are one student's if they are on different grids. Logins such as `jd1` and
/// `jd2` are not, so digits that touch the name take three files.
fn join_numbered_files(leaves: &mut [Leaf]) {
    let mut families: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (at, leaf) in leaves.iter().enumerate().filter(|(_, leaf)| leaf.clue.role == Role::Output) {
        if let Some(base) = names::split_number(&leaf.name)
            .filter(|base| base.is_empty() || !leaf.clue.names_exercise())
        {
            families.entry((leaf.folders.clone(), base.to_owned())).or_default().push(at);
        }
    }
    for ((_, base), family) in families {
        let is_apart = family.iter().all(|&at| leaves[at].name[base.len()..].starts_with(is_gap));
        let grids = family.iter().map(|&at| &leaves[at].clue.grids);
        // `zero-1` and `zero-2` are two runs, unless the numbers go on as a class's would.
        let is_run = |&at: &usize| {
            leaves[at].clue.names_exercise()
                && leaves[at].name.parse::<u8>().is_ok_and(|run| run <= 10)
        };
        let is_one_set = family.len() >= 3 - usize::from(is_apart) && !share_a_grid(grids.cloned());
        if is_one_set || family.iter().all(is_run) {
            family.iter().for_each(|&at| leaves[at].name.clone_from(&base));
        }
    }
}

/// How many of the sets hold the commonest grid.
fn most_sharing(sets: impl Iterator<Item = BTreeSet<u64>>) -> usize {
    let mut grids = Vec::from_iter(sets.flatten());
    grids.sort_unstable();
    grids.chunk_by(u64::eq).map(<[_]>::len).max().unwrap_or(0)
}

pub fn share_a_grid(sets: impl Iterator<Item = BTreeSet<u64>>) -> bool {
    most_sharing(sets) > 1
}

fn grids_of(group: &Group) -> BTreeSet<u64> {
    group.iter().flat_map(|leaf| leaf.clue.grids.iter().copied()).collect()
}

fn has_output(group: &Group) -> bool {
    group.iter().any(|leaf| leaf.clue.role == Role::Output)
}

fn is_folder(group: &Group, depth: usize) -> bool {
    group.iter().any(|leaf| leaf.folders.len() > depth)
}

/// The files by their name at this depth. Those with none are under "".
fn split<'a>(group: &Group<'a>, depth: usize) -> BTreeMap<&'a str, Group<'a>> {
    let mut groups: BTreeMap<&str, Group> = BTreeMap::new();
    group.iter().for_each(|leaf| groups.entry(leaf.name_at(depth)).or_default().push(leaf));
    groups
}

/// The names at this depth that have outputs, and look like people's.
fn people_in<'a>(group: &Group<'a>, depth: usize) -> BTreeMap<&'a str, Group<'a>> {
    let mut named = split(group, depth);
    named.retain(|name, group| !name.is_empty() && !names::is_variant(name) && has_output(group));
    named
}

/// How many of the names at this depth, or of those below a lone folder, answer one grid at most.
fn most_on_one_grid(group: &Group, depth: usize) -> usize {
    let named = people_in(group, depth);
    match &Vec::from_iter(named.values())[..] {
        [only] if is_folder(only, depth) => most_on_one_grid(only, depth + 1),
        several => most_sharing(several.iter().map(|group| grids_of(group))),
    }
}

fn is_class(group: &Group, depth: usize) -> bool {
    most_on_one_grid(group, depth) > 1
}

/// `folder` is the name of the folder that holds the group, and `section` that of its section.
fn walk(group: Group, depth: usize, folder: &str, section: &str, found: &mut [Option<Who>]) {
    let mut named = split(&group, depth);
    let nameless = named.remove("").unwrap_or_default();
    // Beside such a folder, only an output with a name of its own is a student's.
    let is_submissions =
        |name: &&str| name.eq_ignore_ascii_case("submissions") && is_folder(&named[name], depth);
    if let Some((name, inside)) =
        named.keys().copied().find(is_submissions).and_then(|name| named.remove_entry(name))
    {
        walk(inside, depth + 1, name, section, found);
        named.retain(|name, group| has_output(group) && !is_class_file(name));
        return give_to_students(&named, depth, section, found);
    }
    let folders: Vec<_> = named.iter().filter(|(_, group)| is_folder(group, depth)).collect();
    let working: Vec<_> = named.iter().filter(|(_, group)| has_output(group)).collect();

    if working.is_empty() && has_output(&nameless) {
        return give_to_one_student(&group, folder, section, found);
    }
    // A folder around the class. What lies beside it, such as a roster, is no student's.
    let is_lone = folders.len() == 1 && section.is_empty();
    let wrapper = match (&working[..], &folders[..]) {
        ([only @ (name, inside)], _) if is_folder(inside, depth) => {
            (is_lone || (is_class(inside, depth + 1) && !is_section(name))).then_some(only)
        }
        // With no output to go by, the folder that was opened and any around folders are passed through.
        ([], [only @ (_, inside)]) if named.len() == 1 => {
            let is_opened = depth == 0 && inside.iter().any(|leaf| !leaf.name_at(1).is_empty());
            (is_opened || is_folder(inside, depth + 1)).then_some(only)
        }
        _ => None,
    };
    if let Some((name, inside)) = wrapper {
        return walk(inside.to_vec(), depth + 1, name, section, found);
    }
    let kind = folders_are(&working, depth);
    if kind == Folders::Exercises {
        let inside = folders.iter().flat_map(|(_, group)| group.iter().copied());
        return walk(inside.collect(), depth + 1, folder, section, found);
    }
    let is_a_section = |name: &str, group: &Group| {
        let has_no_work_of_its_own = has_output(group) && !is_one_students(group, depth + 1);
        is_folder(group, depth)
            && match kind {
                Folders::Sections => is_section(name) || has_no_work_of_its_own,
                _ => has_no_work_of_its_own && most_on_one_grid(group, depth + 1) > MOST_TRIES,
            }
    };
    let (sections, named): (BTreeMap<_, _>, _) =
        named.into_iter().partition(|(name, group)| is_a_section(name, group));
    for (name, inside) in sections {
        walk(inside, depth + 1, name, &join(section, name), found);
    }
    give_to_students(&named, depth, section, found);
}

fn join(section: &str, inner: &str) -> String {
    if section.is_empty() { inner.into() } else { format!("{section}/{inner}") }
}

fn has_work_in_two_folders(group: &Group, depth: usize) -> bool {
    people_in(group, depth).values().filter(|group| is_folder(group, depth)).count() > 1
}

/// Whether a folder itself holds a program, or an output that names nobody.
fn is_one_students(group: &Group, depth: usize) -> bool {
    let mut own = group.iter().filter(|leaf| leaf.folders.len() == depth);
    own.any(|leaf| {
        leaf.clue.role == Role::Code || (leaf.clue.role == Role::Output && leaf.name.is_empty())
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Folders {
    Exercises,
    Sections,
    Students,
}

/// Students are not in every section, but they are in every exercise's folder.
fn folders_are(working: &[(&&str, &Group)], depth: usize) -> Folders {
    let folders: Vec<_> = working.iter().filter(|(_, group)| is_folder(group, depth)).collect();
    let names_below = |group: &Group<'_>| {
        let below = split(group, depth + 1).into_iter();
        let below = below.filter(|(name, group)| {
            !name.is_empty()
                && has_output(group)
                && !(is_folder(group, depth + 1) && is_class(group, depth + 2))
        });
        below.map(|(name, _)| name.to_owned()).collect::<Vec<_>>()
    };
    let below: Vec<String> = folders.iter().flat_map(|(_, group)| names_below(group)).collect();
    let names_recur = !below.is_empty() && 2 * BTreeSet::from_iter(&below).len() <= below.len();
    let count = |is_so: &dyn Fn(&str, &Group) -> bool| {
        folders.iter().filter(|(name, group)| is_so(name, group)).count()
    };
    let classes =
        count(&|_, group| is_class(group, depth + 1) || has_work_in_two_folders(group, depth + 1));
    let students = count(&|_, group| is_one_students(group, depth + 1));
    let sections = count(&|name, _| is_section(name));
    let is_most = |count: usize| count > 0 && 2 * count >= folders.len();
    match () {
        _ if is_most(sections) => Folders::Sections,
        _ if !is_most(classes) => Folders::Students,
        _ if !share_a_grid(folders.iter().map(|(_, group)| grids_of(group)))
            && folders.iter().all(|(_, group)| grids_of(group).len() <= 1) =>
        {
            Folders::Exercises
        }
        _ if names_recur || is_most(students) => Folders::Students,
        _ => Folders::Sections,
    }
}

/// Unless the outputs are such as `transcript.txt` and `transcript (1).txt`, on the same grids.
fn give_to_one_student(group: &Group, name: &str, section: &str, found: &mut [Option<Who>]) {
    let unlabelled =
        group.iter().filter(|leaf| leaf.clue.role == Role::Output && !leaf.clue.names_exercise());
    let are_several = share_a_grid(unlabelled.map(|leaf| leaf.clue.grids.clone()));
    for leaf in group {
        let Clue { folders, file, role, .. } = leaf.clue;
        found[leaf.index] = match are_several {
            true => (*role == Role::Output).then(|| Who::new(file, &folders.join("/"))),
            false => Some(Who::new(name, section)),
        };
    }
}

/// Each folder is a student, and so is each name of an output.
fn give_to_students(
    named: &BTreeMap<&str, Group>,
    depth: usize,
    section: &str,
    found: &mut [Option<Who>],
) {
    let is_sure = |group: &Group| is_folder(group, depth) || has_output(group);
    let has_only_folders = named.values().any(is_sure)
        && named.values().all(|group| is_folder(group, depth) || !has_output(group));
    for (&name, group) in named {
        // "ada-notes.txt" and "ada.c" go with "ada".
        let starts = name.match_indices(is_gap).map(|(at, _)| &name[..at]);
        let owner = starts.rev().find(|start| named.get(start).is_some_and(is_sure));
        // Among loose outputs, "bob.pdf" is all that Bob has handed in.
        let is_work = !has_only_folders
            && !is_class_file(name)
            && group.iter().any(|leaf| {
                matches!(leaf.clue.role, Role::Unread | Role::Code)
                    && !leaf.clue.file.ends_with(".csv")
            });
        let student = if is_sure(group) { Some(name) } else { owner.or(is_work.then_some(name)) };
        group
            .iter()
            .for_each(|leaf| found[leaf.index] = student.map(|name| Who::new(name, section)));
    }
}
