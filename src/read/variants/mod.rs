//! The formats of variants, a file for each. Each makes a `Draft`, which becomes a grid.
//! `Spots` finds them in a text, and `object` and `Said` in a tree.

mod draft;
mod flags;
mod fpuzzles;
mod iss;
mod iss_parts;
mod jigsaw;
mod keys;
mod killer;
mod link;
mod lz;
mod map;
mod object;
mod own;
mod prose;
mod scf;
mod scl;
mod setter;
mod solo;
mod spot;
mod spots;
pub mod square;
mod squeezed;
mod values;

pub use keys::Said;
pub use object::object;
pub use spot::Sort;
pub use spots::{Spots, refuse_late, short_link};
