//! Guessing what a misspelt name was meant to be.

/// Words longer than this are not typing slips.
const LONGEST: usize = 64;

/// The first of the candidates nearest to `word`, if any is near enough to be a slip.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = match word.chars().count() {
        0..=1 | LONGEST.. => return None,
        2..=5 => 1,
        6..=11 => 2,
        _ => 3,
    };
    let lower = word.to_lowercase();
    let distance_to = |candidate: &str| match candidate.contains(char::is_uppercase) {
        true => strsim::osa_distance(&lower, &candidate.to_lowercase()),
        false => strsim::osa_distance(&lower, candidate),
    };
    candidates
        .into_iter()
        .filter(|&candidate| {
            candidate != word && candidate.len() > 1 && candidate.len().abs_diff(word.len()) <= allowed
        })
        .map(|candidate| (distance_to(candidate), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// A diagnostic's help line for a misspelt name.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    closest(word, candidates).map(|name| format!("did you mean `{name}`?"))
}
