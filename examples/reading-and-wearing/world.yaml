# `text` is what `read` shows. `wearable` things can be put on, which sets `worn`.
title: The Small Print
player: {name: Faust, at: study}

locations:
  study:
    name: The Study
    description: Your visitor has stepped out for a smoke, which he makes himself.

items:
  hat: {name: thinking cap, at: player, wearable: true, worn: true}
  spectacles: {name: spectacles, aliases: [glasses], at: study, wearable: true}
  contract:
    name: contract
    description: One large promise, and a grey smudge along the bottom.
    text: 'The smudge is a sentence: "Offer does not include happiness."'
    at: study
    before:
      read: if !items.spectacles.worn { stop("The print is too small for the naked eye."); }
    after:
      read: win("You put the cap back on your pen.")
