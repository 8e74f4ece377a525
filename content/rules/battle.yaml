combat:
  # damage = power x K / (defence + K), where K = k_base + k_per_level x the attacker's level
  k_base: 40
  k_per_level: 8
  damage_spread: 10%
  order_spread: 15%
  hero_pace: 2     # heroes' speed counts this many times in the order, so that they nearly always act first
  sure_hits: true  # a hero can miss only on a gamble. With false, every strike is one
  crit: 150%
  crit_per_level: 1%
  crit_most: 180%
  hit: 95%
  dodge: 3%
  hit_cap: 98%
  dodge_cap: 30%
  crit_cap: 50%
  guard: 70%
  penalty_cap: 60%
  least_multiplier: 10%  # however many weaknesses add up
  bounce: 25%
  mirror_power: 60%      # of a hero's skill, when an enemy plays it back
  frenzy_round: 30
  frenzy_growth: 25%
  last_round: 50
  stun_immunity: {normal: 1, elite: 2, boss: 4}  # rounds after a stun; heroes count as normal
  broken_status: broken  # what an enemy gets when a move of its is broken
  broken_rounds: 2       # the rest of that round, and the next
  break_immunity: 2      # rounds after a break in which no new warning can be broken
  followers_flee: true   # when the last of their leaders falls
  followers_flee_under: 25%  # of their own HP, between rounds
  flee_within: 150%      # of the party's next Attacks: leaders with no more HP than this flee, unless one is a boss
  mending_ends_at_par: true  # heroes' regeneration and drain stop after minds.intended_rounds

cards:
  min_skills: 3
  copies: 3
  copies_follow_uses: true  # a skill with a number of uses has that many cards, and they leave the deck once played
  opening_hand: 5
  hand_limit: 7
  attack_draw: 0  # cards that an Attack draws, and a Guard, beside the round's
  guard_draw: 0
  round_draw: 1
  mp_start: 4
  mp_max: 10
  mp_regen: 2
  belt: 2

drum:
  beats: 5
  multiplier: 2
  hurry_cost: 1
  hurry_step: 1
  hurry_starts_on: true
  hurry_from: 3  # it does not pay to hold a lower count
  jab: 30%       # of an Attack
  plain_miss_holds: false  # whether the count survives the miss of a strike that has no penalty to hit
  crash: 100%    # of an Attack, for each beat
  crash_beats: 10
  # When a whole party Crashes in one round: more damage, a share of HP, and the count that each drum starts again at.
  anthem_bonus: 50%
  anthem_heal: 8%
  anthem_beats: 4
  practice_hit: 14
  practice_seconds: 2
