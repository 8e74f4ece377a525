warden:
  name: Warden
  icon: 🛡️
  order: 2
  text: Which blow do I take? Parries one, armours against the next, and spends that armour on a slam.
  role: guardian
  strike: {name: Shield Bash, power: 70%, school: physical}
  attack: [
    562, 625, 700, 830, 1010, 1021, 1023, 1025, 1027, 1029,
    1031, 1033, 1035, 1037, 1049, 1152, 1294, 1344, 1354, 1363,
    1373, 1382, 1391, 1395, 1404, 1416, 1452, 1491, 1495, 1497,
  ]
  attack_growth: 4%
  hp: 1050
  hp_growth: 3.2%
  defence: 18
  defence_growth: 6%
  speed: 9
  crit: 6%
  duel_hp: 153%
  team_duel_hp: 98%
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
