# The ladder above Hard. Each omen holds together with all those before it.

cold_ashes:
  name: Cold Ashes
  icon: 🌑
  order: 1
  reward: 10%
  text: "Rests heal {rest} less, and merchants ask {prices} more."
  road: {rest: -15%, prices: 30%}

last_words:
  name: Last Words
  icon: 🗯️
  order: 2
  reward: 10%
  text: "When an enemy falls, the others are Empowered for {rounds} rounds. Choose your moment to kill."
  enemies:
    triggers:
      - {at: death, effects: [{do: status, to: other_allies, status: empowered, rounds: 2}]}

old_debt:
  name: Old Debt
  icon: 📜
  order: 3
  reward: 10%
  text: Every hero sets out with a curse.
  curses: 1

dug_in:
  name: Dug In
  icon: 🏯
  order: 4
  reward: 10%
  text: "Each {every} rounds, an elite or a boss with no armour gains {power} of its HP as armour."
  ranks: [elite, boss]
  enemies:
    triggers:
      - {at: round_end, every: 4, when: self.armour == 0, effects: [{do: armour, power: 2.5%, of: own_max_hp}]}

ringing_ears:
  name: Ringing Ears
  icon: 👂
  order: 5
  reward: 10%
  text: "A Crash, or a drum that drops, takes {count} of your MP."
  heroes:
    triggers:
      - {at: crash, effects: [{do: mp, count: -2}]}
      - {at: drop, effects: [{do: mp, count: -2}]}

thick_hide:
  name: Stubborn Will
  icon: 🐏
  order: 6
  reward: 10%
  text: "A broken enemy lashes back for {power} of its attack, and heals {power2} of its HP."
  enemies:
    triggers:
      - {at: broken, effects: [{do: damage, power: 60%}, {do: heal, to: self, power: 3%, of: own_max_hp}]}

bitter_dregs:
  name: Bitter Dregs
  icon: 🍶
  order: 7
  reward: 10%
  text: "A potion leaves you Weakened for {rounds} rounds, and discards {count} cards."
  heroes:
    triggers:
      - {at: potion, effects: [{do: status, to: self, status: weakened, rounds: 4}, {do: discard, to: self, count: 2}]}

scent_of_blood:
  name: Scent of Blood
  icon: 🦈
  order: 8
  reward: 10%
  text: "Enemies deal {dealt} more to a hero who is under {when} HP."
  enemies:
    boosts:
      - {when: target.hp < 50%, dealt: 15%}

tired_arms:
  name: Tired Arms
  icon: 🥱
  order: 9
  reward: 10%
  text: "Each {every} times that you Guard, you are Dented for {rounds} rounds."
  heroes:
    triggers:
      - {at: guard, every: 3, effects: [{do: status, to: self, status: dented, rounds: 3}]}

long_night:
  name: The Long Night
  icon: 🌘
  order: 10
  reward: 10%
  text: "From round {when}, a boss is Empowered for good, and again each {every} rounds."
  ranks: [boss]
  enemies:
    triggers:
      - {at: round_start, when: battle.round >= 14, once: true, effects: [{do: status, to: self, status: empowered}]}
      - {at: round_start, when: battle.round > 14, every: 6, effects: [{do: status, to: self, status: empowered}]}
