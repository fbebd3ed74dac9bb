//! Worlds that are won through just what the abstract game leaves vague.

use crate::tools::{
    differential::Draft,
    search::{Goal, is_refuted},
};

const WORLD: &str = r#"
scripts: [world.rhai]
player: {at: hall}
standard_verbs: [go, wait, take, drop, put]
vars: {n: 0, kept: 0}
kinds:
  coin: {extends: item, name: coin, props: {worn_by: 0}, after: {drop: me.worn_by += 1}}
  torch: {extends: item, name: torch, light: true}
  imp: {extends: character, name: imp, on_turn: vars.n += 1}
locations:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, dark: true}
items:
  gem: {name: gem, at: hall}
  box: {kind: container, name: box, open: true, at: hall}
  bag: {kind: container, name: bag, open: true, at: hall}
  moss: {name: moss, at: yard}
"#;

const TIMERS: &str = "fn first() { vars.n = 1 } fn second() { if vars.n == 1 { vars.n = 2 } }";

#[track_caller]
fn is_not_ruled_out(xyzzy: &str, win: &str, way: &str) {
    let yaml = format!("{WORLD}verbs: {{xyzzy: {{run: {xyzzy:?}}}}}\nwin: {win:?}");
    let draft = Draft { yaml, rhai: TIMERS.into(), goal: None };
    let mut game = draft.game().unwrap();
    game.start();
    way.split(". ").for_each(|command| _ = game.play(command));
    assert!(draft.is_reached(&game), "the way does not win");
    assert!(!is_refuted(game.world().clone(), Goal::Win, 20_000));
}

#[test]
fn holders_may_be_nested() {
    let way = "put gem in bag. put bag in box. take box";
    is_not_ruled_out(
        "",
        "player.has(items.gem) && items.gem.holder == items.bag && items.bag.holder == items.box",
        way,
    );
    is_not_ruled_out(
        "",
        "items.gem.location == locations.yard && items.gem.holder != player",
        &format!("{way}. north"),
    );
    is_not_ruled_out("items.gem.light = true", "player.has(items.moss)", &format!("xyzzy. {way}. north. take moss"));
}

#[test]
fn timers_may_go_off_together() {
    let both = r#"schedule(1, "first"); schedule(1, "second")"#;
    is_not_ruled_out(both, "vars.n == 2", "xyzzy. wait");
    is_not_ruled_out(both, r#"turns_until("second") == 1"#, "xyzzy");
}

#[test]
fn made_things_may_be_many() {
    let (mint, thrice) = (r#"create("coin").move_to(player)"#, "xyzzy. xyzzy. xyzzy");
    is_not_ruled_out(mint, "items.len() == 9", &format!("{thrice}. xyzzy. xyzzy"));
    is_not_ruled_out(mint, "player.items.filter(|it| true).len() == 7", &format!("{thrice}. {thrice}. xyzzy"));
    is_not_ruled_out(
        mint,
        "noun != () && noun.is_a(\"coin\") && noun.worn_by == 2",
        "xyzzy. drop coin. take coin. drop coin",
    );
    is_not_ruled_out(r#"vars.kept = create("coin")"#, r#"vars.kept == "coin#3""#, thrice);
    is_not_ruled_out(r#"if create("coin").id == "coin#3" { vars.n = 1 }"#, "vars.n == 1", thrice);
    is_not_ruled_out(r#"create("torch").move_to(player)"#, "player.has(items.moss)", "xyzzy. north. take moss");
    is_not_ruled_out(r#"create("imp").move_to(here)"#, "vars.n == 3", "xyzzy. xyzzy");
}

/// The proof tries states that play never reaches, such as one in which each is a part of the other.
#[test]
fn things_that_may_be_parts_of_each_other_do_not_stall_the_proof() {
    let yaml = r#"
player: {at: hall}
standard_verbs: [take, drop, put, rub]
locations: {hall: {name: Hall}}
vars: {n: 0}
win: items.box.has("nut") && vars.n == 1
items:
  box: {kind: container, name: box, open: true, at: hall}
  nut: {name: nut, at: hall, before: {rub: 'vars.n += 1; if !me.has("bolt") { me.part_of = items.bolt; }'}}
  bolt: {name: bolt, at: hall, before: {rub: 'if !me.has("nut") { me.part_of = items.nut; }'}}
"#;
    let draft = Draft { yaml: yaml.into(), rhai: String::new(), goal: None };
    let mut game = draft.game().unwrap();
    game.start();
    ["put bolt in box", "rub nut"].into_iter().for_each(|command| _ = game.play(command));
    assert!(draft.is_reached(&game), "the way does not win");
    assert!(!is_refuted(game.world().clone(), Goal::Win, 20_000));
}
