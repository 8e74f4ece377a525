expedition:
  steps: 8
  hp_per_step: 22%
  battle_steps: [1, 3, 5]  # every path here is a battle
  paths: {fight: 10, elite: 5, event: 16, rest: 5, merchant: 6}
  third_path: 50%
  first_elite: 3
  elite_picks: 1  # on top of the step's own
  rest: 35%
  stand_up: 30%
  chain_weight: 2.5
  tonic_price: 1  # ordinary fights' worth
  tonic: 25%
  fight_step: {normal: 1, elite: 4, boss: 8}  # where /fight meets each rank; past step 1, with that many picks

growth:
  exponent: 1.15
  # From each level to the next.
  xp: [50, 60, 85, 140, 220, 320, 420, 530, 640, 760, 890, 1020, 1160, 1300, 1450,
       1700, 1950, 2200, 2500, 2800, 3100, 3450, 3800, 4200, 4700, 5800, 7000, 8400, 10000]
  realms:
    - {level: 10, zone: ember_crags, quality: fine}
    - {level: 20, zone: frostspire, quality: mythic}
  realm_factor: 1.4
  hero_slots: 3

economy:
  start_gold: 20
  start_potions: 3
  gold_cap: 999999999
  stack_cap: 999
  bag_space: 40
  bag_space_cap: 120
  sell_share: 10%
  perk_cap: 100%
  affix_counts: [60, 30, 10]  # the odds of one, two and three
  forge_levels: 10
  forge_gain: 15%         # of the piece's own bonus, for each level
  forge_cost: 10%         # of the piece's price
  forge_cost_growth: 30%  # for each level that it has
