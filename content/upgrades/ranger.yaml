sharp_arrows:
  name: Sharp Arrows
  text: "+{bonus} base damage."
  brief: more damage
  owner: ranger
  rarity: common
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 60%}

spring_arrows:
  name: Spring Arrows
  text: "+{bonus} base damage, and arrows bounce off the wall into another enemy."
  brief: more damage; arrows bounce
  owner: ranger
  rarity: common
  build: skirmisher
  repeatable: true
  tags: [crowd, dense, long]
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
  text: "One more arrow in each shot, at the next enemy or a lone one. -{penalty} damage."
  brief: an extra arrow, but each is weaker
  owner: ranger
  rarity: rare
  build: quickdraw
  tags: [crowd, dense, piece]
  mods: {projectiles: 1, penalty: 20%}

explosive_arrows:
  name: Explosive Arrows
  text: "Each hit bursts for {burst} on the target and its neighbours."
  brief: arrows burst on neighbours
  owner: ranger
  rarity: common
  build: sapper
  tags: [crowd, dense, piece, late]
  mods: {burst: 30%}

heavy_explosives:
  name: Heavy Explosives
  text: "Arrow bursts deal +{burst_bonus}."
  brief: stronger arrow bursts
  owner: ranger
  rarity: common
  build: sapper
  needs: [explosive_arrows]
  tags: [crowd, dense, piece, late]
  mods: {burst_bonus: 160%}

multishot:
  name: Multishot
  text: "One more shot in a row. -{penalty} damage."
  brief: an extra shot, but each is weaker
  owner: ranger
  rarity: rare
  build: quickdraw
  tags: [single, boss, piece, late]
  mods: {shots: 1, penalty: 20%}

advanced_multishot:
  name: Advanced Multishot
  text: "Yet another shot. -{penalty} damage."
  brief: yet another shot, but each is weaker
  owner: ranger
  rarity: rare
  build: quickdraw
  needs: [multishot]
  tags: [single, boss, piece, late]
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
  worth: 5%
  mods: {pierce: 1, pierce_penalty: 20%}

daggers:
  name: Daggers
  text: "An arrow's first hit throws {shards} daggers, each for {shard_power} of the arrow, at other enemies or a lone one."
  brief: arrow hits throw daggers
  owner: ranger
  rarity: rare
  build: skirmisher
  level: 10
  tags: [crowd, dense, piece]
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
  worth: -15%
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
  worth: -15%
  mods: {attack_damage: 190%, skill_damage: -25%}

running_fire:
  name: Running Fire
  text: "Every {every} free Attacks, you shoot again for {power} of an Attack and add {count} beat."
  brief: Attacks earn extra shots and beats
  owner: ranger
  rarity: common
  build: quickdraw
  tags: [single, drum]
  worth: 27%
  triggers:
    - {at: attack, every: 2, effects: [{do: strike, power: 480%}, {do: beats, count: 1}]}

spare_bowstring:
  name: Spare Bowstring
  text: "Start each battle with {count} beats. When your drum drops, except by a Crash, gain {count2} beats."
  brief: the drum starts and restarts higher
  owner: ranger
  rarity: common
  build: quickdraw
  tags: [drum, early]
  worth: 32%
  triggers:
    - {at: battle_start, effects: [{do: beats, count: 4}]}
    - {at: drop, effects: [{do: beats, count: 4}]}

bottomless_quiver:
  name: Bottomless Quiver
  text: "Each free Attack gives +{bow_rhythm.dealt} damage, up to {bow_rhythm.max_stacks} times. A Crash or a dropped drum ends it all."
  brief: Attacks build damage until a drop
  owner: ranger
  rarity: legendary
  build: quickdraw
  tags: [boss, long, drum]
  worth: 56%
  triggers:
    - {at: attack, effects: [{do: status, to: self, status: bow_rhythm}]}

take_aim:
  name: Take Aim
  text: "A Guard takes aim for {rounds} rounds: your drum is steady, and your next hit has +{taking_aim.hit} to hit and deals +{taking_aim.dealt}."
  brief: Guard, then hit far harder
  owner: ranger
  rarity: common
  build: deadeye
  tags: [single, sturdy, drum]
  worth: 20%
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
  worth: -20%
  mods: {skill_damage: 130%, attack_damage: -45%}

called_shot:
  name: Called Shot
  text: "Damage counts +{breaking} toward a break. When you break a move, shoot for {power} of an Attack and gain {count} MP and {count2} beats."
  brief: easier breaks earn a huge shot
  owner: ranger
  rarity: rare
  build: deadeye
  tags: [boss, drum]
  useless_in: [duel]
  worth: 36%
  mods: {breaking: 100%}
  triggers:
    - {at: break, effects: [{do: strike, power: 1100%}, {do: mp, count: 3}, {do: beats, count: 2}]}

hunters_patience:
  name: Hunter's Patience
  text: "Each round that ends gives your next skill +{lying_in_wait.skill_damage} damage, up to {lying_in_wait.max_stacks} times. Any skill spends it all, even a heal."
  brief: waiting charges your next skill
  owner: ranger
  rarity: legendary
  build: deadeye
  tags: [single, boss]
  worth: 35%
  triggers:
    - {at: round_end, effects: [{do: status, to: self, status: lying_in_wait}]}

from_the_flank:
  name: From the Flank
  text: "Changing target keeps your drum. Deal +{dealt} to the unwary, -{dealt2} to the wary. Your hit makes its target wary for {rounds} rounds."
  brief: switch freely; punish new targets
  owner: ranger
  rarity: common
  build: skirmisher
  tags: [crowd, drum]
  worth: 31%
  mods: {free_switch: 1}
  boosts:
    - {when: target.wary_prey == 0, dealt: 100%}
    - {when: target.wary_prey > 0, dealt: -10%}
  triggers:
    - {at: hit, effects: [{do: status, status: wary_prey, rounds: 2}]}

hit_and_run:
  name: Hit and Run
  text: "Each time you kill an enemy or break a move, gain {count} beats, {count2} MP and armour worth {power} of your HP."
  brief: "kills, breaks: beats, MP and armour"
  owner: ranger
  rarity: rare
  build: skirmisher
  tags: [crowd, sturdy, drum]
  useless_in: [duel]
  worth: 47%
  triggers:
    - at: kill
      effects: &spoils [{do: beats, count: 2}, {do: mp, count: 2}, {do: armour, power: 7%, of: max_hp}]
    - {at: break, effects: *spoils}

open_season:
  name: Open Season
  text: "Changing target keeps your drum. A hit makes its target quarry for {rounds} rounds. Each round, shoot all quarry for {power} of an Attack."
  brief: shoot all you have hit, every round
  owner: ranger
  rarity: legendary
  build: skirmisher
  tags: [crowd, dense, drum]
  worth: 43%
  mods: {free_switch: 1}
  triggers:
    - {at: hit, effects: [{do: status, status: rangers_quarry, rounds: 4}]}
    - {at: round_end, effects: [{do: strike, to: foes, power: 210%, when: target.rangers_quarry > 0}]}

quick_match:
  name: Quick Match
  text: "A Crash deals +{crash_damage} and gives you {count} beats back, unless you already have {when}, as after an Anthem."
  brief: Crash harder, and again sooner
  owner: ranger
  rarity: common
  build: sapper
  tags: [drum, boss]
  worth: 28%
  mods: {crash_damage: 130%}
  triggers:
    # The condition keeps a party from sounding an Anthem every round.
    - {at: crash, when: self.drum < 4, effects: [{do: beats, count: 3}]}

overpacked_heads:
  name: Overpacked Heads
  text: "Deal +{dealt}, at -{hit} to hit. Every shot is a gamble whose miss can drop your drum, but a Crash never misses."
  brief: far more damage, but you miss often
  owner: ranger
  rarity: rare
  build: sapper
  tags: [single, early]
  worth: -42%
  mods: {dealt: 170%, hit: -20%}

keg_arrow:
  name: Keg Arrow
  text: "A Crash stuns its target and blasts every enemy for {power} of its damage, but costs you {power2} of the HP that you have."
  brief: Crashes blast and stun, but cost HP
  owner: ranger
  rarity: legendary
  build: sapper
  tags: [crowd, boss, drum]
  worth: 74%
  triggers:
    - at: crash
      effects:
        - {do: status, status: stunned, rounds: 1}
        - {do: damage, to: foes, power: 100%, of: last_hit, ignore_defence: 100%}
        - {do: recoil, power: 5%, of: max_hp, per: self.hp}
