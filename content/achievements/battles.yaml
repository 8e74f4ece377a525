first_blood:
  name: First Blood
  icon: 🩸
  text: Win a battle.
  when: battle.won == 1
  gold: 5

finding_the_beat:
  name: Finding the Beat
  icon: 🥁
  text: "Reach a drum count of {when} in a battle."
  when: battle.drum >= 5
  gold: 5

rolling_thunder:
  name: Rolling Thunder
  icon: 🌩️
  text: "Reach a drum count of {when} in a battle."
  when: [battle.drum >= 12, battle.easy == 0]
  gold: 15

unbroken:
  name: Unbroken
  icon: ⛓️
  text: "Beat a boss, with a drum count of {when} along the way."
  when: [battle.drum >= 20, battle.boss == 1, battle.won == 1, battle.easy == 0]
  gold: 50

just_in_time:
  name: Just in Time
  icon: ⏱️
  text: "Hold the drum with Hurry {when} times in a battle, and win."
  when: [battle.hurries >= 3, battle.won == 1]
  gold: 10

not_a_scratch:
  name: Not a Scratch
  icon: ✨
  text: Win a battle without losing any HP.
  when: [battle.taken == 0, battle.won == 1, battle.easy == 0]
  gold: 10

untouchable:
  name: Untouchable
  icon: 🕊️
  text: Beat an elite without losing any HP.
  when: [battle.taken == 0, battle.elite == 1, battle.won == 1, battle.easy == 0]
  gold: 50

by_a_thread:
  name: By a Thread
  icon: 🧵
  text: "Beat a boss while standing on {when} HP or less."
  when: [battle.hp <= 10%, battle.hp > 0%, battle.boss == 1, battle.won == 1, battle.easy == 0]
  gold: 15

hardly_winded:
  name: Hardly Winded
  icon: 😌
  text: "Beat a boss with at least {when} HP left, and no potion."
  when: [battle.hp >= 75%, battle.potions == 0, battle.boss == 1, battle.won == 1, battle.easy == 0]
  gold: 35

saw_it_coming:
  name: Saw It Coming
  icon: 🛡️
  text: "Block {when} blows in a battle, and win."
  when: [battle.blocks >= 5, battle.won == 1]
  gold: 10

get_behind_me:
  name: Get Behind Me
  icon: 🤝
  text: "Take {when} attacks meant for allies in a battle, and win."
  when: [battle.covers >= 4, battle.won == 1]
  gold: 15

change_of_tune:
  name: Change of Tune
  icon: 🔀
  text: Break an enemy's counter, and win.
  when: [battle.counters_broken >= 1, battle.won == 1]
  gold: 15

clean_sweep:
  name: Clean Sweep
  icon: 🧹
  text: "Fell {when} enemies with one action."
  when: battle.most_kills >= 3
  gold: 15

hold_still:
  name: Hold Still
  icon: 💫
  text: "Freeze or stun enemies {when} times in a battle, and win."
  when: [battle.stuns >= 3, battle.won == 1]
  gold: 15

bare_knuckles:
  name: Bare Knuckles
  icon: 👊
  text: Beat an elite without playing a skill.
  when: [battle.skills == 0, battle.elite == 1, battle.won == 1, battle.easy == 0]
  gold: 15

short_work:
  name: Short Work
  icon: ⚡
  text: "Beat a boss on Hard in {when} rounds or fewer."
  when: [battle.rounds <= 12, battle.boss == 1, battle.hard == 1, battle.won == 1]
  gold: 50
