//! Fights in rounds, and what both sorts of fight share.

use crate::project::{Project, source};

/// The attacker's dice and then the target's, for a blow that lands and for one that does not.
const HIT: &str = "@rolls 6 6 1 1";
const MISS: &str = "@rolls 1 1 6 6";

/// A road, a bridge to the north of it with a hostile troll, and a town beyond. `more` is laid over that.
fn bridge(more: &str) -> Project {
    let base = "
combat: rounds
win: here == \"town\" && player.hp > 1000
player: {at: road, hp: 30}
locations:
  road: {name: Road, exits: {north: bridge}}
  bridge: {name: Bridge, exits: {north: town, south: road}}
  town: {name: Town, exits: {south: bridge}}
items:
  knife: {kind: weapon, name: knife, power: 1, at: player}
  axe: {kind: weapon, name: axe, power: 4, at: player}
monsters:
  troll: {name: troll, at: bridge, hp: 40, skill: 6, power: 5, hostile: true}
";
    Project::of(&format!("extends: base.yaml\n{more}\n")).with("base.yaml", base)
}

const BRAN: &str = "characters:\n  bran: {name: Bran, at: bridge, hp: 9, skill: 6, ally: true, damage: 3, obeys: true}";

/// A play file in which a line that is only `HIT` or `MISS` forces the dice of one blow.
fn play(lines: &str) -> String {
    let spelled = |line| match line {
        "HIT" => HIT,
        "MISS" => MISS,
        line => line,
    };
    lines.split(['\n', ';']).map(str::trim).map(spelled).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_blow_lands_only_on_a_higher_total_and_never_hurts_the_attacker() {
    bridge("").passes(&play(
        "@rolls 6 6 4 4; north; @expect The troll misses you (18 vs 18).
         HIT; MISS; attack troll; @assert monsters.troll.hp == 30 && turn == 2
         MISS; HIT; fight; @assert monsters.troll.hp == 30 && player.hp == 25
         undo; @assert player.hp == 30; inventory; @reject troll",
    ));
}

#[test]
fn allies_strike_and_then_monsters_in_the_order_written_and_then_on_turn_runs() {
    let more = "monsters:\n  imp: {name: imp, at: bridge, hp: 5, skill: 6, power: 2, hostile: true}";
    bridge(&format!("{BRAN}\n{more}\nvars: {{seen: 0}}\non_turn: vars.seen = player.hp")).passes(&play(
        "HIT; MISS; HIT; north; @assert monsters.troll.hp == 37 && player.hp == 28 && vars.seen == 28
         HIT; MISS; MISS; MISS; bran, attack imp; @assert monsters.imp.hp == 2",
    ));
}

#[test]
fn an_attack_makes_a_monster_hostile_and_a_bare_one_spares_the_peaceful() {
    let more = "monsters:
  ox: {name: ox, at: bridge, hp: 99, skill: 6, power: 1}
  dog: {name: dog, at: road, hp: 99, skill: 6, power: 2, ally: true}";
    bridge(more).passes(&play(
        "attack; @expect nothing here; MISS; HIT; attack dog; @assert player.hp == 28 && !monsters.dog.ally
         MISS; north; HIT; MISS; attack; @assert monsters.ox.hp == 99 && !monsters.ox.hostile
         MISS; MISS; HIT; attack ox; @assert monsters.ox.hostile && player.hp == 27",
    ));
}

#[test]
fn damage_is_rolled_after_the_four_dice_and_only_for_a_hit() {
    let more = "items: {axe: {damage: 2d4+1}}\nmonsters: {troll: {damage: d8, armour: 2}}";
    bridge(more).passes(&play(
        "HIT; @rolls 7; north; @assert player.hp == 23
         HIT; @rolls 4 3; MISS; attack; @assert monsters.troll.hp == 34",
    ));
    let duel = bridge(&format!("combat: to_the_end\n{}", more.replace("armour: 2", "hp: 9, hostile: false")));
    duel.passes(&play(
        "north; MISS; @rolls 7; HIT; @rolls 4 4; fight; @assert player.hp == 23 && !monsters.troll.alive",
    ));
}

#[test]
fn a_wielded_weapon_is_the_choice_until_it_leaves_the_hand() {
    bridge("items: {spoon: {name: spoon, at: player}}").passes(&play(
        "@assert player.weapon == \"axe\"; wield knife; @assert player.weapon == \"knife\" && turn == 1
         save; equip knife; @expect already; wield spoon; @expect no weapon; @assert turn == 1
         drop knife; @assert player.weapon == \"axe\"; take knife; @assert player.weapon == \"axe\"
         unwield; @assert player.weapon == (); drop axe; brandish axe; @assert player.weapon == \"axe\"
         restore; @assert player.weapon == \"knife\"",
    ));
}

#[test]
fn to_equip_armour_is_to_wear_it() {
    bridge("items: {helm: {kind: armour, name: helm, at: road}}").passes("equip helm\n@assert items.helm.worn");
}

#[test]
fn a_named_weapon_is_used_or_the_attack_is_refused() {
    let items = "items:
  knife: {at: bridge}
  spoon: {name: spoon, at: player}
  anvil: {kind: weapon, name: anvil, power: 9, fixed: true, at: bridge}";
    for mode in ["rounds", "to_the_end"] {
        bridge(&format!("combat: {mode}\n{items}\nmonsters: {{troll: {{hp: 7, hostile: false}}}}")).passes(&play(
            "north; attack troll with spoon; @expect no weapon; attack troll with anvil; @assert turn == 1
             HIT; attack troll with knife; @expect You take the knife; @expect for 7; @reject axe
             @assert !monsters.troll.alive && player.weapon == \"axe\"",
        ));
    }
    bridge("combat: to_the_end\nmonsters: {troll: {after_hit: player.remove_item(hit.weapon)}}")
        .passes(&play("north; HIT; attack troll with knife; @assert monsters.troll.hp == 33"));
}

#[test]
fn a_guard_bars_everyone_but_its_own_side_while_it_is_there() {
    let more = "monsters:\n  troll: {guards: [n], hostile: false}\n  imp: {name: imp, at: bridge, hp: 1, obeys: true}
verbs: {shoo: {run: monsters.troll.move_to(\"road\")}}";
    bridge(&format!("{BRAN}\n{more}")).passes(&play(
        "north; north; @expect The troll bars the way.; flee north; bran, go north; @expect bars
         @assert here == \"bridge\" && characters.bran.location == here && player.exit_to(\"town\") == ()
         imp, go north; @assert monsters.imp.location == \"town\"; shoo; north; @assert here == \"town\"",
    ));
}

#[test]
fn fleeing_costs_a_parting_blow_which_can_kill() {
    bridge("").passes(&play(
        "flee; @expect nothing here to flee; MISS; north; save; HIT; run away; @assert here == \"road\" && player.hp == 25
         restore; MISS; retreat; @assert here == \"road\"; MISS; north; south; @assert player.hp == 30",
    ));
    bridge("monsters: {troll: {power: 30}}")
        .passes(&play("MISS; north; HIT; flee; @assert ending == \"lost\" && here == \"bridge\""));
    bridge("parting_blows: always").passes(&play("MISS; north; HIT; south; @assert player.hp == 25"));
}

#[test]
fn an_ally_follows_out_of_a_fight_unharmed() {
    let follower = BRAN.replace("obeys: true", "on_turn: follow_player()");
    bridge(&format!("parting_blows: always\nscripts: [std:movement]\ndecide_blow: 1\n{follower}"))
        .passes(&play("north; south; @assert characters.bran.location == here && characters.bran.hp == 9"));
}

#[test]
fn a_lost_game_of_save_version_1_keeps_its_killer() {
    let save = std::fs::read_to_string(source("tests/saves/lost-version-1.json")).unwrap();
    let mut game = questline::Game::load("fantasy-quest", None, &questline::NoFiles, 0).unwrap();
    assert!(!game.restore(&save).unwrap().text().contains("no longer"));
    assert!(game.save().contains(r#""killer":{"id":"bandit"}"#));
}

#[test]
fn the_first_world_of_the_page_is_clean_and_can_be_won() {
    let page = std::fs::read_to_string(source("docs/combat.md")).unwrap();
    let project = Project::of(page.split("```").nth(1).unwrap().trim_start_matches("yaml"));
    project.run(&["check", "."]).succeeds().says("nothing found wrong");
    project.run(&["solve", ".", "--time", "600"]).succeeds();
}

#[test]
fn a_flight_that_cannot_be_made_costs_nothing() {
    let ways_back = [
        ("locations: {bridge: {exits: {south: null}}}", "no going back"),
        ("locations: {bridge: {exits: {south: {hidden: true}}}}", "no going back"),
        ("monsters: {troll: {guards: south}}", "bars the way"),
        ("locations: {bridge: {before: {go: refuse(\"Mud.\")}}}", "Mud."),
        (
            "locations: {bridge: {exits: {south: {door: gate}}}}\nitems: {gate: {kind: door, name: gate, locked: true}}",
            "locked",
        ),
    ];
    for (more, reason) in ways_back {
        bridge(more).passes(&play(&format!("MISS; north; flee; @expect {reason}; @assert turn == 1")));
    }
    bridge("player: {at: bridge}")
        .passes(&play("flee; @expect choose a way; MISS; flee south; @assert here == \"road\""));
    bridge("combat: to_the_end").passes(&play("north; escape; @expect any exit; flee south; @assert here == \"road\""));
}

#[test]
fn one_can_flee_through_a_door_and_in_a_vehicle() {
    let more = "locations: {bridge: {exits: {south: {door: gate}}}}
items: {gate: {kind: door, name: gate}, cart: {name: cart, vehicle: true, at: road}}";
    bridge(more).passes(&play(
        "enter cart; MISS; north; HIT; flee; @assert items.gate.open && items.cart.location == \"road\" && player.hp == 25",
    ));
}

#[test]
fn the_hidden_and_the_shut_in_neither_strike_nor_guard() {
    let chest = "items: {chest: {kind: container, name: chest, enterable: true, fixed: true, at: bridge}}";
    bridge(&format!("{chest}\nmonsters: {{troll: {{at: chest, guards: north}}}}")).passes(&play(
        "north; north; south; @assert here == \"bridge\" && player.foes == []; HIT; open chest; @assert player.hp == 25",
    ));
    bridge("monsters: {troll: {hidden: true, guards: north}}")
        .passes(&play("north; north; south; @reject troll; HIT; search; @assert player.hp == 25"));
    bridge(&format!("{BRAN}\n{}", chest.replace("fixed", "open"))).passes(&play(
        "MISS; MISS; north; MISS; MISS; enter chest; MISS; HIT; close chest; @assert player.hp == 30 && characters.bran.hp == 4",
    ));
}

#[test]
fn a_monster_strikes_in_the_dark_and_is_not_named() {
    bridge("locations: {bridge: {dark: true}}\nmonsters: {troll: {guards: north}}").passes(&play(
        "HIT; north; @expect Something hits you for 5; north; @expect Something bars; MISS; flee; @reject troll",
    ));
}

#[test]
fn in_a_tile_room_a_monster_strikes_only_from_the_next_tile() {
    let more = "locations: {bridge: {grid: \"...\\n...\\n...\\n.@.\"}}\nmonsters: {troll: {x: 2, y: 1}}";
    bridge(more).passes(&play(
        "north; north; attack troll; @expect too far; HIT; north; @assert player.hp == 25; MISS; flee; @assert here == \"road\"",
    ));
}

#[test]
fn monsters_go_for_whoever_the_player_is() {
    bridge(&format!("{BRAN}\nverbs: {{swap: {{run: play_as(\"bran\")}}}}")).passes(&play(
        "HIT; swap; @assert characters.bran.hp == 4; HIT; MISS; attack; @assert monsters.troll.hp == 37
         HIT; wait; @assert ending == \"lost\" && player.killer == \"troll\"",
    ));
}

#[test]
fn tactics_take_the_place_of_an_attack_and_a_summoned_monster_waits_a_round() {
    let more = r#"kinds: {imp: {extends: monster, hp: 1, skill: 6, power: 2, hostile: true}}
monsters:
  troll:
    tactics: |
      if me.hp < 40 { me.act("flee", "north"); } else if here.monsters.len() == 1 { create("imp").move_to(here); } else { me.attack(noun); }"#;
    bridge(more).passes(&play(
        "north; @assert player.hp == 30; HIT; HIT; wait; @assert player.hp == 23
         HIT; MISS; attack troll; @assert monsters.troll.location == \"town\"",
    ));
}

#[test]
fn a_world_or_a_fighter_can_decide_its_own_blows_in_either_mode() {
    let rule = "decide_blow: if roll(\"d20\") > 10 { hit.weapon.power }\nmonsters: {troll: {hp: 8, decide_blow: true}}";
    bridge(rule).passes(&play(
        "north; @rolls 10; attack; @rolls 11; attack; @assert monsters.troll.hp == 4 && player.hp == 15",
    ));
    bridge(&format!("combat: to_the_end\n{rule}"))
        .passes(&play("north; @rolls 20 1 20; attack; @assert !monsters.troll.alive && player.hp == 20"));
    bridge("decide_blow: '\"hard\"'").play("north").complains("must be the damage as a whole number");
}

#[test]
fn scripts_attack_in_either_mode_through_the_hooks() {
    let more = "combat: to_the_end\nverbs: {shoot: {run: say(player.attack(monsters.troll))}}
monsters: {troll: {before_hit: hit.damage *= 2}}";
    bridge(more).passes(&play("HIT; shoot; @expect true; MISS; shoot; @expect false; @assert monsters.troll.hp == 20"));
}

#[test]
fn a_death_is_credited_to_whoever_caused_it() {
    let causes = [
        ("verbs: {zap: {run: monsters.troll.take_hit(99)}}", "player"),
        ("verbs: {zap: {run: monsters.troll.hp = 0}}", "player"),
        ("verbs: {zap: {run: 'monsters.troll.take_hit(99, items.axe)'}}", "items.axe"),
        ("verbs: {zap: {}}\non_turn: monsters.troll.hp = 0", "()"),
        ("verbs: {zap: {}}\nlocations: {road: {on_turn: monsters.troll.hp = 0}}", "locations.road"),
        ("verbs: {zap: {}}\ncharacters: {bo: {name: Bo, at: town, on_turn: monsters.troll.hp = 0}}", "characters.bo"),
    ];
    for (more, killer) in causes {
        bridge(&format!("{more}\non_death: say(`${{me}} is dead.`)")).passes(&play(&format!(
            "zap; @expect troll is dead.; save; restore; @assert monsters.troll.killer == {killer}"
        )));
    }
}

#[test]
fn a_cap_on_healing_shows_in_the_reply() {
    let more =
        "items: {tea: {kind: potion, name: tea, strength: 20, at: player}}\nverbs: {pray: {run: player.hp += 99}}";
    bridge(&format!("healing: capped\n{more}"))
        .passes(&play("HIT; north; south; drink; @expect Hit points: 30 (+5).; pray; @assert player.hp == 30"));
    bridge(more).passes(&play("drink; @expect Hit points: 50 (+20)."));
}

#[test]
fn fight_on_stops_for_a_death_a_danger_or_news() {
    bridge("monsters: {troll: {hp: 20}}").passes(&play(
        "MISS; north; MISS; MISS; HIT; HIT; HIT; fight on; @assert !monsters.troll.alive && turn == 4; undo; @assert turn == 1",
    ));
    bridge("monsters: {troll: {power: 10}}").passes(&play(
        "MISS; north; MISS; HIT; MISS; HIT; keep fighting troll with knife; @assert player.hp == 10 && turn == 3",
    ));
    bridge("on_turn: if turn == 2 { say(\"Horns!\"); }")
        .passes(&play("MISS; north; MISS; MISS; fight on; @assert turn == 2"));
    bridge("decide_blow: false").passes(&play("north; fight on; @assert turn == 51"));
}

#[test]
fn a_blow_interrupts_go_to_and_a_question_takes_its_turn() {
    bridge("verbs: {hail: {run: 'ask(\"Toll?\", [\"pay\"], \"paid\")'}}\nscripts: [own.rhai]")
        .with("own.rhai", "fn paid(answer) { monsters.troll.hostile = false; }")
        .passes(&play(
            "MISS; north; north; MISS; go to road; @expect You stop on your way; HIT; hail; pay; @assert player.hp == 25",
        ));
}

#[test]
fn fights_are_english_in_every_person() {
    let lines = [
        ("first", "I hit for 10. I have 25 hp, troll 0 hp.", "The troll hits me for 5", "I hit the troll with the axe"),
        ("third", "Ada hits for 10. Ada has 25 hp, troll 0 hp.", "The troll hits Ada for 5", "Ada hits the troll with"),
    ];
    for (person, tally, taken, landed) in lines {
        let more = format!("person: {person}\nplayer: {{name: Ada}}\nmonsters: {{troll: {{hp: 10}}}}");
        bridge(&format!("{more}\ncombat: to_the_end"))
            .passes(&play(&format!("north; MISS; HIT; fight; @expect {tally}")));
        bridge(&more).passes(&play(&format!("HIT; north; @expect {taken}; HIT; fight; @expect {landed}")));
    }
}

#[test]
fn the_authors_own_names_win() {
    let more = "scripts: [own.rhai]
verbs: {flee: {run: say(\"Own flight.\")}, wield: {run: say(monsters.troll.attack(2))}}
monsters: {troll: {hostile: false, props: {hostile: very, damage: 7, killer: true}}}";
    bridge(more).with("own.rhai", "fn attack(times) { this.damage * times }").passes(&play(
        "north; flee; @expect Own flight.; wield; @expect 14; @assert player.hp == 30 && monsters.troll.killer
         @assert !items.axe.has_prop(\"damage\") && !player.has_prop(\"ally\")",
    ));
}

#[test]
fn solve_wins_a_fight_and_proves_a_hopeless_one_lost() {
    let guarded = "win: here == \"town\"\nmonsters:\n  troll: {guards: north, ";
    let project = bridge(&format!("{guarded}hp: 20}}"));
    let way = project.run(&["solve", ".", "--time", "600"]).succeeds().out;
    project.with("way.play", way).run(&["test", "way.play"]).succeeds();
    bridge(&format!("{guarded}skill: 30, power: 10}}"))
        .run(&["solve", ".", "--time", "600"])
        .exits(1)
        .complains("no way");
}

#[test]
fn solve_counts_on_any_number_of_summoned_monsters() {
    let more = r#"
vars: {blows: 0}
win: vars.blows == 5
standard_verbs: [wait]
kinds: {imp: {extends: monster, hp: 1, hostile: true, tactics: vars.blows += 1}}
verbs: {summon: {run: vars.blows = 0; create("imp").move_to(here)}}
before: {wait: vars.blows = -9}"#;
    bridge(more).run(&["solve", ".", "--time", "600"]).succeeds();
}

#[test]
fn levels_come_from_the_kills_of_ones_own_side() {
    let more = "scripts: [std:levels, own.rhai]\nmonsters:\n  troll: {hp: 3, props: {xp: 45}}
  rat: {name: rat, hp: 50, at: town}\nlocations: {town: {on_turn: monsters.rat.hp = 0}}";
    bridge(&format!("{BRAN}\n{more}")).with("own.rhai", "fn on_new_level() { say(\"Fanfare.\"); }").passes(&play(
        "HIT; north; @expect Fanfare.; @assert vars.level == 3 && player.skill == 8 && player.hp == 40
         north; @assert !monsters.rat.alive && vars.xp == 45",
    ));
}

#[test]
fn effects_last_their_turns_and_credit_their_cause() {
    let more = "scripts: [std:effects]\nmonsters: {troll: {hp: 6}}
verbs: {hex: {patterns: [hex <noun> <text>], run: 'apply_effect(noun, text)'}}";
    bridge(more).passes(&play(
        "MISS; north; HIT; hex me shield; @assert player.hp == 29; hex troll stun; @expect too dazed; wait; @expect too dazed
         MISS; hex troll poison; @assert player.armour == 0; save; restore; MISS; wait; MISS; wait
         @assert monsters.troll.killer == player && vars.effects == []",
    ));
    bridge(more).play("hex me luck").complains("no effect \"luck\"");
}

#[test]
fn spells_cost_mana_and_must_be_known() {
    let more = "scripts: [std:spells]\nvars: {mana: 7}\nmonsters: {troll: {hostile: false}}\nitems:
  bolt: {kind: spell, name: bolt, part_of: player, props: {cost: 3, harm: 2d6}}
  balm: {kind: spell, name: balm, props: {heal: 4}}\nverbs: {study: {run: learn_spell(items.balm)}}";
    bridge(more).passes(&play(
        "cast bolt; @expect nothing here; cast axe; @expect no such spell; inventory; @reject bolt; study; north
         cast bolt at axe; @expect would do nothing; @rolls 3 4; HIT; cast bolt; @expect takes 7, leaving 33 hp
         MISS; cast balm; @assert player.hp == 29 && vars.mana == 3; @rolls 1 1; MISS; cast bolt at troll
         cast bolt; @expect only 0 left; spells; @expect balm (1 mana); @assert turn == 5",
    ));
}

#[test]
fn a_spell_finds_no_foe_in_the_dark() {
    let world = "combat: rounds\nscripts: [std:spells]\nplayer: {at: a}\nlocations: {a: {name: A, dark: true}}
monsters: {bat: {name: bat, hp: 9, hostile: true, at: a}}
items: {bolt: {kind: spell, name: bolt, part_of: player, props: {harm: 2}}}";
    Project::of(world)
        .passes("cast bolt\n@expect nothing here to cast\n@assert monsters.bat.hp == 9 && vars.mana == 10");
}
