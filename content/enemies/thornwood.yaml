goblin_warrior:
  name: Goblin Warrior
  icon: 👺
  text: All elbows and stolen iron. It can smell a wound.
  tip: It never lets up on a hero under half HP, and it robs full hands. Spend your cards.
  type: aggressive
  hp: 30
  attack: 8
  defence: 2
  speed: 12
  xp: 16
  gold: 18
  drop: 25%
  drops: {herb_tonic: 5, bent_coin: 4, thornwood_gloves: 2}
  moves:
    slash: {name: Slash, kind: attack, effects: [{do: damage, power: 100%}]}
    cower: {name: Cower, kind: defence, effects: [{do: guard, power: 50%}]}
    sneak_attack:
      name: Sneak Attack
      kind: attack
      special: true
      weight: 0
      effects: [{do: damage, power: 100%}, {do: steal, count: 1}]
  rules:
    - {move: sneak_attack, when: target.hand > 5, chance: 15%}
    - {move: slash, when: target.hp < 50%}
    - {move: cower, when: self.hp < 30%, chance: 40%}
    - {move: slash, when: self.hp >= 30%, chance: 90%}

goblin_pack:
  name: Goblin Pack
  icon: 🐀
  text: Three goblins, one idea.
  tip: Each one that lives echoes the others' stabs. Bring one down fast and all three hurt less.
  type: swarm
  count: 3
  hp: 11
  attack: 3
  defence: 1
  speed: 13
  xp: 6
  gold: 7
  drop: 10%
  drops: {herb_tonic: 3, bent_coin: 4, thornwood_boots: 2}
  moves:
    stab: {name: Stab, kind: attack, effects: [{do: damage, power: 100%}, {do: echo, power: 35%}]}
    scatter: {name: Scatter, kind: defence, weight: 8, cooldown: 2, effects: [{do: guard, power: 50%}]}

mountain_bandit:
  name: Mountain Bandit
  icon: 🗡️
  text: He has a toll to collect and an axe to collect it with.
  tip: After he hefts his axe comes the Overhead Chop. Guard it, and your drum holds.
  hp: 120
  attack: 18
  defence: 8
  speed: 10
  crit: 5%
  xp: 15
  gold: 24
  drop: 30%
  drops: {herb_tonic: 4, bent_coin: 4, thornwood_weapon: 2}
  moves:
    hack: {name: Hack, kind: attack, effects: [{do: damage, power: 80%}]}
    heft: {name: Heft the Axe, kind: support, weight: 10, cooldown: 3, then: chop}
    chop: {name: Overhead Chop, kind: attack, weight: 0, effects: [{do: damage, power: 300%}]}

berserk_troll:
  name: Berserk Troll
  icon: 🧌
  text: Pain is the only thing that it has ever understood.
  tip: It hits harder the lower it gets. Build your drum early, and save your big skills to finish it.
  type: berserk
  rank: elite
  hp: 80
  attack: 10
  defence: 5
  speed: 8
  xp: 36
  gold: 42
  drop: 70%
  drops: {thornwood_armour: 3, thornwood_helm: 3, herb_tonic: 2}
  moves:
    club: {name: Club, kind: attack, when: self.phase < 4, effects: [{do: damage, power: 100%}]}
    bellow: {name: Bellow, kind: support, weight: 12, sets_up: uproot}
    uproot: {name: Uprooted Tree, kind: attack, weight: 6, warn: 1, cooldown: 4, effects: [{do: damage, power: 260%}]}
    last_charge:
      name: Last Charge
      kind: attack
      weight: 0
      effects: [{do: damage, power: 100%}, {do: recoil, power: 3%, of: own_max_hp}]
  script:
    - {move: last_charge, when: self.phase >= 4}
  triggers:
    - name: Blood Rage
      at: round_end
      when: self.hp < 50%
      once: true
      special: true
      effects: [{do: status, to: self, status: blood_rage}]
  phases:
    - {name: Aggressive, text: It hits harder and goes for the weak., below: 70%, type: aggressive, mods: {attack_flat: 5}}
    - {name: Frenzied, text: Its blows now ignore your defence., below: 40%, mods: {attack_flat: 10, ignore_defence: 100%}}
    - {name: Suicidal, text: "It throws itself at you, and hurts itself too. Finish it, or Guard.", below: 10%, mods: {attack_flat: 20, ignore_defence: 100%}}

straw_sergeant:
  name: Straw Sergeant
  icon: 🎃
  text: A drill dummy with a broom and a grudge.
  tip: It always does the same things in the same order. Guard the Big Swing.
  hp: 100
  attack: 10
  defence: 0
  speed: 1
  crit: 0
  dodge: 0
  xp: 15
  gold: 15
  moves:
    poke: {name: Poke, kind: attack, effects: [{do: damage, power: 100%}]}
    big_swing: {name: Big Swing, kind: attack, effects: [{do: damage, power: 700%}]}
  cycle: [poke, big_swing, poke, poke, poke, poke]
