//! The `files` wasm build: the library, with its feature `files`.
//!
//! As a target of its own it can share a folder with the `plain` build, and so its standard library.

use sudoku27 as _;
