// The Banquet. Where a function uses `me`, it is the body of a method, and
// `kinds` in worlds/banquet.yaml says whose.

fn explain_duties() {
    say("Read your `quests` and `assign` heroes from the `roster`. Put the \
         `seating` right with `seat`, `unseat` and `invite`. Then `serve`.", "aside");
}

fn everyone(kind) { here.characters.filter(|person| person.is_a(kind)) }
fn names(entities) { entities.map(|entity| entity.name) }

// The court

fn show_roster() {
    for hero in everyone("hero") { show_hero(hero); }
}

// A hero's `display` is a heading, and a line for each detail that its kind adds.
fn show_hero(hero) { say(hero.display().join("\n  ")); }

fn hero_display() { [`${capital(me.kind)}: ${me.name}, health ${me.hp}/${me.max_hp}`] }

fn knight_details() {
    [
        `Armour class ${me.armour_class}, armour bonus +${me.armour_bonus}`,
        `Weapon: ${me.weapon.name}, damage ${me.weapon.damage}, rarity ${me.weapon.rarity}`,
    ]
}

fn wizard_details() {
    [`Spellbook: ${listed(me.spellbook.values())}, at ${data.spell_cost} health a spell`]
}

fn archer_details() { [`Longbow: damage ${me.bow_damage}, range ${me.range} feet, with rope`] }

// Heroes are too useful to die: they come home with 1 health at worst.
fn hurt(hero, amount) { hero.hp = max(1, hero.hp - amount); }

fn through_armour(blow) { max(1, blow - (me.armour_class + me.armour_bonus - 10)) }
fn steel_damage(foe, damage) { if foe.nature == "ghost" { 0 } else { damage } }
fn spell_damage(foe) { if cast_against(foe.nature) { 12 } else { 0 } }

// Spends health on the spell for a problem, and says whether it could.
fn cast_against(problem) {
    if problem !in me.spellbook { return false; }
    if me.hp <= data.spell_cost {
        say(`${me.name} is too tired to get to the end of ${me.spellbook[problem]}.`);
        return false;
    }
    hurt(me, data.spell_cost);
    true
}

// Each of these tells how the hero gets past an obstacle, or is `()`.

fn force_a_way(obstacle) {
    if obstacle == "door" { `${me.name}, who walked through the door without opening it` }
}

fn conjure_a_way(obstacle) {
    if cast_against(obstacle) { `${me.name}, who cast ${me.spellbook[obstacle]}` }
}

fn shoot_a_way(obstacle) {
    if obstacle == "height" && me.range >= 60 { `${me.name}, who shot a rope over the weathercock` }
}

// The quests

const NEVER_MIND = "Never mind";

fn open_quests() { quests.filter(|quest| quest.status == "active") }

fn show_progress() {
    say(`Quests completed: ${vars.quests_completed}. It is ${vars.hour} o'clock.`, "aside");
}

// Asks for whichever of the hero and the quest the player left out.
fn assign(hero, words) {
    if open_quests().is_empty() { refuse("There is nothing left to be heroic about."); }
    if hero == () {
        return ask("Who shall go?", everyone("hero") + [NEVER_MIND], "hero_chosen");
    }
    if !hero.is_a("hero") { refuse(`${capital(the(hero))} is not on the roster.`); }

    vars.volunteer = hero;
    let meant = quests_meant(words);
    if meant.len() == 1 { return set_out(meant[0]); }
    ask(`Where shall ${hero.name} go?`, open_quests() + [NEVER_MIND], "quest_chosen");
}

// "rescue the cook" means the quest whose id is `cook`.
fn quests_meant(words) {
    let exact = named(words, open_quests());
    if !exact.is_empty() { return exact; }
    open_quests().filter(|quest| quest.id in words.to_lower().split())
}

fn hero_chosen(hero) {
    if hero == NEVER_MIND { stop("The heroes edge back towards the fire."); }
    assign(hero, "");
}

fn quest_chosen(quest) {
    if quest == NEVER_MIND { stop(`${vars.volunteer.name} tries to look disappointed.`); }
    set_out(quest);
}

fn set_out(quest) {
    let hero = vars.volunteer;
    vars.volunteer = ();
    quest.attempt(hero);
    say(`${hero.name} has ${hero.hp} of ${hero.max_hp} health.`, "aside");
    pass_an_hour();
}

fn attempt_rescue(hero) {
    let way = hero.way_past(me.obstacle);
    if way != () { return me.succeed(way); }
    say(`${hero.name} ${me.setback}.`);
    hurt(hero, 6);
}

// Hero and foe trade blows until the foe falls, or the next would fell the hero.
fn attempt_battle(hero) {
    let damage = hero.damage(me.foe);
    let wound = hero.wound(me.foe.blow);
    if damage == 0 {
        say(`${hero.name} can do nothing to harm ${me.foe.name}, who has no such difficulty.`);
        return hurt(hero, 2 * wound);
    }
    let rounds = (me.foe.health + damage - 1) / damage;
    let outlasted = rounds * wound >= hero.hp;
    hurt(hero, rounds * wound);
    if outlasted {
        say(`${hero.name} needs ${rounds} rounds to beat ${me.foe.name}, and does not last that long.`);
    } else {
        me.succeed(`${hero.name} in ${rounds} rounds`);
    }
}

fn rescued(how) { `${me.captive} was rescued by ${how}.` }
fn defeated(how) { `${capital(me.foe.name)} was defeated in battle by ${how}.` }

fn record_success(outcome) {
    say(`${outcome} ${me.triumph}`);
    me.complete(outcome);
    vars.quests_completed += 1;
    player.score += 20;
}

// The clock

fn rest() {
    let weary = everyone("hero").filter(|hero| hero.hp < hero.max_hp);
    if weary.is_empty() { refuse("The heroes could not be more rested."); }
    if open_quests().is_empty() { refuse("Their work is done. They can ache through dinner."); }
    for hero in weary { hero.hp = hero.max_hp; }
    say(`An hour of soup and sympathy restores ${listed(names(weary))}.`);
    pass_an_hour();
}

fn pass_an_hour() {
    vars.hour += 1;
    say(`The clock strikes ${vars.hour}.`, "aside");
    if vars.hour == data.dinner_hour && !open_quests().is_empty() {
        lose("The Queen is served a radish. She eats it slowly, looking at you, \
              and asks whether the stables have another horse.");
    }
}

// The guests

fn guest_display() { `${me.name} (${me.role}; diet: ${me.diet})` }
fn with_sword_checked(line) { `${line}, sword left at the door` }
fn with_candle_warning(line) { `${line}, to be kept from the candles` }
fn with_fanfare(line) { `** ${line} **, served first` }

fn guest_in(chair) { everyone("guest").find(|guest| guest.chair == chair) }

fn diet_objections() {
    if me.chair < data.chairs || me.diet.to_lower() !in data.meatless { return []; }
    [`${me.name} will not sit in the last chair, where the boar is carved.`]
}

// Only the knight further up the table speaks, so that a quarrel is told once.
fn knightly_objections() {
    let rival = guest_in(me.chair + 1);
    if !rival.is_a("knight_guest") { return []; }
    [`${me.name} and ${rival.name}, knights side by side, are duelling with the forks.`]
}

fn royal_objections() {
    everyone("wizard_guest")
        .filter(|wizard| wizard.chair > 0 && abs(wizard.chair - me.chair) == 1)
        .map(|wizard| `${me.name} will not sit next to a wizard, and ${wizard.name} is one.`)
}

fn table_objections() {
    let found = [];
    for guest in everyone("guest") {
        if guest.chair > 0 { found += guest.objections(); }
    }
    found
}

fn show_seating() {
    for chair in 1..=data.chairs {
        let guest = guest_in(chair);
        say(`  ${chair}. ${if guest == () { "(empty)" } else { guest.display() }}`);
    }
    for guest in everyone("guest") {
        if guest.chair == 0 { say(`  Standing: ${guest.display()}`); }
    }
    say(`Guests seated: ${vars.guests_seated} of ${data.chairs}.`);
    for objection in table_objections() { say(objection, "danger"); }
}

fn guest_named(words) {
    let guests = everyone("guest");
    let found = named(words, guests);
    if found.is_empty() { refuse(`Guest not found. The list has ${listed(names(guests))}.`); }
    if found.len() > 1 { refuse(`That could be ${listed(names(found), "or")}.`); }
    found[0]
}

fn seat(guest) {
    if guest.chair > 0 { refuse(`${guest.name} is already in chair ${guest.chair}.`); }
    if vars.guests_seated == data.chairs { refuse("Every chair is taken. Unseat someone first."); }
    let known = table_objections();
    let chair = 1;
    while guest_in(chair) != () { chair += 1; }
    guest.chair = chair;
    vars.guests_seated += 1;
    say(`You show ${guest.name} to chair ${chair}.`);
    for objection in table_objections() {
        if objection !in known { say(objection, "danger"); }
    }
}

fn unseat(guest) {
    if guest.chair == 0 { refuse(`${guest.name} is already standing.`); }
    say(`You murmur something about a draught, and ${guest.name} gives up chair ${guest.chair}.`);
    guest.chair = 0;
    vars.guests_seated -= 1;
}

// Takes "name, role, diet", or as much of it as was typed, and asks for the rest.
fn invite(words) {
    vars.invitation = [];
    for part in words.split(",", 3) {
        part.trim();
        if part != "" { note_down(part); }
    }
    continue_invitation();
}

fn note_down(detail) {
    if vars.invitation.is_empty() {
        let namesake = here.characters.find(|person| person.name.to_lower() == detail.to_lower());
        if namesake != () { stop(`${namesake.name} is here already.`); }
    }
    vars.invitation.push(detail);
}

fn invitation_answered(detail) {
    note_down(detail);
    continue_invitation();
}

fn continue_invitation() {
    let details = vars.invitation;
    let question = switch details.len() {
        0 => "What is the guest's name?",
        1 => `What is ${details[0]}'s role? (Knight, wizard, royal or anything else.)`,
        2 => `And ${details[0]}'s diet?`,
        _ => return welcome(details[0], details[1], details[2]),
    };
    ask(question, [], "invitation_answered");
}

fn welcome(name, role, diet) {
    let guest = create(kind_for(role));
    guest.name = name;
    guest.proper = true;
    guest.role = role;
    guest.diet = diet;
    guest.move_to(here);
    vars.invitation = [];
    say(`A page runs off, and ${name} arrives so promptly as to have been waiting outside.`);
    say(`  Standing: ${guest.display()}`);
}

fn kind_for(role) {
    for word in role.to_lower().split() {
        for kind in data.guest_kinds.keys() {
            if word in data.guest_kinds[kind] { return kind; }
        }
    }
    "guest"
}

// The feast

fn what_is_amiss() {
    let amiss = open_quests().map(|quest| `${quest.name} has not been seen to.`);
    let standing = everyone("guest").filter(|guest| guest.expected && guest.chair == 0);
    if !standing.is_empty() {
        amiss.push(`You have not seated ${listed(names(standing), "or")}.`);
    } else if vars.guests_seated < data.chairs {
        amiss.push("The Queen will not dine with an empty chair. Invite someone, and seat them.");
    }
    amiss + table_objections()
}

fn serve() {
    let amiss = what_is_amiss();
    if !amiss.is_empty() {
        refuse("You lift the beater, and lower it again.\n  " + amiss.join("\n  "));
    }
    player.score += 10 * (data.dinner_hour - vars.hour);
    win("You strike the gong. The boar comes in, the wine comes up, and Lark sings \
         the one about the gaoler. Nobody is stabbed or turned into anything. Over \
         the cheese the Queen leans across and says the words that every Steward \
         dreads: \"We must do this every week.\"");
}
