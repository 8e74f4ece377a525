mage:
  name: Mage
  icon: 🔮
  order: 3
  text: One bolt, taught to burn, freeze and leap from foe to foe. Frail, so end it quickly.
  role: caster
  strike: {name: Ember Bolt, power: 70%, school: fire}
  attack: [
    404, 418, 431, 443, 454, 463, 470, 486, 511, 546,
    580, 615, 640, 655, 660, 665, 670, 681, 699, 722,
    746, 769, 793, 816, 839, 863, 886, 909, 932, 955,
  ]
  attack_growth: 4%
  hp: 1370
  hp_growth: 4.5%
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
          effects: [{do: status, status: burn, power: 15%, of: last_hit, rounds: 3}]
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
