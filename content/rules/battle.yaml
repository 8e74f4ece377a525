combat:
  # damage = power x K / (defence + K), where K = k_base + k_per_level x the attacker's level
  k_base: 40
  k_per_level: 8
  damage_spread: 10%
  order_spread: 15%
  crit: 150%
  crit_per_level: 1%
  crit_most: 180%
  hit: 95%
  dodge: 3%
  hit_cap: 98%
  dodge_cap: 30%
  crit_cap: 50%
  guard: 50%
  penalty_cap: 60%
  least_multiplier: 10%  # however many weaknesses add up
  bounce: 50%
  mirror_power: 60%      # of a hero's skill, when an enemy plays it back
  frenzy_round: 30
  frenzy_growth: 25%
  last_round: 50
  stun_immunity: {normal: 1, elite: 2, boss: 4}  # rounds after a stun; heroes count as normal

cards:
  min_skills: 3
  copies: 3
  opening_hand: 4
  hand_limit: 7
  attack_draw: 1
  guard_draw: 1
  mp_start: 3
  mp_max: 10
  mp_regen: 3
  belt: 2

drum:
  beats: 5
  multiplier: 2
  hurry_cost: 1
  hurry_step: 1
  jab: 30%  # of an Attack
  practice_hit: 14
  practice_seconds: 2
