white_heat:
  name: White Heat
  text: "+{bonus} damage."
  brief: more damage
  owner: mage
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 60%}

leaping_bolt:
  name: Leaping Bolt
  text: "+{bonus} damage, and bolts leap on to one more enemy."
  brief: more damage; bolts leap on
  owner: mage
  repeatable: true
  tags: [crowd, dense, long]
  mods: {bonus: 40%, bounces: 1}

live_wire:
  name: Live Wire
  text: "+{bonus} damage, and leaps deal +{bounce_bonus}."
  brief: more damage, stronger leaps
  owner: mage
  needs: [leaping_bolt]
  tags: [crowd, dense, long]
  mods: {bonus: 45%, bounce_bonus: 60%}

forked_bolt:
  name: Forked Bolt
  text: "The bolt forks, into the next enemy or a lone one. -{penalty} damage."
  brief: bolts fork, but each is weaker
  owner: mage
  tags: [crowd, dense, piece]
  mods: {projectiles: 1, penalty: 20%}

spell_echo:
  name: Spell Echo
  text: "Every bolt is cast once more. -{penalty} damage."
  brief: bolts repeat, but each is weaker
  owner: mage
  tags: [single, boss, piece, late]
  mods: {shots: 1, penalty: 15%}

stoked_flames:
  name: Stoked Flames
  text: "+{bonus} damage, and your Burns deal +{over_time}."
  brief: more damage, hotter burns
  owner: mage
  tags: [single, boss, piece]
  worth: 16%
  mods: {bonus: 20%, over_time: 120%}

wildfire:
  name: Wildfire
  text: "Each hit bursts for {burst} on the target and its neighbours. A kill sets every enemy burning for {power} of your attack each round, for {rounds} rounds."
  brief: hits burst; kills burn every enemy
  owner: mage
  needs: [stoked_flames]
  tags: [crowd, dense, late]
  worth: 3%
  mods: {burst: 30%}
  triggers:
    - {at: kill, effects: [{do: status, to: foes, status: burn, power: 40%, rounds: 3}]}

cinder_feast:
  name: Cinder Feast
  text: "Deals {dealt} more to burning enemies."
  brief: more damage to burning foes
  owner: mage
  needs: [stoked_flames]
  tags: [single, boss, late]
  worth: 28%
  boosts:
    - {when: target.burn > 0, dealt: 45%}

frostbite:
  name: Frostbite
  text: "+{bonus} damage. Each hit chills for {rounds} rounds: the target slows and takes {chilled.taken} more from everyone, up to {chilled.max_stacks} times."
  brief: more damage, and hits chill
  owner: mage
  tags: [single, party, piece]
  worth: 10%
  mods: {bonus: 35%}
  triggers:
    - {at: hit, effects: [{do: status, status: chilled, rounds: 3}]}

deep_freeze:
  name: Deep Freeze
  text: "A hit on an enemy that is chilled {when} times has a {chance} chance to freeze it."
  brief: may freeze deeply chilled foes
  owner: mage
  needs: [frostbite]
  tags: [sturdy, party, long]
  worth: 22%
  triggers:
    - {at: hit, when: target.chilled >= 3, chance: 40%, effects: [{do: status, status: frozen, rounds: 1}]}

brittle_ice:
  name: Brittle Ice
  text: "Deals {dealt} more to chilled enemies."
  brief: more damage to chilled foes
  owner: mage
  needs: [frostbite]
  tags: [single, boss, late]
  worth: 30%
  boosts:
    - {when: target.chilled > 0, dealt: 35%}

scalding_steam:
  name: Scalding Steam
  text: "A hit on an enemy that is both burning and chilled scalds it for {power} of an Attack."
  brief: scalds foes both burning and chilled
  owner: mage
  needs: [stoked_flames, frostbite]
  tags: [single, boss, late]
  worth: 32%
  triggers:
    - {at: hit, when: [target.burn > 0, target.chilled > 0], effects: [{do: strike, power: 90%}]}

chain_sparks:
  name: Chain Sparks
  text: "A bolt's first hit sheds {shards} sparks, each for {shard_power} of the bolt, at other enemies or a lone one."
  brief: bolts shed sparks at enemies
  owner: mage
  level: 10
  tags: [crowd, dense, piece]
  mods: {shards: 3, shard_power: 28%}

spark_shower:
  name: Spark Shower
  text: "{shards} more sparks."
  brief: bolts shed more sparks
  owner: mage
  needs: [chain_sparks]
  tags: [crowd, single, boss, late]
  mods: {shards: 3}

ball_lightning:
  name: Ball Lightning
  text: "Sparks burst for {shard_burst} on their target's neighbours. +{crit} crit chance."
  brief: sparks burst; more crits
  owner: mage
  needs: [chain_sparks]
  tags: [crowd, dense, late]
  worth: 6%
  mods: {shard_burst: 15%, crit: 10%}

eye_of_the_storm:
  name: Eye of the Storm
  text: "Sparks deal +{shard_bonus}, and every fifth beat gives you {count} MP."
  brief: stronger sparks; drum gives MP
  owner: mage
  needs: [spark_shower, ball_lightning]
  tags: [crowd, single, boss, late]
  worth: 4%
  mods: {shard_bonus: 90%}
  triggers:
    - {at: drum, effects: [{do: mp, count: 2}]}
