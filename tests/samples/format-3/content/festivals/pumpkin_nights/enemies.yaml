great_gourd:
  name: Great Gourd
  icon: 🎃
  text: It won first prize, and has not stopped growing since.
  tip: Break its roll, or Guard.
  rank: boss
  hp: 200
  attack: 10
  defence: 4
  xp: 270
  gold: 110
  moves:
    spit_seeds: {name: Spit Seeds, kind: attack, effects: [{do: damage, to: foes, power: 100%}]}
    roll: {name: Roll, kind: attack, warn: 2, cooldown: 4, breaks: {damage: 25%}, effects: [{do: damage, power: 250%}]}
