better_reflection:
  name: A Better Reflection
  icon: 🪞
  text: The figure in the glass is you, but it has clearly been practising.
  zones: [glass_labyrinth]
  when: party.step >= 3
  weight: 14
  choices:
    pull_it_through:
      name: Pull it through
      text: "Gain a random upgrade. Lose {hurt} HP, and fight what follows it."
      outcomes:
        - {text: It steps into you like a boot. It did not come alone., hurt: 12%, upgrade: true, fight: normal}
    copy_its_stance:
      name: Copy its stance
      text: Become Whetted, or get it backwards and be Rattled.
      outcomes:
        - {weight: 3, text: So that is where the elbow goes., boon: whetted}
        - {weight: 2, text: Left and right may never agree again., boon: rattled}
    fix_your_bandages:
      name: Fix your bandages
      text: "Heal {heal}."
      outcomes:
        - {text: It helpfully points out one that you had missed., heal: 10%}

lens_grinder:
  name: Lens Grinder
  icon: 🧐
  text: She peers at you through seven lenses, and tuts at each.
  zones: [glass_labyrinth]
  weight: 20
  choices:
    buy_a_lens:
      name: Buy a lens
      text: Dear, but you get a rare charm or become Owl-Eyed.
      cost: 2
      outcomes:
        - {text: "She parts with her own, having found a fault in it.", item: flawfinder}
        - {weight: 2, text: Everything has edges now., boon: owl_eyed}
    turn_her_wheel:
      name: Turn her wheel
      text: "Lose {hurt} HP to glass dust, for good wages."
      outcomes:
        - {text: You cough glitter for an hour., hurt: 12%, gold: 1.6}
    sweep_up:
      name: Sweep up
      text: Keep an offcut to sell.
      outcomes:
        - {text: What she calls rubbish would buy a pony., item: prism_shard}

hall_of_echoes:
  name: Hall of Echoes
  icon: 👣
  text: Your footsteps have got ahead of you, and they seem to know the way.
  zones: [glass_labyrinth]
  weight: 20
  choices:
    race_them:
      name: Race them
      text: "Lose {hurt} HP on unseen walls, for rare shoes or for speed."
      outcomes:
        - {text: You corner them at last. They were wearing these., hurt: 15%, item: afterimage_shoes}
        - {weight: 3, text: "You never catch them, but you get very close.", hurt: 15%, boon: light_footed}
    teach_them_a_beat:
      name: Teach them a beat
      text: Your Drummer gains you War Song. The halls may answer with a fight.
      when: party.drummer >= 1
      outcomes:
        - {weight: 2, text: "The whole hall takes it up, and follows you out.", boon: war_song}
        - {text: "Something marches in, perfectly in time.", boon: war_song, fight: normal}
    let_them_go_first:
      name: Let them go first
      text: "Rest, and heal {heal}."
      outcomes:
        - {text: "Far ahead, you hear yourself fall down some stairs.", heal: 10%}

three_glass_doors:
  name: Three Glass Doors
  icon: 🚪
  text: The maze has studied you, and made a door for each thing that you want.
  zones: [glass_labyrinth]
  weight: 20
  choices:
    the_golden_door:
      name: The golden door
      text: "A fortune, but the maze may learn your weak side: Ill-Starred."
      outcomes:
        - {text: It is real. The maze makes a note., gold: 2}
        - {text: "It is real, and now every wall knows how you bend.", gold: 2, boon: ill_starred}
    the_red_door:
      name: The red door
      text: Loot, and a fight for it.
      outcomes:
        - {text: "The prize is on a plinth, and the plinth has company.", loot: true, fight: normal}
    the_busy_door:
      name: The busy door
      text: "A merchant, and a chair that heals {heal}."
      outcomes:
        - {text: "She has been lost here for years, and trade is steady.", heal: 5%, merchant: true}
    the_plain_door:
      name: The plain door
      text: "Heal {heal}."
      outcomes:
        - {text: Behind it is a bench. The maze seems disappointed in you., heal: 12%}
