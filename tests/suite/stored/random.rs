//! Random programs give the same results on stored values as on plain ones.

use questline::Game;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{embedded::Disk, project::Project};

/// Writes random programs on a map `V`, which stands once for `vars` and once for a local with the same contents.
struct Writer(Xoshiro256PlusPlus);

impl Writer {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.0.next_u64() as usize % choices.len()]
    }

    /// Fills each `§` with a part of the kind that the letter after it names.
    fn expand(&mut self, template: &str, depth: usize) -> String {
        let mut pieces = template.split('§');
        let mut code = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let choices = parts(piece.as_bytes()[0]);
            let part = self.pick(if depth > 3 { &choices[..2] } else { choices });
            code += &(self.expand(part, depth + 1) + &piece[1..]);
        }
        code
    }
}

/// The first two of each kind nest no further.
#[rustfmt::skip]
fn parts(kind: u8) -> &'static [&'static str] {
    match kind {
        b'L' => &["V.list", "V.table.list", "V.grid[§i]", "V.rows[§i].tags", r#"V["list"]"#, "V.table?.list", "V.table[§k]"],
        b'M' => &["V.table", "V.rows[0]", "V.rows[§i]", "V.table.inner"],
        b'N' => &["V.n", "V.table.n", "§L[§i]", "§M.n", "§M.tag", "§M[§k]", "§M.hp"],
        b'T' => &["V.word", "V.rows[0].name", "§M.name"],
        b'i' => &["0", "1", "-1", "2", "-3", "7", "0", "1", "§N % 2"],
        b'k' => &[r#""n""#, r#""list""#, r#""tag""#, r#""len""#, r#""hp""#, "§T"],
        b'v' => &[
            "1", "4", "§N", "§N + 1", "§N", "§L", "§M", "§T", "()", "[§v, §v]", "#{n: §v}", "§L.len", "§L.len()", "len(§M)",
            "§L.pop()", "§L.shift()", "§L.remove(§i)", "§M.remove(§k)", "§L.get(§i)", "§M.get(§k)", "§L.contains(§v)",
            "§k in §M", "§L.filter(|x| x != 1)", "§L.extract(§i)", "§M.keys()", "§L + §L", "§L == §L", "§L.is_empty",
            "§L.index_of(§v)", "§L.drain(|x| x == 1)", "§L.split(§i)", "§T.len", "§T.to_upper()", "`${§N}${§T[§i]}`",
            "§L.type_of()", "V.grid[0].take()", "§M.missing ?? 3", "§N[§i]", "§L.second()", "§N.abs()", "§M.values()",
            "§L.extract(§i, §i)", "§L.extract(§i..§i)", "§L.extract(§i..=§i)", "§L.find(|x| x != 1)", "§L.some(|x, i| i == 1)",
            "§L.all(|| this == 1)", "§L.index_of(|x| x == 2)", "§L == [1]", "§L != []", "§M == #{n: §v}", "type_of(§M)",
            "member(§L, §i)", "member(§M, §k)",
        ],
        _ => &[
            "V.n += 1", "V.list.push(2)", "§N = §v", "§N += §i", "§N *= 2", "§L = [§i, 1]", "§L += §v", "§L.push(§v)",
            "§L.insert(§i, §v)", "§L.set(§i, §v)", "§L.append(§L)", "§L.reverse()", "§L.truncate(§i)", "§L.chop(§i)",
            "§L.clear()", "§L.dedup()", "§L.pad(3, §v)", "§L.splice(§i, 1, [§v])", "§L.retain(|x| x != 1)",
            "§L.for_each(|| this = 1)", "§L.bump()", "§N.bump()", "§N.bump()", "§M[§k] = §v", "§M.set(§k, §v)",
            "§M += #{n: §v}", "§M.mixin(§M)", "§M.fill_with(#{list: [], n: 0})", "§M.retain(|key, x| key != \"n\")",
            "§M.missing.take()", "§L.map(\"bump\")", "§L.filter(|| { this = 2; true })", "§L[§i].call(|| this = 3)",
            "§T += §i", "§T.make_upper()", "§T[0] = 'z'", "§T.pop()", "V.out = §v", "V.out = §v", "V.out = §v",
            "{ let copy = §L; copy.push(1); §s; V.out = copy }", "{ let copy = §M; §s; copy.n = 1; §M = copy }",
            "for x in §L { §s }", "for i in 0..3 { §s }", "if §v == §v { §s } else { §s }", "[1, 2].for_each(|| { §s })",
        ],
    }
}

const START: &str = r#"{n: 1, word: "abc", out: 0, list: [3, 1, 1, 2], grid: [[1, 2], [3]],
  table: {n: 2, list: [1], inner: {n: 5, name: "in"}}, rows: [{n: 1, hp: 2, name: "n", tags: [1]}, {n: 2, tags: []}]}"#;

#[test]
fn stored_values_behave_as_plain_ones_do() {
    let mut writer = Writer(Xoshiro256PlusPlus::seed_from_u64(12));
    let shown = "say([V.n, V.word, V.out, V.list, V.grid, V.table, V.rows])";
    let programs = std::env::var("PROGRAMS").map_or(1500, |count| count.parse().unwrap());
    let mut world =
        format!("scripts: [a.rhai]\nvars: {START}\nplayer: {{at: hall}}\nlocations:\n  hall: {{name: Hall}}\nverbs:\n");
    world += &format!("  show: {{run: '{}'}}\n", shown.replace('V', "vars"));
    let mut codes = Vec::new();
    for number in 0..programs {
        // A statement that fails must fail both ways, but Rhai does not say what it leaves behind.
        let attempt = format!("try {{ §s }} catch {{ done(0) }}\n      {shown};\n      ");
        let code = writer.expand(&attempt.repeat(5), 0);
        world += &format!("  stored{number}:\n    run: |\n      {}\n", code.replace('V', "vars"));
        world += &format!(
            "  plain{number}:\n    run: |\n      let V = {};\n      {code}\n",
            START.replace('{', "#{").replace('\n', "")
        );
        codes.push(code);
    }
    let project = Project::of(&world)
        .with("a.rhai", "fn bump() { this += 1 }\nfn second() { this[1] }\nfn member(of, key) { of[key] }");
    let mut game = Game::load(project.path("").to_str().unwrap(), None, &Disk::default(), 0).unwrap();
    game.start();
    let start = game.play("show").text().to_owned();
    for (number, code) in codes.iter().enumerate() {
        let mut play = |verb: &str| {
            let output = game.play(&format!("{verb}{number}"));
            output.fault().map_or_else(|| Ok(output.text().to_owned()), |fault| Err(fault.to_string()))
        };
        // A list that doubles in a loop soon passes a limit.
        let Ok(plain) = play("plain").inspect_err(|fault| assert!(fault.contains("limit"), "{fault}")) else {
            continue;
        };
        let stored = play("stored").unwrap_or_else(|fault| fault);
        // A character is stored as text.
        assert!(stored == plain || plain.contains('\''), "\n      {code}\nstored:\n{stored}plain:\n{plain}");
        game.play("undo");
        assert_eq!(game.play("show").text(), start, "after undoing\n      {code}");
    }
}
