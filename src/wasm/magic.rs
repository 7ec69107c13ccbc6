//! The Moving Magic Square.

use super::arguments::{Options, show};
use super::plain;
use super::task::Job;
use crate::Error;
use crate::magic::{Board, Search, Settings};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = generateMagic, unchecked_return_type = "number[]")]
pub fn generate_magic(options: &JsValue) -> Result<JsValue, Error> {
    let options = Options(options);
    let board = Board::random(options.whole("order")?.unwrap_or(3), seed_of(options)?)?;
    Ok(plain(&board.cells()))
}

#[wasm_bindgen(js_name = solveMagic, unchecked_return_type = "JobFor<unknown>")]
pub fn solve_magic(cells: &JsValue, options: &JsValue, listening: bool) -> Result<Job, Error> {
    let search = Search::new(board_of(cells)?, settings_of(Options(options))?)?;
    Ok(Job::with_events(async move |pace, events| {
        let mut tell = |generation| {
            if listening {
                events.push(&generation);
            }
        };
        search.run(pace, &mut tell).await
    }))
}

fn board_of(cells: &JsValue) -> Result<Board, Error> {
    if let Some(text) = cells.as_string() {
        Board::read(&text)
    } else if cells.is_array() || cells.is_instance_of::<Uint8Array>() {
        Board::from_items(Array::from(cells).iter().map(|cell| show(&cell)))
    } else {
        let message = format!("Expected a board's numbers or its text, not {}.", show(cells));
        Err(Error::new("bad-argument", message))
    }
}

fn seed_of(options: Options) -> Result<u32, Error> {
    Ok(options.whole("seed")?.unwrap_or(0) as u32)
}

fn settings_of(options: Options) -> Result<Settings, Error> {
    let usual = Settings::new(seed_of(options)?);
    let rate = |name| options.typed(name, "a number from 0 to 1", JsValue::as_f64);
    let budget = options.whole("maxEvaluations")?;
    Ok(Settings {
        method: options.choice("method")?.unwrap_or(usual.method),
        fitness: options.choice("fitness")?.unwrap_or(usual.fitness),
        max_evaluations: budget.map_or(usual.max_evaluations, |budget| budget as u32),
        population: options.whole("population")?.unwrap_or(usual.population),
        mutation_rate: rate("mutationRate")?.unwrap_or(usual.mutation_rate),
        crossover_rate: rate("crossoverRate")?.unwrap_or(usual.crossover_rate),
        elite: options.whole("elite")?.unwrap_or(usual.elite),
        ..usual
    })
}
