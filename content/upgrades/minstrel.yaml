road_songs:
  name: Road Songs
  text: "+{max_hp} maximum HP, and +{healing} to the healing that you give."
  brief: more HP and stronger heals
  owner: minstrel
  rarity: common
  build: dirge
  repeatable: true
  weight: 6
  tags: [sturdy, party, long]
  worth: 16%
  mods: {max_hp: 10%, healing: 10%}

overture:
  name: Overture
  text: "Everyone starts each battle with {count} more beats and {count2} more MP."
  brief: all start with more beats and MP
  owner: minstrel
  rarity: common
  build: thunderhead
  tags: [drum, party, early]
  worth: 15%
  triggers:
    - {at: battle_start, effects: [{do: beats, to: allies, count: 3}, {do: mp, to: allies, count: 1}]}
