wild_beast:
  name: Wild Beast
  icon: 🐗
  text: Driven down from the burning slopes, and furious about it.
  tip: It is quick, and its Charge leaves it exposed. Guard the Charge, then answer with your heaviest skill.
  hp: 260
  attack: 34
  defence: 16
  speed: 14
  crit: 8%
  xp: 42
  gold: 36
  drop: 25%
  drops: {red_tonic: 4, cinder_armour: 2, cinder_boots: 2}
  moves:
    gore: {name: Gore, kind: attack, effects: [{do: damage, power: 80%}]}
    charge:
      name: Charge
      kind: attack
      cooldown: 3
      effects: [{do: damage, power: 240%}, {do: status, to: self, status: exposed, rounds: 2}]

flame_lord:
  name: Flame Lord
  icon: 👹
  text: The mountain's temper, wearing a crown.
  tip: Guard the Firestorm and the Hellfire. After Hellfire he is spent for a round, so keep a big skill for it.
  rank: boss
  hp: 200
  attack: 15
  defence: 8
  speed: 12
  xp: 170
  gold: 160
  drop: 100%
  drops: {cinder_weapon: 3, cinder_charm: 3, cinder_helm: 2}
  moves:
    flame_wave:
      name: Flame Wave
      text: Sets off what is left of any Burn.
      kind: attack
      weight: 6
      effects: [{do: damage, to: foes, flat: 5}, {do: detonate, to: foes, status: burn}]
    strike: {name: Strike, kind: attack, aim: weakest, effects: [{do: damage, power: 100%}]}
    molten_plate: {name: Molten Plate, kind: defence, weight: 14, effects: [{do: armour, flat: 10}]}
    firestorm:
      name: Firestorm
      kind: attack
      weight: 14
      when: self.phase == 2
      warn: 2
      cooldown: 2
      sets_up: flame_wave
      effects: [{do: damage, to: foes, flat: 12}, {do: status, to: foes, status: burn, flat: 3, rounds: 3}]
    hellfire:
      name: Hellfire
      kind: attack
      weight: 0
      when: self.phase == 3
      warn: 1
      then: exhausted
      effects: [{do: damage, to: foes, flat: 30}]
    exhausted: {name: Exhausted, text: He does nothing this round., kind: support, weight: 0}
  cycle: [flame_wave, strike, molten_plate]
  script:
    - {move: hellfire, when: self.hp < 10%}
    - {move: hellfire, when: any_foe.hp < 30%, once: true}
  rules:
    - {move: flame_wave, when: [self.phase == 2, any_foe.burn > 0], chance: 50%}
  phases:
    - name: Fury
      text: He attacks more, and calls Firestorms two rounds ahead. Guard when one lands.
      below: 70%
      weights: {attack: 30%, defence: -20%}
    - name: Death Throes
      text: He no longer defends. Hellfire is coming, with one round's warning. Guard it.
      below: 30%
      weights: {defence: -100%}
      prefers_big_hits: true
