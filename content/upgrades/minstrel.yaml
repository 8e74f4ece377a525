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
  worth: 28%
  mods: {max_hp: 22%, healing: 10%}

overture:
  name: Overture
  text: "Everyone starts each battle with {count} more beats and {count2} more MP."
  brief: all start with more beats and MP
  owner: minstrel
  rarity: common
  build: thunderhead
  tags: [drum, party, early]
  worth: 25%
  triggers:
    - {at: battle_start, effects: [{do: beats, to: allies, count: 4}, {do: mp, to: allies, count: 3}]}
