a_night_out:
  name: A Night Out
  icon: 🏮
  text: "Win {goal} battles at the Lantern Fair."
  zones: [lantern_fair]
  when: battle.won == 1
  goal: 4
