sharp_arrows:
  name: Sharp Arrows
  text: "+{bonus} base damage."
  brief: more damage
  owner: ranger
  rarity: rare
  repeatable: true
  tags: [single, boss, early]
  weight: 8
  worth: -8%
  mods: {bonus: 60%}

spring_arrows:
  name: Spring Arrows
  text: "+{bonus} base damage, and arrows bounce off the wall into another enemy."
  brief: more damage; arrows bounce
  owner: ranger
  rarity: legendary
  build: skirmisher
  repeatable: true
  tags: [crowd, dense, long]
  weight: 20
  worth: -2%
  mods: {bonus: 40%, bounces: 1}

extra_spring:
  name: Extra Spring
  text: "+{bonus} base damage, and one more bounce."
  brief: more damage, another bounce
  owner: ranger
  rarity: common
  build: skirmisher
  needs: [spring_arrows]
  tags: [crowd, dense, long]
  mods: {bonus: 40%, bounces: 1}

volley:
  name: Volley
  text: "One more arrow in each shot, at the next enemy or a lone one. Each hit deals {penalty} less."
  brief: an extra arrow, but each is weaker
  owner: ranger
  rarity: legendary
  build: quickdraw
  tags: [crowd, dense, piece]
  weight: 6
  worth: -9%
  mods: {projectiles: 1, penalty: 20%}

explosive_arrows:
  name: Explosive Arrows
  text: "Each hit bursts for {burst} on the target and its neighbours."
  brief: arrows burst on neighbours
  owner: ranger
  rarity: rare
  build: sapper
  tags: [crowd, dense, piece, late]
  worth: -9%
  mods: {burst: 25%}

heavy_explosives:
  name: Heavy Explosives
  text: "Arrow bursts deal +{burst_bonus}."
  brief: stronger arrow bursts
  owner: ranger
  rarity: rare
  build: sapper
  needs: [explosive_arrows]
  tags: [crowd, dense, piece, late]
  mods: {burst_bonus: 160%}

multishot:
  name: Multishot
  text: "One more shot in a row. Each deals {penalty} less."
  brief: an extra shot, but each is weaker
  owner: ranger
  rarity: legendary
  build: quickdraw
  tags: [single, boss, piece, late]
  worth: -5%
  mods: {shots: 1, penalty: 20%}

advanced_multishot:
  name: Advanced Multishot
  text: "Yet another shot. Each deals {penalty} less."
  brief: yet another shot, but each is weaker
  owner: ranger
  rarity: common
  build: quickdraw
  needs: [multishot]
  tags: [single, boss, piece, late]
  worth: 5%
  mods: {shots: 1, penalty: 20%}

piercing_arrows:
  name: Piercing Arrows
  text: "Arrows pass on into the enemy behind, at -{pierce_penalty} damage when they do."
  brief: arrows pierce, at less damage
  owner: ranger
  rarity: common
  build: skirmisher
  useless_in: [one_foe]
  tags: [crowd, dense, long]
  worth: 4%
  mods: {pierce: 1, pierce_penalty: 20%}

daggers:
  name: Daggers
  text: "An arrow's first hit throws {shards} daggers, each for {shard_power} of the arrow, at other enemies or a lone one."
  brief: arrow hits throw daggers
  owner: ranger
  rarity: legendary
  build: skirmisher
  level: 10
  tags: [crowd, dense, piece]
  weight: 6
  worth: -12%
  mods: {shards: 2, shard_power: 50%}

explosive_daggers:
  name: Explosive Daggers
  text: "Daggers burst for {shard_burst} on their target's neighbours."
  brief: daggers burst on neighbours
  owner: ranger
  rarity: common
  build: sapper
  useless_in: [one_foe]
  needs: [daggers]
  tags: [crowd, single, boss, late]
  mods: {shard_burst: 15%}

more_daggers:
  name: More Daggers
  text: "{shards} more daggers."
  brief: arrows throw more daggers
  owner: ranger
  rarity: rare
  build: skirmisher
  needs: [daggers]
  tags: [crowd, single, boss, late]
  mods: {shards: 2}

sharp_daggers:
  name: Sharp Daggers
  text: "Daggers deal +{shard_bonus}."
  brief: daggers deal more damage
  owner: ranger
  rarity: legendary
  build: skirmisher
  needs: [explosive_daggers, more_daggers]
  tags: [crowd, single, boss, late]
  mods: {shard_bonus: 100%}


light_shafts:
  name: Light Shafts
  text: "Your free Attack deals +{attack_damage}, but skills deal -{skill_damage}."
  brief: strong Attacks, but weak skills
  owner: ranger
  rarity: common
  build: quickdraw
  tags: [single, early]
  mods: {attack_damage: 70%, skill_damage: -10%}

running_fire:
  name: Running Fire
  text: "Your Attack adds {count} more beat to your drum."
  brief: Attacks add another beat
  owner: ranger
  rarity: common
  build: quickdraw
  tags: [single, drum]
  worth: 24%
  triggers:
    - {at: attack, effects: [{do: beats, count: 1}]}

spare_bowstring:
  name: Spare Bowstring
  text: "Start each battle with {count} beats on your drum."
  brief: the drum starts higher
  owner: ranger
  rarity: common
  build: quickdraw
  tags: [drum, early]
  worth: 25%
  triggers:
    - {at: battle_start, effects: [{do: beats, count: 2}]}

bottomless_quiver:
  name: Bottomless Quiver
  text: "Each free Attack gives +{bow_rhythm.dealt} damage, up to {bow_rhythm.max_stacks} times. A Crash or a dropped drum ends it all."
  brief: Attacks build damage until a drop
  owner: ranger
  rarity: legendary
  build: quickdraw
  tags: [boss, long, drum]
  worth: 31%
  triggers:
    - {at: attack, effects: [{do: status, to: self, status: bow_rhythm}]}

take_aim:
  name: Take Aim
  text: "After you Guard, your next hit deals {taking_aim.dealt} more."
  brief: Guard, then hit far harder
  owner: ranger
  rarity: common
  build: deadeye
  tags: [single, sturdy, drum]
  worth: 30%
  triggers:
    - {at: guard, effects: [{do: status, to: self, status: taking_aim, rounds: 3}]}

yew_warbow:
  name: Yew Warbow
  text: "Skills deal +{skill_damage}, but your free Attack deals -{attack_damage}."
  brief: strong skills, but weak Attacks
  owner: ranger
  rarity: common
  build: deadeye
  tags: [single, boss]
  worth: 3%
  mods: {skill_damage: 25%, attack_damage: -25%}

called_shot:
  name: Called Shot
  text: "Deal {dealt} more to an enemy that has warned of a move."
  brief: punish warned moves
  owner: ranger
  rarity: common
  build: deadeye
  tags: [boss, drum]
  useless_in: [duel]
  worth: 26%
  boosts:
    - {when: target.warnings > 0, dealt: 50%}

hunters_patience:
  name: Hunter's Patience
  text: "Each round that ends gives your next skill +{lying_in_wait.skill_damage} damage, up to {lying_in_wait.max_stacks} times. Any skill spends it all, even a heal."
  brief: waiting charges your next skill
  owner: ranger
  rarity: legendary
  build: deadeye
  tags: [single, boss]
  worth: 18%
  triggers:
    - {at: round_end, effects: [{do: status, to: self, status: lying_in_wait}]}

from_the_flank:
  name: From the Flank
  text: "Deal {dealt} more to an enemy that you did not hit in the last round."
  brief: a new target takes more
  owner: ranger
  rarity: common
  build: skirmisher
  tags: [crowd, drum]
  worth: 16%
  triggers:
    - {at: hit, effects: [{do: status, status: wary_prey, rounds: 2}]}
  boosts:
    - {when: target.wary_prey == 0, dealt: 20%}

hit_and_run:
  name: Hit and Run
  text: "Each kill gives you armour worth {power} of your HP."
  brief: kills give armour
  owner: ranger
  rarity: common
  build: skirmisher
  tags: [crowd, sturdy]
  useless_in: [duel]
  worth: 17%
  triggers:
    - {at: kill, effects: [{do: armour, power: 9%, of: max_hp}]}

open_season:
  name: Open Season
  text: "After a kill or a break, you shoot again for {power} of an Attack."
  brief: a kill or a break earns another shot
  owner: ranger
  rarity: legendary
  build: skirmisher
  tags: [crowd, dense]
  triggers:
    - {at: kill, effects: &shot [{do: strike, power: 600%}]}
    - {at: break, effects: *shot}

quick_match:
  name: Quick Match
  text: "A Crash deals {crash_damage} more."
  brief: a harder Crash
  owner: ranger
  rarity: common
  build: sapper
  tags: [drum, boss]
  worth: 2%
  mods: {crash_damage: 100%}

overpacked_heads:
  name: Overpacked Heads
  text: "Deal {dealt} more, but every shot becomes a gamble that can miss."
  brief: far more damage, but you can miss
  owner: ranger
  rarity: rare
  build: sapper
  tags: [single, early]
  worth: -51%
  mods: {dealt: 130%, hit: -8%}

keg_arrow:
  name: Keg Arrow
  text: "A Crash also blasts every enemy for {power} of its damage."
  brief: Crashes blast every enemy
  owner: ranger
  rarity: legendary
  build: sapper
  tags: [crowd, boss, drum]
  worth: 23%
  triggers:
    - {at: crash, effects: [{do: damage, to: foes, power: 255%, of: last_hit, ignore_defence: 100%}]}
