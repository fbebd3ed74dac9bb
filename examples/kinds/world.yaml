# `props` are your own properties. A kind shares values, props, hooks and methods among its things.
title: The Menagerie
win: player.fed == 3
player:
  name: Keeper
  at: yard
  props: {fed: 0}

kinds:
  animal:
    extends: character
    abstract: [noise]  # every animal must supply this
    at: yard
    props: {hungry: true}
    methods:
      thanks: return `${capital(the(me))} says "${me.noise()}".`
    before:
      feed: if !me.hungry { stop("Once is enough."); }
    after:
      feed: |
        me.hungry = false;
        player.fed += 1;
        say(me.thanks());
  bird:
    extends: animal
    methods:
      noise: return "Awk"
      thanks: inherited() + " Feathers go everywhere."

locations:
  yard:
    name: The Yard
    description: It is feeding time, and has been since dawn.

characters:
  crow: {kind: bird, name: crow}
  parrot:
    kind: bird
    name: parrot
    methods:
      noise: return "About time"
  lion:
    kind: animal
    name: lion
    methods:
      noise: return "Mew"

verbs:
  feed:
    patterns: [feed <noun>]
    help: feed an animal
