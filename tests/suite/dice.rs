//! Chance that is the same in every process and every release, and after an edit or an undo.

use crate::project::Project;

const WORLD: &str = "
player: {at: hall, hp: 500}
locations:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard}
monsters:
  ogre: {name: ogre, at: yard, hp: 5, skill: 6, power: 1}
verbs:
  toss:
    run: say(`Tossed ${roll(\"d1000\")} ${roll(\"3d6+100\")}.`)
  muse:
    run: say(pick([1, 2, 3, 4, 5, 6, 7, 8, 9]))
";

fn last_answer(project: &Project, seed: &str, commands: &str) -> String {
    let out = project.pipe(&["play", ".", "--seed", seed], commands).succeeds().out;
    out.rsplit_once("\n> ").unwrap().1.to_owned()
}

/// Players' recordings and authors' play files depend on these.
#[test]
fn known_seeds_give_known_dice() {
    let project = Project::of(WORLD);
    let dice = ["0", "7", "18446744073709551615"].map(|seed| {
        let answer = last_answer(&project, seed, "toss. muse. north. fight");
        let lines: Vec<_> = answer.lines().collect();
        let round = lines.iter().find_map(|line| line.strip_prefix("  ")?.split(':').next()).unwrap();
        format!("{} {} {round}", lines[1], lines[2])
    });
    assert_eq!(
        dice,
        [
            "Tossed 710 111. 9 2+2 (10) vs 2+4 (12)",
            "Tossed 928 111. 7 6+5 (17) vs 6+6 (18)",
            "Tossed 340 114. 6 5+4 (15) vs 3+4 (13)"
        ]
    );
}

#[test]
fn twenty_processes_write_the_same_bytes() {
    let items: String = (0..8).map(|n| format!("  item{n}: {{name: thing {n}, at: hall}}\n")).collect();
    let rats: String = (0..3).map(|n| format!("  rat{n}: {{name: rat {n}, at: hall, hp: 3, skill: 5}}\n")).collect();
    let project = Project::of(&WORLD.replace("monsters:\n", &format!("items:\n{items}monsters:\n{rats}")));
    let game = || {
        let out = project.play("take thing\ntake all\ni\nf\nf\nf\ntkae\ndrop all\nlook\nhelp\nmap\nsave").out;
        (out, std::fs::read(project.save("default")).unwrap())
    };
    let first = game();
    (1..20).for_each(|_| assert_eq!(game(), first));
}

#[test]
fn chance_in_one_place_changes_no_fight_elsewhere() {
    let edited = WORLD
        .replace("name: Hall,", "name: Hall, on_enter: 'roll(\"d6\")',")
        .replace("monsters:\n", "monsters:\n  bat: {name: bat, at: hall, hp: 2, skill: -20}\n");
    assert_eq!(
        last_answer(&Project::of(&edited), "5", "toss\nfight bat\nnorth\nfight"),
        last_answer(&Project::of(WORLD), "5", "north\nfight")
    );
}

#[test]
fn a_fight_is_the_same_after_an_undo_and_in_a_new_process() {
    let project = Project::of(WORLD);
    let first = last_answer(&project, "5", "toss\nnorth\nsave\ntoss. fight");
    assert_eq!(last_answer(&project, "5", "toss\nnorth\ntoss\nfight\nundo\nundo\ntoss. fight"), first);
    assert_eq!(last_answer(&project, "6", "restore\ntoss. fight"), first);
    assert_ne!(last_answer(&project, "6", "toss\nnorth\ntoss. fight"), first);
}

#[test]
fn the_seed_of_an_unseeded_game_repeats_it() {
    let project = Project::of(WORLD);
    let commands = "seed\ntoss\nnorth\nfight";
    let first = project.pipe(&["play", "."], commands).out;
    let seed = first.split_once("seed is ").unwrap().1.split('.').next().unwrap();
    assert_eq!(project.pipe(&["play", ".", "--seed", seed], commands).out, first);
}
