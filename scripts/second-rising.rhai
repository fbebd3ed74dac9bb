// Second Rising. Levels, effects and spells come from the `std:` libraries.

// The weapon for each texture. It does half as much again, and any other does half.
const TOOLS = #{dough: "pin", crust: "knife"};

fn feel_the_weapon() {
    let tool = TOOLS[me.texture];
    if hit.weapon == () || tool == () { return; }
    if hit.weapon == tool {
        hit.damage += hit.damage / 2;
    } else {
        hit.damage = (hit.damage + 1) / 2;
        say(`${capital(the(hit.weapon))} is the wrong tool for ${me.texture}.`, "aside");
    }
}

// Tactics. In each, `me` is the monster and `noun` is its foe.

fn strike_with(effect) {
    if me.attack(noun) && !has_effect(noun, effect) { apply_effect(noun, effect); }
}

// Every so many turns it gives one turn's warning of a blow that cannot miss.
fn wind_up_or_attack(period) {
    me.beat = (me.beat + 1) % period;
    if has_effect(me, "poised") {
        me.let_fly();
    } else if me.beat == period - 1 {
        apply_effect(me, "poised");
        me.wind_up();
    } else {
        me.attack(noun);
    }
}

fn crush(wording, dice) {
    let damage = max(1, roll(dice) - player.armour - player.protection);
    player.take_hit(damage, me, `${wording} You take {damage}, leaving {hp} hp.`);
}

// Raw, she buds dumplings and lashes out at both of you. Baked, she rolls.
fn mother_moves() {
    if me.texture == "crust" { return wind_up_or_attack(3); }
    me.beat = (me.beat + 1) % 4;
    if me.beat == 2 && here.monsters.len() < 3 {
        say("A lump pinches itself off the Mother, and gets up as a dumpling.", "danger");
        create("dumpling").move_to(here);
    } else if me.beat == 0 {
        for foe in me.foes { me.attack(foe); }
    } else {
        me.attack(noun);
    }
}

fn bake_the_mother() {
    me.texture = "crust";
    me.max_hp /= 2;
    me.hp = me.max_hp;
    me.beat = 0;
    me.skill += 2;
    end_effect(me, "stun");
    say("The Mother has been knocked back enough. She pours herself into the Great Oven and pulls the door shut.");
    say("There is a wonderful smell. Then the door comes off, and she is crust all over.", "danger");
}

fn feed_the_mother() {
    if noun != "bucket" || !noun.full { refuse("She knows what she has on Tuesdays, and that is not it."); }
    if me.texture == "crust" { refuse("She is past feeding. She has nothing left to eat it with."); }
    say("The Mother stops. She sniffs the bucket, all over. Then she drains it, and sinks with a beery sigh.");
    win("It was all that she wanted. She will need a bigger crock, and you will be doing the washing-up for life.");
}

fn break_bread() {
    say("A crack runs over the Mother from side to side, and she falls open, steaming. The crumb is perfect.");
    for dumpling in here.monsters.filter(|monster| monster != me) { dumpling.move_to(()); }
}

// Resting mends everyone, so a fight that is broken off has to be begun again.
fn rest() {
    if !player.foes.is_empty() { refuse("Not with that in the room."); }
    say("You sit down under a cloth for twenty minutes. Anything that you have left half beaten does the same.");
    for monster in monsters.filter(|monster| monster.alive) { monster.hp = monster.max_hp; }
    if characters.tansy.location == here { characters.tansy.hp = characters.tansy.max_hp; }
    heal(player, player.max_hp);
    restore_mana(vars.max_mana);
}

// Mrs Tansy.

fn free_tansy() {
    if me.ally { refuse("\"Take your hands off me,\" says Mrs Tansy."); }
    me.ally = true;
    done("She comes out like a boot from a bog, and rolls up her sleeves. \"Friday,\" she says. \"Lead on.\"");
}

fn give_advice() {
    let tansy = characters.tansy;
    if tansy.location != here { refuse("There is nobody here to ask."); }
    let command = advice() ?? if !tansy.ally { "pull tansy out" };
    if command == () { refuse("\"Look in every room, read every recipe, and keep going down,\" says Mrs Tansy."); }
    say(`"If I were you," says Mrs Tansy, "I'd ${link(command, command)}."`);
}

// What a careful player would type now, or `()`. It also serves as a policy for `questline simulate`.
fn advice() {
    let foes = player.foes;
    let missing = player.max_hp - player.hp;
    let potion = ["brandy", "cocoa", "buttermilk"].find(|id| player.has(id) && items[id].strength <= missing);
    let tea = player.items.find(|item| item.is_a("tea"));
    if foes.is_empty() { return if missing > 0 || vars.mana < vars.max_mana { "rest" }; }
    let poised = foes.find(|foe| has_effect(foe, "poised") && !has_effect(foe, "stun"));
    if poised != () && can_cast(items.chill) { return `cast chill at ${poised.name}`; }
    if poised != () && can_cast(items.crust) && !has_effect(player, "shield") { return "cast crust"; }
    if player.hp <= 15 && potion != () { return `drink ${items[potion].name}`; }
    if vars.mana < 4 && tea != () && here == "great_oven" { return `drink ${tea.name}`; }
    if player.hp <= 10 && can_cast(items.mend) { return "cast mend"; }
    if foes[0] == "mould" && can_cast(items.scorch) { return "cast scorch"; }
    strike_at(if foes.len() > 2 { foes[-1] } else { foes[0] })
}

fn can_cast(spell) { knows_spell(spell) && vars.mana >= spell.cost }

fn strike_at(foe) {
    let tool = if foe.has_prop("texture") { TOOLS[foe.texture] };
    `attack ${foe.name}${if tool != () && player.has(tool) { ` with ${items[tool].name}` }}`
}

fn on_new_level() {
    vars.max_mana += 2;
    restore_mana(vars.max_mana);
}

fn finish() {
    let tansy = characters.tansy;
    say("You carry the spoonful up ninety steps, and the queue is served eleven tons of the best bread it ever ate.");
    if tansy.alive && tansy.ally {
        player.score += 5;
        win("Mrs Tansy finds a new crock, and looks at you for some time. \"Tuesdays,\" she says. You keep the job.");
    }
    win("Mrs Tansy is dug out on Sunday, alive and not speaking. You feed the new crock twice a day, to be safe.");
}
