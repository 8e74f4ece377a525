heavy_rim:
  name: Heavy Rim
  text: "+{bonus} damage."
  brief: more damage
  owner: warden
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 60%}

iron_bands:
  name: Iron Bands
  text: "+{bonus} damage and +{defence} defence."
  brief: more damage and defence
  owner: warden
  repeatable: true
  tags: [single, sturdy, long]
  worth: 4%
  mods: {bonus: 40%, defence: 15%}

weight_of_iron:
  name: Weight of Iron
  text: "Bashes add {from_defence} of your defence to your attack."
  brief: defence adds to your bashes
  owner: warden
  tags: [single, sturdy, piece]
  mods: {from_defence: 450%}

thrown_shield:
  name: Thrown Shield
  text: "+{bonus} damage, and the shield glances on into another enemy."
  brief: more damage; shield bounces
  owner: warden
  tags: [crowd, dense, piece]
  mods: {bonus: 40%, bounces: 1}

return_flight:
  name: Return Flight
  text: "The shield hits again on its way back. -{penalty} damage."
  brief: shield hits again, but each is weaker
  owner: warden
  needs: [thrown_shield]
  tags: [single, boss, late]
  mods: {shots: 1, penalty: 20%}

ground_shaker:
  name: Ground Shaker
  text: "Each bash shakes the target and its neighbours for {burst} more."
  brief: bashes shake neighbours too
  owner: warden
  tags: [crowd, dense, piece]
  mods: {burst: 40%}

hot_iron:
  name: Hot Iron
  text: "A critical bash burns for {power} of its damage each round, for {rounds} rounds. +{crit} crit chance, and {dealt} more damage to burning enemies."
  brief: more crits, and crits burn
  owner: warden
  tags: [single, boss, party]
  worth: 25%
  mods: {crit: 12%}
  triggers:
    - {at: crit, effects: [{do: status, status: burn, power: 12%, of: last_hit, rounds: 3}]}
  boosts:
    - {when: target.burn > 0, dealt: 25%}

thorns:
  name: Thorns
  text: "+{bonus} damage. Answers every blow on you with {power} of an Attack, and sends {thorns} of the blow back."
  brief: more damage; hit back when struck
  owner: warden
  tags: [crowd, boss, piece, early]
  worth: 20%
  mods: {bonus: 25%, thorns: 20%}
  triggers:
    - {at: struck, effects: [{do: strike, power: 40%}]}

briar_hedge:
  name: Briar Hedge
  text: "+{bonus} damage. Every blow on you also lashes a random enemy for {power} of an Attack."
  brief: more damage; lash out when struck
  owner: warden
  needs: [thorns]
  tags: [crowd, dense, late]
  worth: 14%
  mods: {bonus: 45%}
  triggers:
    - {at: struck, effects: [{do: strike, to: random_foe, power: 30%}]}

riposte:
  name: Riposte
  text: "+{bonus} damage. Answers each blocked blow with a further {power} of an Attack, and dents the attacker for {rounds} rounds: it takes {dented.taken} more, and has -{dented.defence} defence."
  brief: more damage; blocks strike and dent
  owner: warden
  tags: [boss, party, piece]
  worth: 18%
  mods: {bonus: 30%}
  triggers:
    - {at: block, effects: [{do: strike, power: 50%}, {do: status, status: dented, rounds: 2}]}

iron_bramble:
  name: Iron Bramble
  text: "Each bash throws {shards} barb for {shard_power} of the bash, at another enemy or a lone one. Each blocked blow adds {count} beat to the drum."
  brief: bashes throw barbs; blocks add beats
  owner: warden
  needs: [thorns, riposte]
  tags: [boss, drum, late]
  worth: 20%
  mods: {shards: 1, shard_power: 40%}
  triggers:
    - {at: block, effects: [{do: beats, count: 1}]}

layered_plate:
  name: Layered Plate
  text: "Start each battle with armour worth {power} of your HP. Bashes add {from_armour} of your armour to your attack."
  brief: starting armour; armour adds damage
  owner: warden
  tags: [sturdy, piece, early]
  worth: 20%
  mods: {from_armour: 100%}
  triggers:
    - {at: battle_start, effects: [{do: armour, power: 10%, of: max_hp}]}

ringing_plate:
  name: Ringing Plate
  text: "+{bonus} damage. Every fifth beat gives everyone armour worth {power} of their HP."
  brief: more damage; drum armours everyone
  owner: warden
  needs: [layered_plate]
  tags: [sturdy, drum, party]
  worth: 12%
  mods: {bonus: 30%}
  triggers:
    - {at: drum, effects: [{do: armour, to: allies, power: 5%, of: max_hp}]}

siege_shield:
  name: Siege Shield
  text: "Bashes add a further {from_defence} of your defence to your attack. -{speed} speed."
  brief: defence adds more damage, but slower
  owner: warden
  level: 10
  needs: [weight_of_iron]
  weight: 4
  tags: [single, boss, piece]
  mods: {from_defence: 900%, speed: -20%}

battering_ram:
  name: Battering Ram
  text: "One more bash in a row, and bashes drive on into the enemy behind. -{penalty} damage."
  brief: extra bash and pierce, but each weaker
  owner: warden
  needs: [siege_shield]
  tags: [crowd, boss, late]
  mods: {shots: 1, pierce: 1, penalty: 20%}

stone_facing:
  name: Stone Facing
  text: "+{defence} defence."
  brief: more defence
  owner: warden
  needs: [siege_shield]
  tags: [sturdy, boss, late]
  worth: 10%
  mods: {defence: 25%}

walking_fortress:
  name: Walking Fortress
  text: "Bashes add a further {from_defence} of your defence to your attack, and you take {taken} less."
  brief: harder bashes, less damage taken
  owner: warden
  needs: [battering_ram, stone_facing]
  tags: [single, sturdy, boss, late]
  worth: 6%
  mods: {from_defence: 900%, taken: -8%}
