ranger:
  name: Ranger
  icon: 🏹
  order: 1
  text: Who dies first? Sets an enemy up, slips its blow, and finishes it. Easy to start.
  role: archer
  strike: {name: Arrow, power: 70%, school: physical}
  attack: [435, 479, 514, 540, 557, 575, 592, 609, 627, 644]
  attack_growth: 4%
  hp: 775
  hp_growth: 3.8%
  defence: 11
  defence_growth: 11%
  speed: 14
  crit: 10%
  duel_hp: 160%
  team_duel_hp: 97%
  milestones:
    - level: 5
      text: "Always has Multishot: one more shot. Each is {penalty} weaker than with that upgrade alone."
      picks: [multishot]
      mods: {penalty: 10%}
    - level: 10
      text: Daggers can now be offered.
    - level: 15
      text: "Arrows deal {level_bonus} more."
      mods: {level_bonus: 10%}
    - level: 20
      text: "Multishot is mastered: each shot gets its {penalty} back."
      mods: {penalty: -10%}
    - level: 25
      text: "Arrows deal another {level_bonus} more."
      mods: {level_bonus: 20%}
    - level: 30
      text: "Always has Piercing Arrows, though what pierces is {pierce_penalty} weaker than with that upgrade alone."
      picks: [piercing_arrows]
      mods: {pierce_penalty: 10%}
