greedy_dragon:
  name: Greedy Dragon
  icon: 🐉
  text: "Deal {dealt} more, but regain {mp_regen} less MP each round."
  brief: Far more damage, but less MP
  rarity: legendary
  tags: [boss, single]
  worth: -23%
  mods: {dealt: 60%, mp_regen: -1}

phoenix_chick:
  name: Phoenix Chick
  icon: 🐣
  text: "When you first fall in a battle, a fallen hero (you, if no other) rises with {power} HP."
  brief: Rise again once in each battle
  rarity: legendary
  tags: [sturdy, boss]
  worth: 51%
  curse: loud_heart
  triggers:
    - {at: death, once: true, effects: [{do: revive, power: 80%, of: max_hp}]}

hunters_moon:
  name: Hunter's Moon
  icon: 🌕
  text: "The moon is full on the last of every {every} rounds. In that round, deal {moon_full.dealt} more."
  brief: Huge damage when the moon is full
  rarity: legendary
  tags: [party, boss]
  party: true
  worth: 25%
  triggers:
    - {at: round_start, every: 4, effects: [{do: status, to: self, status: moon_full, rounds: 1}]}

slow_oak:
  name: Slow Oak
  icon: 🌳
  text: "Deal {dealt} less, but gain {oak_rings.dealt} damage at each round's end, up to {oak_rings.max_stacks} times a battle."
  brief: Start weak, and grow every round
  rarity: legendary
  tags: [long, boss, late]
  worth: 89%
  mods: {dealt: -24%}
  triggers:
    - {at: round_end, when: self.oak_rings < 10, effects: [{do: status, to: self, status: oak_rings}]}

first_drums_heart:
  name: Heart of the First Drum
  icon: 💓
  text: "Start each battle with {count} beats on your drum."
  brief: An early drum
  rarity: rare
  tags: [party, drum]
  party: true
  worth: 23%
  triggers:
    - {at: battle_start, effects: [{do: beats, count: 2}]}

falling_star:
  name: Falling Star
  icon: ☄️
  text: "A Crash also spends all your MP, to strike again for {power} of an Attack for each point."
  brief: Crashes turn all your MP to damage
  rarity: legendary
  tags: [drum, boss, single]
  curse: stage_fright
  worth: 26%
  triggers:
    - {at: crash, effects: [{do: strike, power: 185%, per: self.mp}, {do: mp, count: -99}]}
