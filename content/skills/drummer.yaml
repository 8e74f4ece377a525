mighty_boom:
  name: Mighty Boom
  text: "Booms for {power} of an Attack, and the target loses its move."
  brief: spends beats to stun an enemy
  owner: drummer
  kind: attack
  school: sound
  cost: 0
  beats: 3
  worth: 3%
  effects:
    - {do: strike, power: 80%}
    - {do: status, status: ringing, rounds: 1}

storm_roll:
  name: Storm Roll
  text: "Strikes for {power} of an Attack, and adds {count} more beat to your drum."
  brief: a strike that adds a beat
  owner: drummer
  kind: attack
  school: storm
  cost: 4
  worth: 1%
  effects:
    - {do: strike, power: 260%}
    - {do: beats, count: 1}

keep_time:
  name: Keep Time
  text: "Takes {power} off this round's blows on you, and lends everyone {count} beats."
  brief: blocks, and lends everyone beats
  owner: drummer
  kind: defence
  school: sound
  cost: 3
  worth: -23%
  effects:
    - {do: guard, power: 65%}
    - {do: beats, to: allies, count: 2}

heartbeat:
  name: Heartbeat
  text: "Heals whoever needs it most for {power} of their HP, then everyone for {power2}, and adds {count} beat."
  brief: heals everyone, once a battle
  owner: drummer
  kind: support
  school: nature
  cost: 2
  uses: 1
  effects:
    - {do: heal, power: 14%, of: max_hp}
    - {do: heal, to: allies, power: 5%, of: max_hp}
    - {do: beats, count: 1}

count_in:
  name: Count In
  text: "Strikes for {power} of an Attack, and adds {count} more beat to everyone's drum."
  brief: a strike that lends everyone a beat
  owner: drummer
  kind: attack
  school: physical
  cost: 3
  level: 3
  effects:
    - {do: strike, power: 210%}
    - {do: beats, to: allies, count: 1}

war_chant:
  name: War Chant
  text: "Strikes for {power} of an Attack. Everyone deals {empowered.dealt} more for {rounds} rounds."
  brief: everyone hits harder for a while
  owner: drummer
  kind: support
  school: sound
  cost: 3
  level: 7
  worth: 4%
  effects:
    - {do: strike, power: 140%}
    - {do: status, to: allies, status: empowered, rounds: 4}

reveille:
  name: Reveille
  text: "Raises a fallen ally with {power} of their HP, and heals everyone for {power2}."
  brief: raises the fallen, and heals all
  owner: drummer
  kind: support
  school: holy
  cost: 4
  level: 10
  realm: 1
  uses: 1
  worth: -5%
  effects:
    - {do: revive, power: 25%, of: max_hp}
    - {do: heal, to: allies, power: 14%, of: max_hp}

wall_of_sound:
  name: Wall of Sound
  text: "Takes {power} off this round's blows, for everyone."
  brief: spends a beat to shield everyone
  owner: drummer
  kind: defence
  school: sound
  cost: 1
  level: 15
  beats: 1
  worth: -9%
  effects:
    - {do: guard, to: allies, power: 80%}

grand_finale:
  name: Grand Finale
  text: "Strikes for {power} of an Attack, and {power2} more for each of up to {up_to} beats. Your drum stops, and each ally gains {count} beats."
  brief: spends the drum, and hands it on
  owner: drummer
  kind: attack
  school: fire
  cost: 5
  level: 20
  realm: 2
  worth: -4%
  effects:
    - {do: strike, power: 230%}
    - {do: strike, power: 30%, per: self.drum, up_to: 10}
    - {do: hush, to: self}
    - {do: beats, to: other_allies, count: 3}
