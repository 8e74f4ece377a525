slinger:
  name: Slinger
  icon: 🪨
  role: archer
  strike: {name: Stone, power: 75%, school: physical}
  attack: [420, 460, 500]
  attack_growth: 4%
  hp: 1500
  hp_growth: 4%
  defence: 10
  defence_growth: 10%
  speed: 13
  crit: 8%
