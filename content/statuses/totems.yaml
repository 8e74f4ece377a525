# Given by totems, curses and the rules of relics.

tortoise_poise:
  name: Tortoise's Poise
  icon: 🐢
  text: "Deals {dealt} more."
  worth: 150%
  mods: {dealt: 50%}

dove_favour:
  name: Dove's Favour
  icon: 🕊️
  text: "Deals {dealt} more."
  worth: 80%
  mods: {dealt: 55%}

frog_footprint:
  name: Footprint
  icon: 🐾
  text: The Leaping Frog adds no damage against it.
  harmful: true

lantern_glow:
  name: Lantern Glow
  icon: 🏮
  text: "Deals {dealt} more for each stack, until a blow is not blocked."
  worth: 30%
  max_stacks: 4
  mods: {dealt: 14%}

horse_gallop:
  name: Gallop
  icon: 🐎
  text: "Deals {dealt} more for each stack. Ends after an Attack or a Guard."
  worth: 45%
  max_stacks: 3
  mods: {dealt: 14%}

tankard_courage:
  name: Bottled Courage
  icon: 🍺
  text: "Deals {dealt} more for each stack."
  worth: 55%
  max_stacks: 2
  mods: {dealt: 25%}

moon_full:
  name: Full Moon
  icon: 🌕
  text: "Deals {dealt} more. Now is the time for the big skill."
  worth: 220%
  mods: {dealt: 100%}

oak_rings:
  name: Growth Rings
  icon: 🌳
  text: "Deals {dealt} more for each stack."
  worth: 20%
  max_stacks: 10
  mods: {dealt: 9%}

tender_bruise:
  name: Tender
  icon: 🍑
  text: "Takes {taken} more damage for each stack. A Guard ends it."
  worth: 6%
  harmful: true
  max_stacks: 5
  mods: {taken: 4%}

feud_fury:
  name: Out for Blood
  icon: 😤
  text: "Deals {dealt} more."
  worth: 60%
  mods: {dealt: 50%}

overheard:
  name: Overheard
  icon: 📢
  text: "Takes {taken} more damage."
  worth: 45%
  harmful: true
  mods: {taken: 40%}

hare_start:
  name: Hare's Start
  icon: 🐇
  text: "+{dodge} dodge."
  worth: 35%
  mods: {dodge: 25%}

clinging_slag:
  name: Clinging Slag
  icon: ♨️
  text: Loses HP at the end of each round.
  harmful: true
  ticks: damage
