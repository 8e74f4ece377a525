warden:
  name: Warden
  icon: 🛡️
  order: 2
  text: One shield, for holding and for hitting. Draws the blows, and makes every one of them a mistake.
  role: guardian
  strike: {name: Shield Bash, power: 70%, school: physical}
  attack: [
    452, 468, 483, 497, 510, 521, 529, 544, 572, 606,
    645, 684, 718, 721, 724, 727, 730, 733, 736, 739,
    742, 745, 748, 755, 760, 765, 770, 775, 780, 785,
  ]
  attack_growth: 4%
  hp: 1370
  hp_growth: 3.8%
  defence: 18
  defence_growth: 6%
  speed: 9
  crit: 6%
  duel_hp: 147%
  team_duel_hp: 132%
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
      mods: {level_bonus: 7%}
    - level: 20
      text: "Everyone starts each battle with armour worth {power} of their HP."
      triggers:
        - {at: battle_start, name: Close Ranks, effects: [{do: armour, to: allies, power: 4%, of: max_hp}]}
    - level: 25
      text: "Bashes deal another {level_bonus} more."
      mods: {level_bonus: 23%}
    - level: 30
      text: Starts every expedition with Thrown Shield.
      picks: [thrown_shield]
