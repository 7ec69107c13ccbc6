//! How likely each choice is, by belief propagation.
//!
//! A group tells each member: "your odds are one over the sum of the others'". Repeating that
//! settles on an estimate. It is often wrong, so it only says where to look first.
//!
//! A value's places that share a line and a box, a *segment*, would hear of each other twice and
//! grow too sure. So lines talk to whole segments, and all that is said passes through the box.

use super::trail::Trail;
use crate::task::Pace;

const ROUNDS: usize = 10;
/// How much of its own voice is taken out of what a member hears. With all of it, the estimate
/// grows too sure of itself.
const ECHO: f32 = 0.9;

/// An open choice. The arrays are for its cell, column and row.
struct Member {
    choice: usize,
    subgrid: usize,
    groups: [usize; 3],
    /// What each group talks to: the choice alone, or its segment.
    parts: [usize; 3],
    heard: [f32; 3],
    /// The product of what it has heard.
    weight: f32,
    /// What it is telling a group.
    told: f32,
}

/// For each choice, the chance that it is in a solution. It is 0 unless the choice is open.
pub async fn chances(trail: &Trail, pace: &Pace) -> Vec<f32> {
    let cover = &trail.cover;
    let mut members = open_members(trail);
    let [mut boxes, mut groups] = [(); 2].map(|()| vec![0.0f32; cover.groups.len()]);
    let [mut weights, mut told] = [(); 2].map(|()| vec![0.0f32; cover.choices()]);
    let others = |all: f32, part: f32| all - ECHO * part;
    for kind in (0..3).cycle().take(3 * ROUNDS) {
        [&mut boxes, &mut groups, &mut weights, &mut told]
            .into_iter()
            .for_each(|sums| sums.fill(0.0));
        for member in &members {
            boxes[member.subgrid] += member.weight;
            weights[member.parts[kind]] += member.weight;
        }
        for member in &mut members {
            // What a member tells a group leaves out what it heard from that group.
            let rest = others(boxes[member.subgrid], weights[member.parts[kind]]);
            member.told = member.weight / (member.heard[kind] * rest);
            groups[member.groups[kind]] += member.told;
            told[member.parts[kind]] += member.told;
        }
        for member in &mut members {
            let rest = others(groups[member.groups[kind]], told[member.parts[kind]]);
            // Going only halfway there keeps the estimate from swinging.
            member.heard[kind] = (member.heard[kind] / rest).sqrt().clamp(1e-4, 1e4);
            member.weight = member.heard.iter().product();
        }
        pace.pause().await;
    }
    boxes.fill(0.0);
    members.iter().for_each(|member| boxes[member.subgrid] += member.weight);
    let mut chances = vec![0.0; cover.choices()];
    for member in &members {
        chances[member.choice] = member.weight / boxes[member.subgrid];
    }
    chances
}

fn open_members(trail: &Trail) -> Vec<Member> {
    let cover = &trail.cover;
    let member = |choice: usize| {
        let [cell, column, row, subgrid] = cover.groups_of[choice].map(usize::from);
        // A segment goes by its first choice.
        let segment = |kind: usize| {
            let mut in_box = cover.groups[subgrid].iter().map(|literal| literal.choice());
            let line = cover.groups_of[choice][kind];
            in_box.find(|&other| cover.groups_of[other][kind] == line).unwrap_or(choice)
        };
        Member {
            choice,
            subgrid,
            groups: [cell, column, row],
            parts: [choice, segment(1), segment(2)],
            heard: [1.0; 3],
            weight: 1.0,
            told: 0.0,
        }
    };
    trail
        .openness()
        .enumerate()
        .filter(|&(_, is_open)| is_open)
        .map(|(choice, _)| member(choice))
        .collect()
}
