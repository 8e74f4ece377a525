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
  gold: 140
  drop: 70%
  drops: {fenwalker_armour: 3, fenwalker_helm: 3, red_tonic: 2}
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
  gold: 70
  drop: 30%
  drops: {red_tonic: 4, fenwalker_charm: 2}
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
  gold: 66
  drop: 30%
  drops: {red_tonic: 4, fenwalker_boots: 2}
  moves:
    tendril: {name: Tendril, kind: attack, weight: 14, effects: [{do: damage, power: 100%}]}
    sink: {name: Sink, kind: defence, cooldown: 3, effects: [{do: guard, power: 50%}]}
  triggers:
    - {name: Thickening Fog, at: round_start, effects: [{do: status, to: foes, status: fog, flat: 0.8}]}
