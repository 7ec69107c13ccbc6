//! A variant from our own JSON, or from the object that JavaScript passes.

use super::admit::{MAX_RULES, listed, within_limit};
use super::kinds;
use crate::{About, Error, Grid, Rule, Shape};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// In each of a setter's texts.
pub const MAX_PROSE: usize = 20_000;

/// What `validate` adds to a rule, so that its results may be passed back as rules.
const RESULT_FIELDS: [&str; 5] = ["name", "threadId", "verdict", "clashes", "detail"];
const FIELDS: [&str; 6] = ["kind", "cells", "sum", "value", "values", "bulb"];

impl Grid {
    /// For `unpack`, on another thread.
    pub(crate) fn pack(&self) -> String {
        serde_json::to_string(self).expect("a grid is plain data")
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Self {
        let unpack = || {
            let object: Value = serde_json::from_slice(bytes).ok()?;
            let side = |name: &str| usize::deserialize(&object[name]).ok();
            let shape = Shape::checked_before(side("boxRows")?, side("boxColumns")?);
            let grid = Self::new(shape, Vec::deserialize(&object["cells"]).ok()?).ok()?;
            grid.with_json(&object, Vec::new(), false).ok()
        };
        unpack().expect("it was a grid when it was packed")
    }

    /// Adds an object's `rules` to `more`, and takes its `about` and `unchecked`.
    pub(crate) fn with_json(
        self,
        object: &Value,
        more: Vec<Rule>,
        skip_unknown: bool,
    ) -> Result<Self, Error> {
        let items: Vec<Value> = field(object, "rules", "a list of rules")?;
        within_limit(items.len(), MAX_RULES, "rules")?;
        let (mut rules, mut unknown) = (more, Vec::new());
        for (number, item) in (1..).zip(items) {
            match item["kind"].as_str() {
                Some(kind) if kinds::named(kind).is_none() => unknown.push(kind.into()),
                _ => rules.push(rule(item).map_err(|flaw| bad(format!("Rule {number} {flaw}.")))?),
            }
        }
        let about: About = field(object, "about", "an object of texts")?;
        for text in [&about.title, &about.author, &about.prose].into_iter().flatten() {
            within_limit(text.chars().count(), MAX_PROSE, "characters in a text")?;
        }
        let unchecked: Vec<String> = field(object, "unchecked", "a list of texts")?;
        let grid = self.with_about(about).with_unchecked(listed(&unchecked));
        grid.with_unknown(&unknown, skip_unknown)?.with_rules(rules)
    }
}

fn bad(message: String) -> Error {
    Error::new("bad-rule", message)
}

fn field<T: DeserializeOwned + Default>(
    object: &Value,
    name: &str,
    kind: &str,
) -> Result<T, Error> {
    let value = Option::<T>::deserialize(&object[name]);
    value.map(Option::unwrap_or_default).map_err(|_| bad(format!("\"{name}\" must be {kind}.")))
}

fn rule(item: Value) -> Result<Rule, String> {
    let Value::Object(mut fields) = item else { return Err("is not an object".into()) };
    if !fields.get("kind").is_some_and(Value::is_string) {
        return Err("needs its \"kind\"".into());
    }
    let is_known = |name: &&String| FIELDS.iter().chain(&RESULT_FIELDS).any(|known| known == name);
    if let Some(name) = fields.keys().find(|name| !is_known(name)) {
        return Err(format!("takes no \"{}\"", listed(std::slice::from_ref(name))[0]));
    }
    fields.entry("cells").or_insert(Value::Array(Vec::new()));
    let flaw = "needs lists of whole numbers for \"cells\" and \"values\", and a whole number for any other field";
    Rule::deserialize(Value::Object(fields)).map_err(|_| flaw.into())
}
