through_the_fire:
  name: Through the Fire
  icon: 🔥
  text: Make your first breakthrough to a new realm.
  when: hero.realm >= 1
  gold: 35

through_the_ice:
  name: Through the Ice
  icon: ❄️
  text: Make your second breakthrough to a new realm.
  when: hero.realm >= 2
  gold: 65

living_legend:
  name: Living Legend
  icon: 🌟
  text: "Reach level {when}."
  when: hero.level >= 30
  gold: 100

honour_satisfied:
  name: Honour Satisfied
  icon: 🤺
  text: Win a duel.
  when: duel.won == 1
  gold: 10

answer_the_call:
  name: Answer the Call
  icon: 📯
  text: Fight a sortie against a raid boss.
  when: raid.sorties >= 1
  gold: 5

giant_feller:
  name: Giant Feller
  icon: 🐉
  text: Bring down a raid boss.
  when: raid.kill == 1
  gold: 50

seize_the_day:
  name: Seize the Day
  icon: 🌅
  text: Win a daily expedition.
  when: daily.won == 1
  gold: 15

creature_of_habit:
  name: Creature of Habit
  icon: 📅
  text: "Reach a daily streak of {when}."
  when: daily.streak >= 3
  gold: 15

week_of_drums:
  name: Week of Drums
  icon: 🗓️
  text: "Reach a daily streak of {when}."
  when: daily.streak >= 7
  gold: 50
