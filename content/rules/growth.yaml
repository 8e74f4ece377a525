expedition:
  steps: 8
  hp_per_step: 24%
  battle_steps: [1, 3, 5]  # every path here is a battle, but the step before the boss always has a rest
  paths: {fight: 10, elite: 5, event: 16, rest: 5, merchant: 6}
  lanes: 4  # of the map; a step goes on in the same lane or a neighbouring one
  first_elite: 3
  elite_picks: 0  # on top of the step's own
  elite_totems: 1
  # What an upgrade's or a totem's weight is multiplied by: as a rule, and after an elite.
  rarities: {common: 1, rare: 0.45, legendary: 0.14}
  elite_rarities: {common: 0.3, rare: 1, legendary: 0.4}
  rest: 35%
  after_win: 15%     # of its HP, for each hero. Heals that were left unused are cast then too
  skill_offers: 35%  # of the offers of common upgrades hold a skill
  hone: 35%   # more damage, healing and armour from a skill that is honed at a rest, or drafted
  hone_mp: 0  # the MP that it gives back. With any, a honed skill is the right one in nearly every round
  stand_up: 30%
  chain_weight: 2.5
  # In ordinary fights' worth.
  totem_price: 1.2
  lift_price: 0.8
  tonic_price: 1
  tonic: 25%
  fight_step: {normal: 1, elite: 4, boss: 8}  # where /fight meets each rank; past step 1, with that many picks

growth:
  exponent: 1.15
  # From each level to the next. Two wins in a zone reach the next one's level, and the last two levels are the long ones.
  xp: [50, 60, 85, 140, 220, 320, 420, 530, 640, 760, 890, 1020, 1160, 1300, 1450,
       1700, 1950, 2200, 2500, 2800, 3100, 3450, 3800, 4200, 4700, 5800, 7000, 40000, 220000]
  realms:
    - {level: 10, zone: ember_crags, quality: fine}
    - {level: 20, zone: frostspire, quality: mythic}
  realm_factor: 1.4
  hero_slots: 3
  # The zones that the numbers from 1 mean, in commands and conditions. Other zones are numbered after these.
  campaign: [thornwood, ember_crags, drowned_fen, frostspire, glass_labyrinth, silent_throne]

economy:
  start_gold: 20
  start_potions: 3
  gold_cap: 999999999
  stack_cap: 999
  bag_space: 40
  bag_space_cap: 120
  sell_share: 10%
  perk_cap: 160%
  affix_counts: [60, 30, 10]  # the odds of one, two and three
  forge_levels: 10
  forge_gain: 35%         # of the piece's own bonus, for each level
  forge_cost: 25%         # of the piece's price
  forge_cost_growth: 30%  # for each level that it has
