//! What one line says.

use crate::RegionKind;
use crate::course::output::{Id, Line};

/// What a line says of one region, or of the puzzle.
#[derive(Clone)]
pub struct Claim<'a> {
    pub line: &'a Line<'a>,
    pub id: Id,
    pub valid: bool,
    /// Whether it is about all the regions of a kind at once.
    pub is_total: bool,
    /// Whether its region is only a guess, because lines before it are missing.
    pub is_guess: bool,
}

impl<'a> Claim<'a> {
    pub fn of(line: &'a Line<'a>) -> Option<Self> {
        Some(Self {
            line,
            id: line.id.clone(),
            valid: line.result?,
            is_total: false,
            is_guess: false,
        })
    }
}

/// A claim about a region that is given by its kind.
#[derive(Clone)]
pub struct Named<'a> {
    pub kind: RegionKind,
    /// From 0, if the line numbers it.
    pub index: Option<usize>,
    pub claim: Claim<'a>,
}
