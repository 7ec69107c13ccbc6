//! Variants: their rules against a plain oracle, and their way through each call and command.

#[path = "../common/mod.rs"]
mod common;
mod oracle;
mod properties;
mod samples;
mod validating;
