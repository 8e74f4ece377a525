court_usher:
  name: Court Usher
  icon: 🤫
  text: One finger, raised to where the lips used to be.
  tip: His Hush drops your drum unless you Guard it. He gives one round's warning.
  type: strategic
  hp: 28
  attack: 5
  defence: 4
  speed: 12
  xp: 115
  gold: 69
  drop: 15%
  drops: {kings_cordial: 4, thunderhide_gloves: 1, mute_bell: 3}
  moves:
    black_rod: {name: Black Rod, kind: attack, effects: [{do: damage, power: 90%}]}
    hush:
      name: Hush
      text: Drops the drum of everyone who does not Guard.
      kind: attack
      weight: 0
      warn: 1
      cooldown: 3
      effects: [{do: damage, to: foes, power: 160%}, {do: hush, to: foes}]
  rules:
    - {move: hush, when: any_foe.drum >= 1, chance: 70%}

felt_knight:
  name: Felt Knight
  icon: 🛡️
  text: Forty layers of padding, and nobody has ever heard him arrive.
  tip: When he steps in, every aimed blow hits his padding. Keep your cards that round, then go for whoever is behind him.
  type: defensive
  hp: 34
  attack: 5
  defence: 7
  speed: 6
  xp: 115
  gold: 69
  drop: 15%
  drops: {kings_cordial: 4, thunderhide_armour: 1, mute_bell: 3}
  moves:
    padded_mace: {name: Padded Mace, kind: attack, weight: 12, sets_up: smother, effects: [{do: damage, power: 90%}]}
    step_in:
      name: Step In
      text: "Draws every aimed blow this round, and takes {power} off."
      kind: defence
      weight: 0
      cooldown: 2
      effects: [{do: status, to: self, status: taunting, rounds: 1}, {do: guard, power: 40%}]
    smother: {name: Smother, kind: attack, warn: 1, cooldown: 4, effects: [{do: damage, power: 270%}]}
  rules:
    - {move: step_in, when: self.allies > 0, chance: 70%}

eavesdropper:
  name: Eavesdropper
  icon: 🦇
  text: It hangs from the rafters and takes down names.
  tip: It dives on anyone whose drum has reached two. Guard the dive to keep your count, or win with cards instead.
  type: strategic
  hp: 60
  attack: 10
  defence: 3
  speed: 17
  xp: 230
  gold: 138
  drop: 30%
  drops: {kings_cordial: 4, thunderhide_helm: 1, mute_bell: 3}
  moves:
    wing_clip: {name: Wing Clip, kind: attack, effects: [{do: damage, power: 80%}]}
    listen: {name: Listen, text: It hangs still and counts your beats., kind: support, weight: 8, cooldown: 3}
    denounce: {name: Denounce, kind: attack, weight: 0, aim: loudest, cooldown: 2, effects: [{do: damage, power: 260%}]}
  rules:
    - {move: denounce, when: any_foe.drum >= 2}

veiled_mourner:
  name: Veiled Mourner
  icon: 🥀
  text: She is paid by the hour to grieve for you in advance.
  tip: Her Pall makes Hurry dear, and her death curses whoever strikes her down. Leave her for last.
  type: environmental
  hp: 24
  attack: 4
  defence: 3
  speed: 9
  xp: 115
  gold: 69
  drop: 15%
  drops: {kings_cordial: 4, thunderhide_charm: 1, mute_bell: 3}
  moves:
    cold_hand: {name: Cold Hand, kind: attack, effects: [{do: damage, power: 100%}]}
    pall:
      name: Pall
      kind: attack
      weight: 14
      cooldown: 3
      effects: [{do: damage, to: foes, power: 70%}, {do: status, to: foes, status: muffled, rounds: 3}]
  triggers:
    - {name: Last Respects, at: death, when: self.allies > 0, effects: [{do: status, status: cursed, flat: 3, rounds: 3}]}

headsman:
  name: Headsman
  icon: 🪓
  text: He finds that people are much quieter afterwards.
  tip: The Sentence falls on the loudest drum, and far harder on one that is doubled. Guard it, and keep your count.
  type: berserk
  rank: elite
  hp: 90
  attack: 10
  defence: 4
  speed: 7
  xp: 460
  gold: 276
  drop: 70%
  drops: {thunderhide_weapon: 1, thunderhide_boots: 1, kings_cordial: 2, mute_bell: 3}
  moves:
    haft: {name: Haft, kind: attack, effects: [{do: damage, power: 80%}]}
    clear_the_court: {name: Clear the Court, kind: attack, effects: [{do: damage, to: foes, power: 170%}]}
    whet: {name: Whet the Axe, text: He tests the edge. The Sentence is next., kind: support, weight: 0, then: sentence}
    sentence:
      name: The Sentence
      text: "Hurts more if your drum has reached {when}."
      kind: attack
      weight: 0
      aim: loudest
      effects: [{do: damage, power: 220%}, {do: damage, power: 110%, when: target.drum >= 5}]
  cycle: [haft, clear_the_court, whet, haft]

tongueless_bell:
  name: Tongueless Bell
  icon: 🔕
  text: When it swings, every other sound stops.
  tip: It tolls every fourth round, and drops every drum that does not Guard. Each toll makes it stronger, so do not dawdle.
  type: environmental
  rank: elite
  hp: 80
  attack: 10
  defence: 6
  speed: 4
  xp: 345
  gold: 207
  drop: 70%
  drops: {thunderhide_armour: 1, thunderhide_helm: 1, kings_cordial: 2, mute_bell: 3}
  moves:
    swing: {name: Swing, kind: attack, effects: [{do: damage, power: 75%}]}
    dead_air: {name: Dead Air, kind: attack, effects: [{do: damage, to: foes, power: 110%}]}
    silent_toll:
      name: Silent Toll
      text: Drops the drum of everyone who does not Guard, and the bell grows stronger.
      kind: attack
      warn: 2
      effects:
        - {do: damage, power: 160%}
        - {do: damage, to: foes, power: 70%}
        - {do: hush, to: foes}
        - {do: status, to: self, status: empowered}
  cycle: [swing, silent_toll, dead_air, swing]

silent_king:
  name: Silent King
  icon: 🌑
  text: He stopped every drum in the world, so as not to hear that his own had.
  tip: Guard each Decree, or it drops your drum. At the very end the drum is what breaks him, so keep it going.
  type: strategic
  rank: boss
  hp: 260
  attack: 10
  defence: 4
  speed: 12
  xp: 920
  gold: 552
  drop: 100%
  drops: {thunderhide_weapon: 1, thunderhide_charm: 1, thunderhide_armour: 1, mute_bell: 3}
  moves:
    dismissal: {name: Dismissal, kind: attack, effects: [{do: damage, power: 45%}]}
    stillness: {name: Stillness, kind: attack, effects: [{do: damage, to: foes, power: 56%}]}
    decree:
      name: Decree
      text: Drops your drum, unless you Guard.
      kind: attack
      warn: 1
      aim: loudest
      effects: [{do: damage, power: 259%}, {do: hush}]
    curfew:
      name: Curfew
      kind: attack
      effects: [{do: damage, to: foes, power: 40%}, {do: status, to: foes, status: muffled, rounds: 3}]
    last_silence:
      name: Last Silence
      text: Drops the drum of everyone who does not Guard.
      kind: attack
      weight: 0
      warn: 2
      then: falter
      effects: [{do: damage, power: 154%}, {do: damage, to: foes, power: 141%}, {do: hush, to: foes}]
    falter:
      name: Falter
      text: "He hears his own heart, and takes {exposed.taken} more this round."
      kind: defence
      weight: 0
      effects: [{do: status, to: self, status: exposed, rounds: 1}]
  cycle: [dismissal, stillness, decree, dismissal, stillness]
  phases:
    - name: The Court Rises
      text: An usher comes to hush you too. Target the usher first, and Guard every Hush and Decree.
      below: 70%
      cycle: [curfew, dismissal, decree, dismissal, stillness]
      effects: [{do: summon, enemy: court_usher}]
    - name: A Heartbeat
      text: Each hit with a doubled drum now cracks his crown. Guard the Last Silence to keep your count, then strike as he falters.
      below: 35%
      cycle: [dismissal, last_silence, dismissal, dismissal]
      triggers:
        - {name: The Crown Cracks, at: struck, when: target.drum >= 5, effects: [{do: status, to: self, status: cracked_crown}]}
