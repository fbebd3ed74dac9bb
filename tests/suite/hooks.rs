//! When each hook runs, and what stops it.

use crate::project::Project;

/// Every hook notes its name, and then does whatever the test has planted under that name.
const WORLD: &str = r#"
scripts: [a.rhai]
vars: {log: []}
on_start: note("start")
on_turn: note("world turn")
win: note("win"); false
lose: note("lose"); false
before:
  put: note("world before")
after:
  put: note("world after")
player: {at: hall}
locations:
  hall:
    name: Hall
    exits: {north: yard}
    on_enter: note(`enter hall ${me.visited}`)
    on_leave: note("leave hall")
    on_turn: note("hall turn")
    before:
      put: note("hall before")
    after:
      put: note("hall after")
  yard:
    name: Yard
    exits: {south: hall}
    on_enter: note("enter yard")
items:
  coin:
    name: coin
    at: player
    before:
      put: note("noun before")
    after:
      put: note("noun after")
  box:
    kind: container
    name: box
    at: hall
    open: true
    before:
      put: note("second before")
    after:
      put: note("second after")
characters:
  cat:
    name: cat
    at: yard
    on_turn: note("cat turn")
monsters:
  rat:
    name: rat
    at: hall
    hp: 2
    skill: -20
    bounty: 5
    before_hit: note("before hit")
    after_hit: note("after hit")
    swansong: note("swansong")
verbs:
  zap:
    run: note("zap")
"#;

const TURN: &str = "world turn, hall turn, cat turn, win, lose";

fn planted(hook: &str, code: &str) -> Project {
    let script =
        format!("fn note(name) {{ vars.log.push(name); say(`<${{name}}>`); if name == {hook:?} {{ {code} }} }}");
    Project::of(WORLD).with("a.rhai", script)
}

/// The hooks that the last command ran, or the opening.
#[track_caller]
fn ran(project: &Project, commands: &str) -> String {
    let out = project.play(commands).succeeds().out;
    let notes = out.rsplit("\n> ").next().unwrap().lines().filter_map(|line| line.strip_prefix('<')?.strip_suffix('>'));
    notes.collect::<Vec<_>>().join(", ")
}

#[test]
fn the_start_comes_before_the_first_room_and_on_enter_after_it() {
    planted("", "").play("").says("<start>\n\nHall\n").says("Exits: NORTH\n<enter hall false>");
}

#[test]
fn an_action_runs_its_hooks_in_order_and_then_the_turn() {
    let order = |when: &str| ["world", "hall", "noun", "second"].map(|owner| format!("{owner} {when}")).join(", ");
    assert_eq!(ran(&planted("", ""), "put coin in box"), format!("{}, {}, {TURN}", order("before"), order("after")));
}

#[test]
fn before_runs_ahead_of_the_actions_own_checks_and_a_refusal_takes_no_time() {
    planted("", "")
        .passes("close box\nput coin in box\n@expect <second before>\n@reject after\n@reject turn>\n@assert turn == 1");
}

#[test]
fn stop_refuses_at_once_but_its_writes_stand_and_the_turn_counts() {
    let project = planted("hall before", r#"player.score = 3; stop("No."); player.score = 4"#);
    assert_eq!(ran(&project, "put coin in box"), format!("world before, hall before, {TURN}"));
    project.passes("put coin in box\n@expect No.\n@assert player.has(\"coin\") && player.score == 3 && turn == 1");
}

#[test]
fn done_replaces_the_action_and_counts_as_success() {
    let project = planted("world before", r#"done("Instead."); say("Unreached.")"#);
    let after = "world after, hall after, noun after, second after";
    assert_eq!(ran(&project, "put coin in box"), format!("world before, {after}, {TURN}"));
    project.passes("put coin in box\n@expect Instead.\n@reject Unreached.\n@assert player.has(\"coin\")");
}

#[test]
fn no_catch_or_callback_keeps_a_hook_from_leaving() {
    for code in [r#"try { stop("Out.") } catch {}"#, r#"[2, 1].sort(|a, b| stop("Out."))"#] {
        planted("zap", &format!("{code}; say(\"Unreached.\")")).passes("zap\n@expect Out.\n@reject Unreached.");
    }
}

#[test]
fn leaving_hooks_from_inside_functions_wears_nothing_out() {
    let project = planted("zap", "if turn % 2 == 0 { [1].map(|x| stop(\"Out.\")) } else { stop(\"Out.\") }");
    project.play(&"zap\n".repeat(600)).succeeds().says_times("Out.", 600);
    planted("zap", "1 / 0").play(&format!("{}wait", "zap\n".repeat(300))).says("Time passes.\n<world turn>");
}

#[test]
fn leaving_and_entering_run_whether_the_player_walks_or_is_moved() {
    let project = planted("zap", r#"player.move_to("yard")"#);
    let there = "leave hall, enter yard, world turn, cat turn, win, lose";
    assert_eq!(ran(&project, "north"), there);
    assert_eq!(ran(&project, "zap"), format!("zap, {there}"));
    assert_eq!(ran(&project, "north\nsouth"), format!("enter hall true, {TURN}"));
    planted("leave hall", r#"stop("Stay.")"#).passes("north\n@expect Stay.\n@assert here == \"hall\" && turn == 1");
}

#[test]
fn free_commands_run_no_turn() {
    assert_eq!(ran(&planted("", ""), "wait\nlook. inventory. score. help. map. save. saves. west. xyzzy"), "");
}

#[test]
fn hit_hooks_run_around_each_blow_and_the_swansong_once() {
    assert_eq!(
        ran(&planted("", ""), "fight"),
        format!("before hit, after hit, before hit, after hit, swansong, {TURN}")
    );
    let project = planted("zap", "monsters.rat.take_hit(9); monsters.rat.take_hit(9); monsters.rat.hp = 0");
    assert_eq!(ran(&project, "zap"), format!("zap, before hit, after hit, swansong, {TURN}"));
    assert_eq!(ran(&planted("zap", "monsters.rat.hp -= 2"), "zap"), format!("zap, swansong, {TURN}"));
}

#[test]
fn a_swansong_that_is_set_is_said_in_place_of_the_hook() {
    planted("start", r#"monsters.rat.swansong = "Eek.""#).passes("fight\n@expect Eek.\n@reject <swansong>");
}

#[test]
fn before_hit_can_change_the_damage_or_break_off_the_fight() {
    planted("before hit", "hit.damage = 2").play("fight").says_times("<before hit>", 1).says("<swansong>");
    planted("before hit", "stop()").passes("fight\n@assert monsters.rat.hp == 2 && turn == 1");
}

#[test]
fn stats_are_read_afresh_each_round() {
    planted("after hit", "me.skill = 99; me.power = 50")
        .passes("fight\n@assert ending == \"lost\" && monsters.rat.hp == 1");
}

#[test]
fn a_game_has_exactly_one_ending() {
    for (hook, code, ending) in [
        ("swansong", "win(); player.take_hit(999)", "won"),
        ("swansong", "player.take_hit(999); win()", "lost"),
        ("after hit", "quit()", "quit"),
        ("world turn", "lose()", "lost"),
        ("win", "if turn > 0 { win() }", "won"),
    ] {
        let project = planted(hook, code);
        project.passes(&format!("fight\n@assert ending == {ending:?}"));
        project.play("fight").says_times("Final score", 1);
    }
    let both = "player: {at: a}\nlocations: {a: {name: A}}\nwin: turn == 1\nlose: turn == 1";
    Project::of(both).play("wait").says("You have won.").never_says("You have lost.");
}

#[test]
fn hooks_see_the_command_and_any_sees_every_verb() {
    let project = Project::of(
        r#"
player: {at: hall}
before:
  any: say(`<${verb}|${noun}|${second}|${direction}|${text}|${turn}>`)
locations:
  hall: {name: Hall}
items:
  coin: {name: coin, at: hall}
  box: {kind: container, name: box, at: hall, open: true}
monsters:
  rat: {name: rat, at: hall, hp: 1, skill: -20}
  ogre: {name: ogre, at: hall, hp: 2, skill: -20}
verbs:
  shout:
    patterns: [shout <text>]
"#,
    );
    project.passes(
        "collect
        @expect <take|coin||||0>
        @expect <take|box||||0>
        put coin in box
        @expect <put|coin|box|||1>
        ne
        @expect <go|||northeast||2>
        shout Hello, World
        @expect <shout||||Hello, World|2>
        fight
        @expect <fight|ogre||||3>",
    );
}

#[test]
fn a_question_takes_only_its_answer_and_commands_about_the_game() {
    let project = planted("zap", r#"ask("Which way?", ["left", "right"], "note")"#);
    project.passes(
        r#"zap
        @expect Which way?
        north
        @expect Answer with one of the choices
        help
        @expect undo
        save
        @expect Saved
        @assert here == "hall"
        2
        @expect <right>
        restore
        LEFT
        @expect <left>"#,
    );
    planted("zap", r#"ask("Name?", [], "note")"#).passes("zap\nDr. North, Jr.\n@expect <Dr. North, Jr.>");
}

#[test]
fn a_timer_fires_once_unless_it_is_cancelled() {
    let project = |code: &str| {
        let project = planted("zap", code);
        project.write("a.rhai", project.read("a.rhai") + "\nfn ring() { say(`Ring at ${turn}.`) }");
        project.play("zap. look. z. z. z. z").succeeds()
    };
    project(r#"schedule(2, "ring")"#).says("Ring at 3.").says_times("Ring", 1);
    project(r#"schedule(2, "ring"); cancel("ring")"#).never_says("Ring");
}
