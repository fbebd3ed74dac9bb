//! Reads an OPIGS adventure: a player, a count, and then an opponent and a challenge for each encounter.
//!
//! The world supplies the location `camp` and the kinds `encounter`, `opponent` and `challenge`.

use std::ops::RangeInclusive;

use super::field::{Fault, Field, number, text};
use crate::{
    diagnostic::{FileId, Span},
    load::{Loader, node::Node},
    world::words::counted,
};

const FIGHTER: &str = "name:beef:brains:hammer:coruba:hp:max hp:number of hit dice:sides of hit dice:level:xp:cash:weapon:weapon description";
const TEST: &str = "attribute:level:damage:xp:gold";

const ATTRIBUTES: [&str; 4] = ["beef", "brains", "hammer", "coruba"];
const WEAPONS: [&str; 5] = ["None", "Wimpy", "Normal", "Beefy", "Mega"];

const ATTRIBUTE: RangeInclusive<i64> = 2..=28;
/// Small enough that no sum overflows, and that all the levels of one encounter fit in a turn.
const MOST: i64 = 1_000_000;
const MOST_GOLD: i64 = 1_000 * MOST;
const MOST_DICE: i64 = 100;

const LINES_EACH: usize = 4;
/// Few enough that `look` can list them all in one turn.
const MOST_ENCOUNTERS: i64 = 50_000;

type Keys = Vec<(&'static str, Node)>;

pub fn read(loader: &mut Loader, file: FileId) -> Option<Node> {
    let source = loader.world.file(file).source.text.clone();
    let lines: Vec<_> = Field::lines(&source, file).collect();
    let mut faults = Vec::new();
    let world = adventure(&lines, Span::new(file, 0..0), &mut faults).map_err(|fault| faults.push(fault)).ok();
    let sound = faults.is_empty();
    faults.into_iter().for_each(|fault| fault.report(loader));
    world.filter(|_| sound)
}

/// A fault in one field goes in `faults`. One that puts the later lines out of step ends the reading.
fn adventure(lines: &[Field], at: Span, faults: &mut Vec<Fault>) -> Result<Node, Fault> {
    let (player, count, lines) = match lines {
        [] => return Err(Fault::new(at, "the file is empty").help(format!("the first line is {FIGHTER}"))),
        [only] => {
            return Err(fields::<14>(*only, FIGHTER).err().unwrap_or(only.fault("the file ends after the player")));
        }
        [player, count, rest @ ..] => (*player, *count, rest),
    };
    let mut keep = |keys: Result<Keys, Fault>| keys.map_err(|fault| faults.push(fault)).unwrap_or_default();
    let player = Node::map(player.at, keep(fighter(fields(player, FIGHTER)?)));
    let promised = count.number("number of encounters", 1..=MOST_ENCOUNTERS)? as usize;

    let onward = |to: usize| ("exits", Node::map(at, [("onward", text(at, &format!("encounter_{to}")))]));
    let mut locations = vec![("camp".to_owned(), Node::map(at, [onward(1)]))];
    let (mut monsters, mut items) = (Vec::new(), Vec::new());
    for (n, lines) in (1..).zip(lines.chunks(LINES_EACH).take(promised)) {
        let opponent = keep(fighter(fields(lines[0], FIGHTER)?));
        let &[_, name, description, test] = lines else {
            let missing = ["name", "description", TEST][lines.len() - 1];
            return Err(
                lines[lines.len() - 1].fault(format!("the file ends before the {missing} line of challenge {n}"))
            );
        };
        let challenge = keep(challenge(name, description, fields(test, TEST)?));

        let at = lines[0].at;
        let [here, opponent_id, challenge_id] =
            ["encounter", "opponent", "challenge"].map(|kind| format!("{kind}_{n}"));
        let placed = |kind, keys: Keys| {
            Node::map(at, [("kind", text(at, kind)), ("at", text(at, &here))].into_iter().chain(keys))
        };
        let cast = Node::map(at, [("opponent", text(at, &opponent_id)), ("challenge", text(at, &challenge_id))]);
        let title = format!("Encounter {n} of {promised}");
        let location = [("kind", text(at, "encounter")), ("name", text(at, &title)), ("props", cast)];
        monsters.push((opponent_id, placed("opponent", opponent)));
        items.push((challenge_id, placed("challenge", challenge)));
        locations.push((here, Node::map(at, location.into_iter().chain((n < promised).then(|| onward(n + 1))))));
    }
    if lines.len() != promised * LINES_EACH {
        return Err(miscount(count, promised, lines.len()));
    }
    let sections = [("locations", locations), ("monsters", monsters), ("items", items)];
    Ok(Node::map(at, sections.map(|(name, all)| (name, Node::map(at, all))).into_iter().chain([("player", player)])))
}

fn miscount(count: Field, promised: usize, lines: usize) -> Fault {
    let mut found = counted(lines / LINES_EACH, "encounter");
    if !lines.is_multiple_of(LINES_EACH) {
        found += &format!(" and {}", counted(lines % LINES_EACH, "more line"));
    }
    count
        .fault(format!("`number of encounters` is {promised}, but the file has {found}"))
        .help("an encounter is one line for the opponent and three for the challenge")
}

/// The fields of a line with this layout. The last takes whatever is left, as a description may hold colons.
fn fields<'t, const N: usize>(line: Field<'t>, layout: &str) -> Result<[Field<'t>; N], Fault> {
    let fields: Vec<_> = line.text.splitn(N, ':').map(|text| line.part(text)).collect();
    let found = fields.len();
    fields.try_into().map_err(|_| {
        let missing = layout.split(':').nth(found).unwrap_or_default();
        line.fault(format!("this line has {} of {N}, and ends before `{missing}`", counted(found, "field")))
            .help(format!("the line wanted here is {layout}"))
    })
}

fn fighter(fields: [Field; 14]) -> Result<Keys, Fault> {
    let [name, beef, brains, hammer, coruba, hp, max_hp, dice, sides, level, xp, cash, weapon, description] = fields;
    let name = verbatim(name.present("name")?);
    let mut props = Keys::new();
    for (attribute, field) in ATTRIBUTES.into_iter().zip([beef, brains, hammer, coruba]) {
        props.push((attribute, figure(field, attribute, ATTRIBUTE)?));
    }
    let (now, most) = (hp.number("hp", 1..=MOST)?, max_hp.number("max hp", 1..=MOST)?);
    if now > most {
        return Err(hp.fault(format!("`hp` is {now}, which is more than the `max hp` of {most}")));
    }
    props.extend([
        ("hit_dice", figure(dice, "number of hit dice", 1..=MOST_DICE)?),
        ("hit_die_sides", figure(sides, "sides of hit dice", 1..=MOST)?),
        ("level", figure(level, "level", 0..=MOST)?),
        ("xp", figure(xp, "xp", 0..=MOST)?),
        ("cash", figure(cash, "cash", 0..=MOST_GOLD)?),
        ("weapon_grade", text(weapon.at, weapon.keyword("weapon", &WEAPONS)?)),
        ("weapon_description", verbatim(description)),
    ]);
    let props = Node::map(name.at, props);
    Ok(vec![("name", name), ("hp", number(hp.at, now)), ("max_hp", number(max_hp.at, most)), ("props", props)])
}

fn challenge(name: Field, description: Field, fields: [Field; 5]) -> Result<Keys, Fault> {
    let [attribute, level, damage, xp, gold] = fields;
    let props = [
        ("attribute", text(attribute.at, attribute.keyword("attribute", &ATTRIBUTES)?)),
        ("level", figure(level, "level", 0..=MOST)?),
        ("damage", figure(damage, "damage", 0..=MOST)?),
        ("xp", figure(xp, "xp", 0..=MOST)?),
        ("gold", figure(gold, "gold", 0..=MOST_GOLD)?),
    ];
    Ok(vec![("name", verbatim(name)), ("description", verbatim(description)), ("props", Node::map(name.at, props))])
}

fn figure(field: Field, name: &str, range: RangeInclusive<i64>) -> Result<Node, Fault> {
    Ok(number(field.at, field.number(name, range)?))
}

fn verbatim(field: Field) -> Node {
    text(field.at, field.text)
}
