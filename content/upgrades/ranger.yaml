sharp_arrows:
  name: Sharp Arrows
  text: "+{bonus} base damage."
  brief: more damage
  owner: ranger
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 60%}

spring_arrows:
  name: Spring Arrows
  text: "+{bonus} base damage, and arrows bounce off the wall into another enemy."
  brief: more damage; arrows bounce
  owner: ranger
  repeatable: true
  tags: [crowd, dense, long]
  mods: {bonus: 40%, bounces: 1}

extra_spring:
  name: Extra Spring
  text: "+{bonus} base damage, and one more bounce."
  brief: more damage, another bounce
  owner: ranger
  needs: [spring_arrows]
  tags: [crowd, dense, long]
  mods: {bonus: 40%, bounces: 1}

volley:
  name: Volley
  text: "One more arrow in each shot, at the next enemy or a lone one. -{penalty} damage."
  brief: an extra arrow, but each is weaker
  owner: ranger
  tags: [crowd, dense, piece]
  mods: {projectiles: 1, penalty: 20%}

explosive_arrows:
  name: Explosive Arrows
  text: "Each hit bursts for {burst} on the target and its neighbours."
  brief: arrows burst on neighbours
  owner: ranger
  tags: [crowd, dense, piece, late]
  mods: {burst: 30%}

heavy_explosives:
  name: Heavy Explosives
  text: "Arrow bursts deal +{burst_bonus}."
  brief: stronger arrow bursts
  owner: ranger
  needs: [explosive_arrows]
  tags: [crowd, dense, piece, late]
  mods: {burst_bonus: 160%}

multishot:
  name: Multishot
  text: "One more shot in a row. -{penalty} damage."
  brief: an extra shot, but each is weaker
  owner: ranger
  tags: [single, boss, piece, late]
  mods: {shots: 1, penalty: 20%}

advanced_multishot:
  name: Advanced Multishot
  text: "Yet another shot. -{penalty} damage."
  brief: yet another shot, but each is weaker
  owner: ranger
  needs: [multishot]
  tags: [single, boss, piece, late]
  mods: {shots: 1, penalty: 20%}

piercing_arrows:
  name: Piercing Arrows
  text: "Arrows pass on into the enemy behind, at -{pierce_penalty} damage when they do."
  brief: arrows pierce, at less damage
  owner: ranger
  tags: [crowd, dense, long]
  mods: {pierce: 1, pierce_penalty: 20%}

daggers:
  name: Daggers
  text: "An arrow's first hit throws {shards} daggers, each for {shard_power} of the arrow, at other enemies or a lone one."
  brief: arrow hits throw daggers
  owner: ranger
  level: 10
  tags: [crowd, dense, piece]
  mods: {shards: 2, shard_power: 50%}

explosive_daggers:
  name: Explosive Daggers
  text: "Daggers burst for {shard_burst} on their target's neighbours."
  brief: daggers burst on neighbours
  owner: ranger
  needs: [daggers]
  tags: [crowd, single, boss, late]
  mods: {shard_burst: 15%}

more_daggers:
  name: More Daggers
  text: "{shards} more daggers."
  brief: arrows throw more daggers
  owner: ranger
  needs: [daggers]
  tags: [crowd, single, boss, late]
  mods: {shards: 2}

sharp_daggers:
  name: Sharp Daggers
  text: "Daggers deal +{shard_bonus}."
  brief: daggers deal more damage
  owner: ranger
  needs: [explosive_daggers, more_daggers]
  tags: [crowd, single, boss, late]
  mods: {shard_bonus: 100%}
