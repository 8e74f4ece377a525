# What `wardrum balance` checks and `wardrum tune` aims at.
balance:
  wins: {easy: [70%, 95%], normal: [45%, 55%], hard: [25%, 35%]}
  class_wins: [40%, 60%]
  duel_wins: [40%, 60%]
  rounds: {normal: [4, 8], elite: [8, 15], boss: [15, 25]}
  duel_rounds: [6, 10]
  # The points that `skilled` must win over a policy that lacks something.
  action_worth: 8%     # Guard, skills or Hurry
  tactic_worth: 5%     # Crash, breaking moves or breaking counters
  thinking_worth: 15%  # thumb
  teamwork_worth: 15%  # loner
  drafting_worth: 10%  # greedy_picks
  planning_worth: 10%  # and what planner must win over skilled
  thumb_wins: 15%      # at least
  # Shares of its rounds: at least the first, and at most the others.
  two_skills: 65%
  mp_full: 15%
  lone_enemy: 50%
  crash_share: 15%
  idle: 25%              # no option would lose 5% HP, and no warning stands
  biggest: [30%, 50%]    # of the other rounds, those in which it takes the biggest damage
  automatic: 33%         # of its damage, at most, fires by itself
  growth: [3, 6]         # its build's damage at the boss, over that at the first step
  lost_before_boss: [25%, 50%]  # of its defeats
  pick_worth: 10%      # beyond this an upgrade is a trap or a must-have
  last_omen_wins: [2%, 10%]
  hard_asks: [15%, 25%]  # how much better the stats are that Hard recommends
  doubled: [20%, 60%]
  move_fires: 5%
  side_income: 33%  # at most: errands, fees and quests, against one expedition a day
  row_weight: 40%   # how much `skilled` and the autopilot draft for a row of enemies, and not for a lone one
  spending: {potions: 30%, forge: 40%, key: 30%}
  # The share of its HP that the tuner lets a battle cost a hero, before healing. The boss's follows from the win rate.
  damage_taken: {normal: 46%, elite: 72%}
