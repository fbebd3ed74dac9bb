//! Checks that a query gives what Rhai would, on random expressions.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Draft;
use crate::{
    diagnostic::Source,
    state::{Field, Log},
    world::{Id, Prop},
};

const YAML: &str = "
player: {at: hall}
scripts: [world.rhai]
vars: {n: 3, big: 9223372036854775807, on: true, none: null, word: lamp, list: [1, lamp, true, null], map: {lamp: 2}}
data: {rows: [[1, 2], []], names: {hall: yard}}
kinds: {tool: {extends: item, props: {n: 1}}}
locations: {hall: {name: Hall, exits: {north: yard}}, yard: {name: Yard}}
items: {lamp: {kind: tool, name: lamp, at: player}, box: {kind: container, name: box, at: yard}}
";
const RHAI: &str = "const LIMIT = 3; const WORDS = [\"hall\", 3];
fn near(thing) { thing.location == here }
fn larger(a, b) { if a > b { a } else { b } }";
const ATOMS: &str = r#"0 1 -1 true () "lamp" "hall" "n" player here me noun verb LIMIT WORDS items.lamp items.box items.nope
    vars.n vars.big vars.on vars.none vars.word vars.list vars.map data.rows data.names player.items here.exits"#;
const FORMS: &str = r#"!@ (@==@) (@!=@) (@<@) (@>=@) (@+@) (@-@) (@*@) (@/@) (@%@) (@&&@) (@||@) (@_in_@) (@_in_[@,@]) (@)[@]
    items[@] (@).n (@).lamp (@).location (@).id (@).len() (@).is_empty() (@).has(@) (@).contains(@) (@).is_a("tool")
    near(@) larger(@,@) (if_@{@}else{@}) {let_x=@;x.location==@}"#;

fn expression(chance: &mut Xoshiro256PlusPlus, depth: u32) -> String {
    let choices: Vec<_> = if depth == 0 { ATOMS } else { FORMS }.split_whitespace().collect();
    let form = choices[chance.random_range(0..choices.len())].replace("_in_", " in ").replace("if_", "if ");
    let fill = |c| match c {
        '@' => {
            let depth = chance.random_range(0..depth);
            expression(chance, depth)
        }
        other => other.to_string(),
    };
    form.replace("let_", "let ").chars().map(fill).collect()
}

/// A log that leaves any field unknown has every query give up, and so leaves the work to Rhai.
#[test]
fn a_query_gives_what_rhai_would() {
    let mut game = Draft { yaml: YAML.into(), rhai: RHAI.into(), goal: None }.game().unwrap();
    game.start();
    let (mut chance, mut answered) = (Xoshiro256PlusPlus::seed_from_u64(0), 0);
    for depth in [1, 2, 3].repeat(3_000) {
        let source = Source::new("test", expression(&mut chance, depth));
        let [by_query, by_rhai] = [None, Some(Field::Value(Id::STORY, Prop::GOAL))].map(|unknown| {
            let mut log = Box::<Log>::default();
            log.unknown.extend(unknown);
            game.stage().state_mut().swap_log(Some(log));
            game.host.refuel();
            game.host.inspect(&source, &source.text)
        });
        assert_eq!(by_query, by_rhai, "{}", source.text);
        answered += usize::from(by_rhai.is_some());
    }
    assert!(answered > 1_000, "only {answered} expressions had a value");
}
