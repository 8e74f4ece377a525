road_songs:
  name: Road Songs
  text: "+{max_hp} maximum HP."
  brief: more HP
  owner: minstrel
  rarity: common
  build: dirge
  repeatable: true
  weight: 6
  tags: [sturdy, party, long]
  worth: 6%
  mods: {max_hp: 11%}

overture:
  name: Overture
  text: "Everyone starts each battle with {count} more beats."
  brief: all start with more beats
  owner: minstrel
  rarity: common
  build: thunderhead
  tags: [drum, party, early]
  worth: 12%
  triggers:
    - {at: battle_start, effects: [{do: beats, to: allies, count: 2}]}
