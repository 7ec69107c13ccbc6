//! Variants: their rules against a plain oracle, and their way through each call and command.

#[path = "../common/mod.rs"]
mod common;
mod generating;
mod oracle;
mod properties;
mod reading;
mod samples;
mod solving;
mod validating;
