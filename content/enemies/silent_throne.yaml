court_usher:
  name: Court Usher
  icon: 🤫
  text: One finger, raised to where the lips used to be.
  tip: His Hush drops your drum unless you Guard it. He gives one round's warning.
  type: strategic
  alternates: true
  hp: 28
  attack: 8
  defence: 4
  speed: 12
  xp: 780
  gold: 190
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
  xp: 780
  gold: 190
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
  xp: 1600
  gold: 390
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
  alternates: true
  hp: 24
  attack: 7
  defence: 3
  speed: 9
  xp: 780
  gold: 190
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
  tip: Guard the Sentence, which falls on the loudest drum. A Crash breaks his Grindstone, and leaves him less drum to punish.
  type: berserk
  rank: elite
  hp: 90
  attack: 10
  defence: 4
  speed: 7
  xp: 3100
  gold: 770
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
    grindstone:
      name: Grindstone
      text: He grows stronger for good, and the sparks burn everyone.
      kind: support
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 38%}
      effects: [{do: status, to: self, status: empowered}, {do: status, to: foes, status: burn, flat: 3, rounds: 3}]
    to_the_block:
      name: To the Block
      text: Holds a hero until an ally hits the holder.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: loudest
      effects: [{do: damage, power: 50%}, {do: status, status: held, rounds: 2}]
  script:
    - {move: grindstone, when: battle.round >= 3}
    - {move: to_the_block, when: battle.round >= 2}
  cycle: [haft, clear_the_court, whet, haft]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: court_scribe}]}

tongueless_bell:
  name: Tongueless Bell
  icon: 🔕
  text: When it swings, every other sound stops.
  tip: It tolls every fifth round, and grows stronger each time. A Guard keeps your drum, but only breaking the toll stops it growing.
  type: environmental
  rank: elite
  hp: 80
  attack: 10
  defence: 6
  speed: 4
  xp: 2600
  gold: 640
  drop: 70%
  drops: {thunderhide_armour: 1, thunderhide_helm: 1, kings_cordial: 2, mute_bell: 3}
  moves:
    swing: {name: Swing, kind: attack, effects: [{do: damage, power: 75%}]}
    dead_air: {name: Dead Air, kind: attack, effects: [{do: damage, to: foes, power: 110%}]}
    silent_toll:
      name: Silent Toll
      text: Drops the drum of everyone who does not Guard, and the bell grows stronger.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 40%}
      effects:
        - {do: damage, power: 160%}
        - {do: damage, to: foes, power: 70%}
        - {do: hush, to: foes}
        - {do: status, to: self, status: empowered}
    dead_weight:
      name: Dead Weight
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 4
      effects: [{do: damage, power: 350%, shared: true}]
  script:
    - {move: silent_toll, when: battle.round >= 2}
    - {move: dead_weight, when: battle.round >= 5}
  cycle: [swing, dead_air, swing]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: candle_snuffer}]}

silent_king:
  name: Silent King
  icon: 🌑
  text: He stopped every drum in the world, so as not to hear that his own had.
  tip: Silence the Scribe first, and hold your skills while the Throne covers. Guard each Decree and break the Interdict. At the end, keep the drum going.
  type: strategic
  rank: boss
  hp: 150
  attack: 10
  defence: 4
  speed: 12
  xp: 6700
  gold: 1700
  drop: 100%
  drops: {thunderhide_weapon: 1, thunderhide_charm: 1, thunderhide_armour: 1, mute_bell: 3}
  moves:
    dismissal: {name: Dismissal, kind: attack, effects: [{do: damage, power: 70%}]}
    stillness: {name: Stillness, kind: attack, effects: [{do: damage, to: foes, power: 90%}]}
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
      breaks: {damage: 24%}
      then: falter
      effects: [{do: damage, power: 154%}, {do: damage, to: foes, power: 141%}, {do: hush, to: foes}]
    falter:
      name: Falter
      text: "He hears his own heart, and takes {exposed.taken} more this round."
      kind: defence
      weight: 0
      effects: [{do: status, to: self, status: exposed, rounds: 1}]
    interdict:
      name: Interdict
      text: Curses and weakens everyone, Guard or no Guard.
      kind: support
      weight: 0
      when: self.hp > 35%
      warn: 2
      cooldown: 5
      breaks: {damage: 20%}
      effects:
        - {do: status, to: foes, status: cursed, flat: 3, rounds: 3}
        - {do: status, to: foes, status: weakened, rounds: 3}
    name_a_traitor:
      name: Name a Traitor
      text: Every enemy aims at this hero. A taunt or a cover moves the mark.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: loudest
      effects: [{do: damage, power: 45%}, {do: status, status: hunted, rounds: 3}]
  script:
    - {move: interdict, when: battle.round >= 4}
    - {move: name_a_traitor, when: battle.round >= 2}
  cycle: [dismissal, stillness, decree, dismissal, stillness]
  phases:
    - name: The Court Rises
      text: An usher comes to hush you too. Target the usher first, and Guard every Hush and Decree.
      below: 70%
      cycle: [curfew, dismissal, decree, dismissal, stillness]
      effects: [{do: summon, enemy: court_usher}]
    - name: A Heartbeat
      text: Each hit with a doubled drum now cracks his crown. Guard the Last Silence to keep your count, then strike as he falters. A Snuffer comes if there is room.
      below: 35%
      cycle: [dismissal, last_silence, dismissal, dismissal]
      effects: [{do: summon, enemy: candle_snuffer}]
      triggers:
        - {name: The Crown Cracks, at: struck, when: target.drum >= 5, effects: [{do: status, to: self, status: cracked_crown}]}
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: court_scribe}]}

court_scribe:
  name: Court Scribe
  icon: 📜
  text: He only needs to know how you spell it.
  tip: His Warrant is a heavy blow and a curse. Burn it with fire, hit him hard, or bring him down before he signs.
  type: strategic
  follower: true
  alternates: true
  hp: 30
  attack: 12
  defence: 2
  speed: 8
  xp: 230
  gold: 58
  drop: 5%
  drops: {kings_cordial: 1, mute_bell: 1}
  moves:
    nib: {name: Nib, kind: attack, effects: [{do: damage, power: 50%}]}
    warrant:
      name: Warrant
      text: A heavy blow, and a curse that no Guard stops.
      kind: attack
      weight: 0
      warn: 3
      cooldown: 5
      aim: loudest
      breaks: {damage: 55%, school: fire}
      effects: [{do: damage, power: 130%}, {do: status, status: cursed, flat: 2, rounds: 3}]
  script:
    - {move: warrant}

candle_snuffer:
  name: Candle Snuffer
  icon: 🕯️
  text: The flames were making too much noise.
  tip: He takes MP and blinds, unless you Guard. A blind miss drops your drum, so put him out early.
  type: aggressive
  follower: true
  alternates: true
  hp: 20
  attack: 8
  defence: 2
  speed: 15
  xp: 230
  gold: 58
  drop: 5%
  drops: {kings_cordial: 1, mute_bell: 1}
  moves:
    brass_pole: {name: Brass Pole, kind: attack, effects: [{do: damage, power: 90%}]}
    snuff:
      name: Snuff
      text: "Takes {count} MP and blinds, unless you Guard."
      kind: attack
      weight: 0
      cooldown: 2
      aim: threat
      effects:
        - {do: damage, power: 70%}
        - {do: mp, to: target, count: -3, when: target.guarding == 0}
        - {do: status, status: blinded, rounds: 2, when: target.guarding == 0}
  script:
    - {move: snuff, when: battle.round >= 2}

embalmer:
  name: Embalmer
  icon: ⚱️
  text: Nobody at court has been allowed to look dead for years.
  tip: Preserve heals and armours her whole side. Break it with holy or a hard hit, or bring her down first.
  type: strategic
  follower: true
  alternates: true
  hp: 22
  attack: 8
  defence: 2
  speed: 9
  xp: 230
  gold: 58
  drop: 5%
  drops: {kings_cordial: 1, mute_bell: 1}
  moves:
    long_needle: {name: Long Needle, kind: attack, effects: [{do: damage, power: 90%}]}
    preserve:
      name: Preserve
      text: Heals every enemy, and gives them armour.
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      uses: 3
      breaks: {damage: 55%, school: holy}
      effects: [{do: heal, to: allies, flat: 8}, {do: armour, to: allies, flat: 3}]
  script:
    - {move: preserve, when: battle.round >= 2}

walking_throne:
  name: Walking Throne
  icon: 🪑
  text: It has carried him so long that it has opinions on policy.
  tip: It covers an ally every third round, so keep your big skills for the others. In a party, Guard its Trample together.
  type: defensive
  follower: true
  alternates: true
  hp: 44
  attack: 9
  defence: 6
  speed: 4
  xp: 230
  gold: 58
  drop: 5%
  drops: {kings_cordial: 1, mute_bell: 1}
  moves:
    claw_foot: {name: Claw Foot, kind: attack, effects: [{do: damage, power: 70%}]}
    high_back:
      name: High Back
      text: "Covers an ally, and takes {power} off this round's blows."
      kind: defence
      weight: 0
      when: self.allies > 0
      cooldown: 2
      effects: [{do: status, to: ward, status: covered, rounds: 1}, {do: guard, power: 30%}]
    trample:
      name: Trample
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      effects: [{do: damage, power: 235%, shared: true}]
  script:
    - {move: high_back, when: battle.round >= 2}
    - {move: trample, when: battle.round >= 4}
