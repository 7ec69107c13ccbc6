//! Prints the table of docs/magic-square.md: `cargo run --release --example compare_magic`.

use sudoku27::magic::{Board, Fitness, Method, Outcome, Search, Settings};
use sudoku27::task;

const CONTESTANTS: [(&str, Method, Fitness); 4] = [
    ("genetic, distance", Method::Genetic, Fitness::Distance),
    ("genetic, line sums", Method::Genetic, Fitness::LineSums),
    ("random search", Method::Random, Fitness::Distance),
    ("optimal", Method::Optimal, Fitness::Distance),
];

fn main() {
    println!("| board | method | solved | median evaluations | most | mean moves |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (order, starts, contestants) in [(3, 1000, 4), (5, 20, 3), (7, 20, 1)] {
        for &(name, method, fitness) in &CONTESTANTS[..contestants] {
            let run = |seed| {
                let start = Board::random(order, seed).expect("the order is odd");
                let search =
                    Search::new(start, Settings { method, fitness, ..Settings::new(seed) });
                let search = search.expect("the defaults are allowed");
                task::finish(async |pace| search.run(pace, &mut |_| {}).await)
            };
            println!("| {order}×{order} | {name} | {} |", summary((0..starts).map(run).collect()));
        }
    }
}

fn summary(mut outcomes: Vec<Outcome>) -> String {
    outcomes.sort_by_key(|outcome| outcome.evaluations);
    let count = outcomes.len();
    let (median, most) = (outcomes[count / 2].evaluations, outcomes[count - 1].evaluations);
    outcomes.retain(|outcome| outcome.solved);
    let moves: usize = outcomes.iter().map(|outcome| outcome.moves.len()).sum();
    let mean = match outcomes.len() {
        0 => "–".into(),
        solved => format!("{:.1}", moves as f64 / solved as f64),
    };
    format!("{} of {count} | {median} | {most} | {mean}", outcomes.len())
}
