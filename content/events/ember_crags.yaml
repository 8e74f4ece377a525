abandoned_forge:
  name: Abandoned Forge
  icon: ⚒️
  text: The smith is a century gone, but the mountain has kept her fire in.
  zones: [ember_crags]
  weight: 20
  choices:
    pull_out_the_hammer:
      name: Pull out the hammer
      text: "Lose {hurt} HP, for a rare maul or whatever else is in the coals."
      outcomes:
        - {text: It comes free with a good deal of the forge attached., hurt: 18%, item: slag_maul}
        - {text: "The handle crumbles, but something else lay under it.", hurt: 18%, loot: true}
    temper_your_weapon:
      name: Temper your weapon
      text: "Lose {hurt} HP, and become Whetted."
      outcomes:
        - {text: You trade your eyebrows for a beautiful edge., hurt: 12%, boon: whetted}
    sift_the_ashes:
      name: Sift the ashes
      text: A little gold.
      outcomes:
        - {text: A careless smith drops a lot of silver in a lifetime., gold: 0.5}

lava_crossing:
  name: Lava Crossing
  icon: 🌋
  text: Black stones bob in a red river, and an opal winks from the middle one.
  zones: [ember_crags]
  weight: 20
  choices:
    hop_across:
      name: Hop across
      text: "Get the opal and some gold. A slip costs {hurt} HP."
      outcomes:
        - {text: "Hop, snatch, hop. Your soles are only smoking a little.", item: fire_opal, gold: 1}
        - {text: The last stone turns over., item: fire_opal, gold: 1, hurt: 18%}
    freeze_a_bridge:
      name: Freeze a bridge
      text: Your Mage gets you the opal safely, but none of the gold.
      when: party.mage >= 1
      outcomes:
        - {text: You stroll over in a pleasant cloud of steam., item: fire_opal, heal: 5%}
    follow_the_bank:
      name: Follow the bank
      text: "Heal {heal} on the easy way round."
      outcomes:
        - {text: "It is a long walk, but a warm one.", heal: 10%}

hot_spring:
  name: Hot Spring
  icon: ♨️
  text: Three pools steam in a row, each angrier than the last.
  zones: [ember_crags]
  weight: 20
  choices:
    the_boiling_pool:
      name: The boiling pool
      text: "Lose {hurt} HP, and become Weathered."
      outcomes:
        - {text: "After that, nothing else seems likely to hurt much.", hurt: 12%, boon: weathered}
    the_yellow_pool:
      name: The yellow pool
      text: "Heal {heal}, but the fumes may leave you Muddled."
      outcomes:
        - {weight: 2, text: You smell of eggs and feel ten years younger., heal: 28%}
        - {text: "You feel wonderful, whoever you are.", heal: 28%, boon: muddled}
    the_mild_pool:
      name: The mild pool
      text: "Heal {heal}."
      outcomes:
        - {text: You soak until the ash comes off., heal: 14%}

ash_pilgrims:
  name: Ash Pilgrims
  icon: 🔥
  text: Grey figures walk barefoot over a bed of coals, and make room for you.
  zones: [ember_crags]
  when: party.step >= 3
  weight: 14
  choices:
    walk_the_coals:
      name: Walk the coals
      text: "Gain a random upgrade for {hurt} HP, and probably end Footsore. Needs over {when} HP."
      when: party.hp > 50%
      outcomes:
        - {weight: 2, text: "You understand everything, and it goes on burning for days.", hurt: 20%, upgrade: true, boon: footsore}
        - {text: "Halfway over, the fire tells you something useful.", hurt: 20%, upgrade: true}
    buy_holy_fire:
      name: Buy holy fire
      text: "Pay for a Firepot, and heal {heal} at their hearth."
      cost: 0.8
      outcomes:
        - {text: They ask you not to shake it., item: firepot, heal: 10%}
    fetch_them_water:
      name: Fetch them water
      text: Earn a cure for burns.
      outcomes:
        - {text: The eldest slips you the root that they all secretly chew., item: bitterroot}
