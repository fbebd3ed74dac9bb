// Functions and constants, which any hook can use by name. So can the base's.

fn bless() {
    player.hp += vars.blessing;
    say(`You set out with a blessing worth ${vars.blessing} hit points.`);
}
