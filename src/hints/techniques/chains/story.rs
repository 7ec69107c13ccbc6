//! A forcing chain in words and arrows.

use super::implications::Implications;
use crate::hints::deduction::{Explanation, Fact, Focus};
use crate::hints::position::Position;
use crate::hints::sets::{Mark, Marks};
use crate::hints::words;

/// One branch of a proof.
pub struct Story {
    assumed: Fact,
    goal: Fact,
    /// The digits that it places, each with the house in which it was the last place, if any.
    forced: Vec<(Mark, Option<usize>)>,
    links: Vec<(Mark, Fact)>,
}

impl Story {
    /// With two goals, the last is the one that is false.
    pub fn of(branch: &Implications, goals: &[Fact]) -> Self {
        let facts = branch.proof(goals);
        let forced = facts[1..].iter().filter(|fact| fact.is_on);
        let links_to =
            |&fact: &Fact| branch.causes(fact).into_iter().map(move |cause| (cause.mark, fact));
        Self {
            assumed: branch.assumed(),
            goal: goals[goals.len() - 1],
            forced: forced.map(|&fact| (fact.mark, branch.house_of(fact))).collect(),
            links: facts.iter().flat_map(links_to).collect(),
        }
    }

    /// It names only the digits that are placed. Each strikes out its rivals, as a player knows.
    fn tell(&self, position: &Position) -> String {
        let follows = match &self.forced[..] {
            [] => position.say_fact(self.goal),
            forced => position.say_forced(forced.iter().copied()),
        };
        format!("If {}, then {follows}.", position.say_fact(self.assumed))
    }
}

/// For a story whose goal was found to be both true and false.
pub fn explain_contradiction(position: &Position, story: Story) -> Explanation {
    let Story { assumed, goal, .. } = story;
    let ending = match story.links.iter().find(|(_, fact)| *fact == goal) {
        Some(&(rival, _)) => format!(
            "But {} cannot both hold",
            words::list(
                [rival, goal.mark].map(|mark| position.say_marks(
                    &Marks::from_iter([mark]),
                    "in",
                    ""
                )),
                "and"
            )
        ),
        None => "That contradicts the start".into(),
    };
    let reason = format!("{} {ending}", story.tell(position));
    explanation(Focus::Cell(assumed.mark.cell()), &[story], reason)
}

/// For stories with one goal, whose assumptions are all that the focus allows.
pub fn explain_cases(position: &Position, focus: Focus, mut stories: Vec<Story>) -> Explanation {
    stories.sort_by_key(|story| {
        (story.assumed.mark.cell(), position.values[story.assumed.mark.digit()])
    });
    let assumed = Marks::from_iter(stories.iter().map(|story| story.assumed.mark));
    let (cells, digits) =
        (words::cells(assumed.cells(), "or"), position.say_digits(assumed.digits(), "or"));
    let cases = match focus {
        _ if stories.iter().any(|story| !story.assumed.is_on) => {
            format!("Either {cells} is {digits} or it is not.")
        }
        Focus::House(house) => format!("The {digits} of {} is in {cells}.", words::house(house)),
        _ => format!("The cell {cells} is {digits}."),
    };
    let told = Vec::from_iter(stories.iter().map(|story| story.tell(position))).join(" ");
    let reason = format!("{cases} {told} In each case {}", position.say_fact(stories[0].goal));
    explanation(focus, &stories, reason)
}

fn explanation(focus: Focus, stories: &[Story], reason: String) -> Explanation {
    let links = Vec::from_iter(stories.iter().flat_map(|story| story.links.clone()));
    let assumed = stories.iter().map(|story| story.assumed.mark);
    let pattern = assumed.chain(links.iter().map(|(_, fact)| fact.mark)).collect();
    Explanation { links, ..Explanation::new(focus, pattern, reason) }
}
