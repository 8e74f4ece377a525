gagged_bell:
  name: The Gagged Bell
  icon: 🔔
  text: The last great bell hangs wrapped in felt, with its tongue chained to the floor.
  zones: [silent_throne]
  weight: 20
  choices:
    ring_it:
      name: Ring it
      text: Gain War Song, and face the elite that comes to stop you.
      when: party.step >= 3
      outcomes:
        - {text: "One note, and dust falls from the whole kingdom.", boon: war_song, fight: elite}
    break_the_chain:
      name: Break the chain
      text: "Lose {hurt} HP, for a small chance of a rare weapon, or else silver."
      outcomes:
        - {text: "The tongue comes away in your hands, humming.", hurt: 18%, item: bell_tongue}
        - {weight: 3, text: "The great chain holds, but its silver fittings do not.", hurt: 18%, item: mute_bell, gold: 1}
    nap_in_the_felt:
      name: Nap in the felt
      text: "Heal {heal}."
      outcomes:
        - {text: It is the quietest sleep of your life., heal: 12%}

drum_smugglers:
  name: Drum Smugglers
  icon: 🤫
  text: Behind a tapestry, outlaws are tapping on their knees.
  zones: [silent_throne]
  weight: 20
  choices:
    buy_contraband:
      name: Buy contraband
      text: Pay for a Marching Brew, and become Clear-Headed over a cup.
      cost: 1.3
      outcomes:
        - {text: "The cups are padded, so that they do not clink.", item: marching_brew, boon: clear_headed}
    lead_the_tapping:
      name: Lead the tapping
      text: "Your Drummer gains you War Song, at {hurt} HP for a sleepless night."
      when: party.drummer >= 1
      outcomes:
        - {text: "Grown outlaws weep, very softly.", hurt: 6%, boon: war_song}
    run_a_parcel:
      name: Run a parcel
      text: Good gold, if the guards do not make a fight of it.
      outcomes:
        - {text: Nobody asks why your loaf is round and has a strap., gold: 1.6}
        - {text: "You trip, and the parcel goes boom.", fight: normal}
    keep_watch:
      name: Keep watch
      text: Earn a Thunder Ale.
      outcomes:
        - {text: They thank you with a round of silent applause., item: thunder_ale}

court_of_whispers:
  name: Court of Whispers
  icon: ⚖️
  text: A judge holds up a card, which charges you with having a heartbeat.
  zones: [silent_throne]
  weight: 20
  choices:
    demand_combat:
      name: Demand combat
      text: "Gain a random upgrade. Lose {hurt} HP to the bailiffs, then fight. Needs over {when} HP."
      when: party.hp > 60%
      outcomes:
        - {text: "You say it out loud, and find out what you are made of.", hurt: 15%, upgrade: true, fight: normal}
    bribe_the_clerk:
      name: Bribe the clerk
      text: Buy a royal pardon, and be Watched Over.
      cost: 1
      outcomes:
        - {text: The seal is so large that it serves as a breastplate., boon: watched_over}
    mime_a_defence:
      name: Mime a defence
      text: Win damages, or be sentenced and left Rattled.
      outcomes:
        - {weight: 3, text: The jury is moved to blink., gold: 1.8}
        - {weight: 2, text: The judge holds up a card that you will never forget., boon: rattled}
    await_your_turn:
      name: Await your turn
      text: "Heal {heal} in the queue."
      outcomes:
        - {text: "Nobody is allowed to call your name, so in the end you leave.", heal: 10%}

untouched_banquet:
  name: Untouched Banquet
  icon: 🍽️
  text: The feast has waited a hundred years, because chewing makes a noise.
  zones: [silent_throne]
  weight: 20
  choices:
    eat_everything:
      name: Eat everything
      text: Become Well Fed. The crunching will probably bring a fight.
      outcomes:
        - {weight: 2, text: It is the celery that gives you away., boon: well_fed, fight: normal}
        - {text: "Somewhere a guard hears, and only swallows.", boon: well_fed}
    pocket_the_silver:
      name: Pocket the silver
      text: Treasure and gold, but the steward's curse may follow.
      outcomes:
        - {weight: 2, text: You wrap each spoon in a napkin of its own., item: mute_bell, gold: 1}
        - {text: Every portrait in the room turns to look., item: mute_bell, gold: 1, boon: ill_starred}
    sip_the_soup:
      name: Sip the soup
      text: "Heal {heal}."
      outcomes:
        - {text: You manage it without a slurp., heal: 14%}
