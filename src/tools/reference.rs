//! Keeps the tables in the docs true to the code. `BLESS=1 cargo test reference` rewrites them.

use std::{fs, path::Path};

use crate::{
    actions::{ACTIONS, Action, Run, stock},
    game::messages,
    load::shape::{self, Key},
    script::{api, globals::GLOBALS},
    world::{Classes, Prop, preset},
};

const PAGES: [&str; 5] = ["worlds", "scripts", "commands", "verbs", "messages"];

#[test]
fn every_table_is_in_the_docs_as_the_code_has_it() {
    let mut pages = PAGES.map(|page| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/{page}.md"));
        (fs::read_to_string(&path).unwrap().replace("\r\n", "\n"), path)
    });
    for (name, heading, rows) in tables() {
        let rule = heading.split('|').map(|_| "---").collect::<Vec<_>>().join(" | ");
        let table: String =
            [heading.to_owned(), rule].into_iter().chain(rows).map(|row| format!("| {row} |\n")).collect();
        let marker = format!("<!-- From the code: {name} -->\n");
        let (text, path) = pages.iter_mut().find(|(text, _)| text.contains(&marker)).expect(name);
        let start = text.find(&marker).unwrap() + marker.len();
        let length: usize =
            text[start..].split_inclusive('\n').take_while(|line| line.starts_with('|')).map(str::len).sum();
        if std::env::var_os("BLESS").is_some() {
            text.replace_range(start..start + length, &table);
            fs::write(path, text).unwrap();
        } else {
            assert_eq!(text[start..start + length], table, "the table of {name} in {}", path.display());
        }
    }
}

fn tables() -> Vec<(&'static str, &'static str, Vec<String>)> {
    let keys = |name, keys: &[Key]| {
        (name, "Key | Meaning", keys.iter().map(|key| format!("`{}` | {}", key.name, key.doc)).collect())
    };
    let entity_keys = shape::Shape::Entity(Classes::ENTITIES)
        .keys()
        .map(|key| format!("`{}` | {} | {}", key.name, takers(&key), key.doc));
    let properties = Prop::builtins().filter(|(_, builtin)| builtin.readable != Classes::NONE).map(|(_, builtin)| {
        let set = match builtin.writable {
            Classes::NONE => "no".to_owned(),
            writable if writable == builtin.readable => "yes".to_owned(),
            writable => format!("on {}", on(writable)),
        };
        format!("`{}` | {} | {set} | {}", builtin.name, on(builtin.readable), builtin.doc)
    });
    let (methods, functions): (Vec<_>, Vec<_>) = api::functions().partition(|function| owner(function).is_some());
    let method = |function| format!("`{}` | {} | {}", signature(function), on(owner(function).unwrap()), function.doc);
    vec![
        keys("world keys", shape::WORLD),
        ("entity keys", "Key | For | Meaning", entity_keys.collect()),
        keys("exit keys", shape::EXIT),
        keys("topic keys", shape::TOPIC),
        keys("kind keys", shape::KIND),
        keys("verb keys", shape::VERB),
        (
            "names",
            "Name | Meaning",
            GLOBALS.iter().map(|global| format!("`{}` | {}", global.name, global.doc)).collect(),
        ),
        ("properties", "Property | On | Can be set | Meaning", properties.collect()),
        (
            "functions",
            "Function | Effect",
            functions.iter().map(|function| format!("`{}` | {}", signature(function), function.doc)).collect(),
        ),
        ("methods", "Method | On | Effect", methods.into_iter().map(method).collect()),
        (
            "verbs",
            "Verb | Typed as | Effect | Takes a turn",
            ACTIONS.iter().filter(|it| !it.only_replies).map(verb).collect(),
        ),
        ("stock verbs", "Verb | Typed as | Hands over to | Reply", stock::ACTIONS.iter().map(stock_verb).collect()),
        (
            "synonyms",
            "Verb | Also typed as",
            stock::SYNONYMS
                .iter()
                .map(|(action, more)| format!("`{}` | {}", action.name, quoted(more.iter())))
                .collect(),
        ),
        (
            "messages",
            "Key | Standard wording",
            messages()
                .filter(|message| !message.key.starts_with("reply_"))
                .map(|message| format!("`{}` | `{}`", message.key, message.text.replace('|', "\\|")))
                .collect(),
        ),
    ]
}

fn on(classes: Classes) -> String {
    match classes {
        Classes::ENTITIES => "anything".to_owned(),
        _ if classes.within(Classes::CHARACTERS) == Classes::CHARACTERS => {
            classes.a().replace("a character", "any character")
        }
        _ => classes.a().replace("a character", "a person"),
    }
}

/// What takes a key. Some keys are only for the items that have some flag.
fn takers(key: &Key) -> String {
    let users = Prop::builtin_named(key.name).and_then(|(prop, _)| preset::users_of(prop));
    users.map_or(on(key.on), |users| {
        on(key.on).replace(" or an item", &format!(", or {users}")).replace("an item", &users)
    })
}

fn owner(function: &api::Function) -> Option<Classes> {
    if let [("this", receiver), ..] = function.parameters { receiver.classes() } else { None }
}

fn signature(function: &api::Function) -> String {
    let names: Vec<_> = function.parameters.iter().map(|&(name, _)| name).filter(|&name| name != "this").collect();
    format!("{}({})", function.name, names.join(", "))
}

fn quoted<'t>(texts: impl Iterator<Item = &'t &'t str>) -> String {
    texts.map(|text| format!("`{text}`")).collect::<Vec<_>>().join(", ")
}

fn stock_verb(action: &Action) -> String {
    let fallback = quoted(action.fallback.iter().map(|fallback| &fallback.to.name));
    let replies = quoted(action.replies.iter().map(|reply| &reply.text)).replace('|', "\\|");
    format!("`{}` | {} | {fallback} | {replies}", action.name, quoted(action.patterns.iter()))
}

fn verb(action: &Action) -> String {
    let patterns = quoted(action.fallback.iter().flat_map(|it| it.patterns).chain(action.patterns));
    let time = match action.run {
        Run::Session(_) => "no hooks",
        _ if action.takes_time => "yes",
        _ => "no",
    };
    format!(
        "`{}`{} | {} | {} | {time}",
        action.name,
        if action.is_library { " †" } else { "" },
        patterns,
        crate::world::words::capital(action.help.1)
    )
}
