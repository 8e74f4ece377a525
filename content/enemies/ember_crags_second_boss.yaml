obsidian_tortoise:
  name: Obsidian Tortoise
  icon: 🐢
  text: It carries a small volcano, and cannot abide noise.
  tip: Draft upgrades for quick beats, Crashes and breaks. Its shell throws a long drum back at you, so Crash into every Eruption to crack it.
  type: strategic
  rank: boss
  hp: 260
  attack: 10
  defence: 8
  speed: 5
  dodge: 0
  xp: 930
  gold: 290
  drop: 100%
  drops: {cinder_weapon: 3, cinder_charm: 3, cinder_helm: 2, fire_opal: 2}
  moves:
    beak: {name: Beak, kind: attack, effects: [{do: damage, power: 70%}]}
    ring_back:
      name: Ring Back
      text: "Hits for {power} of its attack, and {power2} more for each beat of your drum, up to {up_to}."
      kind: attack
      weight: 0
      aim: loudest
      effects: [{do: damage, power: 20%}, {do: damage, power: 10%, per: target.drum, up_to: 12}]
    great_peal:
      name: Great Peal
      text: "Hits everyone for {power} of its attack, and {power2} more for each beat of their own drum, up to {up_to}."
      kind: attack
      weight: 0
      effects: [{do: damage, to: foes, power: 20%}, {do: damage, to: foes, power: 13%, per: target.drum, up_to: 12}]
    teeter: {name: Teeter, text: It rocks on the slope. The Downhill Roll follows., kind: support, weight: 0, then: downhill_roll}
    downhill_roll: {name: Downhill Roll, kind: attack, weight: 0, effects: [{do: damage, power: 240%}]}
    eruption:
      name: Eruption
      text: Burns everyone, even through a Guard, and the lava sets as armour. Breaking it hurts the tortoise and cracks its shell.
      kind: attack
      weight: 0
      warn: 3
      cooldown: 5
      breaks: {damage: 30%}
      effects:
        - {do: damage, to: foes, power: 70%}
        - {do: status, to: foes, status: burn, flat: 3.5, rounds: 3}
        - {do: armour, flat: 16}
    belly_drop:
      name: Belly Drop
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 6
      effects: [{do: damage, power: 240%, shared: true}]
  script:
    - {move: eruption, when: battle.round >= 3}
    - {move: belly_drop, when: battle.round >= 7}
  cycle: [beak, ring_back, teeter, ring_back, beak]
  triggers:
    - name: Blocked Vent
      at: broken
      effects: [{do: recoil, power: 8%, of: own_max_hp}, {do: status, to: self, status: shell_crack}]
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: mason_mite}]}
  phases:
    - name: The Shell Sings
      text: Its Great Peal throws every hero's drum back. A mason replaces a fallen follower, so target the mason just after a Crash.
      below: 65%
      cycle: [great_peal, beak, ring_back, teeter, beak]
      effects: [{do: summon, enemy: mason_mite, when: self.allies < 2}]
    - name: Too Loud
      text: "It deals {dealt} more to a hero whose drum is over {when} beats. Crash as soon as you can."
      below: 30%
      cycle: [ring_back, beak, great_peal, teeter, beak]
      boosts: [{when: target.drum > 5, dealt: 40%}]

singing_geode:
  name: Singing Geode
  icon: 💎
  text: It has one note, and has been saving it for ten thousand years.
  tip: Its Chime stings, but adds a beat to every drum. Leave it standing if you mean to Crash often.
  type: environmental
  follower: true
  alternates: true
  hp: 44
  attack: 6
  defence: 6
  speed: 3
  dodge: 0
  xp: 23
  gold: 9
  moves:
    splinter: {name: Splinter, kind: attack, effects: [{do: damage, power: 80%}]}
    chime:
      name: Chime
      text: "Adds {count} beat to the drum of each hero whom it hits."
      kind: attack
      effects: [{do: damage, to: foes, power: 125%}, {do: beats, to: foes, count: 1}]
  cycle: [splinter, chime]

mason_mite:
  name: Mason Mite
  icon: 🐜
  text: It has had the contract for the shell since the shell was an egg.
  tip: Its mortar undoes every Shell Crack. Turn on it just after a Crash, when you have no drum to lose.
  follower: true
  alternates: true
  hp: 40
  attack: 8
  defence: 5
  speed: 11
  xp: 35
  gold: 11
  moves:
    trowel: {name: Trowel, kind: attack, effects: [{do: damage, power: 80%}]}
    hot_mortar:
      name: Hot Mortar
      text: Fills every Shell Crack, and gives its friends armour.
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 65%, school: frost}
      effects: [{do: clear, to: other_allies, status: shell_crack}, {do: armour, to: other_allies, flat: 8}]
  rules:
    - {move: hot_mortar, when: self.allies > 0}
