//! Raw exports. The caller fills the input, runs a job, and reads its output at the address given.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use sudoku::{Sudoku, Symmetry};

static INPUT: Mutex<Vec<u8>> = Mutex::new(Vec::new());
static OUTPUT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// A fixed stream in place of the system's, so that runs repeat.
fn fixed_random(bytes: &mut [u8]) -> Result<(), getrandom::Error> {
    static POSITION: AtomicU64 = AtomicU64::new(0);
    bytes.fill_with(|| {
        let mut hasher = DefaultHasher::new();
        hasher.write_u64(POSITION.fetch_add(1, Ordering::Relaxed));
        hasher.finish() as u8
    });
    Ok(())
}
getrandom::register_custom_getrandom!(fixed_random);

fn output<const LENGTH: usize>(records: impl Iterator<Item = [u8; LENGTH]>) -> *const u8 {
    let mut output = OUTPUT.lock().unwrap();
    output.clear();
    records.for_each(|record| output.extend_from_slice(&record));
    output.as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn input(length: usize) -> *mut u8 {
    let mut input = INPUT.lock().unwrap();
    input.resize(length, 0);
    input.as_mut_ptr()
}

/// Writes an `Answer` for each line of the input.
#[unsafe(no_mangle)]
extern "C" fn solve() -> *const u8 {
    let input = INPUT.lock().unwrap();
    output(crate::solve_lines(str::from_utf8(&input).unwrap()))
}

/// Writes 81 cells for each puzzle.
#[unsafe(no_mangle)]
extern "C" fn generate(count: usize, rotational: bool) -> *const u8 {
    // The crate's default has rotational symmetry.
    let puzzle = || match rotational {
        true => Sudoku::generate(),
        false => Sudoku::generate_with_symmetry(Symmetry::None),
    };
    output((0..count).map(|_| puzzle().to_bytes()))
}
