//! Which locations the words after `go to` name.

use super::nouns::describes;
use crate::{
    state::State,
    world::{Classes, Id, Prop, words::fold},
};

/// The visited places with this full name, or else with these words in their names, in the order of their ids.
pub fn places_named(state: &State, place: &str) -> Vec<Id> {
    let typed = fold(place);
    let bare = |name: &str| name.trim_end_matches([' ', '.', '!']).trim_start_matches("the ").to_owned();
    let visited = || state.all(Classes::LOCATIONS).filter(|&id| state.flag(id, Prop::VISITED));
    let named = |words: &str| visited().filter(|&id| describes(words, &state.names(id))).collect::<Vec<_>>();
    // "Tench" is folded otherwise in "Tench's Chandlery".
    let fitting = Some(named(&typed)).filter(|it| !it.is_empty()).unwrap_or_else(|| named(&format!("{typed}s")));
    let exact: Vec<_> = fitting.iter().copied().filter(|&id| bare(&state.names(id)[0]) == bare(&typed)).collect();
    if exact.is_empty() { fitting } else { exact }
}
