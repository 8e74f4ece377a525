warded_robes:
  name: Warded Robes
  text: "+{max_hp} maximum HP, and start each battle with armour worth {power} of your HP."
  brief: more HP, and starting armour
  owner: caster
  rarity: common
  build: blood_mage
  repeatable: true
  weight: 6
  tags: [sturdy, long]
  worth: 30%
  mods: {max_hp: 22%}
  triggers:
    - {at: battle_start, effects: [{do: armour, power: 3%, of: max_hp}]}

deep_well:
  name: Deep Well
  text: "{mp_regen} more MP comes back each round, and each skill has a {chance} chance to draw {count} card."
  brief: more MP; skills may draw a card
  owner: caster
  rarity: common
  build: stormcaller
  tags: [long, boss]
  worth: 11%
  mods: {mp_regen: 2}
  triggers:
    - {at: skill, chance: 60%, effects: [{do: draw, count: 1}]}
