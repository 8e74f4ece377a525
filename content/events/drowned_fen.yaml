ferryman:
  name: The Ferryman
  icon: 🛶
  text: He drowned years ago, but has never missed a day's work.
  zones: [drowned_fen]
  weight: 20
  choices:
    pay_the_fare:
      name: Pay the fare
      text: "Rest on the way over, and heal {heal}."
      cost: 1
      outcomes:
        - {text: "The punt glides, and for once your feet are dry.", heal: 28%}
    cut_his_purse:
      name: Cut his purse
      text: You may get a rare charm. If he notices, you are cursed and must fight.
      outcomes:
        - {text: It comes away with a small wet sigh., item: ferrymans_purse}
        - {weight: 2, text: "He knocks twice on the hull, and the water answers.", boon: ill_starred, fight: normal}
    bail_for_him:
      name: Bail for him
      text: A little gold.
      outcomes:
        - {text: He pays in coins that have been on people's eyes., gold: 0.5}

eel_wife:
  name: The Eel-Wife
  icon: 🐍
  text: She sits on her stilted porch, sewing something that still wriggles.
  zones: [drowned_fen]
  weight: 20
  choices:
    clear_her_traps:
      name: Clear her traps
      text: "Lose {hurt} HP to bites, for a rare cloak or a supper."
      outcomes:
        - {text: "She counts your fingers, and pays you in tailoring.", hurt: 15%, item: eelskin_cloak}
        - {weight: 2, text: "You bite the eels back, in a pie.", hurt: 15%, boon: well_fed}
    buy_eel_grease:
      name: Buy eel grease
      text: Become Light-Footed.
      cost: 1
      outcomes:
        - {text: "Nothing can get a grip on you, or wants to.", boon: light_footed}
    hold_her_thread:
      name: Hold her thread
      text: Earn a cure for poison.
      outcomes:
        - {text: She says to chew it when the air turns green., item: bitterroot}

marsh_lights:
  name: Marsh Lights
  icon: 🏮
  text: Pale lamps drift off the causeway, and wait politely for you to follow.
  zones: [drowned_fen]
  weight: 20
  choices:
    follow_them:
      name: Follow them
      text: They lead to treasure about as often as to a bog.
      outcomes:
        - {text: "They show you where the last follower ended up, and his purse.", item: bog_pearl, gold: 1.5}
        - {text: You sink to the waist. The lights bob with laughter., hurt: 10%, boon: footsore}
    catch_one:
      name: Catch one
      text: "Lose {hurt} HP to its cold, and be Watched Over."
      outcomes:
        - {text: "It sulks in your hood, then decides that you are its own.", hurt: 10%, boon: watched_over}
    keep_to_the_planks:
      name: Keep to the planks
      text: "Heal {heal}."
      outcomes:
        - {text: You find a dry stretch and a breath of clean air., heal: 10%}

leech_pool:
  name: Leech Pool
  icon: 🪱
  text: The black water is said to draw out every weakness, along with much else.
  zones: [drowned_fen]
  weight: 20
  choices:
    wade_right_in:
      name: Wade right in
      text: "Lose {hurt} HP, for an even chance of an upgrade or of being Weathered. Needs over {when} HP."
      when: party.hp > 50%
      outcomes:
        - {text: "You come out pale, light and strangely improved.", hurt: 20%, upgrade: true}
        - {text: You come out with very little left that can feel pain., hurt: 20%, boon: weathered}
    dredge_by_shield:
      name: Dredge by shield
      text: Your Warden scoops up a pearl, with no bites.
      when: party.warden >= 1
      outcomes:
        - {text: "A shieldful of mud, leeches and one good thing.", item: bog_pearl, gold: 0.4}
    dip_your_wounds:
      name: Dip your wounds
      text: "Heal {heal}."
      outcomes:
        - {text: "They take only the bad blood, and drop off content.", heal: 12%}
