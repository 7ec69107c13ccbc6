//! What JSON, XML and literals all become: a text, or a list of parts with keys.

use crate::read::cells::flat;
use std::borrow::Cow;

pub struct Node<'a> {
    /// Empty in a list.
    pub key: &'a str,
    /// All of it as it is written.
    pub source: &'a str,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Text(Cow<'a, str>),
    Parts(Box<dyn Iterator<Item = Node<'a>> + 'a>),
    /// Text that is known to hold no cells.
    Aside,
    /// A line that should be a whole value, and whose brackets do not match.
    Cut,
}

impl<'a> Node<'a> {
    pub(super) fn bare(content: Content<'a>) -> Self {
        Self { key: "", source: "", content }
    }

    /// A dictionary may have puzzles for keys, and their solutions for values.
    pub(super) fn with_key_as_puzzle(self) -> Self {
        let key = self.key;
        if !flat::has_puzzle(key) {
            return self;
        }
        let puzzle = Self { key: "puzzle", source: key, content: Content::Text(key.into()) };
        let both = [puzzle, Self { key: "solution", ..self }];
        Self { key: "", source: key, content: Content::Parts(Box::new(both.into_iter())) }
    }
}
