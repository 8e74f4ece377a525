# Six sets of six. Common gear adds points; fine and mythic gear add percentages.

thornwood_weapon:
  name: Thornwood Cudgel
  icon: ⚔️
  type: gear
  slot: weapon
  set: thornwood
  quality: common
  level: 1
  price: 40
  shop: true
  points: {attack: 30}
thornwood_helm:
  name: Bark Cap
  icon: 🪖
  type: gear
  slot: helm
  set: thornwood
  quality: common
  level: 1
  price: 26
  shop: true
  points: {hp: 48, defence: 2}
thornwood_armour:
  name: Bramble Vest
  icon: 🧥
  type: gear
  slot: armour
  set: thornwood
  quality: common
  level: 1
  price: 36
  shop: true
  points: {hp: 95, defence: 2}
thornwood_gloves:
  name: Poacher's Gloves
  icon: 🧤
  type: gear
  slot: gloves
  set: thornwood
  quality: common
  level: 1
  price: 26
  shop: true
  points: {attack: 16}
thornwood_boots:
  name: Moss Boots
  icon: 🥾
  type: gear
  slot: boots
  set: thornwood
  quality: common
  level: 1
  price: 22
  shop: true
  points: {hp: 48, speed: 1}
thornwood_charm:
  name: Acorn Charm
  icon: 📿
  type: gear
  slot: charm
  set: thornwood
  quality: common
  level: 1
  price: 20
  shop: true
  points: {attack: 8}

cinder_weapon:
  name: Cinder Brand
  icon: ⚔️
  type: gear
  slot: weapon
  set: cinder
  quality: common
  level: 6
  price: 100
  shop: true
  points: {attack: 66}
cinder_helm:
  name: Soot Helm
  icon: 🪖
  type: gear
  slot: helm
  set: cinder
  quality: common
  level: 6
  price: 66
  shop: true
  points: {hp: 105, defence: 3}
cinder_armour:
  name: Slagmail
  icon: 🧥
  type: gear
  slot: armour
  set: cinder
  quality: common
  level: 6
  price: 93
  shop: true
  points: {hp: 210, defence: 5}
cinder_gloves:
  name: Tongs Gauntlets
  icon: 🧤
  type: gear
  slot: gloves
  set: cinder
  quality: common
  level: 6
  price: 66
  shop: true
  points: {attack: 36}
cinder_boots:
  name: Ashwalkers
  icon: 🥾
  type: gear
  slot: boots
  set: cinder
  quality: common
  level: 6
  price: 58
  shop: true
  points: {hp: 105, speed: 1}
cinder_charm:
  name: Live Coal
  icon: 📿
  type: gear
  slot: charm
  set: cinder
  quality: common
  level: 6
  price: 51
  shop: true
  points: {attack: 18}

fenwalker_weapon:
  name: Eel-Bone Edge
  icon: ⚔️
  type: gear
  slot: weapon
  set: fenwalker
  quality: fine
  level: 10
  price: 190
  shop: true
  perks: {attack: 11%}
fenwalker_helm:
  name: Heron Hood
  icon: 🪖
  type: gear
  slot: helm
  set: fenwalker
  quality: fine
  level: 10
  price: 120
  shop: true
  perks: {hp: 5%, defence: 8%}
fenwalker_armour:
  name: Reedweave Coat
  icon: 🧥
  type: gear
  slot: armour
  set: fenwalker
  quality: fine
  level: 10
  price: 180
  shop: true
  perks: {hp: 10%, defence: 12%}
fenwalker_gloves:
  name: Leech-Proof Grips
  icon: 🧤
  type: gear
  slot: gloves
  set: fenwalker
  quality: fine
  level: 10
  price: 120
  shop: true
  perks: {attack: 6%}
fenwalker_boots:
  name: Stilt Boots
  icon: 🥾
  type: gear
  slot: boots
  set: fenwalker
  quality: fine
  level: 10
  price: 110
  shop: true
  perks: {hp: 5%, speed: 6%}
fenwalker_charm:
  name: Marsh Light
  icon: 📿
  type: gear
  slot: charm
  set: fenwalker
  quality: fine
  level: 10
  price: 95
  shop: true
  perks: {attack: 3%, crit: 1%}

rimeguard_weapon:
  name: Icicle Fang
  icon: ⚔️
  type: gear
  slot: weapon
  set: rimeguard
  quality: fine
  level: 16
  price: 330
  shop: true
  perks: {attack: 15%}
rimeguard_helm:
  name: Rime Visor
  icon: 🪖
  type: gear
  slot: helm
  set: rimeguard
  quality: fine
  level: 16
  price: 210
  shop: true
  perks: {hp: 7%, defence: 11%}
rimeguard_armour:
  name: Glacier Plate
  icon: 🧥
  type: gear
  slot: armour
  set: rimeguard
  quality: fine
  level: 16
  price: 300
  shop: true
  perks: {hp: 14%, defence: 17%}
rimeguard_gloves:
  name: Snowcat Paws
  icon: 🧤
  type: gear
  slot: gloves
  set: rimeguard
  quality: fine
  level: 16
  price: 210
  shop: true
  perks: {attack: 8%}
rimeguard_boots:
  name: Crampons
  icon: 🥾
  type: gear
  slot: boots
  set: rimeguard
  quality: fine
  level: 16
  price: 190
  shop: true
  perks: {hp: 7%, speed: 7%}
rimeguard_charm:
  name: Unmelting Flake
  icon: 📿
  type: gear
  slot: charm
  set: rimeguard
  quality: fine
  level: 16
  price: 160
  shop: true
  perks: {attack: 4%, crit: 2%}

mirrorsteel_weapon:
  name: Mirror Edge
  icon: ⚔️
  type: gear
  slot: weapon
  set: mirrorsteel
  quality: mythic
  level: 20
  price: 470
  shop: true
  perks: {attack: 19%}
mirrorsteel_helm:
  name: Faceless Mask
  icon: 🪖
  type: gear
  slot: helm
  set: mirrorsteel
  quality: mythic
  level: 20
  price: 310
  shop: true
  perks: {hp: 8%, defence: 14%}
mirrorsteel_armour:
  name: Prism Mail
  icon: 🧥
  type: gear
  slot: armour
  set: mirrorsteel
  quality: mythic
  level: 20
  price: 450
  shop: true
  perks: {hp: 17%, defence: 20%}
mirrorsteel_gloves:
  name: Glasscutter's Hands
  icon: 🧤
  type: gear
  slot: gloves
  set: mirrorsteel
  quality: mythic
  level: 20
  price: 310
  shop: true
  perks: {attack: 10%}
mirrorsteel_boots:
  name: Echo Steps
  icon: 🥾
  type: gear
  slot: boots
  set: mirrorsteel
  quality: mythic
  level: 20
  price: 270
  shop: true
  perks: {hp: 8%, speed: 8%}
mirrorsteel_charm:
  name: Second Reflection
  icon: 📿
  type: gear
  slot: charm
  set: mirrorsteel
  quality: mythic
  level: 20
  price: 230
  shop: true
  perks: {attack: 5%, crit: 3%}

thunderhide_weapon:
  name: First Thunder
  icon: ⚔️
  type: gear
  slot: weapon
  set: thunderhide
  quality: mythic
  level: 26
  price: 1100
  shop: true
  perks: {attack: 22%}
thunderhide_helm:
  name: Crown of Noise
  icon: 🪖
  type: gear
  slot: helm
  set: thunderhide
  quality: mythic
  level: 26
  price: 710
  shop: true
  perks: {hp: 10%, defence: 16%}
thunderhide_armour:
  name: Drumskin Mantle
  icon: 🧥
  type: gear
  slot: armour
  set: thunderhide
  quality: mythic
  level: 26
  price: 1000
  shop: true
  perks: {hp: 20%, defence: 24%}
thunderhide_gloves:
  name: Rolling Fists
  icon: 🧤
  type: gear
  slot: gloves
  set: thunderhide
  quality: mythic
  level: 26
  price: 710
  shop: true
  perks: {attack: 12%}
thunderhide_boots:
  name: Marching Boots
  icon: 🥾
  type: gear
  slot: boots
  set: thunderhide
  quality: mythic
  level: 26
  price: 630
  shop: true
  perks: {hp: 10%, speed: 9%}
thunderhide_charm:
  name: Heart of the Drum
  icon: 📿
  type: gear
  slot: charm
  set: thunderhide
  quality: mythic
  level: 26
  price: 550
  shop: true
  perks: {attack: 6%, crit: 4%}
