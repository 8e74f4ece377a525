# Given by events, for the rest of the expedition.

whetted:
  name: Whetted
  icon: 🗡️
  text: "Deals {dealt} more for each stack."
  max_stacks: 2
  mods: {dealt: 10%}

weathered:
  name: Weathered
  icon: 🗻
  text: "Takes {taken} less damage for each stack."
  max_stacks: 2
  mods: {taken: -8%}

well_fed:
  name: Well Fed
  icon: 🍖
  text: "+{max_hp} max HP for each stack."
  max_stacks: 2
  mods: {max_hp: 10%}

light_footed:
  name: Light-Footed
  icon: 🪶
  text: "+{speed} speed and +{dodge} dodge for each stack."
  max_stacks: 2
  mods: {speed: 20%, dodge: 6%}

owl_eyed:
  name: Owl-Eyed
  icon: 🦉
  text: "+{crit} crit chance and +{hit} to hit for each stack."
  max_stacks: 2
  mods: {crit: 10%, hit: 2%}

war_song:
  name: War Song
  icon: 🎶
  text: "Starts each battle with {count} beats on the drum."
  triggers: [{at: battle_start, effects: [{do: beats, count: 2}]}]

clear_headed:
  name: Clear-Headed
  icon: 💡
  text: "Starts each battle with {count} more MP and {count2} more card."
  triggers: [{at: battle_start, effects: [{do: mp, count: 3}, {do: draw, count: 1}]}]

watched_over:
  name: Watched Over
  icon: 😇
  text: "Starts each battle with {power} of max HP as armour."
  triggers: [{at: battle_start, effects: [{do: armour, power: 6%, of: max_hp}]}]

rattled:
  name: Rattled
  icon: 😰
  text: "Deals {dealt} less for each stack."
  harmful: true
  max_stacks: 2
  mods: {dealt: -6%}

ill_starred:
  name: Ill-Starred
  icon: 🌘
  text: "Takes {taken} more damage for each stack."
  harmful: true
  max_stacks: 2
  mods: {taken: 7%}

footsore:
  name: Footsore
  icon: 🦶
  text: "-{speed} speed and -{dodge} dodge for each stack."
  harmful: true
  max_stacks: 2
  mods: {speed: -25%, dodge: -3%}

muddled:
  name: Muddled
  icon: 😵
  text: "Starts each battle with {count} less MP, and Hurry costs {hurry_cost} more."
  harmful: true
  mods: {hurry_cost: 1}
  triggers: [{at: battle_start, effects: [{do: mp, count: -2}]}]
