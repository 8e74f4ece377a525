mage:
  name: Mage
  icon: 🔮
  order: 3
  text: Now or later? Puts moves off, and calls lightning that lands a round late. Frail.
  role: caster
  strike: {name: Ember Bolt, power: 70%, school: fire}
  attack: [
    613, 706, 734, 753, 771, 790, 804, 809, 816, 824,
    832, 836, 838, 840, 842, 844, 868, 982, 1040, 1087,
    1136, 1180, 1183, 1185, 1187, 1189, 1191, 1193, 1195, 1197,
  ]
  attack_growth: 4%
  hp: 1160
  hp_growth: 3.8%
  defence: 9
  defence_growth: 11%
  speed: 12
  crit: 10%
  duel_hp: 110%
  team_duel_hp: 125%
  milestones:
    - level: 1
      text: "A hit on an enemy that is not burning sets it alight: {power} of the damage each round, for {rounds} rounds."
      triggers:
        - at: hit
          name: Kindling
          when: target.burn == 0
          effects: [{do: status, status: burn, power: 12%, of: last_hit, rounds: 3}]
    - level: 5
      text: "Starts every expedition with Forked Bolt, at a further -{penalty} damage."
      picks: [forked_bolt]
      mods: {penalty: 10%}
    - level: 10
      text: Chain Sparks can now be offered.
    - level: 15
      text: "Bolts deal {level_bonus} more."
      mods: {level_bonus: 5%}
    - level: 20
      text: "Forked Bolt's further -{penalty} is lifted."
      mods: {penalty: -10%}
    - level: 25
      text: "Bolts deal another {level_bonus} more."
      mods: {level_bonus: 25%}
    - level: 30
      text: "Starts each battle with {count} more MP."
      triggers:
        - {at: battle_start, name: Brimming, effects: [{do: mp, count: 2}]}
