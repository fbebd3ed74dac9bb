# `ask` ends the turn with a question, and names the function that gets the answer.
title: The Sphinx
scripts: [sphinx.rhai]
player: {name: Traveller, at: road}

locations:
  road:
    name: The Road to Thebes
    description: A sphinx lies across it, doing her claws.

characters:
  sphinx:
    name: sphinx
    at: road
    after:
      talk: ask_name()
