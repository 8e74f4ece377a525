mage:
  name: Mage
  icon: 🔮
  order: 3
  text: Now or later? Puts moves off, and calls lightning that lands a round late.
  role: caster
  strike: {name: Ember Bolt, power: 70%, school: fire}
  attack: [
    629, 737, 778, 813, 845, 881, 910, 924, 928, 931,
    935, 939, 943, 949, 967, 987, 1033, 1188, 1260, 1319,
    1329, 1331, 1333, 1335, 1337, 1339, 1341, 1343, 1345, 1347,
  ]
  attack_growth: 4%
  hp: 1190
  hp_growth: 3.8%
  defence: 9
  defence_growth: 11%
  speed: 12
  crit: 10%
  duel_hp: 98%
  team_duel_hp: 123%
  milestones:
    - level: 1
      text: "A hit on an enemy that is not burning sets it alight: {power} of the damage each round, for {rounds} rounds."
      triggers:
        - at: hit
          name: Kindling
          when: target.burn == 0
          effects: [{do: status, status: burn, power: 12%, of: last_hit, rounds: 3}]
    - level: 5
      text: "Always has Forked Bolt: one more bolt. Each is {penalty} weaker than with that upgrade alone."
      picks: [forked_bolt]
      mods: {penalty: 10%}
    - level: 10
      text: Chain Sparks can now be offered.
    - level: 15
      text: "Bolts deal {level_bonus} more."
      mods: {level_bonus: 5%}
    - level: 20
      text: "Forked Bolt is mastered: each bolt gets its {penalty} back."
      mods: {penalty: -10%}
    - level: 25
      text: "Bolts deal another {level_bonus} more."
      mods: {level_bonus: 25%}
    - level: 30
      text: "Starts each battle with {count} more MP."
      triggers:
        - {at: battle_start, name: Brimming, effects: [{do: mp, count: 2}]}
