warden:
  name: Warden
  icon: 🛡️
  order: 2
  text: One shield, for holding and for hitting. Draws the blows, and makes every one of them a mistake.
  role: guardian
  strike: {name: Shield Bash, power: 70%, school: physical}
  attack: [
    459, 467, 475, 482, 488, 494, 498, 501, 525, 550,
    575, 599, 624, 629, 634, 639, 644, 649, 661, 673,
    685, 698, 710, 715, 720, 725, 730, 735, 740, 745,
  ]
  attack_growth: 4%
  hp: 1520
  hp_growth: 4%
  defence: 18
  defence_growth: 6%
  speed: 9
  crit: 6%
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
