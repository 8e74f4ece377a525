drummer:
  name: Drummer
  icon: 🥁
  order: 4
  text: One beat, and the whole party marches to it. Starts softly, and ends as thunder.
  role: minstrel
  strike: {name: Drumbeat, power: 70%, school: sound}
  attack: [
    555, 571, 586, 600, 612, 623, 632, 637, 642, 647,
    652, 657, 662, 672, 683, 693, 704, 714, 756, 797,
    839, 881, 922, 932, 943, 953, 964, 974, 984, 995,
  ]
  attack_growth: 4%
  hp: 1420
  hp_growth: 4%
  defence: 11
  defence_growth: 11%
  speed: 16
  crit: 6%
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
