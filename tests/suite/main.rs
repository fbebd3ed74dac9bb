//! Every test that drives Questline from outside, with a file for each topic.

mod importers;
mod plays;
mod project;
