brine_crab:
  name: Brine Crab
  icon: 🦀
  tip: It shells up when it is hurt.
  hp: 30
  attack: 8
  defence: 3
  xp: 10
  gold: 12
  drop: 50%
  drops: {salt_pearl: 1}
  moves:
    pinch: {name: Pinch, kind: attack, effects: [{do: damage, power: 100%}, {do: status, status: salted, rounds: 2}]}
    shell_up: {name: Shell Up, kind: defence, when: self.hp < 50%, effects: [{do: armour, flat: 4}]}

tide_hag:
  name: Tide Hag
  icon: 🧙
  rank: elite
  hp: 60
  attack: 9
  defence: 3
  xp: 25
  gold: 25
  moves:
    lash: {name: Kelp Lash, kind: attack, effects: [{do: damage, power: 100%}]}
    call: {name: Call the Crabs, kind: support, cooldown: 5, effects: [{do: summon, enemy: brine_crab}]}

salt_king:
  name: Salt King
  icon: 👑
  rank: boss
  hp: 120
  attack: 10
  defence: 4
  xp: 70
  gold: 80
  moves:
    crush: {name: Crush, kind: attack, effects: [{do: damage, power: 100%}]}
    surge: {name: Surge, kind: attack, warn: 1, cooldown: 3, effects: [{do: damage, to: foes, power: 220%}]}
  phases:
    - {name: Crumbling, text: "It takes {taken} more.", below: 50%, mods: {taken: 20%}}
