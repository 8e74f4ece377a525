broad_back:
  name: Broad Back
  text: "+{max_hp} maximum HP."
  brief: more HP
  owner: guardian
  rarity: common
  build: ironclad
  repeatable: true
  weight: 6
  tags: [sturdy, long]
  worth: 22%
  mods: {max_hp: 20%}

watchful_eye:
  name: Watchful Eye
  text: "Deal {dealt} more while you or an ally is under {when} HP."
  brief: more damage when anyone is low
  owner: guardian
  rarity: common
  build: counterblow
  tags: [party, sturdy, boss]
  worth: 16%
  boosts:
    - {when: any_ally.hp < 50%, dealt: 30%}
