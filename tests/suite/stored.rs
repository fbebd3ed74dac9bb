//! Lists and maps in `vars` and props: they behave as Rhai's own do, no write to one is lost, and one member costs little.

mod copies;
mod random;

use crate::project::Project;

const WORLD: &str = r#"
scripts: [a.rhai]
vars: {n: 0, seen: [1, 2], table: {list: [1]}, rows: [{a: 1}, {a: 2}], word: abc, out: null}
data: {tolls: [1, 2, 5]}
player: {at: hall, props: {bag: [1]}}
locations:
  hall: {name: Hall}
  yard: {name: Yard}
items:
  lamp: {name: lamp, at: player, aliases: [light]}
  7: {name: seven, at: hall}
monsters:
  rat:
    name: rat
    hp: 5
    at: hall
    props: {route: [inn]}
    methods:
      plan: me.route
      stuff(list): list.push(1);
verbs:
  try:
    patterns: [try, try <noun>]
    run: |
      "#;

const SCRIPT: &str = r#"
const LETTERS = [['a', 'b'], [0..2, || 7]];
const TOOLS = #{double: |n| 2 * n};
fn bag() { vars.seen }
fn bump() { this += 1 }
fn reset() { this = 9 }
fn count_aside() { vars.n += 1; this }
fn int.triple() { this *= 3 }
fn plus(list, member) { list.push(member); list }
fn capital(text) { "mine" }
fn min(pair) { "least" }
"#;

fn project(code: &str) -> Project {
    Project::of(&format!("{WORLD}{code}")).with("a.rhai", SCRIPT)
}

#[track_caller]
fn each_holds(cases: &[(&str, &str)]) {
    for (code, condition) in cases {
        project(code).passes(&format!("try lamp\n@assert {condition}"));
    }
}

#[test]
fn every_write_through_a_chain_takes_effect() {
    each_holds(&[
        ("player.bag = monsters.rat.plan()", r#"player.bag == ["inn"]"#),
        ("push(vars.seen, 3); clear(vars.rows[0]); make_upper(vars.word)", "vars.seen.len == 3 && vars.rows[0] == #{}"),
        ("let who = player; who.bag.push(2); [who][0].bag.push(3)", "player.bag == [1, 2, 3]"),
        ("vars.n.bump(); vars.seen[1].reset(); vars.seen.bump()", "vars.n == 1 && vars.seen == [1, 9, 1]"),
        ("vars.n.count_aside()", "vars.n == 1"),
        ("vars.seen[1].triple(); vars.seen.call(|| this.push(0))", "vars.seen == [1, 6, 0]"),
        ("vars.word[0] = 'x'; vars.n[2] = true", r#"vars.word == "xbc" && vars.n == 4"#),
        (
            r#"vars.out = "rat"; vars.out.route.push(1); vars.out.hp -= 1"#,
            "monsters.rat.route.len == 2 && monsters.rat.hp == 4",
        ),
        ("player.items.for_each(|| this.move_to(()))", "player.items == []"),
        ("vars.seen.for_each(|| { this += 1; stop() })", "vars.seen == [2, 2]"),
        (
            "vars.table.tag = 3; vars.rows[0].tag = 4; vars.rows[0].tag += 1",
            "vars.table.tag == 3 && vars.rows[0].tag == 5",
        ),
        (
            r#"vars.out.reset(); vars.table.k.reset(); vars.table["j"].call(|| { this = []; this.push(1) })"#,
            "vars.out == 9 && vars.table == #{list: [1], k: 9, j: [1]}",
        ),
        ("vars.out = player; vars.out.reset(); vars.seen = [player]; vars.seen[0].reset()", "[vars.out] == vars.seen"),
        ("let own = [vars.table.k, vars.table[`k`]]; own[0].reset(); own[1].reset()", "vars.table.len() == 1"),
        ("vars.table.k.take(); take(vars.table.k)", "vars.table.len() == 1"),
        (
            "vars.seen = [player, here]; vars.out = [take(vars.seen[0]), vars.seen[1].take()]; vars.out[0].reset()",
            "vars.seen == [(), ()] && vars.out == [9, here]",
        ),
        (
            r#"vars.seen.map("bump"); map(vars.seen, bump); filter(vars.seen, || { this += 1; true })"#,
            "vars.seen == [4, 5]",
        ),
        ("(vars.seen).push(3); vars.out?.list.push(1)", "vars.seen == [1, 2, 3]"),
    ]);
}

#[test]
fn so_does_one_in_a_closure_that_is_run_over_the_same_value() {
    each_holds(&[
        ("vars.seen.retain(|x| { vars.seen.push(10 * x); x > 1 })", "vars.seen == [2, 10, 20]"),
        ("vars.rows.retain(|row, i| { vars.rows[i].a -= 1; vars.rows[i].a > 0 })", "vars.rows == [#{a: 1}]"),
        ("vars.rows.for_each(|| { this.a += 1; vars.rows[0].b = 0 })", "vars.rows == [#{a: 2, b: 0}, #{a: 3}]"),
        ("vars.table.retain(|key, value| { vars.table.more = 1; false })", "vars.table == #{more: 1}"),
        ("vars.seen.all(|x| { vars.seen.pop(); true })", "vars.seen == []"),
    ]);
    project("vars.seen.retain(|x| { vars.seen.shift(); x > 1 })").play("try").exits(1).complains("the two clash");
}

#[test]
fn a_change_to_an_entity_does_not_put_it_back_where_a_hook_took_it_from() {
    let world = WORLD.replace("    hp: 5\n", "    hp: 5\n    swansong: vars.seen.shift(); vars.out = 0\n");
    for target in ["vars.seen[0]", "vars.out"] {
        let code = format!(r#"vars.seen = [monsters.rat, 2]; vars.out = monsters.rat; {target}["hp"] -= 5"#);
        let project = Project::of(&format!("{world}{code}")).with("a.rhai", SCRIPT);
        project.passes("try\n@assert vars.seen == [2] && vars.out == 0");
    }
}

#[test]
fn a_key_may_be_named_as_any_of_rhais_getters() {
    for key in ["tag", "len", "is_empty", "name", "start", "end", "bytes", "chars", "bits", "int", "floor", "is_odd"] {
        let code = "vars.table.K = 3; vars.table.K += 1; player.bag = #{K: []}; player.bag.K.push(vars.table.K)";
        each_holds(&[(&code.replace('K', key), &format!("player.bag == #{{{key}: [4]}}"))]);
    }
    let world = WORLD.replace("vars: {", "vars: {len: 1, is_empty: 2, ");
    Project::of(&format!(
        "{world}let own = [1, 2]; vars.len += own.len.abs(); vars.is_empty = vars.seen.len.abs() + 5"
    ))
    .with("a.rhai", SCRIPT)
    .passes("try\n@assert vars.len == 3 && vars.is_empty == 7");
}

#[test]
fn a_write_that_cannot_be_made_names_its_cause() {
    for (code, cause) in [
        ("vars.seen.len = 0", "a list has no property `len` to set"),
        ("vars.seen.tag = 0", "a list has no property `tag` to set"),
        ("let who = [player][0]; who.tag = 1", "no var or prop can be named `tag`"),
        ("vars.n = 1; vars.table.gold += 5", "`vars.table.gold` has no value for `+=` to change"),
        (r#"if true { vars.table["gold"] *= 5 }"#, r#"`vars.table["gold"]` has no value for `*=`"#),
    ] {
        project(code).play("try").exits(1).complains(cause);
    }
}

#[test]
fn a_write_through_this_never_lands_on_another_member() {
    for moves in [
        "vars.rows.remove(0)",
        "vars.rows.shift()",
        "vars.rows.insert(0, #{a: 9})",
        "vars.rows.sort(|x, y| y.a - x.a)",
        "vars.rows = [vars.rows[1]]",
        "vars.rows[0] = vars.rows[1]",
    ] {
        for call in
            ["vars.rows[0].end()", "vars.rows.for_each(|| this.end())", "vars.rows.some(|| { this.end(); true })"]
        {
            let code = format!("fn end() {{ {moves}; this.a = 0 }} {call}");
            project(&code).play("try").exits(1).complains("the two clash");
        }
        each_holds(&[(&format!("fn end() {{ {moves}; vars.n = this.a }} vars.rows[0].end()"), "vars.n == 1")]);
    }
    let moved_by_closure = "vars.rows.retain(|row| { vars.rows.insert(0, #{a: 0}); row.a > 1 })";
    project(moved_by_closure).play("try").exits(1).complains("the two clash");
    each_holds(&[
        ("fn end() { vars.rows.pop(); vars.rows.push(7); this.a = 0 } vars.rows[0].end()", "vars.rows == [#{a: 0}, 7]"),
        (
            "fn end() { this = #{}; this.clear(); vars.rows[1].b = 1; this.c = 2 } vars.rows[1].end()",
            "vars.rows[1] == #{b: 1, c: 2}",
        ),
    ]);
}

#[test]
fn for_each_changes_each_member_at_once() {
    each_holds(&[
        ("vars.rows.for_each(|| { this.a += 5; vars.seen.push(vars.rows[0].a) })", "vars.seen == [1, 2, 6, 6]"),
        ("vars.seen.for_each(|i| { this = 7 + i; vars.n += vars.seen[i] })", "vars.n == 15"),
        ("vars.out = [(), player]; vars.out.for_each(|| this = 1)", "vars.out == [1, 1]"),
    ]);
}

#[test]
fn a_name_means_what_the_author_meant() {
    each_holds(&[
        (
            r#"let place = || [1].map(|n| here.id); player.move_to("yard"); vars.out = place.call()"#,
            r#"vars.out == ["yard"]"#,
        ),
        (
            r#"vars.seen.pad(30, "a"); vars.seen.push(7); vars.out = ["start" in vars.seen, vars.seen.index_of(7)]"#,
            "vars.out == [false, 30]",
        ),
        ("let here = 3; vars.out = (|| here).call()", "vars.out == 3"),
        (
            r#"vars.out = ["a"].map(capital) + ["a"].map("capital") + [[1]].map(min) + [min(1, 2)]"#,
            r#"vars.out == ["mine", "mine", "least", 1]"#,
        ),
        (
            r#"let name = "capital"; vars.out = [Fn(name).call("a")] + ["a"].map(Fn(name))"#,
            r#"vars.out == ["mine", "mine"]"#,
        ),
        (
            r#"vars.seen = [1, "bump", "capital", player]; let own = vars.seen;
            vars.out = [vars.seen.index_of("bump"), own.index_of("capital"), own.index_of("bump", 2), own.index_of("player", -1)];
            vars.n = "a capital".index_of("capital")"#,
            "vars.out == [1, 2, -1, 3] && vars.n == 2",
        ),
        (r#"fn the(x) { 1 } vars.out = [0].map(the) + [0].map(Fn("the"))"#, "vars.out == [1, 1]"),
        (r#"vars.out = switch noun { "rat" => 1, "lamp" => 2, _ => 3 }"#, "vars.out == 2"),
        (r#"vars.out = switch [noun, here] { ["lamp", "hall"] => 1, _ => 2 }"#, "vars.out == 1"),
        (
            "vars.out = [vars.seen.type_of(), LETTERS[0][1].type_of(), type_of(LETTERS)]",
            r#"vars.out == ["array", "char", "array"]"#,
        ),
        (
            "vars.n = LETTERS[1][1].call() + TOOLS.double(2) + LETTERS.filter(|row| row.len == LETTERS.len).len",
            "vars.n == 13",
        ),
    ]);
    project("switch noun { 7 => 1 }").play("try seven").exits(1).complains("switch on `id`");
}

#[test]
fn a_value_that_holds_itself_is_an_error_and_no_crash() {
    let uses = [
        "m.to_string()",
        "`${m}`",
        "m.to_json()",
        "m.to_debug()",
        "[m].pad(9, m)",
        "switch m { 1 => 2 }",
        "m.f.to_debug()",
    ];
    for code in uses.into_iter().chain(["vars.out = m", "throw m", "m.f.call().to_json()", r#""" + m"#]) {
        let run = project(&format!("let m = #{{}}; m.f = || m; say({{ {code} }})")).play("try\nlook");
        assert!(run.status <= 1 && run.out.matches("Hall").count() == 2, "{code}: {run:?}");
    }
}

/// Were any of these to touch every member, they would pass the turn's budget thousands of times over.
#[test]
fn one_member_costs_the_same_in_a_large_collection() {
    let world = r#"
scripts: [a.rhai]
vars: {list: [], map: {}, rows: [], sum: 0}
player: {at: hall, props: {bag: []}}
locations:
  hall: {name: Hall}
verbs:
  fill:
    run: |
      for i in 0..N { vars.list.push(i); player.bag += i; vars.map[`${i}`] = i; vars.rows.push(#{n: i}) }
  churn:
    run: |
      for i in 0..N {
        vars.rows[i].n += vars.list[i] + SQUARES[i] + vars.map.get(`${i}`) + len(vars.list) - player.bag.len;
        if `${i}` in vars.map && `${i}` in NAMES { vars.map.remove(`${i}`) }
      }
      while !vars.list.is_empty() { vars.sum += vars.list.shift() + player.bag.pop() }
  wind:
    run: for i in 0..9000 { schedule(1 + i % 3, "tick") }
"#;
    let script = r#"
const N = 40000;
const SQUARES = { let all = []; for i in 0..N { all.push(i * i) } all };
const NAMES = { let all = #{}; for i in 0..N { all[`${i}`] = i } all };
fn other() {}
fn tick() { vars.sum += 1; schedule(1, "tick"); cancel("other"); schedule(2, "other"); turns_until("other") }
"#;
    Project::of(world).with("a.rhai", script).passes(
        "fill\nchurn\n@assert vars.rows[3].n == 18 && vars.map == #{} && vars.sum == N * (N - 1)
        undo\n@assert vars.rows[3].n == 3 && vars.map.len() == N && vars.list[-1] == N - 1 && player.bag.len == N
        wind\nz\nz\nz\n@assert vars.sum == 18000\nundo\nundo\nundo\nundo\n@assert turns_until(\"tick\") == ()",
    );
}

#[test]
fn every_cell_of_a_large_grid_is_read_within_the_budget() {
    let fill = "let row = []; row.pad(300, 1); vars.out = []; vars.out.pad(300, row);";
    each_holds(&[(
        &format!("{fill} for y in 0..300 {{ for x in 0..300 {{ vars.n += vars.out[y][x] }} }}"),
        "vars.n == 90000",
    )]);
}

#[test]
fn a_look_at_a_few_members_costs_the_same_in_a_large_collection() {
    let fill = "vars.seen.pad(N, 0); for i in 0..N { vars.table[`${i}`] = i }";
    for code in [
        "pick(vars.seen) + pick(LONG) + vars.seen.pick()",
        "vars.seen == () || vars.seen != [] || #{} == vars.table",
        "[type_of(vars.seen), vars.table.type_of(), vars.table != #{}]",
        "[vars.seen.extract(0, 2), vars.seen.extract(-1), LONG.extract(1..3)]",
        "[vars.seen.index_of(2), 1 in vars.seen, vars.seen.find(|n| n == 2), LONG.some(|n| true), vars.seen.all(|n| false)]",
        "if i % 2 == 0 { vars.seen.truncate(N - i - 1) } else { vars.seen.chop(N - i - 1) }",
        "cell(vars.seen, i) + cell(LONG, i) + around(vars.seen, i)",
        r#"vars.word += "a sentence that is added to a text which is soon very long. ""#,
    ] {
        let script = "const N = 20000;\nconst LONG = { let all = []; all.pad(N, 1); all };
            fn cell(list, at) { list[at % list.len] }\nfn around(list, at) { cell(list, at) + cell(list, at + 1) }";
        let project =
            project(&format!("{fill} for i in 0..N / 2 {{ vars.out = {{ {code} }} }}")).with("a.rhai", script);
        project.passes("try\nundo\n@assert vars.seen == [1, 2] && vars.word == \"abc\"");
    }
}

#[test]
fn a_changed_parameter_is_not_copied_again_for_each_member_that_is_passed_on() {
    let doubled = "fn doubled(rows) { let all = []; for i in 0..rows.len { rows[i].a *= 2; all.push(rows[i]) } all }";
    each_holds(&[(
        &format!("{doubled} vars.rows.pad(20000, #{{a: 3}}); vars.out = doubled(vars.rows)"),
        "vars.out[-1].a == 6",
    )]);
}

#[test]
fn a_parameter_is_the_value_as_it_was_passed() {
    each_holds(&[
        ("fn first(list) { vars.seen.shift(); list[0] } vars.n = first(vars.seen)", "vars.n == 1"),
        ("fn row(rows) { rows[0] } vars.out = row(vars.rows); vars.out.a = 5", "vars.rows[0].a == 1"),
        ("fn on(list) { plus(list, 3) } vars.out = on(vars.seen)", "vars.out == [1, 2, 3] && vars.seen.len == 2"),
    ]);
}
