# Gear outside the sets, found only on expeditions. Each gives up what its zone's set piece has, for a speciality.

hares_foot_boots:
  name: Hare's-Foot Boots
  icon: 🐇
  text: Too thin to stop a thorn, and too quick to meet many.
  type: gear
  slot: boots
  quality: common
  level: 1
  price: 34
  points: {speed: 5}
  rule:
    text: "+{hare_start.dodge} dodge for the first {rounds} rounds of each battle."
    triggers:
      - {at: battle_start, effects: [{do: status, to: self, status: hare_start, rounds: 2}]}

slag_maul:
  name: Slag Maul
  icon: 🔨
  text: It arrives late, and nobody complains twice.
  type: gear
  slot: weapon
  quality: common
  level: 6
  price: 250
  points: {attack: 88, speed: -3}
  rule:
    text: "A Crash leaves slag on its target, which deals {power} of that damage each round for {rounds} rounds."
    triggers:
      - {at: crash, effects: [{do: status, status: clinging_slag, power: 12%, of: last_hit, rounds: 3}]}

eelskin_cloak:
  name: Eelskin Cloak
  icon: 🐍
  text: Blows slide off it, and so do handshakes.
  type: gear
  slot: armour
  quality: fine
  level: 10
  price: 400
  perks: {hp: 3%, dodge: 8%}
  rule:
    text: When you Guard, harmful statuses that tick or wear off slide off you.
    triggers:
      - {at: guard, effects: [{do: cleanse}]}

ferrymans_purse:
  name: Ferryman's Purse
  icon: 👛
  text: No help in a fight, but it is always heavier afterwards.
  type: gear
  slot: charm
  quality: fine
  level: 10
  price: 250
  perks: {gold: 15%}
  rule:
    text: "Your first kill in a battle pays the fare: every hero who stands heals {power} of their HP."
    triggers:
      - {at: kill, once: true, effects: [{do: heal, to: allies, power: 5%, of: max_hp}]}

hermits_hood:
  name: Hermit's Hood
  icon: 🧣
  text: It keeps out little but distraction.
  type: gear
  slot: helm
  quality: fine
  level: 16
  price: 480
  perks: {hp: 3%, xp: 15%}
  rule:
    text: "Gain {count} extra MP once every {every} rounds. Hurry costs {hurry_cost} less MP, though it is never free."
    mods: {hurry_cost: -1}
    triggers:
      - {at: round_start, every: 4, effects: [{do: mp, count: 1}]}

flawfinder:
  name: Flawfinder
  icon: 🧐
  text: Through this lens, everything already has a crack in it.
  type: gear
  slot: charm
  quality: mythic
  level: 20
  price: 560
  perks: {crit: 9%, hit: 1%}
  rule:
    text: "Your crits mark their target, which takes {marked.taken} more from everyone for {rounds} rounds."
    triggers:
      - {at: crit, effects: [{do: status, status: marked, rounds: 3}]}

afterimage_shoes:
  name: Afterimage Shoes
  icon: 👟
  text: They leave somebody behind to be hit instead.
  type: gear
  slot: boots
  quality: mythic
  level: 20
  price: 650
  perks: {speed: 20%, dodge: 6%}
  rule:
    text: "Once a battle, when a blow leaves you standing under {when} HP, you are invulnerable for {rounds} rounds, this one included."
    triggers:
      - at: struck
        once: true
        when: self.hp < 25%
        effects: [{do: status, to: self, status: invulnerable, rounds: 2}]

bell_tongue:
  name: Bell Tongue
  icon: 🔔
  text: Torn from the last great bell, and still hoping to ring something.
  type: gear
  slot: weapon
  quality: mythic
  level: 26
  price: 2500
  perks: {attack: 14%, crit: 10%}
  rule:
    text: "Each fifth beat tolls: every enemy is struck for {power} of an Attack, and deals {weakened.dealt} less with its next intent."
    triggers:
      - at: drum
        effects: [{do: strike, to: foes, power: 25%}, {do: status, to: foes, status: weakened, rounds: 2}]
