// With no choices, any text is an answer.
fn ask_name() { ask(`"Name?" says the sphinx.`, [], "name_given"); }

fn name_given(name) {
    player.name = name;
    ask(`"Well, ${name}: what has one eye and cannot see?"`, ["cyclops", "needle", "pass"], "riddle_answered");
}

// The answer arrives as it is written above, however the player typed it.
fn riddle_answered(answer) {
    switch answer {
        "needle" => win(`"Everyone has heard it," she sighs, and moves her tail.`),
        "cyclops" => lose(`"Only the one," she says, "and he is a friend of mine."`),
        _ => say(`"Take your time. I have eaten."`),
    }
}
