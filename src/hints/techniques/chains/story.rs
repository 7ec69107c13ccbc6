//! A forcing chain in words and arrows.

use super::implications::Implications;
use crate::hints::deduction::{Explanation, Fact, Focus};
use crate::hints::position::Position;
use crate::hints::sets::Mark;
use crate::hints::words;

/// One branch of a proof.
pub struct Story {
    /// The assumption comes first.
    facts: Vec<Fact>,
    links: Vec<(Mark, Fact)>,
}

impl Story {
    pub fn of(branch: &Implications, goals: &[Fact]) -> Self {
        let facts = branch.proof(goals);
        let links_to =
            |&fact: &Fact| branch.causes(fact).into_iter().map(move |cause| (cause.mark, fact));
        Self { links: facts.iter().flat_map(links_to).collect(), facts }
    }

    /// It names only the digits that are placed. Each strikes out its rivals, as a player knows.
    fn tell(&self, position: &Position) -> String {
        let mut follows = Vec::from_iter(self.facts[1..].iter().filter(|fact| fact.is_on));
        if follows.is_empty() {
            follows.extend(self.facts.last());
        }
        let follows = words::list(follows.into_iter().map(|&fact| position.say_fact(fact)), "and");
        format!("If {}, then {follows}.", position.say_fact(self.facts[0]))
    }
}

pub fn explain(position: &Position, focus: Focus, stories: &[Story], ending: &str) -> Explanation {
    let told = Vec::from_iter(stories.iter().map(|story| story.tell(position))).join(" ");
    Explanation {
        reason: format!("{told} {ending}"),
        focus,
        pattern: stories.iter().flat_map(|story| &story.facts).map(|fact| fact.mark).collect(),
        links: stories.iter().flat_map(|story| story.links.clone()).collect(),
    }
}
