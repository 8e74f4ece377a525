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

slag_maul:
  name: Slag Maul
  icon: 🔨
  text: It arrives late, and nobody complains twice.
  type: gear
  slot: weapon
  quality: common
  level: 6
  price: 420
  points: {attack: 88, speed: -3}

eelskin_cloak:
  name: Eelskin Cloak
  icon: 🐍
  text: Blows slide off it, and so do handshakes.
  type: gear
  slot: armour
  quality: fine
  level: 10
  price: 1050
  perks: {hp: 3%, dodge: 8%}

ferrymans_purse:
  name: Ferryman's Purse
  icon: 👛
  text: No help in a fight, but it is always heavier afterwards.
  type: gear
  slot: charm
  quality: fine
  level: 10
  price: 650
  perks: {gold: 15%}

hermits_hood:
  name: Hermit's Hood
  icon: 🧣
  text: It keeps out little but distraction.
  type: gear
  slot: helm
  quality: fine
  level: 16
  price: 1550
  perks: {hp: 3%, xp: 15%}

flawfinder:
  name: Flawfinder
  icon: 🧐
  text: Through this lens, everything already has a crack in it.
  type: gear
  slot: charm
  quality: mythic
  level: 20
  price: 2150
  perks: {crit: 9%, hit: 1%}

afterimage_shoes:
  name: Afterimage Shoes
  icon: 👟
  text: They leave somebody behind to be hit instead.
  type: gear
  slot: boots
  quality: mythic
  level: 20
  price: 2500
  perks: {speed: 20%, dodge: 6%}

bell_tongue:
  name: Bell Tongue
  icon: 🔔
  text: Torn from the last great bell, and still hoping to ring something.
  type: gear
  slot: weapon
  quality: mythic
  level: 26
  price: 7300
  perks: {attack: 14%, crit: 10%}
