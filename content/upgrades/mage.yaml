white_heat:
  name: White Heat
  text: "+{bonus} damage."
  brief: more damage
  owner: mage
  rarity: common
  repeatable: true
  tags: [single, boss, early]
  worth: 5%
  mods: {bonus: 14%}

leaping_bolt:
  name: Leaping Bolt
  text: Your bolts leap on to one more enemy.
  brief: bolts leap on
  owner: mage
  rarity: common
  build: stormcaller
  repeatable: true
  tags: [crowd, dense, long]
  useless_in: [one_foe]
  worth: 8%
  mods: {bounces: 1}

live_wire:
  name: Live Wire
  text: "Leaps deal {bounce_bonus} more."
  brief: stronger leaps
  owner: mage
  rarity: common
  build: stormcaller
  needs: [leaping_bolt]
  tags: [crowd, dense, long]
  worth: 2%
  mods: {bounce_bonus: 65%}

forked_bolt:
  name: Forked Bolt
  text: "The bolt forks, into the next enemy or a lone one. Each hit deals {penalty} less."
  brief: bolts fork, but each is weaker
  owner: mage
  rarity: legendary
  tags: [crowd, dense, piece]
  mods: {projectiles: 1, penalty: 30%}

spell_echo:
  name: Spell Echo
  text: "Every bolt is cast once more. Each hit deals {penalty} less."
  brief: bolts repeat, but each is weaker
  owner: mage
  rarity: legendary
  tags: [single, boss, piece, late]
  worth: -5%
  mods: {shots: 1, penalty: 30%}

stoked_flames:
  name: Stoked Flames
  text: "Burns and late lightning deal {over_time} more."
  brief: stronger Burns and lightning
  owner: mage
  rarity: common
  build: firekeeper
  tags: [single, boss, piece]
  worth: 20%
  mods: {over_time: 70%}

wildfire:
  name: Wildfire
  text: "A kill sets every enemy burning for {power} of your attack each round, for {rounds} rounds."
  brief: kills burn every enemy
  owner: mage
  rarity: common
  build: firekeeper
  needs: [stoked_flames]
  tags: [crowd, dense, late]
  worth: 18%
  useless_in: [one_foe]
  triggers:
    - {at: kill, effects: [{do: status, to: foes, status: burn, power: 100%, rounds: 3}]}

cinder_feast:
  name: Cinder Feast
  text: "Deals {dealt} more to burning enemies."
  brief: more damage to burning foes
  owner: mage
  rarity: common
  build: firekeeper
  needs: [stoked_flames]
  tags: [single, boss, late]
  worth: 21%
  boosts:
    - {when: target.burn > 0, dealt: 30%}

frostbite:
  name: Frostbite
  text: "Each hit chills for {rounds} rounds: the target takes {chilled.taken} more, up to {chilled.max_stacks} times."
  brief: hits chill, for more damage
  owner: mage
  rarity: common
  build: long_winter
  tags: [single, party, piece]
  worth: 4%
  triggers:
    - {at: hit, effects: [{do: status, status: chilled, rounds: 3}]}

deep_freeze:
  name: Deep Freeze
  text: "A hit on an enemy that is chilled {when} times has a {chance} chance to freeze it."
  brief: may freeze deeply chilled foes
  owner: mage
  rarity: common
  build: long_winter
  needs: [frostbite]
  tags: [sturdy, party, long]
  worth: 16%
  triggers:
    - {at: hit, when: target.chilled >= 3, chance: 80%, effects: [{do: status, status: frozen, rounds: 1}]}

brittle_ice:
  name: Brittle Ice
  text: "Deals {dealt} more to chilled enemies."
  brief: more damage to chilled foes
  owner: mage
  rarity: common
  build: long_winter
  needs: [frostbite]
  tags: [single, boss, late]
  worth: 26%
  boosts:
    - {when: target.chilled > 0, dealt: 30%}

scalding_steam:
  name: Scalding Steam
  text: "A hit on an enemy that is both burning and chilled scalds it for {power} of an Attack."
  brief: scalds foes both burning and chilled
  owner: mage
  rarity: legendary
  build: firekeeper
  needs: [stoked_flames, frostbite]
  tags: [single, boss, late]
  worth: 18%
  triggers:
    - {at: hit, when: [target.burn > 0, target.chilled > 0], effects: [{do: strike, power: 130%}]}

chain_sparks:
  name: Chain Sparks
  text: "A bolt's first hit sheds {shards} sparks, each for {shard_power} of the bolt, at other enemies or a lone one."
  brief: bolts shed sparks at enemies
  owner: mage
  rarity: rare
  build: stormcaller
  level: 10
  tags: [crowd, dense, piece]
  mods: {shards: 2, shard_power: 15%}

spark_shower:
  name: Spark Shower
  text: "{shards} more sparks."
  brief: bolts shed more sparks
  owner: mage
  rarity: rare
  build: stormcaller
  needs: [chain_sparks]
  tags: [crowd, single, boss, late]
  mods: {shards: 2}

ball_lightning:
  name: Ball Lightning
  text: "Sparks burst for {shard_burst} on their target's neighbours."
  brief: sparks burst
  owner: mage
  rarity: common
  build: stormcaller
  needs: [chain_sparks]
  tags: [crowd, dense, late]
  useless_in: [one_foe]
  mods: {shard_burst: 40%}

eye_of_the_storm:
  name: Eye of the Storm
  text: "Sparks deal {shard_bonus} more."
  brief: stronger sparks
  owner: mage
  rarity: legendary
  build: stormcaller
  needs: [spark_shower, ball_lightning]
  tags: [crowd, single, boss, late]
  mods: {shard_bonus: 100%}


tend_the_fire:
  name: Tend the Fire
  text: "A Guard strikes every burning enemy for {power} of an Attack."
  brief: a Guard hits burning enemies
  owner: mage
  rarity: common
  build: firekeeper
  tags: [sturdy, crowd]
  worth: 28%
  triggers:
    - {at: guard, effects: [{do: strike, to: foes, power: 220%, when: target.burn > 0}]}

peat_fire:
  name: Peat Fire
  text: "Deal {dealt} less, but hits smoulder for {power} of their damage each round, for {rounds} rounds."
  brief: weaker hits that smoulder on
  owner: mage
  rarity: rare
  build: firekeeper
  tags: [boss, long]
  worth: 42%
  mods: {dealt: -14%}
  triggers:
    - {at: hit, effects: [{do: status, status: peat_smoulder, power: 35%, of: last_hit, rounds: 3}]}

flashover:
  name: Flashover
  text: "Your Attack sets off what is left of the target's Burn, at {power}."
  brief: Attacks set off the Burn
  owner: mage
  rarity: legendary
  build: firekeeper
  tags: [single, boss]
  worth: 11%
  triggers:
    - {at: attack, effects: [{do: detonate, status: burn, power: 480%}]}

frozen_reservoir:
  name: Frozen Reservoir
  text: "Deal {dealt} more while you still have {when} MP after paying for your move."
  brief: strong with MP in hand
  owner: mage
  rarity: common
  build: long_winter
  tags: [boss, long]
  worth: 5%
  boosts:
    - {when: self.mp >= 5, dealt: 40%}

killing_frost:
  name: Killing Frost
  text: "Each skill takes {power} off your target's blows of that round."
  brief: skills blunt the target
  owner: mage
  rarity: common
  build: long_winter
  tags: [boss, sturdy, party]
  worth: 21%
  triggers:
    - {at: skill, effects: [{do: blunt, power: 40%}]}

endless_snowfall:
  name: Endless Snowfall
  text: "Open a round with {when} MP or more, and every enemy's blows are {power} weaker."
  brief: MP in hand blunts every blow
  owner: mage
  rarity: legendary
  build: long_winter
  tags: [crowd, long, late]
  worth: 13%
  triggers:
    - {at: round_start, when: self.mp >= 5, effects: [{do: blunt, to: foes, power: 40%}]}

last_spark:
  name: Last Spark
  text: "When a skill leaves you with {when} MP or less, strike again for {power} of an Attack."
  brief: spend your last MP for a bolt
  owner: mage
  rarity: common
  build: stormcaller
  tags: [single, early]
  worth: 12%
  triggers:
    - {at: skill, when: self.mp <= 1, effects: [{do: strike, power: 120%}]}

open_conduit:
  name: Open Conduit
  text: "Skills deal {skill_damage} more, but your Attack deals {attack_damage} less."
  brief: strong skills, but weak Attacks
  owner: mage
  rarity: common
  build: stormcaller
  tags: [boss, long]
  worth: 4%
  mods: {skill_damage: 20%, attack_damage: -25%}

stolen_thunder:
  name: Stolen Thunder
  text: "When you break a move, deal {stolen_charge.dealt} more for {rounds} rounds."
  brief: a break charges you up
  owner: mage
  rarity: common
  build: stormcaller
  tags: [boss]
  useless_in: [duel]
  worth: 17%
  triggers:
    - {at: break, effects: [{do: status, to: self, status: stolen_charge, rounds: 4}]}

gathering_tempest:
  name: Gathering Tempest
  text: "Each skill in a row makes skills deal {tempest_static.skill_damage} more, up to {tempest_static.max_stacks} times."
  brief: a skill every round builds damage
  owner: mage
  rarity: legendary
  build: stormcaller
  tags: [boss, long]
  worth: 6%
  triggers:
    - {at: skill, effects: [{do: status, to: self, status: tempest_static, rounds: 2}]}

red_ink:
  name: Red Ink
  text: "Skills deal +{skill_damage}, but each costs you {power} of the HP that you have."
  brief: stronger skills that cost HP
  owner: mage
  rarity: common
  build: blood_mage
  tags: [single, boss]
  worth: -7%
  mods: {skill_damage: 35%}
  triggers:
    - {at: skill, effects: [{do: recoil, power: 3%, of: max_hp, per: self.hp}]}

racing_pulse:
  name: Racing Pulse
  text: "In a round that you begin under {when} HP, deal {blood_up.dealt} more."
  brief: fiercer at low HP
  owner: mage
  rarity: common
  build: blood_mage
  tags: [single, boss]
  worth: 24%
  triggers:
    - {at: round_start, when: self.hp < 50%, effects: [{do: status, to: self, status: blood_up, rounds: 1}]}

unclosed_wound:
  name: Unclosed Wound
  text: "Deal +{dealt}, but your skills and potions heal {healing} less."
  brief: far more damage, but little healing
  owner: mage
  rarity: rare
  build: blood_mage
  tags: [single, early]
  worth: -30%
  mods: {dealt: 60%, healing: -50%}

phoenix_hour:
  name: Phoenix Hour
  text: "Once a battle, when you begin a round under {when} HP, take no damage for {rounds} rounds."
  brief: at low HP, briefly invulnerable
  owner: mage
  rarity: legendary
  build: blood_mage
  tags: [sturdy, boss]
  worth: 13%
  triggers:
    - {at: round_start, when: self.hp < 40%, once: true, effects: [{do: status, to: self, status: phoenix_fire, rounds: 3}]}
