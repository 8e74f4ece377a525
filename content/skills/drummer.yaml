mighty_boom:
  name: Mighty Boom
  text: "Both sticks at once for {power} of an Attack, at -{hit} to hit. On a ringing target, {power2} more and {count} more beat, which ends that. Counts {breaking} toward a break."
  owner: drummer
  kind: attack
  school: sound
  cost: 4
  hit: -15%
  breaking: 200%
  effects:
    - {do: strike, power: 320%}
    - {do: strike, power: 100%, when: target.ringing > 0}
    - {do: beats, count: 1, when: target.ringing > 0}
    - {do: clear, status: ringing}

storm_roll:
  name: Storm Roll
  text: "A steady roll of thunder for {power} of an Attack. Leaves the target ringing for {rounds} rounds, for Mighty Boom."
  owner: drummer
  kind: attack
  school: storm
  cost: 3
  effects:
    - {do: strike, power: 200%}
    - {do: status, status: ringing, rounds: 4}

keep_time:
  name: Keep Time
  text: "Takes {power} off this round's blows, draws {count} card, and adds {count2} beat to everyone's drum. For {rounds} rounds nobody's drum can be hushed, or drop for want of a hit. Ready again after {cooldown} rounds."
  owner: drummer
  kind: defence
  school: sound
  cost: 2
  cooldown: 6
  effects:
    - {do: guard, power: 75%}
    - {do: status, to: allies, status: steady, rounds: 2}
    - {do: draw, count: 1}
    - {do: beats, to: allies, count: 1}

heartbeat:
  name: Heartbeat
  text: "Heals whoever needs it most for {power} of their HP, then everyone for {power2}. Works {uses} times a battle."
  owner: drummer
  kind: support
  school: nature
  cost: 2
  uses: 2
  effects:
    - {do: heal, power: 16%, of: max_hp}
    - {do: heal, to: allies, power: 6%, of: max_hp}

count_in:
  name: Count In
  text: "Strikes for {power} of an Attack, and adds {count} more beat to everyone's drum."
  owner: drummer
  kind: attack
  school: physical
  cost: 2
  level: 3
  effects:
    - {do: strike, power: 90%}
    - {do: beats, to: allies, count: 1}

war_chant:
  name: War Chant
  text: "Strikes for {power} of an Attack. Everyone deals {empowered.dealt} more for {rounds} rounds. Ready again after {cooldown} rounds."
  owner: drummer
  kind: support
  school: sound
  cost: 3
  level: 7
  cooldown: 3
  effects:
    - {do: strike, power: 100%}
    - {do: status, to: allies, status: empowered, rounds: 4}

reveille:
  name: Reveille
  text: "Raises a fallen ally with {power} of their HP. Everyone sheds passing ailments, and heals {power2} of their HP each round for {rounds} rounds. Works once a battle."
  owner: drummer
  kind: support
  school: holy
  cost: 4
  level: 10
  realm: 1
  uses: 1
  effects:
    - {do: revive, power: 25%, of: max_hp}
    - {do: cleanse, to: allies}
    - {do: status, to: allies, status: regrowth, power: 6%, of: max_hp, rounds: 3}

wall_of_sound:
  name: Wall of Sound
  text: "Everyone Guards for {power} off this round's blows, whatever else they do, and you add {count} beat. Ready again after {cooldown} rounds."
  owner: drummer
  kind: defence
  school: sound
  cost: 3
  level: 15
  cooldown: 3
  effects:
    - {do: guard, to: allies, power: 60%}
    - {do: beats, count: 1}

grand_finale:
  name: Grand Finale
  text: "Strikes for {power} of an Attack, and {power2} more for each of up to {up_to} beats, all doubled by the drum. Your count drops, and each ally gains {count} beats. Ready again after {cooldown} rounds."
  owner: drummer
  kind: attack
  school: fire
  cost: 5
  level: 20
  realm: 2
  cooldown: 4
  breaking: 300%
  effects:
    - {do: strike, power: 200%}
    - {do: strike, power: 75%, per: self.drum, up_to: 10}
    - {do: hush, to: self}
    - {do: beats, to: other_allies, count: 3}
