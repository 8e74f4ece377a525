warden:
  name: Warden
  icon: 🛡️
  order: 2
  text: One shield, for holding and for hitting. Draws the blows, and makes every one of them a mistake.
  role: guardian
  strike: {name: Shield Bash, power: 70%, school: physical}
  attack: [
    464, 474, 484, 493, 501, 508, 514, 517, 544, 571,
    598, 625, 652, 657, 662, 667, 672, 677, 691, 705,
    719, 733, 747, 754, 761, 768, 774, 781, 788, 795,
  ]
  attack_growth: 4%
  hp: 1560
  hp_growth: 3.8%
  defence: 18
  defence_growth: 6%
  speed: 9
  crit: 6%
  duel_hp: 130%
  milestones:
    - level: 1
      text: "Answers each blocked blow with {power} of an Attack."
      triggers:
        - {at: block, name: Shove, effects: [{do: strike, power: 30%}]}
    - level: 5
      text: Starts every expedition with Weight of Iron.
      picks: [weight_of_iron]
    - level: 10
      text: Siege Shield can now be offered.
    - level: 15
      text: "Bashes deal {level_bonus} more."
      mods: {level_bonus: 5%}
    - level: 20
      text: "Everyone starts each battle with armour worth {power} of their HP."
      triggers:
        - {at: battle_start, name: Close Ranks, effects: [{do: armour, to: allies, power: 4%, of: max_hp}]}
    - level: 25
      text: "Bashes deal another {level_bonus} more."
      mods: {level_bonus: 25%}
    - level: 30
      text: Starts every expedition with Thrown Shield.
      picks: [thrown_shield]
