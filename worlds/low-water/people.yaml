characters:
  mrs_oake:
    name: Mrs Oake
    aliases: [landlady, woman, doris]
    at: sea_view
    description: A landlady built to take weather. She has already priced your shoes.
    greeting: '"Wipe your feet," says Mrs Oake.'
    before:
      give: accept_only([])
    topics:
      sea:
        prompt: Why is it called Sea View?
        aliases: [view, tide, water]
        reply: >-
          "I've had the Weights and Measures round already. It is a view of where
          the sea goes. The rates are unchanged."
      husband:
        prompt: Who is the second place laid for?
        aliases: [oake, ernest, skipper, place, dinner, pie, photograph]
        if: quests.skipper.status == "unknown"
        reply: >-
          "Ernest. He went out with the tide and he's sat there yet, in his boat,
          on the ground. It's a twenty-minute walk." She puts a pie into your
          hands with some force. "Take him that, and find out what he's done."
        run: send_the_pie()
      waiting:
        aliases: [husband, oake, ernest, skipper, pie, ring]
        if: quests.skipper.stage in ["dinner", "ring"]
        reply: '"I''ll hear it when he''s in that chair, and not before."'
      card:
        prompt: Could I borrow your VACANCIES card?
        aliases: [vacancies, vacancy, sign]
        if: quests.skipper.status != "done"
        reply: '"That card stays up while there''s an empty chair in this house."'
      harbourmaster:
        prompt: What do you know of the Harbourmaster?
        aliases: [crab, lodger, nipping]
        if: quests.tide.stage != "enquire"
        reply: >-
          "He lodged here. Took the box room, then the back room, then asked the
          size of the front. He couldn't pass my card without coming in to look
          round. And he took the stairs sideways."
      tea:
        prompt: Is there any tea in the pot?
        aliases: [pot, teapot]
        reply: It has been stewing since breakfast and would tan a saddle. You feel equal to anything.
        run: take_tea()
      home:
        prompt: I see Mr Oake is home.
        aliases: [husband, oake, ernest, skipper, ring]
        if: quests.skipper.stage == "home" && quests.skipper.status == "active"
        run: face_mrs_oake()

  mr_oake:
    name: Mr Oake
    aliases: [ernest, skipper, fisherman, man, husband, hand]
    at: fishing_ground
    description: ${how_oake_looks()}
    greeting: '"Afternoon," says Mr Oake${if me.location == "sea_view" { ", with his mouth full." } else { ". \"Mind the wash.\"" }}'
    before:
      give: accept_only(["pie", "ring"])
    after:
      give: oake_receives(noun)
    topics:
      home:
        prompt: Why not walk home?
        aliases: [walk, boat, wife, doris, mrs oake]
        if: '!me.has("pie") && !me.has("ring")'
        reply: >-
          "A skipper doesn't leave his vessel." His left hand burrows deeper into
          his armpit. "And I can't discuss it on an empty stomach."
      ring:
        prompt: Where did the conger go?
        aliases: [conger, eel, wreck, hand]
        if: quests.skipper.stage == "ring"
        reply: >-
          "East, past the kelp, and down the hold of the Punctual. Take a light,
          and something with a point on it."
      sea:
        prompt: Did you see where the sea went?
        aliases: [tide, water, harbourmaster, bond]
        reply: >-
          "South, with him behind it, blowing a whistle. It went quietly. I'd not
          have thought it of the Channel."

  pell:
    name: Miss Pell
    aliases: [naturalist, woman, tea trays, tray, feet]
    at: rock_pools
    description: A naturalist of seventy, folded like a deckchair. She has a tea tray strapped to each foot.
    greeting: '"You are standing on a rarity," says Miss Pell. "Thank you. Yes?"'
    before:
      give: accept_only([])
    topics:
      trays:
        prompt: Why the tea trays?
        aliases: [tray, mud, feet, snowshoes, shoes]
        reply: >-
          "For the harbour mud. One spreads the load, as they do on snow. No, you
          may not; they are a set. Surely someone in this town has been to the
          Pole?"
      study:
        prompt: What are you studying?
        aliases: [pools, pool, hermit, hermits, hermit crabs, crabs, shells, shell]
        reply: >-
          "Hermit crabs. They will move into anything empty: a whelk, a thimble, a
          curacy. I had a very promising one, but he outgrew the coal scuttle and I
          lost touch. That would be about when the old Harbourmaster retired."
      harbourmaster:
        prompt: Could a hermit crab hold public office?
        aliases: [office]
        if: me.discussed("study") && quests.tide.stage != "enquire"
        reply: >-
          "If it were vacant." She lowers her lens. "Oh dear. He always did resent
          the tide. It came in without knocking. You will need more than a
          boathook, and something padded."
      lure:
        prompt: How do you get a hermit crab out of its shell?
        aliases: [bell, crab, vacancy, vacancies, card, bathing machine]
        if: me.discussed("harbourmaster") || monsters.harbourmaster.home != "uniform"
        reply: >-
          "Never by force. Find something roomier, and advertise it. He cannot
          help himself; he must come out and view. And the back half of a hermit
          crab is as soft as a bun."
      sea:
        prompt: Do you miss the sea?
        aliases: [tide, water]
        reply: >-
          "At first it was like having the lid off. But I have been doing eleven
          pools with a watering can since the third, and the anemones have begun
          to know my step."

  tench:
    kind: shopkeeper
    name: Mr Tench
    aliases: [chandler, shopkeeper, man]
    at: chandlery
    description: A chandler with nothing afloat to supply. He is dusting, to keep his hand in.
    greeting: '"A customer," says Mr Tench, as one naming a rare bird.'
    before:
      give: refuse(`"I don't take charity," says Mr Tench. "You could try to sell it to me."`)
    topics:
      wares:
        prompt: What do you sell?
        aliases: [stock, prices, lantern, boathook, rock]
        run: perform("browse")
      sea:
        aliases: [tide, water]
        reply: '"I''ve nothing against it personally," says Mr Tench, "but it went off owing me for forty years of rope."'
      money:
        prompt: I am a little short of money.
        aliases: [shillings, credit, treasure, teeth, gold]
        reply: >-
          "I buy salvage. Try under the pier. People will lean over the rail and
          laugh."
      key:
        prompt: Who has a key to the harbour office?
        aliases: [office, harbourmaster, gull]
        if: locations.quay.visited && items.office_door.locked
        reply: >-
          "I had the spare, till a gull took it off the step. It went upwards. If
          it's the tops of things you want to see, there's the camera obscura on
          the headland."

  donkey:
    name: Gladstone
    aliases: [donkey, ass, harness, muzzle]
    at: beach
    props: {friendly: false}
    description: >-
      A donkey in harness, with forty seasons of pulling behind him. ${if me.friendly
      { "He is watching your pockets." } else { "His muzzle is stained peppermint pink." }}
    greeting: Gladstone hears you out. It is more than the printers did.
    before:
      give: accept_only(["rock"])
      turn: refuse("Gladstone has been pushed by experts. He responds only to bribes.")
      enter: refuse("Gladstone looks at you until you remember that you are over twelve.")
      harness: put_to_work()
      use: use_to("turn")
      touch: &doormat refuse("It is like stroking a warm doormat.")
      pet: *doormat
    after:
      give: befriend_donkey()
    on_turn: tag_along()
