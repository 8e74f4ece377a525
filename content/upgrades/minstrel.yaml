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
  text: "As round {when} of each battle opens, everyone gains {count} beats."
  brief: early beats for everyone
  owner: minstrel
  rarity: common
  build: thunderhead
  tags: [drum, party, early]
  worth: 12%
  triggers:
    - {at: round_start, when: battle.round == 3, effects: [{do: beats, to: allies, count: 2}]}
