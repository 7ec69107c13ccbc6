//! The `lab` wasm build: the library, with its features `threads`, `lab` and `rules`.
//!
//! As a target of its own it can share a folder with the `shared` build, and so its standard library.

use sudoku27 as _;
