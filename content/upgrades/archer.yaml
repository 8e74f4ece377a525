archers_focus:
  name: Archer's Focus
  text: "+{focus} attack speed for each attack on the same enemy, up to {focus_stacks} times. Speed fills a meter; a full meter is a free shot."
  brief: faster shots on the same enemy
  owner: archer
  rarity: common
  build: quickdraw
  tags: [single, boss]
  worth: 10%
  mods: {focus: 5%, focus_stacks: 8}

# A third repeatable pick, so that an offer is always full.
trail_hardened:
  name: Trail-Hardened
  text: "+{max_hp} maximum HP."
  brief: more HP
  owner: archer
  rarity: common
  repeatable: true
  weight: 6
  tags: [sturdy, long]
  worth: 16%
  mods: {max_hp: 14%}
