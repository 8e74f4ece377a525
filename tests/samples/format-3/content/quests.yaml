low_tide: {name: Low Tide, icon: 🌊, text: "Break {goal} moves.", when: battle.won == 1, counts: battle.breaks, goal: 2}
