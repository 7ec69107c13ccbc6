//! Chains and cycles whose links are strong and weak by turns.
//!
//! A search by breadth starts from each candidate as false. For any candidate that then turns out true,
//! one of the two is true, which rules out all that see both.

use super::cost::Cost;
use crate::hints::deduction::{Deduction, Explanation, Fact, Focus, Kind, Rating};
use crate::hints::position::Position;
use crate::hints::sets::{Cells, Mark, Marks, bits, cell_at, houses_of, only, spots_of};

const CYCLE: &str = "Candidates are false and true by turns around a closed loop. One of its two ways holds, and a candidate that both ways rule out can go.";
const CHAIN: &str = "Suppose that a candidate is false, and follow what must be true and false by turns. The first or the last is true, so a candidate that sees both can go.";

/// Which links a search follows, and what it makes of a cycle and of an open chain.
struct Rules {
    /// Links between the candidates of a cell, weak and strong, and strong links in a house.
    weak_in_cell: bool,
    strong_in_cell: bool,
    strong_in_house: bool,
    cycle: (Kind, Rating),
    chain: Option<(Kind, Rating)>,
}

static RULES: [Rules; 3] = [
    Rules {
        weak_in_cell: false,
        strong_in_cell: false,
        strong_in_house: true,
        cycle: (Kind { name: "X-cycle", meaning: CYCLE }, 65),
        chain: Some((Kind { name: "X-chain", meaning: CHAIN }, 66)),
    },
    Rules {
        weak_in_cell: false,
        strong_in_cell: true,
        strong_in_house: false,
        cycle: (Kind { name: "Y-cycle", meaning: CYCLE }, 65),
        chain: None,
    },
    Rules {
        weak_in_cell: true,
        strong_in_cell: true,
        strong_in_house: true,
        cycle: (Kind { name: "Mixed cycle", meaning: CYCLE }, 70),
        chain: Some((Kind { name: "Forcing chain", meaning: CHAIN }, 70)),
    },
];

pub fn find(position: &Position) -> Option<Deduction> {
    let mut best = (Cost::NONE, None);
    for rules in &RULES {
        let linked =
            position.places.iter().filter(|&mark| partners(position, rules, mark).next().is_some());
        let mut search =
            Search { position, rules, linked: linked.collect(), nodes: Vec::new(), best };
        for start in { search.linked }.iter() {
            search.from(start);
        }
        best = search.best;
    }
    best.1
}

/// The candidates that are true if this one is false.
fn partners(position: &Position, rules: &Rules, mark: Mark) -> impl Iterator<Item = Mark> {
    let (cell, digit) = (mark.cell(), mark.digit());
    let in_cell = only(position.digits[cell] ^ 1 << digit).filter(|_| rules.strong_in_cell);
    let houses = houses_of(cell).into_iter().zip(spots_of(cell)).filter(|_| rules.strong_in_house);
    let in_houses = houses.filter_map(move |(house, spot)| {
        Some(Mark::new(cell_at(house, only(position.spots[house][digit] ^ 1 << spot)?), digit))
    });
    in_cell.map(|other| Mark::new(cell, other)).into_iter().chain(in_houses)
}

/// A strong link of a chain.
#[derive(Clone, Copy)]
struct Node {
    off: Mark,
    on: Mark,
    before: usize,
    /// The facts of the chain up to here.
    facts: usize,
}

struct Search<'a> {
    position: &'a Position,
    rules: &'static Rules,
    /// The candidates with a strong link. No other can be inside a chain.
    linked: Marks,
    nodes: Vec<Node>,
    best: (Cost, Option<Deduction>),
}

impl Search<'_> {
    fn from(&mut self, start: Mark) {
        let (mut may_be_off, mut is_on) = (self.linked, Marks::default());
        may_be_off[start.digit()] = may_be_off[start.digit()] - Cells::one(start.cell());
        self.nodes.clear();
        self.add_links(start, 0, 2, &mut is_on);
        let mut at = 0;
        while let Some(&Node { on, facts, .. }) = self.nodes.get(at) {
            if Cost::new(self.rules.cycle.1, facts) >= self.best.0 {
                return;
            }
            self.judge(start, at);
            let (cell, digit) = (on.cell(), on.digit());
            let others =
                if self.rules.weak_in_cell { self.position.digits[cell] ^ 1 << digit } else { 0 };
            let in_cell = bits(others).map(|other| Mark::new(cell, other));
            let peers =
                (Cells::peers(cell) & may_be_off[digit]).iter().map(|peer| Mark::new(peer, digit));
            for off in in_cell.chain(peers) {
                if may_be_off.has(off) {
                    may_be_off[off.digit()] = may_be_off[off.digit()] - Cells::one(off.cell());
                    self.add_links(off, at, facts + 2, &mut is_on);
                }
            }
            at += 1;
        }
    }

    fn add_links(&mut self, off: Mark, before: usize, facts: usize, is_on: &mut Marks) {
        for on in partners(self.position, self.rules, off) {
            if !is_on.has(on) {
                is_on.insert(on);
                self.nodes.push(Node { off, on, before, facts });
            }
        }
    }

    /// Keeps what the chain that ends at this node proves, if it is the easiest so far.
    fn judge(&mut self, start: Mark, at: usize) {
        let Node { on: end, facts, .. } = self.nodes[at];
        let (position, Rules { cycle: (cycle, cycle_base), chain: open, .. }) =
            (self.position, self.rules);
        if facts > 2 && start.digit() == end.digit() && Cells::peers(start.cell()).has(end.cell()) {
            let (chain, cost) = (self.chain_to(at), Cost::new(*cycle_base, facts));
            let victims = cycle_victims(position, &chain);
            let explain = move |position: &Position| explain(position, &chain, true);
            if let found @ Some(_) = Deduction::removing(cycle, cost.rating, victims, explain) {
                self.best = (cost, found);
            }
        }
        let Some((kind, base)) = open else { return };
        let mut victims = common_rivals(position, start, end).peekable();
        if start != end && victims.peek().is_none() {
            return;
        }
        // A chain is counted from its victim as true, to its victim as false.
        let cost = Cost::new(*base, if start == end { facts } else { facts + 2 });
        if cost < self.best.0 {
            let chain = self.chain_to(at);
            let explain = move |position: &Position| explain(position, &chain, false);
            self.best = match start == end {
                true => (cost, Some(Deduction::placing(kind, cost.rating, start, explain))),
                false => (cost, Deduction::removing(kind, cost.rating, victims.collect(), explain)),
            };
        }
    }

    fn chain_to(&self, at: usize) -> Vec<Node> {
        let back = |node: &Node| (node.facts > 2).then(|| self.nodes[node.before]);
        let mut chain = Vec::from_iter(std::iter::successors(Some(self.nodes[at]), back));
        chain.reverse();
        chain
    }
}

/// Either all of a cycle's false candidates are true, or all of its true ones. These see one of each.
fn cycle_victims(position: &Position, chain: &[Node]) -> Marks {
    let (mut sees_off, mut sees_on, mut outside) = (Marks::default(), Marks::default(), Cells::ALL);
    for Node { off, on, .. } in chain {
        sees_off[off.digit()] |= Cells::peers(off.cell());
        sees_on[on.digit()] |= Cells::peers(on.cell());
        outside = outside - Cells::one(off.cell()) - Cells::one(on.cell());
    }
    Marks::by_digit(|digit| sees_off[digit] & sees_on[digit] & position.places[digit] & outside)
}

/// The candidates that are false if either of two is true.
fn common_rivals(position: &Position, one: Mark, other: Mark) -> impl Iterator<Item = Mark> {
    let (mut cells, mut digits) = ([Cells::NONE; 2], 0);
    if one.digit() == other.digit() {
        cells[0] = Cells::peers(one.cell()) & Cells::peers(other.cell());
    } else if one.cell() == other.cell() {
        digits = position.digits[one.cell()] ^ 1 << one.digit() ^ 1 << other.digit();
    } else if Cells::peers(one.cell()).has(other.cell()) {
        cells = [Cells::one(other.cell()), Cells::one(one.cell())];
    }
    let of = move |digit: usize, cells: Cells| {
        (cells & position.places[digit]).iter().map(move |cell| Mark::new(cell, digit))
    };
    let in_cell = bits(digits).map(move |digit| Mark::new(one.cell(), digit));
    of(one.digit(), cells[0]).chain(of(other.digit(), cells[1])).chain(in_cell)
}

fn explain(position: &Position, chain: &[Node], is_cycle: bool) -> Explanation {
    let (start, end) = (chain[0].off, chain[chain.len() - 1].on);
    let facts = Vec::from_iter(chain.iter().flat_map(|node| {
        [Fact { mark: node.off, is_on: false }, Fact { mark: node.on, is_on: true }]
    }));
    let supposed = position.say_fact(facts[0]);
    let house_of = |Node { off, on, .. }: &Node| {
        let ends = Cells::from_iter([off.cell(), on.cell()]);
        let mut houses = ends.common_houses().filter(|_| off.digit() == on.digit());
        houses.find(|&house| position.places_in(house, on.digit()) == ends)
    };
    let follows = position.say_forced(chain.iter().map(|node| (node.on, house_of(node))));
    let ending = match (start == end, is_cycle) {
        (true, _) => "That contradicts the start".into(),
        (_, true) => "That closes a loop, which holds this way round or the other".into(),
        _ => format!("Thus {} or {}", position.say_mark(start), position.say_mark(end)),
    };
    let mut links = Vec::from_iter(facts.windows(2).map(|pair| (pair[0].mark, pair[1])));
    links.extend(is_cycle.then_some((end, facts[0])));
    let pattern = facts.iter().map(|fact| fact.mark).collect();
    let reason = format!("If {supposed}, then {follows}. {ending}");
    Explanation { links, ..Explanation::new(Focus::Cell(start.cell()), pattern, reason) }
}
