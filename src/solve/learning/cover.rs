//! The open cells of a board as an exact cover.
//!
//! Each value that a cell may take is a *choice*, and is in four *groups*: the cell's values, and
//! that value's places in the cell's column, row and box. A solution takes exactly one choice of
//! each group. Choices that share a group are *rivals*.

use super::literal::{Choice, Literal};
use crate::solve::backtrack::Board;
use crate::solve::plain::PlainBoard;
use crate::task::Pace;

/// A 36×36 has at most 5,184.
pub type Group = u16;

pub struct Cover {
    /// For each choice: its cell, and its value less one.
    pub meanings: Vec<(usize, usize)>,
    /// For each choice: the groups of its cell, column, row and box.
    pub groups_of: Vec<[Group; 4]>,
    /// For each group: the clause that says that one of its choices is taken.
    pub groups: Vec<Vec<Literal>>,
    /// For each choice.
    pub rivals: Vec<Vec<Choice>>,
}

impl Cover {
    /// `board` has boxes, has been propagated, and is not dead.
    pub async fn new(board: &PlainBoard, pace: &Pace) -> Self {
        let size = board.size();
        let mut regions_of = vec![[0; 3]; size * size];
        for (region, cells) in board.regions().enumerate() {
            cells.iter().for_each(|&cell| regions_of[cell][region / size] = region);
        }

        let (mut meanings, mut groups_of, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        let mut numbers = vec![None; 4 * size * size];
        for cell in (0..size * size).filter(|&cell| !board.candidates(cell).is_power_of_two()) {
            for value in (0..size).filter(|value| board.candidates(cell) >> value & 1 == 1) {
                let [column, row, subgrid] = regions_of[cell].map(|region| region * size + value);
                groups_of.push([3 * size * size + cell, column, row, subgrid].map(|key| {
                    let group = *numbers[key].get_or_insert_with(|| {
                        groups.push(Vec::new());
                        groups.len() - 1
                    });
                    groups[group].push(Literal::taken(meanings.len() as Choice));
                    group as Group
                }));
                meanings.push((cell, value));
            }
        }

        let mut rivals = Vec::with_capacity(meanings.len());
        let (mut found, mut last_rival_of) = (Vec::new(), vec![usize::MAX; meanings.len()]);
        for (choice, its_groups) in groups_of.iter().enumerate() {
            last_rival_of[choice] = choice;
            for member in its_groups.iter().flat_map(|&group| &groups[usize::from(group)]) {
                if std::mem::replace(&mut last_rival_of[member.choice()], choice) != choice {
                    found.push(member.choice() as Choice);
                }
            }
            rivals.push(found.clone());
            found.clear();
            if choice % 2048 == 0 {
                pace.pause().await;
            }
        }
        Self { meanings, groups_of, groups, rivals }
    }

    pub fn choices(&self) -> usize {
        self.meanings.len()
    }
}
