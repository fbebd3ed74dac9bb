//! A change to a copy that the author did not ask for is an error, unless the copy is passed on.

use super::{each_holds, project};

#[test]
fn a_change_to_a_copy_that_would_be_lost_is_an_error_at_its_line() {
    for code in [
        "for row in vars.rows { row.a -= 1; if row.a == 0 { say(1) } }",
        "for row in vars.rows.filter(|row| row.a > 1) { say(row); row.a = 0 }",
        "let rows = vars.rows; for row in rows { row.clear() } vars.rows = rows",
        "for list in vars.table.values() { list += 1 }",
        "for n in vars.seen { n += 1 }",
        "for row in vars.rows { [1].for_each(|| row.a = 0) }",
        "bag().push(3)",
        "push(bag(), 3)",
        "bag().bump()",
        "bag().for_each(|| this += 1)",
        "monsters.rat.plan().pop()",
        "(vars.out ?? vars.seen).push(3)",
        r#"vars.table.get("list").push(2)"#,
        r#"vars.rows.find(|row| row.a == 1).set("a", 2)"#,
        "vars.rows.filter(|row| { row.a -= 1; row.a > 0 })",
        "fn note(list) { push(list, 3); list.len() } note(vars.seen)",
        "fn wipe(list) { list = []; } wipe(items.lamp.aliases)",
        "for n in vars.seen { n -= 1; if n == 0 { say(1) } }",
        "for n in vars.seen { n = n - 1; if n % 2 == 0 { say(1) } }",
        "for row in vars.rows { row.a -= 1; if row.a == 0 { say(row) } }",
        "for row in vars.rows { row.a -= 1; if row.a > 50 { vars.seen.push(row) } }",
        "for row in vars.rows { row.a -= 1; vars.n += row.a; stop() }",
        "for (row, i) in vars.rows { row.a -= 1; vars.rows[i].b = 1 }",
        "for (row, i) in vars.rows { row.a -= 1; row.b = 1; vars.rows[i].a = row.a }",
        "fn expire(row) { vars.rows = vars.rows.extract(1) } for row in vars.rows { row.a -= 1; if row.a == 0 { expire(row) } }",
        "fn age(row) { row.a -= 1; if row.a == 0 { say(row) } } for row in vars.rows { age(row) }",
        "fn hurt(row) { row.a -= 1; row } hurt(vars.rows[0]);",
        "fn hurt(row) { row.a -= 1; return row; } for row in vars.rows { hurt(row) }",
        "fn next(n) { n += 1; n } next(vars.n); say(1)",
        "vars.rows.map(|row| { row.a += 1; row }); say(1)",
        "let gone = []; for row in vars.rows { row.a -= 1; if row.a == 0 { gone.push(row) } } say(gone)",
        "for row in vars.rows { row.a -= 1; if row.a == 0 { vars.out = row } }",
        "for row in vars.rows { row.a -= 1; vars.out = row.a }",
        "for row in vars.rows { row.a -= 1; vars.seen.push(row.a) }",
        "for row in vars.rows { row.a -= 1; for i in 0..2 { if row.a == 0 { say(row) } } }",
        "fn age(row) { row.a -= 1; if row.a == 0 { return row } } for row in vars.rows { say(age(row)) }",
        "fn age(rows) { for i in 0..2 { rows[i].a -= 1; if rows[i].a == 0 { say(rows[i]) } } } age(vars.rows)",
        "vars.out = [(), player]; for member in vars.out { member = 1 }",
        "fn held() { vars.out } held().reset()",
        "bag().map(|| { this += 1; 0 });",
        "filter(bag(), || { this += 1; true });",
        "fn count(list) { list.map(bump).len } count(vars.seen)",
        "fn mark(rows) { rows[0].a = 2; } mark(vars.rows.extract(0))",
    ] {
        let run = project(&format!("vars.n = 1;\n      {code}")).play("try");
        assert_eq!(run.status, 1, "{code}");
        let fault = &run.diagnostics()[0];
        assert!(
            fault.starts_with("world.yaml:26:") && fault.contains("a copy of what the game stores"),
            "{code}: {fault}"
        );
    }
    project("monsters.rat.stuff(vars.seen)").play("try").exits(1).complains("this changes only `list`");
}

#[test]
fn a_copy_may_be_changed_if_it_was_asked_for_or_is_passed_on() {
    each_holds(&[
        ("let old = vars.seen; vars.seen.push(3); old.pop(); vars.n = old.len", "vars.seen.len == 3 && vars.n == 1"),
        ("vars.out = plus(vars.seen, 3)", "vars.out == [1, 2, 3] && vars.seen == [1, 2]"),
        (
            "let kept = []; for row in vars.rows { row.a -= 1; if row.a > 0 { kept.push(row) } } vars.rows = kept",
            "vars.rows == [#{a: 1}]",
        ),
        ("vars.rows = vars.rows.map(|row| { row.a = 2; row })", "vars.rows[0].a == 2"),
        ("fn top(list) { let list = list; list.reverse(); list[0] } vars.n = top(vars.seen)", "vars.n == 2"),
        (
            "fn top(list) { list.reverse(); list[0] } let own = vars.seen; vars.n = top(own) + top([3, 4])",
            "vars.n == 6",
        ),
        ("fn tell(list) { loop { say(list); if list.pop() == () { break } } } tell(vars.seen)", "vars.seen.len == 2"),
        (r#"fn has_a(text) { text.make_upper(); text.contains("A") } vars.out = has_a(vars.word)"#, "vars.out"),
        ("for (row, i) in vars.rows { row.a += 1; vars.rows[i].a = row.a }", "vars.rows[1].a == 3"),
        ("for (row, i) in vars.rows { vars.rows[i].a += 1; row.a += 1 }", "vars.rows[1].a == 3"),
        (
            "fn put(i, a) { vars.rows[i].a = a } for (row, i) in vars.rows { row.a += 1; put(i, row.a) }",
            "vars.rows[1].a == 3",
        ),
        ("fn less(row) { row.a -= 1; row.a } vars.rows[1].a = less(vars.rows[1])", "vars.rows[1].a == 1"),
        ("for (row, i) in vars.rows { row.a -= 1; if row.a > 0 { vars.rows[i] = row } }", "vars.rows[1].a == 1"),
        ("vars.rows = vars.rows.map(|row| { row.a += 1; #{b: row.a} })", "vars.rows[1].b == 3"),
        (
            "let old = vars.rows; vars.rows.clear(); for row in old { row.a -= 1; if row.a > 0 { vars.rows.push(row) } }",
            "vars.rows == [#{a: 1}]",
        ),
        ("for row in vars.rows { row.a += 1; if row.a > 0 { vars.seen.push(row) } }", "vars.seen.len == 4"),
        ("fn count(n) { while n > 0 { n -= 1; vars.n += 1 } } count(vars.seen[1])", "vars.n == 2"),
        ("fn same(list) { list.reverse(); list == [2, 1] } vars.out = same(vars.seen)", "vars.out"),
        (
            r#"vars.out = ["a"]; for word in vars.out { word.make_upper(); if word == "A" { vars.n = 1 } }"#,
            "vars.n == 1",
        ),
        (
            "fn age(row) { row.a -= 1; if row.a > 0 { row } } vars.rows = vars.rows.map(age).filter(|row| row != ())",
            "vars.rows == [#{a: 1}]",
        ),
        ("fn age(row) { row.a -= 1; if row.a > 0 { row } } vars.rows[0] = age(vars.rows[0])", "vars.rows[0] == ()"),
        ("fn next(n) { if n == () { n = 0 } n + 1 } vars.n = next(vars.out)", "vars.n == 1"),
        ("vars.out = bag().map(|| this + 1)", "vars.out == [2, 3]"),
        ("fn keep(list) { vars.out = list; list } keep(plus(vars.seen, 3));", "vars.out.len == 3"),
        ("vars.n = vars.seen.filter(|n| n > 1).pop()", "vars.n == 2"),
        (
            "vars.out = [#{foe: monsters.rat}]; for row in vars.out { row.foe.hp -= 1; row.foe.route.pop() }",
            "monsters.rat.hp == 4",
        ),
        (r#"player.items.find(|it| it == "lamp").aliases.push("torch")"#, "items.lamp.aliases.len == 2"),
    ]);
}
