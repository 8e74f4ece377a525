quickdraw:
  name: Quickdraw
  icon: 🏹
  text: Loose free Attacks at one target, round after round, and never let the drum drop.

deadeye:
  name: Deadeye
  icon: 🎯
  text: Guard and wait, then spend it all on one great skill, best of all to break a move.

skirmisher:
  name: Skirmisher
  icon: 🍃
  text: Change target every round, keep the whole row under fire, and feed on kills.

sapper:
  name: Sapper
  icon: 🧨
  text: Crash as soon as the drum sounds, then race back to five beats and Crash again.
