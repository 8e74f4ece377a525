white_heat:
  name: White Heat
  text: "+{bonus} damage."
  brief: more damage
  owner: mage
  rarity: common
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 100%}

leaping_bolt:
  name: Leaping Bolt
  text: "+{bonus} damage, and bolts leap on to one more enemy."
  brief: more damage; bolts leap on
  owner: mage
  rarity: common
  build: stormcaller
  repeatable: true
  tags: [crowd, dense, long]
  mods: {bonus: 70%, bounces: 1}

live_wire:
  name: Live Wire
  text: "+{bonus} damage, and leaps deal +{bounce_bonus}."
  brief: more damage, stronger leaps
  owner: mage
  rarity: common
  build: stormcaller
  needs: [leaping_bolt]
  tags: [crowd, dense, long]
  worth: 13%
  mods: {bonus: 45%, bounce_bonus: 60%}

forked_bolt:
  name: Forked Bolt
  text: "The bolt forks, into the next enemy or a lone one. -{penalty} damage."
  brief: bolts fork, but each is weaker
  owner: mage
  rarity: rare
  tags: [crowd, dense, piece]
  mods: {projectiles: 1, penalty: 20%}

spell_echo:
  name: Spell Echo
  text: "Every bolt is cast once more. -{penalty} damage."
  brief: bolts repeat, but each is weaker
  owner: mage
  rarity: rare
  tags: [single, boss, piece, late]
  mods: {shots: 1, penalty: 15%}

stoked_flames:
  name: Stoked Flames
  text: "+{bonus} damage, and your Burns deal +{over_time}."
  brief: more damage, hotter burns
  owner: mage
  rarity: common
  build: firekeeper
  tags: [single, boss, piece]
  worth: 23%
  mods: {bonus: 20%, over_time: 120%}

wildfire:
  name: Wildfire
  text: "Each hit bursts for {burst} on the target and its neighbours. A kill sets every enemy burning for {power} of your attack each round, for {rounds} rounds."
  brief: hits burst; kills burn every enemy
  owner: mage
  rarity: common
  build: firekeeper
  needs: [stoked_flames]
  tags: [crowd, dense, late]
  worth: 7%
  mods: {burst: 30%}
  triggers:
    - {at: kill, effects: [{do: status, to: foes, status: burn, power: 40%, rounds: 3}]}

cinder_feast:
  name: Cinder Feast
  text: "Deals {dealt} more to burning enemies."
  brief: more damage to burning foes
  owner: mage
  rarity: common
  build: firekeeper
  needs: [stoked_flames]
  tags: [single, boss, late]
  worth: 19%
  boosts:
    - {when: target.burn > 0, dealt: 85%}

frostbite:
  name: Frostbite
  text: "+{bonus} damage. Each hit chills for {rounds} rounds: the target slows and takes {chilled.taken} more from everyone, up to {chilled.max_stacks} times."
  brief: more damage, and hits chill
  owner: mage
  rarity: common
  build: long_winter
  tags: [single, party, piece]
  worth: 6%
  mods: {bonus: 35%}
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
  worth: 4%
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
  worth: 19%
  boosts:
    - {when: target.chilled > 0, dealt: 70%}

scalding_steam:
  name: Scalding Steam
  text: "A hit on an enemy that is both burning and chilled scalds it for {power} of an Attack."
  brief: scalds foes both burning and chilled
  owner: mage
  rarity: legendary
  build: firekeeper
  needs: [stoked_flames, frostbite]
  tags: [single, boss, late]
  worth: 38%
  triggers:
    - {at: hit, when: [target.burn > 0, target.chilled > 0], effects: [{do: strike, power: 380%}]}

chain_sparks:
  name: Chain Sparks
  text: "A bolt's first hit sheds {shards} sparks, each for {shard_power} of the bolt, at other enemies or a lone one."
  brief: bolts shed sparks at enemies
  owner: mage
  rarity: rare
  build: stormcaller
  level: 10
  tags: [crowd, dense, piece]
  mods: {shards: 3, shard_power: 28%}

spark_shower:
  name: Spark Shower
  text: "{shards} more sparks."
  brief: bolts shed more sparks
  owner: mage
  rarity: rare
  build: stormcaller
  needs: [chain_sparks]
  tags: [crowd, single, boss, late]
  mods: {shards: 3}

ball_lightning:
  name: Ball Lightning
  text: "Sparks burst for {shard_burst} on their target's neighbours. +{crit} crit chance."
  brief: sparks burst; more crits
  owner: mage
  rarity: common
  build: stormcaller
  needs: [chain_sparks]
  tags: [crowd, dense, late]
  worth: 9%
  mods: {shard_burst: 35%, crit: 30%}

eye_of_the_storm:
  name: Eye of the Storm
  text: "Sparks deal +{shard_bonus}, and every fifth beat gives you {count} MP."
  brief: stronger sparks; drum gives MP
  owner: mage
  rarity: legendary
  build: stormcaller
  needs: [spark_shower, ball_lightning]
  tags: [crowd, single, boss, late]
  worth: 6%
  mods: {shard_bonus: 90%}
  triggers:
    - {at: drum, effects: [{do: mp, count: 2}]}


tend_the_fire:
  name: Tend the Fire
  text: "A Guard adds {count} beat, and strikes every burning enemy for {power} of an Attack."
  brief: Guard adds a beat, hits burning foes
  owner: mage
  rarity: common
  build: firekeeper
  tags: [sturdy, drum, crowd]
  worth: 17%
  triggers:
    - {at: guard, effects: [{do: beats, count: 1}, {do: strike, to: foes, power: 230%, when: target.burn > 0}]}

peat_fire:
  name: Peat Fire
  text: "Deal -{dealt}, but a hit smoulders for {power} of its damage each round, for {rounds} rounds. Later hits renew it, and it keeps its heat."
  brief: weaker hits that smoulder on
  owner: mage
  rarity: rare
  build: firekeeper
  tags: [boss, long]
  worth: 71%
  mods: {dealt: -20%}
  triggers:
    - {at: hit, effects: [{do: status, status: peat_smoulder, power: 65%, of: last_hit, rounds: 3}]}

flashover:
  name: Flashover
  text: "Every hit burns for {power} of its damage a round, for {rounds} rounds. Your free Attack sets off the whole Burn for {power2}, and relights it."
  brief: free Attacks set off the Burn
  owner: mage
  rarity: legendary
  build: firekeeper
  tags: [single, boss]
  worth: 58%
  triggers:
    - {at: hit, effects: [&light {do: status, status: burn, power: 30%, of: last_hit, rounds: 3}]}
    - {at: attack, effects: [{do: detonate, status: burn, power: 350%}, *light]}

frozen_reservoir:
  name: Frozen Reservoir
  text: "Deal +{dealt}, less {dealt2} while you have under {when} MP. A skill is paid for before it lands."
  brief: strong with MP in hand, weak without
  owner: mage
  rarity: common
  build: long_winter
  tags: [boss, long]
  worth: -24%
  mods: {dealt: 85%}
  boosts:
    - {when: self.mp < 4, dealt: -85%}

killing_frost:
  name: Killing Frost
  text: "Damage counts +{breaking} toward a break. Your breaks freeze the enemy, chill it {stacks} times and give armour worth {power} of your HP."
  brief: easier breaks freeze and give armour
  owner: mage
  rarity: common
  build: long_winter
  tags: [boss, sturdy, party]
  useless_in: [duel]
  worth: 31%
  mods: {breaking: 100%}
  triggers:
    - at: break
      effects:
        - {do: status, status: frozen, rounds: 1}
        - {do: status, status: chilled, stacks: 3, rounds: 4}
        - {do: armour, power: 15%, of: max_hp}

endless_snowfall:
  name: Endless Snowfall
  text: "As each round ends, chill every enemy for {rounds} rounds, and strike it for {power} of an Attack for each MP that you hold."
  brief: unspent MP hits all foes each round
  owner: mage
  rarity: legendary
  build: long_winter
  tags: [crowd, long, late]
  worth: 58%
  triggers:
    - at: round_end
      effects:
        - {do: status, to: foes, status: chilled, rounds: 2}
        - {do: strike, to: foes, power: 30%, per: self.mp}

last_spark:
  name: Last Spark
  text: "When a skill leaves you with {when} MP or less, strike for {power} of an Attack and add {count} beat."
  brief: "spend your last MP: a bolt, a beat"
  owner: mage
  rarity: common
  build: stormcaller
  tags: [single, drum, early]
  worth: 8%
  triggers:
    - {at: skill, when: self.mp <= 1, effects: [{do: strike, power: 380%}, {do: beats, count: 1}]}

open_conduit:
  name: Open Conduit
  text: "{mp_regen} more MP comes back each round and skills deal +{skill_damage}, but your free Attack deals -{attack_damage} and a Guard drains {count} MP."
  brief: much more MP, but weak Attacks
  owner: mage
  rarity: common
  build: stormcaller
  tags: [boss, long]
  worth: 3%
  mods: {mp_regen: 2, skill_damage: 35%, attack_damage: -45%}
  triggers:
    - {at: guard, effects: [{do: mp, count: -1}]}

stolen_thunder:
  name: Stolen Thunder
  text: "When you break a move, gain {count} MP, {count2} cards and {count3} beats, and deal +{stolen_charge.dealt} for {rounds} rounds."
  brief: breaks give MP, cards, beats, damage
  owner: mage
  rarity: common
  build: stormcaller
  tags: [boss, drum]
  useless_in: [duel]
  worth: 31%
  triggers:
    - at: break
      effects:
        - {do: mp, count: 4}
        - {do: draw, count: 2}
        - {do: beats, count: 4}
        - {do: status, to: self, status: stolen_charge, rounds: 4}

gathering_tempest:
  name: Gathering Tempest
  text: "{mp_regen} more MP a round. Each skill draws {count} card and gives skills +{tempest_static.skill_damage} damage, up to {tempest_static.max_stacks} times. A round without a skill ends it."
  brief: a skill every round builds damage
  owner: mage
  rarity: legendary
  build: stormcaller
  tags: [boss, long]
  worth: 39%
  mods: {mp_regen: 1}
  triggers:
    - {at: skill, effects: [{do: draw, count: 1}, {do: status, to: self, status: tempest_static, rounds: 2}]}

red_ink:
  name: Red Ink
  text: "Skills deal +{skill_damage}, but each costs you {power} of the HP that you have."
  brief: stronger skills that cost HP
  owner: mage
  rarity: common
  build: blood_mage
  tags: [single, boss]
  worth: -31%
  mods: {skill_damage: 145%}
  triggers:
    - {at: skill, effects: [{do: recoil, power: 3%, of: max_hp, per: self.hp}]}

racing_pulse:
  name: Racing Pulse
  text: "In a round that you begin under {when} HP, you deal +{blood_up.dealt}, take {blood_up.taken} less, and your drum is steady."
  brief: fiercer and tougher at low HP
  owner: mage
  rarity: common
  build: blood_mage
  tags: [sturdy, drum]
  worth: 31%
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
  worth: -28%
  mods: {dealt: 135%, healing: -75%}

phoenix_hour:
  name: Phoenix Hour
  text: "Once a battle, when you begin a round under {when} HP: be invulnerable for {rounds} rounds, gain {count} beats, and deal +{phoenix_fire.dealt} from then on."
  brief: "at low HP: invulnerable, then fierce"
  owner: mage
  rarity: legendary
  build: blood_mage
  tags: [sturdy, drum, boss]
  worth: 45%
  triggers:
    - at: round_start
      when: self.hp < 50%
      once: true
      effects:
        - {do: status, to: self, status: invulnerable, rounds: 2}
        - {do: beats, count: 5}
        - {do: status, to: self, status: phoenix_fire}
