warded_robes:
  name: Warded Robes
  text: "+{max_hp} maximum HP."
  brief: more HP
  owner: caster
  rarity: common
  build: blood_mage
  repeatable: true
  weight: 6
  tags: [sturdy, long]
  worth: 15%
  mods: {max_hp: 12%}

deep_well:
  name: Deep Well
  text: "{mp_regen} more MP comes back each round."
  brief: more MP
  owner: caster
  rarity: legendary
  build: stormcaller
  tags: [long, boss]
  worth: 26%
  mods: {mp_regen: 2}
