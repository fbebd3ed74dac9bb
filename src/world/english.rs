//! The little English that the parser and lists need: articles, plurals, numbers in words, and which words exist.

mod filter;

use super::words::has_phrase;

const UNITS: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// Endings that do not just take an "s", each with what takes its place.
#[rustfmt::skip]
const ENDINGS: [(&str, &str); 31] = [
    ("human", "humans"), ("talisman", "talismans"), ("shaman", "shamans"), ("man", "men"), ("child", "children"),
    ("person", "people"), ("foot", "feet"), ("tooth", "teeth"), ("goose", "geese"), ("mouse", "mice"),
    ("sheep", "sheep"), ("deer", "deer"), ("fish", "fish"), ("knife", "knives"), ("wife", "wives"), ("lf", "lves"),
    ("eaf", "eaves"), ("loaf", "loaves"), ("arf", "arves"), ("thief", "thieves"), ("hoof", "hooves"),
    ("ato", "atoes"), ("hero", "heroes"), ("echo", "echoes"), ("arch", "arches"), ("stomach", "stomachs"),
    ("ch", "ches"), ("sh", "shes"), ("s", "ses"), ("x", "xes"), ("z", "zes"),
];

/// Whole words whose plurals no ending gives.
const IRREGULAR: [(&str, &str); 6] =
    [("ox", "oxen"), ("die", "dice"), ("louse", "lice"), ("moose", "moose"), ("cactus", "cacti"), ("fungus", "fungi")];

/// Other endings that a player may give a plural.
#[rustfmt::skip]
const VARIANTS: [(&str, &str); 18] = [
    ("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("ff", "ves"), ("z", "zzes"), ("us", "i"),
    ("um", "a"), ("on", "a"), ("a", "ae"), ("is", "es"), ("ex", "ices"), ("ix", "ices"), ("eau", "eaux"),
    ("penny", "pence"), ("ub", "ubim"), ("aph", "aphim"),
];

/// "a" or "an", by how a name is likely to sound.
pub fn article(name: &str) -> &'static str {
    let starts = |starts: &[&str]| {
        starts.iter().any(|start| name.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start)))
    };
    let has_vowel = starts(&["a", "e", "i", "o", "u", "é", "8", "hour", "honest", "hono", "heir"]);
    let sounds_hard = starts(&["eu", "ewe", "one ", "one-", "once", "unic", "unif", "unio", "uniq", "unit", "univ"])
        || starts(&["use", "usu", "ute", "uk", "ura", "uri"]);
    if has_vowel && !sounds_hard { "an" } else { "a" }
}

/// Cuts a name after the noun that it is a name for: "stick" and " of rock".
fn split_head(name: &str) -> (&str, &str) {
    let opens_tail =
        |&at: &usize| [" of ", " with ", " in ", " from ", " (", ", "].iter().any(|it| name[at..].starts_with(it));
    let end = memchr::memchr2_iter(b' ', b',', name.as_bytes()).find(opens_tail);
    name.split_at(end.unwrap_or(name.len()))
}

/// Whether a name is a plural already, as "iron gates" and "false teeth" are, and "lens" and "pair of boots" are not.
pub fn is_plural(name: &str) -> bool {
    const IRREGULAR: [&str; 12] =
        ["teeth", "feet", "geese", "mice", "lice", "dice", "men", "women", "children", "people", "oxen", "cacti"];
    const SINGULAR: [&str; 10] =
        ["news", "chaos", "series", "species", "corps", "thermos", "cosmos", "rhinoceros", "pancreas", "bias"];
    let noun = split_head(name).0.rsplit([' ', '-']).next().unwrap_or_default();
    let is_among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(noun));
    let is_regular = |stem: &str| {
        let is_known = || stem.len() > 8 || stem.ends_with('e') || is_word(&stem.to_ascii_lowercase());
        stem.len() > 2 && !stem.ends_with(['s', 'u', 'i', '\'', '’']) && is_known() && !is_among(&SINGULAR)
    };
    (is_among(&IRREGULAR) || noun.strip_suffix('s').is_some_and(is_regular))
        && !name.split_once(' ').is_some_and(|(first, _)| matches!(first, "a" | "an" | "A" | "An"))
}

/// The name for several: "gold coins", or "sticks of rock".
pub fn plural(name: &str) -> String {
    let (head, rest) = split_head(name);
    let lower = head.to_ascii_lowercase();
    let after_consonant = |stem: &str| !stem.ends_with(['a', 'e', 'i', 'o', 'u']);
    let irregular = IRREGULAR.iter().find(|(word, _)| lower.rsplit([' ', '-']).next() == Some(word));
    let (singular, plural) = match irregular.or_else(|| ENDINGS.iter().find(|(ending, _)| lower.ends_with(ending))) {
        Some(&endings) => endings,
        None if lower.strip_suffix('y').is_some_and(after_consonant) => ("y", "ies"),
        None => ("", "s"),
    };
    // Letters that stay keep their capitals.
    let kept = singular.bytes().zip(plural.bytes()).take_while(|(a, b)| a == b).count();
    [&head[..head.len() - singular.len() + kept], &plural[kept..], rest].concat()
}

/// Whether one folded word is a plural of another.
pub fn is_plural_of(word: &str, singular: &str) -> bool {
    let is_variant = |(one, several): &(&str, &str)| {
        singular.strip_suffix(one).is_some_and(|stem| word.strip_suffix(several) == Some(stem))
    };
    let starts_alike = word.as_bytes().first() == singular.as_bytes().first();
    starts_alike
        && word != singular
        && singular.len() > 1
        && (VARIANTS.iter().any(is_variant) || plural(singular) == word)
}

/// Whether a folded word is a preposition or an adverb, and so is no part of a name.
pub fn is_particle(word: &str) -> bool {
    const PARTICLES: &str = "about above across after again against along among apart around aside at away back before \
        behind below beneath beside between beyond by down for from here in inside into like near now off on onto out outside \
        over past please there through to together toward towards under underneath until up upon using with within without";
    has_phrase(PARTICLES, word) || (word.len() > 5 && word.ends_with("ly"))
}

/// Whether a folded word only holds a sentence together, and says nothing of what that is about.
pub fn is_filler(word: &str) -> bool {
    const FILLERS: &str = "a all am an and any are as be been but can could did do does had has have he her hers him his how \
        i if is it its may me might must my no nor not of or our shall she should so some than that the their them then \
        these they this those was we were what when where which while who whom whose why will would you your";
    has_phrase(FILLERS, word) || is_particle(word)
}

/// Whether a folded word looks like "painted" or "leading".
pub fn is_participle(word: &str) -> bool {
    (word.len() > 4 && word.ends_with("ed"))
        || (word.len() > 5 && word.ends_with("ing"))
        || has_phrase("built gone got made set spread", word)
}

/// Whether a folded word is one of the language, and so is unlikely to be a slip.
pub fn is_word(word: &str) -> bool {
    static WORDS: &[u8; filter::BYTES] = include_bytes!(concat!(env!("OUT_DIR"), "/english.bin"));
    filter::bits(word).into_iter().all(|(byte, bit)| WORDS[byte] & bit != 0)
}

/// A count as prose gives it: in words up to twenty.
pub fn count(count: usize) -> String {
    UNITS.iter().chain(&TENS[..1]).nth(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// The whole number that folded words spell: "4711", "1 , 000", "twenty one" or "a hundred and five".
pub fn number(phrase: &str) -> Option<i64> {
    if let Some(positive) = phrase.strip_prefix("minus ") {
        return number(positive).map(|n| -n);
    }
    if phrase.starts_with(|c: char| c.is_ascii_digit()) {
        let is_grouped = phrase.split(" , ").skip(1).all(|group| group.len() == 3);
        return phrase.replace(" , ", "").parse().ok().filter(|_| is_grouped);
    }
    for (word, scale) in [("million", 1_000_000), ("thousand", 1_000), ("hundred", 100), ("dozen", 12)] {
        let Some((times, rest)) = phrase.split_once(word) else { continue };
        let times = match times {
            "" | "a " => 1,
            _ => number(times.strip_suffix(' ')?).filter(|times| (1..1_000).contains(times))?,
        };
        let rest = match rest {
            "" => 0,
            _ => number(rest.strip_prefix(" and ").or(rest.strip_prefix(' '))?).filter(|n| (1..scale).contains(n))?,
        };
        return Some(times * scale + rest);
    }
    let position = |words: &[&str], word| words.iter().position(|&known| known == word).map(|at| at as i64);
    let tens = |word| position(&TENS, word).map(|at| 20 + 10 * at);
    match phrase.split_once(' ') {
        Some((first, last)) => Some(tens(first)? + position(&UNITS[1..10], last)? + 1),
        None => position(&UNITS, phrase).or_else(|| tens(phrase)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_take_the_right_article_and_plural() {
        let names = ["Goose", "stick of rock", "Knife", "ruby", "key", "torch", "unicorn", "unlit lamp", "hourglass"];
        let written = names.map(|name| format!("{} {}", article(name), plural(name))).join(", ");
        let expected = "a Geese, a sticks of rock, a Knives, a rubies, a keys, a torches, a unicorns, an unlit lamps";
        assert_eq!(written, format!("{expected}, an hourglasses"));
    }

    #[test]
    fn a_name_that_is_plural_is_known_for_one() {
        let plurals =
            ["iron gates", "Tide Tables", "false teeth", "ropes of pearls", "matches", "cherries", "deckchairs"];
        let others = ["lens", "compass", "pair of boots", "gas", "abacus", "canvas", "Tench's", "a dozen eggs", "axis"];
        assert_eq!((plurals.map(is_plural), others.map(is_plural)), ([true; 7], [false; 9]));
    }

    #[test]
    fn numbers_are_read_in_figures_and_in_words() {
        let read = ["7", "1 , 000", "forty two", "a hundred and five", "two thousand nineteen", "minus six", "a dozen"];
        assert_eq!(read.map(number), [7, 1000, 42, 105, 2019, -6, 12].map(Some));
        assert_eq!(["", "1 , 2", "two two", "hundreds", "99999999999999999999", "7 up"].map(number), [None; 6]);
    }
}
