cider_stall:
  name: Cider Stall
  icon: 🍎
  text: The pot is hot, the ladle is large, and the stallholder has run away.
  zones: [lantern_fair]
  weight: 40
  choices:
    drain_the_pot:
      name: Drain the pot
      text: "Heal {heal}, and probably become Footsore."
      outcomes:
        - {weight: 2, text: "You are warm to the toes, wherever those have got to.", heal: 35%, boon: footsore}
        - {text: It was only apple juice. Nobody need know., heal: 35%}
    mind_the_stall:
      name: Mind the stall
      text: Earn some gold.
      outcomes:
        - {text: The end of the world is good for trade., gold: 2}
    one_small_cup:
      name: One small cup
      text: "Heal {heal}."
      outcomes:
        - {text: You leave a coin under the ladle., heal: 12%}

thin_ice:
  name: Thin Ice
  icon: ⛸️
  text: Something glitters in the middle of the lake, just past the sign.
  zones: [lantern_fair]
  weight: 40
  choices:
    skate_out:
      name: Skate out
      text: "A totem, and an even chance of losing {hurt} HP."
      outcomes:
        - {text: "The ice sings, groans, and holds.", totem: true}
        - {text: You come back with it. You also come back with a fish., hurt: 25%, totem: true}
    keep_to_the_edge:
      name: Keep to the edge
      text: Become Light-Footed.
      outcomes:
        - {text: By the third lap you have stopped holding the rail., boon: light_footed}

lucky_dip:
  name: Lucky Dip
  icon: 🛢️
  text: A barrel of sawdust and prizes. The sawdust is breathing.
  zones: [lantern_fair]
  weight: 40
  choices:
    dig_deep:
      name: Dig deep
      text: An upgrade, and perhaps a fight.
      outcomes:
        - {text: Your hand closes on something wonderful., upgrade: true}
        - {text: "Something wonderful closes on your hand, and has brought friends.", upgrade: true, fight: normal}
    pay_a_penny:
      name: Pay a penny
      text: One of the fair's wares.
      cost: 0.5
      outcomes:
        - {text: The barrel spits it out and thanks you for your custom., loot: true}
    shout_into_it:
      name: Shout into it
      text: A little gold.
      outcomes:
        - {text: It pays you to go away., gold: 0.7}
