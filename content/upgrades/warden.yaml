heavy_rim:
  name: Heavy Rim
  text: "+{bonus} damage."
  brief: more damage
  owner: warden
  rarity: common
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 100%}

iron_bands:
  name: Iron Bands
  text: "+{bonus} damage and +{defence} defence."
  brief: more damage and defence
  owner: warden
  rarity: common
  repeatable: true
  tags: [single, sturdy, long]
  mods: {bonus: 70%, defence: 15%}

weight_of_iron:
  name: Weight of Iron
  text: "Bashes add {from_defence} of your defence to your attack."
  brief: defence adds to your bashes
  owner: warden
  rarity: common
  tags: [single, sturdy, piece]
  mods: {from_defence: 450%}

thrown_shield:
  name: Thrown Shield
  text: "+{bonus} damage, and the shield glances on into another enemy."
  brief: more damage; shield bounces
  owner: warden
  rarity: common
  tags: [crowd, dense, piece]
  mods: {bonus: 70%, bounces: 1}

return_flight:
  name: Return Flight
  text: "The shield hits again on its way back. -{penalty} damage."
  brief: shield hits again, but each weaker
  owner: warden
  rarity: rare
  needs: [thrown_shield]
  tags: [single, boss, late]
  mods: {shots: 1, penalty: 20%}

ground_shaker:
  name: Ground Shaker
  text: "Each bash shakes the target and its neighbours for {burst} more."
  brief: bashes shake neighbours too
  owner: warden
  rarity: common
  tags: [crowd, dense, piece]
  mods: {burst: 40%}

hot_iron:
  name: Hot Iron
  text: "A critical bash burns for {power} of its damage each round, for {rounds} rounds. +{crit} crit chance, and {dealt} more damage to burning enemies."
  brief: more crits, and crits burn
  owner: warden
  rarity: common
  build: breacher
  tags: [single, boss, party]
  worth: 30%
  mods: {crit: 25%}
  triggers:
    - {at: crit, effects: [{do: status, status: burn, power: 25%, of: last_hit, rounds: 3}]}
  boosts:
    - {when: target.burn > 0, dealt: 45%}

thorns:
  name: Thorns
  text: "+{bonus} damage. Answers every blow on you with {power} of an Attack, and sends {thorns} of the blow back."
  brief: more damage; hit back when struck
  owner: warden
  rarity: common
  build: briar
  tags: [crowd, boss, piece, early]
  worth: 12%
  mods: {bonus: 25%, thorns: 20%}
  triggers:
    - {at: struck, effects: [{do: strike, power: 40%}]}

briar_hedge:
  name: Briar Hedge
  text: "+{bonus} damage. Every blow on you also lashes a random enemy for {power} of an Attack."
  brief: more damage; lash out when struck
  owner: warden
  rarity: common
  build: briar
  needs: [thorns]
  tags: [crowd, dense, late]
  worth: 8%
  mods: {bonus: 45%}
  triggers:
    - {at: struck, effects: [{do: strike, to: random_foe, power: 30%}]}

riposte:
  name: Riposte
  text: "+{bonus} damage. Answers each blocked blow with a further {power} of an Attack, and dents the attacker for {rounds} rounds: it takes {dented.taken} more, and has -{dented.defence} defence."
  brief: more damage; blocks strike and dent
  owner: warden
  rarity: common
  build: counterblow
  tags: [boss, party, piece]
  worth: 6%
  mods: {bonus: 30%}
  triggers:
    - {at: block, effects: [{do: strike, power: 50%}, {do: status, status: dented, rounds: 2}]}

iron_bramble:
  name: Iron Bramble
  text: "Each bash throws {shards} barb for {shard_power} of the bash, at another enemy or a lone one. Each blocked blow adds {count} beat to the drum."
  brief: bashes throw barbs; blocks add beats
  owner: warden
  rarity: legendary
  build: counterblow
  needs: [thorns, riposte]
  tags: [boss, drum, late]
  mods: {shards: 1, shard_power: 40%}
  triggers:
    - {at: block, effects: [{do: beats, count: 1}]}

layered_plate:
  name: Layered Plate
  text: "Start each battle with armour worth {power} of your HP. Bashes add {from_armour} of your armour to your attack."
  brief: starting armour; armour adds damage
  owner: warden
  rarity: common
  build: ironclad
  tags: [sturdy, piece, early]
  worth: 14%
  mods: {from_armour: 100%}
  triggers:
    - {at: battle_start, effects: [{do: armour, power: 10%, of: max_hp}]}

ringing_plate:
  name: Ringing Plate
  text: "+{bonus} damage. Every fifth beat gives everyone armour worth {power} of their HP."
  brief: more damage; drum armours everyone
  owner: warden
  rarity: common
  build: ironclad
  needs: [layered_plate]
  tags: [sturdy, drum, party]
  worth: 17%
  mods: {bonus: 30%}
  triggers:
    - {at: drum, effects: [{do: armour, to: allies, power: 5%, of: max_hp}]}

siege_shield:
  name: Siege Shield
  text: "Bashes add a further {from_defence} of your defence to your attack. -{speed} speed."
  brief: defence adds more damage, but slower
  owner: warden
  rarity: rare
  build: breacher
  level: 10
  needs: [weight_of_iron]
  weight: 4
  tags: [single, boss, piece]
  worth: -11%
  mods: {from_defence: 900%, speed: -10%}

battering_ram:
  name: Battering Ram
  text: "One more bash in a row, and bashes drive on into the enemy behind. -{penalty} damage."
  brief: extra bash and pierce; each weaker
  owner: warden
  rarity: rare
  build: breacher
  needs: [siege_shield]
  tags: [crowd, boss, late]
  worth: 10%
  mods: {shots: 1, pierce: 1, penalty: 20%}

stone_facing:
  name: Stone Facing
  text: "+{defence} defence."
  brief: more defence
  owner: warden
  rarity: common
  build: ironclad
  needs: [siege_shield]
  tags: [sturdy, boss, late]
  worth: 18%
  mods: {defence: 25%}

walking_fortress:
  name: Walking Fortress
  text: "Bashes add a further {from_defence} of your defence to your attack, and you take {taken} less."
  brief: harder bashes, less damage taken
  owner: warden
  rarity: legendary
  build: ironclad
  needs: [battering_ram, stone_facing]
  tags: [single, sturdy, boss, late]
  worth: -7%
  mods: {from_defence: 900%, taken: -8%}

long_grudge:
  name: Long Grudge
  text: "Each blow on you makes your next Attack deal {grudging.attack_damage} more, up to {grudging.max_stacks} times over."
  brief: blows on you feed your next Attack
  owner: warden
  rarity: common
  build: briar
  tags: [crowd, single, piece]
  worth: 22%
  triggers:
    - {at: struck, effects: [{do: status, to: self, status: grudging}]}

barbed_grip:
  name: Barbed Grip
  text: "You deal {dealt} more, and a further {dealt2} under {when2} HP. Each skill costs {power} of your HP, while you have over {when}."
  brief: far more damage, but skills cost HP
  owner: warden
  rarity: common
  build: briar
  tags: [single, boss]
  worth: -19%
  mods: {dealt: 85%}
  triggers:
    - {at: skill, when: self.hp > 10%, effects: [{do: recoil, power: 2%, of: max_hp}]}
  boosts:
    - {when: self.hp < 50%, dealt: 35%}

heart_of_briar:
  name: Heart of Briar
  text: "Each blow on you lashes every enemy for {power} of an Attack. You take {taken} less, and taunt in every round that you start above {when} HP."
  brief: always taunt; blows lash all enemies
  owner: warden
  rarity: legendary
  build: briar
  tags: [crowd, dense, sturdy, late]
  worth: 84%
  mods: {taken: -15%}
  triggers:
    - {at: struck, effects: [{do: strike, to: foes, power: 45%}]}
    - {at: round_start, when: [self.hp > 50%, self.allies > 0], effects: [{do: status, to: self, status: taunting, rounds: 1}]}

coiled_arm:
  name: Coiled Arm
  text: "Choose Guard, and you deal {coiled.dealt} more until the end of the next round. All your damage is {dealt} less."
  brief: Guard, then hit far harder
  owner: warden
  rarity: common
  build: counterblow
  tags: [single, boss, piece]
  worth: 52%
  mods: {dealt: -10%}
  triggers:
    - {at: guard, effects: [{do: status, to: self, status: coiled, rounds: 2}]}

knock_on_the_shield:
  name: Knock on the Shield
  text: "Choosing Guard adds {count} beats and {count2} MP, and bashes your target for {power} of an Attack."
  brief: Guard bashes, and adds beats and MP
  owner: warden
  rarity: rare
  build: counterblow
  tags: [drum, sturdy, early]
  worth: 67%
  triggers:
    - {at: guard, effects: [{do: beats, count: 2}, {do: mp, count: 1}, {do: strike, power: 30%}]}

anvil_stance:
  name: Anvil Stance
  text: "In the round after you choose Guard, you block {anvil_set.power} whatever you do. Answers each blocked blow with a further {power} of an Attack."
  brief: Guard lingers; blocks hit back hard
  owner: warden
  rarity: legendary
  build: counterblow
  tags: [sturdy, boss, late]
  worth: 42%
  triggers:
    - {at: guard, effects: [{do: status, to: self, status: anvil_set, rounds: 2}]}
    - {at: block, effects: [{do: strike, power: 80%}]}

granite_slab:
  name: Granite Slab
  text: "Your Attack deals {attack_damage} more, and gives armour worth {power} of your HP. Your skills deal {skill_damage} less."
  brief: big armoured Attacks, weak skills
  owner: warden
  rarity: common
  build: ironclad
  tags: [single, sturdy, long]
  worth: -10%
  mods: {attack_damage: 170%, skill_damage: -30%}
  triggers:
    - {at: attack, effects: [{do: armour, power: 1.5%, of: max_hp}]}

iron_reserve:
  name: Iron Reserve
  text: "End a round with {when} MP or more to gain armour worth {power} of your HP. You deal {dealt} more while you have armour."
  brief: unspent MP gives armour and damage
  owner: warden
  rarity: rare
  build: ironclad
  tags: [sturdy, long, piece]
  worth: 46%
  triggers:
    - {at: round_end, when: self.mp >= 4, effects: [{do: armour, power: 2%, of: max_hp}]}
  boosts:
    - {when: self.armour > 0, dealt: 30%}

living_rampart:
  name: Living Rampart
  text: "Start battles with armour worth {power} of your HP. Bashes add {from_armour} of armour to attack. Your armour is +{armour_gain}, your healing -{healing}."
  brief: huge armour that hits; weak heals
  owner: warden
  rarity: legendary
  build: ironclad
  tags: [sturdy, boss, late]
  worth: 59%
  mods: {from_armour: 120%, armour_gain: 50%, healing: -40%}
  triggers:
    - {at: battle_start, effects: [{do: armour, power: 14%, of: max_hp}]}

foot_in_the_door:
  name: Foot in the Door
  text: "You deal {dealt} more to an enemy that has warned of a move. Breaking one gives {count} beats, {count2} MP and armour worth {power} of your HP."
  brief: breaks give beats, MP and armour
  owner: warden
  rarity: rare
  build: breacher
  useless_in: [duel]
  tags: [boss, drum, sturdy]
  worth: 59%
  triggers:
    - {at: break, effects: [{do: beats, count: 4}, {do: mp, count: 3}, {do: armour, power: 8%, of: max_hp}]}
  boosts:
    - {when: target.warnings > 0, dealt: 50%}

burnished_face:
  name: Burnished Face
  text: "Your Attack dazzles the target for {rounds} rounds, for Shield Slam. Skills deal {skill_damage} more. A miss adds {count} beat, so the drum holds."
  brief: Attacks dazzle; misses add a beat
  owner: warden
  rarity: common
  build: breacher
  skills: [shield_slam]
  tags: [single, drum, piece]
  worth: -18%
  mods: {skill_damage: 70%}
  triggers:
    - {at: attack, effects: [{do: status, status: dazzled, rounds: 4}]}
    - {at: miss, effects: [{do: beats, count: 1}]}

shoulder_charge:
  name: Shoulder Charge
  text: "Your Crash deals {crash_damage} more, stuns the target, and gives armour worth {power} of your HP."
  brief: Crash hits harder, stuns and armours
  owner: warden
  rarity: rare
  build: breacher
  tags: [single, boss, drum]
  worth: 20%
  mods: {crash_damage: 80%}
  triggers:
    - {at: crash, effects: [{do: status, status: stunned, rounds: 1}, {do: armour, power: 6%, of: max_hp}]}

down_come_the_walls:
  name: Down Come the Walls
  text: "Skills deal {skill_damage} more and add {count} beat. Attacks deal {attack_damage} less. Breaking a move strikes every enemy for {power} of an Attack."
  brief: skills add beats; breaks hit all
  owner: warden
  rarity: legendary
  build: breacher
  useless_in: [duel]
  tags: [boss, crowd, drum, late]
  worth: 22%
  mods: {skill_damage: 55%, attack_damage: -30%}
  triggers:
    - {at: skill, effects: [{do: beats, count: 1}]}
    - {at: break, effects: [{do: strike, to: foes, power: 600%}]}
