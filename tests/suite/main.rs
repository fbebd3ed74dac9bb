//! Every test that drives Questline from outside, with a file for each topic.

mod importers;
mod maps;
mod plays;
mod project;
