# What `wardrum balance` checks and `wardrum tune` aims at.
balance:
  wins: {easy: [70%, 95%], normal: [45%, 55%], hard: [25%, 35%]}
  class_wins: [40%, 60%]
  duel_wins: [40%, 60%]
  rounds: {normal: [4, 8], elite: [8, 15], boss: [15, 25]}
  action_worth: 8%
  doubled: [20%, 60%]
  move_fires: 5%
  spending: {potions: 30%, forge: 40%, key: 30%}
  # The share of its HP that the tuner lets a battle cost a hero, before healing. The boss's follows from the win rate.
  damage_taken: {normal: 28%, elite: 62%}
