// The rules of OPIGS. Its tables are in the world's `data`.
//
// A question ends the turn, so an encounter is a chain in which each step
// calls the next, or names it as the handler of its question:
// menu, opponent, weapon, challenge, levels, and the menu again.

// The tables

// A number below the last row counts as that row.
fn row_for(table, number) { table.find(|row| number >= row.from) ?? table[-1] }

fn bonus(attribute) { row_for(data.bonuses, attribute).bonus }

fn signed(number) { if number < 0 { `${number}` } else { `+${number}` } }

// The menu

fn offer_menu() {
    let choices = ["advance", "resign", "rest", "sleep", "inventory", "look"];
    ask(`${health(player)}. What now?`, choices, "choose");
}

fn choose(choice) {
    if choice in ["inventory", "look"] { free_turn(); }
    let advanced = perform(choice) && choice == "advance";
    if !advanced { offer_menu(); }
}

fn advance() { player.move_to(here.exits.onward); }

fn resign() { quit("You turn for home, working out how to tell it."); }

fn rest() { recover(data.healing.rest, "You sit on a milestone"); }
fn sleep_deeply() { recover(data.healing.sleep, "You sleep under a hedge"); }

fn recover(most, how) {
    let regained = min(most, player.max_hp - player.hp);
    if regained <= 0 { done(`${how}, but you were not hurt.`); }
    player.hp += regained;
    say(`${how} and regain ${regained} hp.`);
}

fn show_sheet() {
    let attributes = data.attributes.map(|name| `${capital(name)} ${player[name]} (${signed(bonus(player[name]))})`);
    say(`${player.name}, level ${player.level}`, "heading");
    say(join(attributes, ", "));
    say(`Hit points: ${player.hp} of ${player.max_hp}, with hit dice ${player.hit_dice}d${player.hit_die_sides}`);
    say(`Experience: ${player.xp} xp, and the next level at ${player.level ** 2}`);
    say(`Cash: ${player.cash} gold`);
    say(`Weapon: ${weapon_of(player)}`);
}

fn look_ahead() {
    let place = here.exits.onward;
    while place != () {
        heading(place.name);
        say(introduction(place.opponent));
        say(`${place.challenge.name}: ${place.challenge.description}`);
        place = place.exits.onward;
    }
}

fn heading(words) {
    say("");
    say(words, "heading");
}

fn health(fighter) { `${fighter.name} has ${fighter.hp} of ${fighter.max_hp} hp` }

fn introduction(foe) { `${foe.name}, ${foe.hp} hp. Weapon: ${weapon_of(foe)}.` }

fn weapon_of(fighter) {
    let grade = `${fighter.weapon_grade}, ${signed(data.weapons[fighter.weapon_grade])}`;
    if fighter.weapon_description == "" { grade } else { `${fighter.weapon_description} (${grade})` }
}

fn tally() { `Level ${player.level}, with ${player.xp} xp and ${player.cash} gold.` }

// Combat

fn meet_opponent() {
    let foe = monsters[here.opponent];
    say(introduction(foe), "danger");

    let sides = [player, foe];
    let edge = 0;
    while player.alive && foe.alive {
        edge = attack(sides[0], sides[1], edge);
        sides.reverse();
    }
    if player.alive { take_spoils(foe); }
}

// Takes the edge that the last attack gave this one, and returns what this one gives the next.
fn attack(attacker, defender, edge) {
    let total = roll("d12") + bonus(attacker.hammer) + edge;
    let row = row_for(data.attacks, total);
    let report = `${attacker.name} rolls ${total}: ${row.name}.`;
    switch row.effect {
        "kill" => wound(defender, defender.hp, report),
        "hit" => wound(defender, damage_by(attacker, row.dice), report),
        "miss" if "edge" in row => say(`${report} ${defender.name} attacks at ${signed(row.edge)}.`),
        "miss" => say(report),
        "self_hit" => wound(attacker, damage_by(attacker, row.dice), report),
        "jam" => disarm(attacker, report),
        "backfire" => wound(attacker, attacker.hp, report),
    }
    row.edge ?? 0
}

fn damage_by(attacker, dice) {
    max(1, roll(dice) + data.weapons[attacker.weapon_grade] + bonus(attacker.beef))
}

fn wound(victim, damage, report) {
    let style = if victim == player { "danger" } else { "" };
    say(`${report} ${victim.name} takes ${damage}, leaving ${max(0, victim.hp - damage)} hp.`, style);
    victim.take_hit(damage);
}

fn disarm(fighter, report) {
    say(if fighter.weapon_grade == "None" { report } else { `${report} The weapon is ruined.` });
    fighter.weapon_grade = "None";
    fighter.weapon_description = "";
}

fn take_spoils(foe) {
    reward(1, foe.cash);
    if foe.weapon_grade == "None" { return face_challenge(); }
    say(`Your weapon: ${weapon_of(player)}.`);
    ask(`Take ${weapon_of(foe)} instead?`, ["yes", "no"], "choose_weapon");
}

fn choose_weapon(answer) {
    if answer == "yes" {
        player.weapon_grade = here.opponent.weapon_grade;
        player.weapon_description = here.opponent.weapon_description;
    }
    face_challenge();
}

// Challenges and experience

fn face_challenge() {
    let challenge = items[here.challenge];
    heading(challenge.name);
    say(challenge.description);

    let total = roll("d12") + bonus(player[challenge.attribute]);
    let report = `Your ${capital(challenge.attribute)} must beat ${challenge.level}, and you roll ${total}`;
    if total > challenge.level {
        say(`${report}: success.`);
        reward(challenge.xp, challenge.gold);
    } else {
        wound(player, challenge.damage, `${report}: failure.`);
    }
    if player.alive { gain_levels(); }
}

// The score is the gold gained since the start.
fn reward(xp, gold) {
    let for_gold = (player.score + gold) / data.gold_per_xp - player.score / data.gold_per_xp;
    player.score += gold;
    player.cash += gold;
    player.xp += xp + for_gold;
    say(`You gain ${xp} xp and ${gold} gold.`);
    if for_gold > 0 { say(`Your growing fortune is worth another ${for_gold} xp.`); }
}

fn gain_levels() {
    while player.xp >= player.level ** 2 {
        gain_level();
        let choices = data.attributes.filter(|name| player[name] < data.highest_attribute);
        if !choices.is_empty() { return ask("Which attribute gains a point?", choices, "raise"); }
    }
    if "onward" in here.exits { return offer_menu(); }
    win("The road ends, and for once there is nobody standing in it.");
}

fn gain_level() {
    let die = `d${player.hit_die_sides}`;
    let toughness = bonus(player.coruba);
    let gained = 0;
    for each in 0..player.hit_dice { gained += max(1, roll(die) + toughness); }
    player.level += 1;
    player.max_hp += gained;
    player.hp += gained;
    say(`You reach level ${player.level} and gain ${gained} hp.`);
}

fn raise(attribute) {
    player[attribute] += 1;
    say(`Your ${capital(attribute)} is now ${player[attribute]}.`);
    gain_levels();
}
