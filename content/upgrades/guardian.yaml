broad_back:
  name: Broad Back
  text: "+{max_hp} maximum HP, and +{armour_gain} to the armour that you give or gain."
  brief: more HP and stronger armour
  owner: guardian
  rarity: common
  build: ironclad
  repeatable: true
  weight: 6
  tags: [sturdy, long]
  worth: 36%
  mods: {max_hp: 18%, armour_gain: 15%}

watchful_eye:
  name: Watchful Eye
  text: "While anyone in the party is under {when} HP, you deal {dealt} more, and each blow that you block gives whoever needs it most armour worth {power} of their HP."
  brief: damage and armour if anyone is low
  owner: guardian
  rarity: common
  build: counterblow
  tags: [party, sturdy, boss]
  worth: 23%
  triggers:
    - {at: block, when: any_ally.hp < 50%, effects: [{do: armour, to: neediest, power: 2%, of: max_hp}]}
  boosts:
    - {when: any_ally.hp < 50%, dealt: 30%}
