# Each takes four or five expeditions. None needs another player, or one class.

looking_for_trouble:
  name: Looking for Trouble
  icon: 🏆
  period: week
  text: "Beat {goal} elites."
  when: [battle.elite == 1, battle.won == 1]
  goal: 6

heckler:
  name: Heckler
  icon: 🤫
  period: week
  text: "Break {goal} warned moves in battles with a boss."
  when: battle.boss == 1
  counts: battle.breaks
  goal: 6

big_finish:
  name: Big Finish
  icon: 🎆
  period: week
  text: "Beat {goal} bosses, with a Crash in each battle and no potion."
  when: [battle.boss == 1, battle.crashes >= 1, battle.potions == 0, battle.won == 1]
  goal: 3

no_sitting_down:
  name: No Sitting Down
  icon: 🥾
  period: week
  text: "Win {goal} expeditions without taking a rest."
  when: [run.rests == 0, run.won == 1]
  goal: 3

steady_hands:
  name: Steady Hands
  icon: 🎼
  period: week
  text: "Win {goal} battles, each with a {when}-beat drum and {when2} blocks."
  when: [battle.drum >= 6, battle.blocks >= 2, battle.won == 1]
  goal: 10

expensive_tastes:
  name: Expensive Tastes
  icon: 🌟
  period: week
  text: "Finish expeditions with {goal} legendary upgrades in all."
  when: run.legendaries >= 1
  counts: run.legendaries
  goal: 3
  needs: hero.zones >= 1

against_advice:
  name: Against Advice
  icon: 🌑
  period: week
  text: "Win {goal} expeditions under an omen."
  when: [run.omen >= 1, run.won == 1]
  goal: 2
  needs: hero.omens >= 1
