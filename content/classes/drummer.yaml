drummer:
  name: Drummer
  icon: 🥁
  order: 4
  text: One beat, and the whole party marches to it. Starts softly, and ends as thunder.
  role: minstrel
  strike: {name: Drumbeat, power: 70%, school: sound}
  attack: [
    475, 502, 527, 551, 572, 590, 605, 616, 626, 636,
    646, 656, 666, 675, 685, 695, 704, 720, 741, 767,
    794, 821, 851, 886, 924, 962, 1000, 1038, 1076, 1114,
  ]
  attack_growth: 4%
  hp: 1440
  hp_growth: 3.3%
  defence: 11
  defence_growth: 11%
  speed: 16
  crit: 6%
  duel_hp: 95%
  team_duel_hp: 80%
  milestones:
    - level: 1
      text: "Every fifth beat heals everyone for {power} of their HP, and gives every other hero {count} beat."
      triggers:
        - at: drum
          name: Marching Song
          effects: [{do: heal, to: allies, power: 2%, of: max_hp}, {do: beats, to: other_allies, count: 1}]
    - level: 5
      text: "Starts every expedition with Double Stroke, at a further -{penalty} damage."
      picks: [double_stroke]
      mods: {penalty: 10%}
    - level: 10
      text: Great Drum can now be offered.
    - level: 15
      text: "Drumbeats deal {level_bonus} more."
      mods: {level_bonus: 5%}
    - level: 20
      text: "Double Stroke's further -{penalty} is lifted."
      mods: {penalty: -10%}
    - level: 25
      text: "Drumbeats deal another {level_bonus} more."
      mods: {level_bonus: 25%}
    - level: 30
      text: "Everyone starts each battle with {count} beat."
      triggers:
        - {at: battle_start, name: Upbeat, effects: [{do: beats, to: allies, count: 1}]}
