party:
  # One row for each party size. A blow at one hero grows more than a blow at all, which already reaches more heroes.
  # It sweeps on to the next heroes in the row, until it has hit as many as `reach`.
  # `elite_hp` and `boss_hp` are further factors: without them, ordinary fights drag before the others last long enough.
  scale:
    - {hp: 1, damage: 1, damage_to_all: 1}
    - {hp: 2.05, elite_hp: 1.18, boss_hp: 1.27, damage: 2.79, damage_to_all: 1.45}
    - {hp: 3, elite_hp: 1.3, boss_hp: 1.42, damage: 3.7, damage_to_all: 2.1}
    - {hp: 4.5, elite_hp: 1.32, boss_hp: 1.39, damage: 3.09, damage_to_all: 2, reach: 2}
  level_gap: 3  # in a party, a hero fights at no more than this many levels above the recommended one, and never below it
  shrinks_enemies: true  # when a hero leaves a battle
  help_up: 30%        # the HP of a hero who is helped up
  fallen_blunt: 25%   # of the most dangerous enemy's blows, when a fallen hero Guards
  misses: 2
  last_seconds: 20
  decision_seconds: 60
  lobby_seconds: 300
  trade_seconds: 300

duel:
  level: 10
  picks: 3
  hp: 7
  repeat_weight: 50%  # each duel of the same two players moves ratings this much of the one before
  memory_days: 90
  rated_from_level: 3
  not_offered_alone: [party]  # tags of upgrades that one against one leaves out

raid:
  rounds: 10
  picks: 4
  hp_per_player: 3   # full sorties' worth of the boss's HP for each active player
  least_players: 3
  sorties_per_day: 3
  sortie_reward: 3   # ordinary fights' worth, for a full sortie's damage
  kill_reward: 10    # ordinary fights' worth, for an even share of the damage

daily:
  step_score: 100
  win_score: 500
  hp_score: 300  # for full HP at the end
  round_cost: 3
