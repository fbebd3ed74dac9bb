# A quest added to Fantasy Quest. Everything not mentioned here is inherited.
title: The Twelfth Chapter
extends: fantasy-quest
scripts: [thesis.rhai]

locations:
  chatham_archives:
    exits: {down: stacks}
  stacks:
    name: The Lower Stacks
    description: Theses lie where they were left, unread. Something has been tunnelling through Philosophy.
    exits: {up: chatham_archives}

characters:
  examiner:
    name: Doctor Quill
    aliases: [examiner]
    description: The external examiner. She cannot claim her train fare until the viva is over.
    at: chatham_archives
    after:
      talk: examiner_speaks()
    before:
      give: refuse_all_but_the_chapter()

monsters:
  bookworm:
    name: Bookworm
    description: Nine feet long and extremely well read.
    at: stacks
    skill: 3
    hp: 20
    power: 6
    bounty: 15
    swansong: bookworm_falls()
  # The Wraith is Fantasy Quest's own. This runs after the swansong that it has there.
  wraith:
    swansong: candidate_lost()

items:
  chapter:
    name: Final Chapter
    text: '"In conclusion, more research is needed."'
    at: bookworm
    before:
      give: only_for_the_examiner()
    after:
      take: chapter_found()
      give: chapter_given()

quests:
  thesis:
    name: The Twelfth Chapter
    stages:
      search: Find the end of the Wraith's thesis, below the archives.
      deliver: Take the chapter to Doctor Quill.
