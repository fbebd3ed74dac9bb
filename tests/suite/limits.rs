//! Limits leave room for honest work, and whatever passes one is refused by its name.

use std::{fmt::Write, fs::File};

use crate::project::Project;

const HALL: &str = "player: {at: hall}\nlocations:\n  hall: {name: Hall}\n";
const MIB: usize = 1 << 20;

fn hall(more: &str) -> Project {
    Project::of(&format!("{HALL}{more}"))
}

fn with_verb(code: &str) -> Project {
    hall(&format!("scripts: [a.rhai]\nvars: {{kept: 0}}\nverbs:\n  try:\n    run: |\n      {code}"))
        .with("a.rhai", "fn later() {}\nfn down(n) { if n == 0 { 0 } else { 1 + down(n - 1) } }")
}

#[test]
fn a_script_can_visit_a_hundred_thousand_locations() {
    let mut world = HALL.to_owned();
    (1..100_000).for_each(|n| _ = writeln!(world, "  r{n}: {{name: R}}"));
    world += "verbs:\n  survey:\n    run: let lit = 0; for room in locations { if !room.dark { lit += 1 } } player.score = lit";
    Project::of(&world).passes("survey\n@assert player.score == 100000\nundo\n@assert player.score == 0");
}

#[test]
fn honest_scripts_have_room() {
    let chain: String = (1..=300).map(|n| format!("if turn == {n} {{ {n} }} else ")).collect();
    with_verb(&format!("vars.kept = {chain} {{ down(200) }}")).passes("try\n@assert vars.kept == 200");
    with_verb("let all = []; for n in 0..20000 { all.push(-n) } all.sort(); vars.kept = all")
        .passes("try\n@assert vars.kept.len() == 20000");
    with_verb(r#"for n in 0..10000 { schedule(9, "later") }"#).passes("try\n@assert turns_until(\"later\") == 9");
}

#[test]
fn scripts_are_told_which_limit_they_met() {
    let twins = r#"let a = "x"; for n in 0..23 { a += a } let b = a + "y"; a += "y";"#;
    for (code, limit) in [
        ("down(300)", "calls are nested past the limit of 256 deep"),
        (r#"perform("try")"#, "hooks set each other off past the limit of 64 deep"),
        (r#"let s = ""; s.pad(200000000, "x")"#, "the limit of 128 MiB of memory in one turn"),
        ("for n in 0..60 { vars.kept = [vars.kept] }", "nested deeper than the limit of 50"),
        (r#"for n in 0..=10000 { schedule(9, "later") }"#, "the limit of 10000 timers or questions waiting at once"),
        ("loop {}", "the limit of 20 million operations"),
        (r#""".pad(30000000, 'x')"#, "the limit of 20 million operations"),
        (r#"let s = "x"; for n in 0..25 { s += s } s.split_rev("")"#, "the limit of 128 MiB of memory"),
        (r#"let s = ""; s.pad(9000000, "x"); loop { s.contains("y") }"#, "the limit of 20 million operations"),
        (r#"let s = ""; s.pad(9000000, "x"); loop { s[8999999] }"#, "the limit of 20 million operations"),
        (&format!("{twins} loop {{ a == b }}"), "the limit of 20 million operations"),
        (&format!("{twins} loop {{ a != b }}"), "the limit of 20 million operations"),
        (&format!("{twins} loop {{ a in [b] }}"), "the limit of 20 million operations"),
        (&format!("{twins} loop {{ [a] == [b] }}"), "the limit of 20 million operations"),
        (&format!(r#"{twins} loop {{ switch a {{ "x" => 1 }} }}"#), "the limit of 20 million operations"),
        ("let a = []; a.pad(1000000, 0); loop { let b = a; }", "the limit of 20 million operations"),
        ("let a = []; a.pad(1000000, 0); loop { a.push(a.shift()) }", "the limit of 20 million operations"),
        (r#"roll("10001d6")"#, "one roll is limited to 10000 dice"),
        (&format!("{}1{}", "(".repeat(2000), ")".repeat(2000)), "nested deeper than the limit of 1000"),
    ] {
        with_verb(code).play("try").exits(1).complains(limit);
    }
}

#[test]
fn the_state_cannot_grow_for_ever() {
    let project = hall(
        r#"
kinds:
  page: {extends: item, name: page}
verbs:
  write:
    run: let ink = "x"; for n in 0..23 { ink += ink } let page = create("page"); page.text = ink
"#,
    );
    project.play(&"write\n".repeat(18)).exits(1).complains("the game's state has passed the limit of 128 MiB");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let project = hall("scripts: [huge.rhai]");
    File::create(project.path("huge.rhai")).unwrap().set_len(64 * MIB as u64 + 1).unwrap();
    project.play("").exits(1).complains("error: cannot read `huge.rhai`: it is larger than the limit of 64 MiB\n");
}

#[test]
fn so_are_files_that_pass_the_limit_together() {
    let project = hall("scripts: [0.rhai, 1.rhai, 2.rhai, 3.rhai]").with("0.rhai", vec![b' '; 64 * MIB]);
    (1..4).for_each(|n| std::fs::hard_link(project.path("0.rhai"), project.path(&format!("{n}.rhai"))).unwrap());
    project.play("").exits(1).complains("error: the world's files pass the limit of 256 MiB together\n");
}

#[test]
fn so_are_too_many_entities() {
    let ids: Vec<_> = (0..1_000_000).map(|n| format!("i{n}")).collect();
    let run = hall(&format!("items: {{{}}}", ids.join(","))).play("").exits(1);
    run.complains("error: the world has 1000001 entities, and the limit is 1000000\n");
}

#[test]
fn so_is_too_long_a_line_of_kinds() {
    let kinds: String = (0..60).map(|n| format!("  k{n}: {{extends: k{}}}\n", n + 1)).collect();
    let run = hall(&format!("kinds:\n{kinds}  k60: {{extends: item}}")).play("").exits(1);
    run.complains("error: these kinds are nested deeper than the limit of 50");
}

#[test]
fn deep_nesting_is_refused() {
    let indented: String = (1..60).map(|depth| format!("{}a:\n", " ".repeat(depth))).collect();
    for data in
        [format!(" {{a: {}}}", "[".repeat(50_000)), format!(" {}", "{a: ".repeat(50_000)), format!("\n{indented}")]
    {
        hall(&format!("data:{data}")).play("").exits(1).complains("nested deeper than the limit of 50");
    }

    let project = hall("include: [1.yaml]");
    (1..60).for_each(|n| project.write(&format!("{n}.yaml"), format!("include: [{}.yaml]", n + 1)));
    project.play("").exits(1).complains("`extends` and `include` are nested deeper than the limit of 50");

    let kinds: String = (1..60).map(|n| format!("  k{n}: {{extends: k{}}}\n", n - 1)).collect();
    hall(&format!("kinds:\n  k0: {{extends: item}}\n{kinds}")).play("").exits(1).complains("limit of 50");
}

#[test]
fn aliases_cannot_multiply_a_file() {
    let copies =
        format!("data:\n  a: &a {}\n  b: &b [{}]\n  c: [{}]", "x".repeat(60_000), "*a,".repeat(200), "*b,".repeat(200));
    hall(&copies).play("").exits(1).complains("its aliases expand past the limit of 256 MiB");
}

#[test]
fn a_line_past_the_limit_is_refused_and_the_next_is_played() {
    let commands = format!("{}\ntake {}\nwait", "z. ".repeat(MIB / 3 + 2), "big ".repeat(300));
    let run = hall("").play(&commands).succeeds();
    run.says("A line can have at most 1048576 bytes.").says("at most 200 words").says_times("Time passes.", 1);
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    let items: String = (0..1100).map(|n| format!("  i{n}: {{name: x, at: nowhere}}\n")).collect();
    let run = hall(&format!("items:\n{items}")).play("").exits(1).complains("only the first 1000 faults are shown");
    assert_eq!(run.diagnostics().len(), 1000);
}

#[test]
fn a_cycle_among_files_is_named() {
    for key in ["extends", "include"] {
        let project = hall(&format!("{key}: a.yaml")).with("a.yaml", format!("{key}: world.yaml"));
        let run = project.run(&["play", "world.yaml"]).exits(1);
        run.complains("these files form a cycle: world.yaml -> a.yaml -> world.yaml");
    }
    hall("extends: .").play("").exits(1).complains("these files form a cycle");
}

#[test]
fn a_world_opens_only_regular_files_of_its_own_kinds() {
    for key in ["scripts", "include", "extends"] {
        let run = hall(&format!("{key}: diary.txt")).with("diary.txt", "my secret: [").play("").exits(1);
        assert!(!run.complains("diary.txt` is not a `.").err.contains("secret"));
    }
    hall("scripts: [a.rhai]").with("a.rhai/inside", "").play("").exits(1).complains("not a regular file");
}

#[cfg(unix)]
#[test]
fn neither_a_link_nor_a_pipe_passes_for_a_script() {
    let project = hall("scripts: [link.rhai, pipe.rhai]").with("diary.txt", "my secret: [");
    std::os::unix::fs::symlink(project.path("diary.txt"), project.path("link.rhai")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(project.path("pipe.rhai")).status().unwrap().success());
    let run = project.play("").exits(1).complains("link.rhai` is not a `.rhai` file").complains("not a regular file");
    assert!(!run.err.contains("secret"));
}

#[test]
fn stats_never_wrap() {
    let (most, least) = (i64::MAX, i64::MIN);
    let project = Project::of(&format!(
        "
player: {{at: hall, hp: {most}, skill: {most}, armour: {most}, score: {most}}}
locations:
  hall: {{name: Hall}}
items:
  tonic: {{kind: potion, name: tonic, strength: {most}, at: player}}
  sword: {{kind: weapon, name: sword, power: {most}, at: player}}
  helm: {{kind: armour, name: helm, protection: {most}, at: player}}
  mail: {{kind: armour, name: mail, protection: {most}, at: player}}
monsters:
  titan: {{name: titan, at: hall, hp: {most}, skill: {least}, power: {most}, armour: {least}, bounty: {most}}}
verbs:
  grow:
    run: player.hp += 1
"
    ));
    project.passes(&format!(
        "drink. x titan. fight. score. inventory
        @assert player.hp == {most} && player.score == {most} && player.protection == {most} && !monsters.titan.alive"
    ));
    project.play("grow").exits(1).complains("overflow");
    hall("monsters: {rat: {name: rat, hp: 9223372036854775808}}").play("").exits(1).complains("world.yaml:4:33");
}

#[test]
fn a_fight_always_ends() {
    for monster in ["hp: 9999999999", "hp: 5, before_hit: hit.damage = 0", "hp: 5, after_hit: me.hp += 2"] {
        let project = hall(&format!("monsters: {{troll: {{name: troll, at: hall, skill: -99, {monster}}}}}"));
        project.passes("fight\n@expect too weary to go on\n@assert turn == 1 && monsters.troll.alive");
    }
}
