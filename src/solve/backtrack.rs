//! Depth-first search over any kind of board.

/// What deduction has made of a board.
pub enum State {
    Dead,
    Solved,
    /// It needs a guess.
    Open,
}

/// The values that each cell may still take.
pub trait Board: Clone {
    /// How many guesses in a row may find nothing before clause learning is the better tool.
    const PATIENCE: u32;

    fn propagate(&mut self) -> State;

    /// Places a value in an open board, and returns the board that rules that value out instead.
    fn guess(&mut self) -> Self;

    /// Bit `n` is set if the cell may hold `n + 1`.
    fn candidates(&self, cell: usize) -> u64;

    /// Writes the values of a solved board.
    fn write(&self, cells: &mut [u8]);
}

pub enum Found<B> {
    Solution(B),
    NoMore,
    /// Out of patience. The search can go on.
    Stalled,
}

/// Searches the boards on `stack`, last first, up to the next solution.
#[inline]
pub fn next_solution<B: Board>(stack: &mut Vec<B>) -> Found<B> {
    let mut guesses = 0;
    while let Some(mut board) = stack.pop() {
        loop {
            match board.propagate() {
                State::Dead => break,
                State::Solved => return Found::Solution(board),
                State::Open if guesses == B::PATIENCE => {
                    stack.push(board);
                    return Found::Stalled;
                }
                State::Open => stack.push(board.guess()),
            }
            guesses += 1;
        }
    }
    Found::NoMore
}
