// Low Water: the sea bed, the Harbourmaster and the return of the tide.

// Snowshoes left out here could never be fetched.
fn keep_snowshoes_on() {
    if here.is_a("seabed") { refuse("You remember the bowler hat, and keep them on."); }
}

// Some scenery stands for the way south.
fn lead_south(id) {
    if noun == id { perform("go", "south"); done(); }
}

fn conger_falls() {
    say("The conger coughs, ties itself in a knot, pulls, and is gone.");
}

// The Harbourmaster. His `home` prop is the phase of the fight.

const VIEWING_TURNS = 3;

fn challenge() {
    if !here.visited { say("Something in a great deal of gold braid turns its eyes on you, one at a time."); }
}

fn how_he_looks() {
    switch me.home {
        "uniform" => "Nine feet across the epaulettes. His eyes are on stalks, and every button is under strain.",
        "bell" => "A hermit crab in a church bell, with nothing showing but the claws. He keeps glancing at the bathing machine.",
        _ => "In front, a siege engine. Behind, an uncooked sausage.",
    }
}

fn decline_bribe() {
    if noun == "card" { refuse(`His eyes lengthen. "Vacancies? Where? It must be displayed on the premises."`); }
    refuse(`"Are you attempting to bribe an officer? With that?"`);
}

fn notice_the_card() {
    if noun == "card" && monsters.harbourmaster.alive && monsters.harbourmaster.home == "uniform" {
        say("One of the Harbourmaster's eyes wanders over to it. But he is suited at present, and calls it back.");
    }
}

// `after_hit` runs before death, so the blow that would end the first phase can begin the second.
fn burst_the_uniform() {
    if me.home != "uniform" || me.hp > 0 { return; }
    me.home = "bell";
    me.name = "Hermit Crab";
    me.aliases = ["harbourmaster", "harbour master", "claws", "eyes", "dues"];
    here.add_item("tatters");
    me.hp = 30;
    stop("The last button goes. Out of the wreck of the uniform heaves a hermit crab the size of \
          a hansom cab, who covers himself with a claw, scuttles backwards, and screws his soft \
          end into the church bell.");
}

fn ring_off_the_bell() {
    if me.home == "bell" {
        stop("BONG. He has ducked inside, and your arm rings to the shoulder. Nothing will hurt \
              him while he is at home.");
    }
}

fn look_for_vacancies() {
    if me.home != "bell" || !items.bathing_machine.has("card") { return; }
    me.home = "nothing";
    schedule(VIEWING_TURNS, "end_the_viewing");
    say("\"Roomy,\" reads the crab. He struggles with himself. Then, with a pop, he draws his soft \
         pink rear out of the bell and tiptoes over to view.", "danger");
}

fn end_the_viewing() {
    me.home = "bell";
    if items.bathing_machine.has("card") { me.location.add_item("card"); }
    if player.can_see(me) {
        say(`"North-facing," says the crab. He flicks the card to the floor and backs into his bell.`);
    }
}

fn resign() {
    cancel("end_the_viewing");
    me.home = "nothing";
    say(`"I wish," says the crab, "to spend more time with my whelk." He leaves public life, sideways.`);
    quests.tide.stage = "sluice";
}

// The tide. It is six moves to the slipway.

const TIDE_TURNS = 9;

fn put_to_work() {
    if here != "sluice" { refuse("There is nothing here worth his while."); }
    open_the_sluice();
}

fn open_the_sluice() {
    if quests.tide.stage == "run" { refuse("It is open. That is what the noise is."); }
    if characters.donkey.location != here {
        refuse("You lean on the bar until you see spots. This is work for someone with four legs and no imagination.");
    }
    say("Gladstone backs into the traces like a man getting into his own bath. The capstan \
         groans round, the doors part by an inch, and the mackerel goes past your ear. \
         Gladstone steps out of the traces and looks north.");
    quests.tide.stage = "run";
    award(5);
    schedule(3, "first_warning");
    schedule(6, "last_warning");
    schedule(TIDE_TURNS, "overtaken");
    done();
}

fn first_warning() { say("To the south, something gives way with a boom. Water runs past your ankles.", "danger"); }

fn last_warning() { say("The horizon has turned white, and is getting taller.", "danger"); }

fn reach_the_shore() {
    if quests.tide.stage != "run" { return; }
    say("You and Gladstone gain the stones, and the sea comes up the harbour behind you like a \
         dog that has been shut in a shed. The smacks sit up. The bowler hat sets out for France.");
    award(10);
    finish("Your shoes are perfectly dry.");
}

// Being late costs points and dignity, but not the game.
fn overtaken() {
    say("The sea, which bears no grudge, picks you up and carries you home. You arrive on the \
         quay upside down, holding a donkey.");
    finish("You empty your watch.");
}

fn finish(state_of_dress) {
    quests.tide.complete("The sea is back.");
    say(if vars.covered_for_oake {
        "Every Christmas for the rest of your life you will receive, unsigned, a haddock."
    } else {
        "At the window of Sea View stand two people and an aspidistra, looking at the view."
    });
    say(state_of_dress);
    win("It is 4.16. You look up today's high water in the Tables, and they say 4.15, and you \
         decide that you can live with that.");
}
