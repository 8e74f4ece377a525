undead_knight:
  name: Undead Knight
  icon: ⚰️
  text: He swore to hold this ford, and nobody has told him that it moved.
  tip: He blocks after a big round, and wards himself once at half HP. Use plain Attacks then, and rush his last third.
  type: defensive
  rank: elite
  hp: 50
  attack: 6
  defence: 10
  speed: 7
  xp: 140
  gold: 98
  drop: 70%
  drops: {fenwalker_armour: 1, fenwalker_helm: 1, red_tonic: 2, bog_pearl: 3}
  moves:
    rusted_blade: {name: Rusted Blade, kind: attack, weight: 14, sets_up: grave_cleave, effects: [{do: damage, power: 100%}]}
    grave_cleave: {name: Grave Cleave, kind: attack, warn: 1, cooldown: 4, effects: [{do: damage, power: 300%}]}
    bone_plate: {name: Bone Plate, kind: defence, weight: 0, cooldown: 2, effects: [{do: armour, flat: 6}]}
    shield_block: {name: Shield Block, kind: defence, weight: 0, effects: [{do: guard, power: 60%}]}
    life_siphon:
      name: Life Siphon
      kind: attack
      weight: 0
      effects: [{do: damage, power: 100%}, {do: heal, to: self, flat: 2}]
  rules:
    - {move: life_siphon, when: self.hp < 30%}
    - {move: bone_plate, when: self.armour < 10, chance: 80%}
    - {move: shield_block, when: battle.threat > 10, chance: 60%}
  triggers:
    - name: Undead Ward
      at: round_end
      when: self.hp < 50%
      once: true
      special: true
      effects: [{do: status, to: self, status: invulnerable, rounds: 1}]

slime_king:
  name: Slime King
  icon: 👑
  text: The crown is the only part that keeps its shape.
  tip: It takes a new form each round. Guard the spikes, save your cards against the shell, and strike hard while it mends.
  type: shapeshifter
  hp: 60
  attack: 12
  defence: 3
  speed: 6
  xp: 70
  gold: 49
  drop: 30%
  drops: {red_tonic: 4, fenwalker_charm: 1, bog_pearl: 3}
  moves:
    skewer: {name: Skewer, kind: attack, effects: [{do: damage, power: 200%}]}
    harden: {name: Harden, kind: defence, effects: [{do: guard, power: 60%}]}
    reform: {name: Reform, kind: support, effects: [{do: heal, flat: 4}]}
  script:
    - {move: skewer, when: self.spiked_form > 0}
    - {move: harden, when: self.shell_form > 0}
    - {move: reform, when: self.mending_form > 0}
  triggers:
    - {at: round_start, effects: [{do: shift, among: [spiked_form, shell_form, mending_form]}]}

bog_horror:
  name: Bog Horror
  icon: 🦑
  text: Most of it is under the water. Most of the water is it.
  tip: The fog thickens every round and no Guard keeps it out. This is a race.
  type: environmental
  hp: 60
  attack: 6
  defence: 4
  speed: 5
  xp: 70
  gold: 46
  drop: 30%
  drops: {red_tonic: 4, fenwalker_boots: 1, bog_pearl: 3}
  moves:
    tendril: {name: Tendril, kind: attack, weight: 14, effects: [{do: damage, power: 100%}]}
    sink: {name: Sink, kind: defence, cooldown: 3, effects: [{do: guard, power: 50%}]}
  triggers:
    - {name: Thickening Fog, at: round_start, effects: [{do: status, to: foes, status: fog, flat: 0.8}]}

marsh_adder:
  name: Marsh Adder
  icon: 🐍
  text: The bite is nothing, it says, and waits.
  tip: Its Poison stacks, and each bite renews it. Guard the Deep Fangs and none of theirs gets in.
  type: aggressive
  hp: 30
  attack: 5
  defence: 3
  speed: 16
  xp: 35
  gold: 24
  drop: 15%
  drops: {red_tonic: 4, fenwalker_gloves: 1, bog_pearl: 3}
  moves:
    bite:
      name: Bite
      kind: attack
      effects: [{do: damage, power: 60%}, {do: status, status: poison, flat: 0.6, rounds: 3, when: target.guarding == 0}]
    deep_fangs:
      name: Deep Fangs
      text: "Gives {stacks} stacks of Poison, unless you Guard."
      kind: attack
      warn: 1
      cooldown: 4
      effects: [{do: damage, power: 180%}, {do: status, status: poison, flat: 0.6, stacks: 3, rounds: 3, when: target.guarding == 0}]

bloat_leech:
  name: Bloat Leech
  icon: 🪱
  text: It was the size of a thumb this morning.
  tip: Every drink swells it, and it spits the lot back after two. Guard a drink and it gets nothing.
  hp: 34
  attack: 6
  defence: 3
  speed: 7
  xp: 35
  gold: 24
  drop: 15%
  drops: {red_tonic: 5, fenwalker_armour: 1, bog_pearl: 3}
  moves:
    drink:
      name: Drink
      text: It swells and heals a little, unless you Guard.
      kind: attack
      effects:
        - {do: damage, power: 80%}
        - {do: status, to: self, status: gorged, when: target.guarding == 0}
        - {do: heal, to: self, flat: 0.5, when: [target.guarding == 0, battle.round <= 8]}
    disgorge:
      name: Disgorge
      kind: attack
      weight: 0
      effects: [{do: damage, to: foes, power: 200%}, {do: clear, to: self, status: gorged}]
  script:
    - {move: disgorge, when: self.gorged >= 2}

reed_hag:
  name: Reed Hag
  icon: 🧹
  text: She has a cure for everything, and it is always mud.
  tip: She patches up whatever you hurt, and saps your arm. Leave her pet and go for her.
  type: strategic
  hp: 24
  attack: 4
  defence: 4
  speed: 10
  xp: 35
  gold: 24
  drop: 20%
  drops: {red_tonic: 5, fenwalker_charm: 1, bog_pearl: 3}
  moves:
    ladle: {name: Ladle, kind: attack, effects: [{do: damage, power: 100%}]}
    mud_poultice:
      name: Mud Poultice
      text: Heals her friends, but never herself.
      kind: support
      weight: 0
      uses: 2
      cooldown: 1
      effects: [{do: heal, to: other_allies, flat: 2.5}]
    marsh_ague:
      name: Marsh Ague
      kind: attack
      special: true
      weight: 12
      cooldown: 3
      effects: [{do: damage, to: foes, power: 80%}, {do: status, to: foes, status: weakened, rounds: 2}]
  rules:
    - {move: mud_poultice, when: [self.allies > 0, any_ally.hp < 75%]}

old_snapjaw:
  name: Old Snapjaw
  icon: 🐊
  text: The ferryman thinks that it is a jetty.
  tip: Nothing hurts it under water, so use that round to heal or draw with an Attack. It comes up in a Death Roll, so Guard.
  type: aggressive
  rank: elite
  hp: 90
  attack: 10
  defence: 6
  speed: 8
  xp: 140
  gold: 98
  drop: 70%
  drops: {fenwalker_boots: 1, fenwalker_weapon: 1, red_tonic: 2, bog_pearl: 3}
  moves:
    foul_bite:
      name: Foul Bite
      kind: attack
      weight: 12
      sets_up: tail_wave
      effects: [{do: damage, power: 70%}, {do: status, status: poison, flat: 1, rounds: 3}]
    tail_wave: {name: Tail Wave, kind: attack, weight: 14, cooldown: 1, effects: [{do: damage, to: foes, power: 100%}]}
    submerge:
      name: Submerge
      text: Takes no damage this round. The Death Roll is next.
      kind: defence
      weight: 0
      cooldown: 4
      then: death_roll
      effects: [{do: status, to: self, status: invulnerable, rounds: 1}]
    death_roll: {name: Death Roll, kind: attack, weight: 0, effects: [{do: damage, power: 270%}]}
  rules:
    - {move: submerge, when: battle.round >= 3}

mother_mire:
  name: Mother Mire
  icon: 🪷
  text: Everything that sinks here is hers, and she is sure that you will.
  tip: She sows Poison, then reaps it. Guard the Reaping to soften it and wash the Poison off.
  type: environmental
  rank: boss
  hp: 260
  attack: 10
  defence: 4
  speed: 7
  xp: 280
  gold: 196
  drop: 100%
  drops: {fenwalker_weapon: 1, fenwalker_charm: 1, fenwalker_helm: 1, bog_pearl: 3}
  moves:
    root_lash: {name: Root Lash, kind: attack, effects: [{do: damage, power: 55%}]}
    black_pollen:
      name: Black Pollen
      kind: attack
      effects: [{do: damage, to: foes, power: 28%}, {do: status, to: foes, status: poison, flat: 0.8, rounds: 4}]
    reaping:
      name: The Reaping
      text: Sets off your Poison. A Guard washes it off instead.
      kind: attack
      warn: 1
      effects:
        - {do: damage, power: 259%}
        - {do: clear, to: foes, status: poison, when: target.guarding > 0}
        - {do: detonate, to: foes, status: poison}
    midge_cloud:
      name: Midge Cloud
      kind: attack
      effects: [{do: damage, power: 45%}, {do: status, status: blinded, rounds: 2}]
    drink_deep:
      name: Drink Deep
      text: She draws the fen up through her roots, and heals.
      kind: support
      weight: 0
      uses: 2
      effects: [{do: heal, to: self, flat: 6}]
  cycle: [black_pollen, root_lash, black_pollen, reaping, root_lash]
  phases:
    - name: Her Little One
      text: A leech has come to feed, and she can heal. Target the leech before it swells, and keep Guarding the Reaping.
      below: 65%
      cycle: [drink_deep, black_pollen, midge_cloud, reaping, root_lash]
      effects: [{do: summon, enemy: bloat_leech}]
    - name: The Fen Rises
      text: A fog thickens every round, and no Guard keeps it out. Spend everything and finish her.
      below: 30%
      cycle: [root_lash, root_lash, reaping, root_lash, black_pollen]
      triggers:
        - {name: Rising Fog, at: round_start, effects: [{do: status, to: foes, status: fog, flat: 0.4}]}
