# Each takes about one expedition. None needs another player, or one class.

make_some_noise:
  name: Make Some Noise
  icon: 💥
  text: "Crash {goal} times."
  when: battle.rounds >= 1
  counts: battle.crashes
  goal: 3

rude_interruptions:
  name: Rude Interruptions
  icon: ✋
  text: "Break {goal} warned moves."
  when: battle.rounds >= 1
  counts: battle.breaks
  goal: 4

brace_yourself:
  name: Brace Yourself
  icon: 🛡️
  text: "Block {goal} blows."
  when: battle.rounds >= 1
  counts: battle.blocks
  goal: 12

twice_as_loud:
  name: Twice as Loud
  icon: 🥁
  text: "Strike with a doubled drum in {goal} rounds."
  when: battle.rounds >= 1
  counts: battle.doubled_rounds
  goal: 12

the_long_roll:
  name: The Long Roll
  icon: 🎶
  text: "Reach a drum count of {when} in a battle."
  when: battle.drum >= 9

stolen_beats:
  name: Stolen Beats
  icon: ⏱️
  text: "Hold the drum with Hurry {goal} times."
  when: battle.rounds >= 1
  counts: battle.hurries
  goal: 3

back_to_basics:
  name: Back to Basics
  icon: 👊
  text: Win a battle without playing a skill.
  when: [battle.skills == 0, battle.won == 1]

every_trick:
  name: Every Trick
  icon: 🃏
  text: "Win {goal} battles with {when} skills or more played in each."
  when: [battle.skills >= 6, battle.won == 1]
  goal: 2

stone_sober:
  name: Stone Sober
  icon: 🍾
  text: Beat an elite without using a potion.
  when: [battle.elite == 1, battle.potions == 0, battle.won == 1]

fresh_as_a_daisy:
  name: Fresh as a Daisy
  icon: 🌼
  text: "Win {goal} battles with at least {when} HP left."
  when: [battle.hp >= 80%, battle.won == 1]
  goal: 2

cutting_it_fine:
  name: Cutting It Fine
  icon: 🩹
  text: "Win a battle while standing on {when} HP or less."
  when: [battle.hp <= 35%, battle.hp > 0%, battle.won == 1]

home_for_tea:
  name: Home for Tea
  icon: ⚡
  text: "Win a battle in {when} rounds or fewer."
  when: [battle.rounds <= 6, battle.won == 1]

the_best_defence:
  name: The Best Defence
  icon: ⚔️
  text: "Win {goal} battles without blocking a blow."
  when: [battle.blocks == 0, battle.won == 1]
  goal: 2

well_accessorised:
  name: Well Accessorised
  icon: 🗿
  text: "Win a battle while carrying {when} totems or more."
  when: [battle.totems >= 3, battle.won == 1]

a_keen_edge:
  name: A Keen Edge
  icon: 🗡️
  text: "Hone a skill at a rest, and win that expedition."
  when: [run.honed >= 1, run.won == 1]

after_you:
  name: After You
  icon: 🤝
  text: "Set off {goal} combos with a friend or a hired companion."
  when: battle.rounds >= 1
  counts: battle.combos
  goal: 3

under_a_cloud:
  name: Under a Cloud
  icon: 🧿
  text: Win a battle while carrying a curse.
  when: [battle.curses >= 1, battle.won == 1]
  needs: hero.zones >= 1

uphill_work:
  name: Uphill Work
  icon: 🧗
  text: "Win {goal} battles on Hard."
  when: [battle.hard == 1, battle.won == 1]
  goal: 3
  needs: hero.zones >= 2

do_your_bit:
  name: Do Your Bit
  icon: 📯
  text: Fight a sortie against the raid boss.
  when: raid.sorties >= 1
  needs: hero.sorties >= 1

the_common_road:
  name: The Common Road
  icon: 🌅
  text: "Play your scored try at the daily to its end, win or lose."
  when: daily.won >= 0
  needs: [hero.zones >= 1, hero.daily_tries >= 1]
