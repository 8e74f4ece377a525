drummer:
  name: Drummer
  icon: 🥁
  order: 4
  text: Keep the drum or spend it? Starts ahead on beats, and pays in beats to stop a blow.
  role: minstrel
  strike: {name: Drumbeat, power: 70%, school: sound}
  attack: [
    513, 584, 661, 732, 776, 823, 863, 865, 867, 869,
    871, 873, 875, 877, 879, 966, 1038, 1083, 1105, 1126,
    1147, 1170, 1191, 1197, 1202, 1211, 1247, 1300, 1346, 1394,
  ]
  attack_growth: 4%
  hp: 1160
  hp_growth: 3.3%
  defence: 11
  defence_growth: 11%
  speed: 16
  crit: 6%
  duel_hp: 109%
  team_duel_hp: 47%
  milestones:
    - level: 1
      text: "Starts each battle with {count2} beats. Every fifth beat gives every other hero {count}."
      triggers:
        - {at: drum, name: Marching Song, effects: [{do: beats, to: other_allies, count: 2}]}
        - {at: battle_start, effects: [{do: beats, count: 2}]}
    - level: 5
      text: "Always has Double Stroke: one more stroke. Each is {penalty} weaker than with that upgrade alone."
      picks: [double_stroke]
      mods: {penalty: 10%}
    - level: 10
      text: Great Drum can now be offered.
    - level: 15
      text: "Drumbeats deal {level_bonus} more."
      mods: {level_bonus: 5%}
    - level: 20
      text: "Double Stroke is mastered: each stroke gets its {penalty} back."
      mods: {penalty: -10%}
    - level: 25
      text: "Drumbeats deal another {level_bonus} more."
      mods: {level_bonus: 25%}
    - level: 30
      text: "Everyone starts each battle with {count} beat."
      triggers:
        - {at: battle_start, name: Upbeat, effects: [{do: beats, to: allies, count: 1}]}
