heavy_rim:
  name: Heavy Rim
  text: "+{bonus} damage."
  brief: more damage
  owner: warden
  rarity: common
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 17%}

iron_bands:
  name: Iron Bands
  text: "+{defence} defence."
  brief: more defence
  owner: warden
  rarity: common
  repeatable: true
  tags: [sturdy, long]
  worth: 10%
  mods: {defence: 20%}

weight_of_iron:
  name: Weight of Iron
  text: "Bashes add {from_defence} of your defence to your attack."
  brief: defence adds to your bashes
  owner: warden
  rarity: common
  tags: [single, sturdy, piece]
  worth: 3%
  mods: {from_defence: 280%}

thrown_shield:
  name: Thrown Shield
  text: Your bashes glance on into another enemy.
  brief: the shield bounces
  owner: warden
  rarity: common
  tags: [crowd, dense, piece]
  useless_in: [one_foe]
  worth: 11%
  mods: {bounces: 1}

return_flight:
  name: Return Flight
  text: "The shield hits again on its way back. Each hit deals {penalty} less."
  brief: shield hits again, but each weaker
  owner: warden
  rarity: rare
  needs: [thrown_shield]
  tags: [single, boss, late]
  mods: {shots: 1, penalty: 32%}

ground_shaker:
  name: Ground Shaker
  text: "Each bash shakes the target and its neighbours for {burst} more."
  brief: bashes shake neighbours too
  owner: warden
  rarity: common
  tags: [crowd, dense, piece]
  worth: 4%
  mods: {burst: 8%}

hot_iron:
  name: Hot Iron
  text: "Your hits burn for {power} of their damage each round, for {rounds} rounds."
  brief: hits burn
  owner: warden
  rarity: common
  build: breacher
  tags: [single, boss, party]
  worth: 24%
  triggers:
    - {at: hit, effects: [{do: status, status: burn, power: 15%, of: last_hit, rounds: 2}]}

thorns:
  name: Thorns
  text: "Answer every blow on you with {power} of an Attack."
  brief: hit back when struck
  owner: warden
  rarity: common
  build: briar
  tags: [crowd, boss, piece, early]
  worth: 19%
  triggers:
    - {at: struck, effects: [{do: strike, power: 50%}]}

briar_hedge:
  name: Briar Hedge
  text: "Every blow on you lashes all enemies for {power} of an Attack."
  brief: blows on you lash all enemies
  owner: warden
  rarity: common
  build: briar
  needs: [thorns]
  tags: [crowd, dense, late]
  worth: 13%
  triggers:
    - {at: struck, effects: [{do: strike, to: foes, power: 12%}]}

riposte:
  name: Riposte
  text: "Answer each blow that you Guard with a further {power} of an Attack."
  brief: a Guard hits back hard
  owner: warden
  rarity: common
  build: counterblow
  tags: [boss, party, piece]
  worth: 14%
  triggers:
    - {at: block, effects: [{do: strike, power: 80%}]}

iron_bramble:
  name: Iron Bramble
  text: "Each blow that you Guard strikes every enemy for {power} of an Attack."
  brief: a Guard hits every enemy
  owner: warden
  rarity: legendary
  build: counterblow
  needs: [thorns, riposte]
  tags: [boss, crowd, late]
  worth: 18%
  triggers:
    - {at: block, effects: [{do: strike, to: foes, power: 140%}]}

layered_plate:
  name: Layered Plate
  text: "Start each battle with armour worth {power} of your HP."
  brief: starting armour
  owner: warden
  rarity: common
  build: ironclad
  tags: [sturdy, piece, early]
  worth: 20%
  triggers:
    - {at: battle_start, effects: [{do: armour, power: 20%, of: max_hp}]}

ringing_plate:
  name: Ringing Plate
  text: "Every fifth beat gives everyone armour worth {power} of their HP."
  brief: the drum armours everyone
  owner: warden
  rarity: common
  build: ironclad
  needs: [layered_plate]
  tags: [sturdy, drum, party]
  worth: 13%
  triggers:
    - {at: drum, effects: [{do: armour, to: allies, power: 6%, of: max_hp}]}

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
  worth: -5%
  mods: {from_defence: 380%, speed: -10%}

battering_ram:
  name: Battering Ram
  text: Your bashes drive on into the enemy behind.
  brief: bashes pierce
  owner: warden
  rarity: common
  build: breacher
  needs: [siege_shield]
  tags: [crowd, boss, late]
  useless_in: [one_foe]
  mods: {pierce: 1}

stone_facing:
  name: Stone Facing
  text: "The armour that you give or gain is {armour_gain} thicker."
  brief: thicker armour
  owner: warden
  rarity: common
  build: ironclad
  needs: [siege_shield]
  tags: [sturdy, boss, late]
  worth: 24%
  mods: {armour_gain: 40%}

walking_fortress:
  name: Walking Fortress
  text: "You take {taken} less."
  brief: far less damage taken
  owner: warden
  rarity: legendary
  build: ironclad
  needs: [battering_ram, stone_facing]
  tags: [single, sturdy, boss, late]
  worth: 18%
  mods: {taken: -25%}

long_grudge:
  name: Long Grudge
  text: "Each blow on you makes your next Attack deal {grudging.attack_damage} more, up to {grudging.max_stacks} times over."
  brief: blows on you feed your next Attack
  owner: warden
  rarity: common
  build: briar
  tags: [crowd, single, piece]
  worth: 19%
  triggers:
    - {at: struck, effects: [{do: status, to: self, status: grudging}]}

barbed_grip:
  name: Barbed Grip
  text: "Deal {dealt} more, but each skill costs {power} of the HP that you have."
  brief: more damage, but skills cost HP
  owner: warden
  rarity: common
  build: briar
  tags: [single, boss]
  worth: -12%
  mods: {dealt: 40%}
  triggers:
    - {at: skill, effects: [{do: recoil, power: 3%, of: max_hp, per: self.hp}]}

heart_of_briar:
  name: Heart of Briar
  text: "Every second blow on you adds {count} beat to your drum."
  brief: blows on you add beats
  owner: warden
  rarity: legendary
  build: briar
  tags: [crowd, drum, late]
  worth: 13%
  triggers:
    - {at: struck, every: 2, effects: [{do: beats, count: 1}]}

coiled_arm:
  name: Coiled Arm
  text: "After you Guard, deal {coiled.dealt} more until the end of the next round."
  brief: Guard, then hit far harder
  owner: warden
  rarity: common
  build: counterblow
  tags: [single, boss, piece]
  worth: 25%
  triggers:
    - {at: guard, effects: [{do: status, to: self, status: coiled, rounds: 2}]}

knock_on_the_shield:
  name: Knock on the Shield
  text: A Guard adds a beat to your drum.
  brief: a Guard adds a beat
  owner: warden
  rarity: rare
  build: counterblow
  tags: [drum, sturdy, early]
  worth: 34%
  triggers:
    - {at: guard, effects: [{do: beats, count: 1}]}

anvil_stance:
  name: Anvil Stance
  text: "In the round after you Guard, you block {anvil_set.power} whatever you do."
  brief: a Guard lingers for a round
  owner: warden
  rarity: legendary
  build: counterblow
  tags: [sturdy, boss, late]
  worth: 8%
  triggers:
    - {at: guard, effects: [{do: status, to: self, status: anvil_set, rounds: 2}]}

granite_slab:
  name: Granite Slab
  text: "Your Attack gives you armour worth {power} of your HP."
  brief: Attacks give armour
  owner: warden
  rarity: common
  build: ironclad
  tags: [single, sturdy, long]
  worth: 16%
  triggers:
    - {at: attack, effects: [{do: armour, power: 3%, of: max_hp}]}

iron_reserve:
  name: Iron Reserve
  text: "End a round with {when} MP or more to gain armour worth {power} of your HP."
  brief: unspent MP gives armour
  owner: warden
  rarity: rare
  build: ironclad
  tags: [sturdy, long, piece]
  worth: 16%
  triggers:
    - {at: round_end, when: self.mp >= 3, effects: [{do: armour, power: 2%, of: max_hp}]}

living_rampart:
  name: Living Rampart
  text: "Deal {dealt} more while you have armour."
  brief: far more damage while armoured
  owner: warden
  rarity: legendary
  build: ironclad
  tags: [sturdy, boss, late]
  worth: 13%
  boosts:
    - {when: self.armour > 0, dealt: 160%}

foot_in_the_door:
  name: Foot in the Door
  text: "Deal {dealt} more to an enemy that has warned of a move."
  brief: punish warned moves
  owner: warden
  rarity: rare
  build: breacher
  useless_in: [duel]
  tags: [boss, single]
  worth: 14%
  boosts:
    - {when: target.warnings > 0, dealt: 70%}

burnished_face:
  name: Burnished Face
  text: "Your Attack dazzles its target, which takes {dazzled.taken} more in the next round."
  brief: Attacks set up the next hit
  owner: warden
  rarity: common
  build: breacher
  tags: [single, piece]
  worth: 13%
  triggers:
    - {at: attack, effects: [{do: status, status: dazzled, rounds: 2}]}

shoulder_charge:
  name: Shoulder Charge
  text: Your Crash makes its target lose its move.
  brief: a Crash stuns
  owner: warden
  rarity: common
  build: breacher
  tags: [single, boss, drum]
  worth: 7%
  triggers:
    - {at: crash, effects: [{do: status, status: stunned, rounds: 1}]}

down_come_the_walls:
  name: Down Come the Walls
  text: "Breaking a move strikes every enemy for {power} of an Attack."
  brief: breaks hit every enemy
  owner: warden
  rarity: legendary
  build: breacher
  useless_in: [duel]
  tags: [boss, crowd, late]
  worth: 23%
  triggers:
    - {at: break, effects: [{do: strike, to: foes, power: 430%}]}
