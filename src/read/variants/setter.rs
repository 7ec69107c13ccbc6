//! What a setter's puzzle has besides its clues and its rules.

use crate::About;

#[derive(Default)]
pub struct Setter {
    pub about: About,
    /// Names for the drawings that stand for no known rule.
    pub drawings: Vec<&'static str>,
    /// With 0 where it says nothing.
    pub solution: Option<Vec<u8>>,
}

impl Setter {
    pub fn draws(&mut self, name: &'static str) {
        if !self.drawings.contains(&name) {
            self.drawings.push(name);
        }
    }

    /// Takes a text that is named so, and says whether the name is known.
    pub fn says(&mut self, name: &str, text: &str) -> bool {
        let About { title, author, prose } = &mut self.about;
        let part = match name {
            "title" => title,
            "author" => author,
            "rules" | "ruleset" => prose,
            _ => return false,
        };
        match part {
            _ if text.trim().is_empty() => {}
            Some(known) if known != text => known.extend(["\n", text]),
            _ => *part = Some(text.into()),
        }
        true
    }
}
