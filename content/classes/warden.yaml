warden:
  name: Warden
  icon: 🛡️
  order: 2
  text: One shield, for holding and for hitting. Draws the blows, and makes every one of them a mistake.
  role: guardian
  strike: {name: Shield Bash, power: 70%, school: physical}
  attack: [
    370, 407, 437, 459, 473, 489, 503, 518, 533, 547,
    562, 577, 592, 607, 621, 636, 651, 666, 681, 695,
    710, 725, 740, 754, 769, 784, 799, 814, 828, 843,
  ]
  attack_growth: 4%
  hp: 1600
  hp_growth: 4%
  defence: 20
  defence_growth: 7%
  speed: 9
  crit: 6%
  milestones:
    - level: 1
      text: "Answers each blocked blow with {power} of an Attack."
      triggers:
        - {at: block, name: Shove, effects: [{do: strike, power: 40%}]}
    - level: 5
      text: Starts every expedition with Weight of Iron.
      picks: [weight_of_iron]
    - level: 10
      text: Siege Shield can now be offered.
    - level: 15
      text: "Bashes deal {level_bonus} more."
      mods: {level_bonus: 10%}
    - level: 20
      text: "Everyone starts each battle with armour worth {power} of their HP."
      triggers:
        - {at: battle_start, name: Close Ranks, effects: [{do: armour, to: allies, power: 4%, of: max_hp}]}
    - level: 25
      text: "Bashes deal another {level_bonus} more."
      mods: {level_bonus: 20%}
    - level: 30
      text: Starts every expedition with Thrown Shield.
      picks: [thrown_shield]
