//! Random Rhai for a world of a few things. It draws on the API's own tables, so a new entry joins by itself.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    script::{
        api::{self, Function, Parameter},
        globals::GLOBALS,
    },
    world::{Builtin, Class, Classes, Prop, Type},
};

/// Each entity's id, class and look-up.
const ENTITIES: [(&str, Class, &str); 11] = [
    ("player", Class::Player, ""),
    ("hall", Class::Location, "locations"),
    ("yard", Class::Location, "locations"),
    ("pit", Class::Location, "locations"),
    ("gem", Class::Item, "items"),
    ("key", Class::Item, "items"),
    ("box", Class::Item, "items"),
    ("bag", Class::Item, "items"),
    ("bob", Class::Character, "characters"),
    ("rat", Class::Monster, "monsters"),
    ("job", Class::Quest, "quests"),
];

const TEXTS: [&str; 8] = ["north", "down", "xyzzy", "one", "two", "rub", "take", "n"];

/// Ways to test `@`.
const TESTS: [&str; 12] = [
    "!(!(@))",
    "(if @ { true } else { false })",
    "(switch (@) { true => 1, _ => 0 }) == 1",
    "[1, 2].all(|n| @)",
    "#{k: @}.k",
    "(@).to_string() == \"true\"",
    "(() ?? (@))",
    "(true in [@])",
    "({ let r = false; try { if @ { throw 1; } } catch { r = true; } r })",
    "({ let r = 0; for i in 0..2 { if !(@) { continue; } r += 1; } r == 2 })",
    "({ let r = false; while @ { r = true; break; } r })",
    "({ let f = || @; f.call() })",
];

/// Ways to do `@`.
const DEEDS: [&str; 6] = [
    "for i in 0..1 { @ }",
    "do { @ } until true;",
    "loop { @ break; }",
    "try { @ } catch { vars.flag = true; }",
    "[0].for_each(|| { @ });",
    "switch 1 { 1 => { @ } }",
];

const STORED_TESTS: [&str; 23] = [
    "vars.n == 1",
    "vars.n > 1",
    "vars.n % 3 == 2",
    "vars[\"n\"] * 2 == 6",
    "vars[COUNTER] < 0",
    "vars.flag",
    "!vars.flag",
    "vars.word == \"xyzzy\"",
    "vars.word.len() == 2",
    "vars.list.len() == 2",
    "vars.list.contains(1)",
    "vars.map.k == 1",
    "`${vars.map}`.contains(\"1\")",
    "`${vars}`.contains(\"true\")",
    "items.key.wear == 1",
    "items.key.is_worn_out()",
    "IDS.all(|id| items[id].holder == here)",
    "data.ids.some(|id| id.location == \"yard\")",
    "turn % 2 == 0",
    "turn < 3",
    "items.len() > 5",
    "player.items.some(|it| it.is_a(\"coin\"))",
    "noun == \"coin#1\"",
];

const TEXT_TESTS: [&str; 7] = [
    "text == \"xyzzy\"",
    "text == vars.word",
    "text.contains(\"zz\")",
    "text.len() == 2",
    "text == `${vars.n + 7}`",
    "text.to_upper() in [\"AB\", \"GEM\"]",
    "parse_int(text) > 6",
];

const STORED_DEEDS: [&str; 16] = [
    "vars.n += 1",
    "vars.n -= 1",
    "if vars.n < 2 { vars.n += 1 }",
    "vars[COUNTER] = 0",
    "vars.n = turn",
    "vars.n = roll(\"d2\")",
    "vars.flag = !vars.flag",
    "vars.flag = true",
    "vars.word = text",
    "if vars.list.len() < 3 { vars.list.push(vars.n) }",
    "vars.list.pop()",
    "vars.map.k = 1 - vars.map.k",
    "items.key.wear = 1",
    "items.key.rub_off()",
    "create(\"coin\").move_to(here)",
    "vars.n = 1 / vars.n",
];

pub struct Writer {
    dice: Xoshiro256PlusPlus,
    /// The functions that the code so far calls.
    pub functions: String,
}

impl Writer {
    pub fn new(seed: u64) -> Self {
        Self { dice: SeedableRng::seed_from_u64(seed), functions: String::new() }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.dice.random_range(0..bound)
    }

    pub fn any<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// A condition that changes nothing.
    pub fn test(&mut self) -> String {
        let test = match self.below(10) {
            0..3 => self.any(&STORED_TESTS).to_owned(),
            3..6 => {
                let (entity, builtin) = self.property(|builtin| builtin.readable);
                self.test_of(&format!("{entity}.{}", builtin.name), builtin.holds)
            }
            6..9 => {
                let function = self.function(|function| !function.changes && !function.returns.is_empty());
                let call = self.call(function);
                self.test_of(&call, type_named(function.returns))
            }
            _ => {
                let global = &GLOBALS[self.below(GLOBALS.len())];
                let is_entity = global.classes != Classes::NONE && global.holds != "Table";
                self.test_of(
                    global.name,
                    if is_entity { Type::Thing(global.classes) } else { type_named(global.holds) },
                )
            }
        };
        match self.below(8) {
            0 => format!("{}()", self.define(&test)),
            1 => format!("Fn(\"{}\").call()", self.define(&test)),
            2 | 3 => self.any(&TESTS).replace('@', &test),
            4 => format!("!({test})"),
            _ => test,
        }
    }

    /// A statement or two. `hears` says that there is typed text to test.
    pub fn deed(&mut self, hears: bool) -> String {
        let deed = match self.below(10) {
            0..3 => self.any(&STORED_DEEDS).to_owned(),
            3..5 => {
                let (entity, builtin) = self.property(|builtin| builtin.writable);
                format!("{entity}.{} = {}", builtin.name, self.value(builtin.holds))
            }
            _ => {
                let function = self.function(|function| function.changes && function.name != "inherited");
                self.call(function)
            }
        } + ";";
        match self.below(10) {
            _ if hears && self.below(4) > 0 => format!("if {} {{ {deed} }}", self.any(&TEXT_TESTS)),
            0 => self.any(&DEEDS).replace('@', &deed),
            1 => format!("{}();", self.define(&deed)),
            2..6 => format!("if {} {{ {deed} }}", self.test()),
            6 => format!("{deed} {}", self.deed(false)),
            _ => deed,
        }
    }

    fn define(&mut self, body: &str) -> String {
        let name = format!("f{}", self.functions.lines().count());
        self.functions += &format!("fn {name}() {{ {body} }}\n");
        name
    }

    fn function(&mut self, suits: fn(&Function) -> bool) -> &'static Function {
        self.any(&api::functions().filter(|function| suits(function)).collect::<Vec<_>>())
    }

    fn property(&mut self, classes: fn(&Builtin) -> Classes) -> (String, &'static Builtin) {
        let is_here = |builtin: &&Builtin| ENTITIES.iter().any(|&(_, class, _)| classes(builtin).has(class));
        let builtin = self.any(&Prop::builtins().map(|(_, builtin)| builtin).filter(is_here).collect::<Vec<_>>());
        (self.entity(classes(builtin)), builtin)
    }

    fn entity(&mut self, classes: Classes) -> String {
        let suitable: Vec<_> = ENTITIES.into_iter().filter(|&(_, class, _)| classes.has(class)).collect();
        if suitable.is_empty() {
            return "()".to_owned();
        }
        let (id, class, table) = self.any(&suitable);
        match self.below(8) {
            _ if class == Class::Player => id.to_owned(),
            0 => format!("{table}[\"{}\" + \"{}\"]", &id[..1], &id[1..]),
            1 | 2 if class == Class::Location => "here".to_owned(),
            _ => format!("{table}.{id}"),
        }
    }

    fn value(&mut self, holds: Type) -> String {
        match holds {
            Type::Flag => self.any(&["true", "true", "false"]).to_owned(),
            Type::Int | Type::Limit => self.below(3).to_string(),
            Type::Thing(classes) => self.entity(classes),
            Type::Things(classes) => format!("[{}, {}]", self.entity(classes), self.entity(classes)),
            Type::Texts => format!("[{}]", self.value(Type::Text)),
            Type::Text | Type::Prose | Type::Other => format!("{:?}", self.any(&TEXTS)),
        }
    }

    fn test_of(&mut self, expression: &str, holds: Type) -> String {
        match holds {
            Type::Flag => expression.to_owned(),
            Type::Int => format!("{expression} {} {}", self.any(&["==", ">", "<"]), self.below(4)),
            Type::Things(_) | Type::Texts => format!("{expression}.len() == {}", self.below(3)),
            Type::Thing(_) | Type::Text if self.below(3) > 0 => format!("{expression} == {}", self.value(holds)),
            _ => format!("`${{{expression}}}`.len() % 3 == {}", self.below(3)),
        }
    }

    fn call(&mut self, function: &Function) -> String {
        let count = self.any(&function.arities().collect::<Vec<_>>());
        let mut arguments: Vec<_> = function.parameters[..count].iter().map(|&(_, it)| self.argument(it)).collect();
        let is_method = function.parameters.first().is_some_and(|&(name, _)| name == "this");
        let receiver = if is_method { arguments.remove(0) + "." } else { String::new() };
        format!("{receiver}{}({})", function.name, arguments.join(", "))
    }

    fn argument(&mut self, parameter: Parameter) -> String {
        let choices: &[&str] = match parameter {
            Parameter::Entity(classes) => return self.entity(classes),
            Parameter::Holder => &["here", "locations.yard", "player", "characters.bob", "items.box", "items.bag"],
            Parameter::Any => return self.entity(Classes::ITEMS),
            Parameter::Text => return self.value(Type::Text),
            Parameter::Int => return self.value(Type::Int),
            Parameter::Shown => &["\"Well.\"", "`It is ${vars.n} at ${turn}.`"],
            Parameter::Typed => &["text", "\"gem\""],
            Parameter::Array => &["[]", "[\"xyzzy\", \"ab\"]", "[7, 8]", "here.items", "player.items"],
            Parameter::Handler(0) => &["\"sooner\"", "\"later\""],
            Parameter::Handler(_) => &["\"answered\""],
            Parameter::Kind => &["\"coin\""],
            Parameter::Verb => &["\"take\"", "\"drop\"", "\"open\"", "\"wait\"", "\"enter\"", "\"search\""],
            Parameter::Topic => &["\"cats\"", "\"dogs\""],
            Parameter::Dice => &["\"d2\"", "\"2d3\"", "\"d8\""],
        };
        self.any(choices).to_owned()
    }
}

fn type_named(name: &str) -> Type {
    match name {
        "bool" => Type::Flag,
        "int" => Type::Int,
        "String" => Type::Text,
        "Array" => Type::Texts,
        _ => Type::Other,
    }
}
