glass_labyrinth:
  name: Glass Labyrinth
  icon: 🔮
  text: Its halls watch how you fight, and learn.
  level: 21
  reward: 590
  potion: golden_tonic
  wares: [golden_tonic, mirrorsteel_weapon, mirrorsteel_helm, mirrorsteel_armour, mirrorsteel_gloves, mirrorsteel_boots, mirrorsteel_charm, acid_flask, waking_salts, ox_draught, flawfinder, afterimage_shoes]
  scenery:
    sky: "#190a38"
    haze: "#c57be0"
    ground: "#140a2b"
    light: "#9df3ff"
    skyline: shards
    props: [🪞, 🪞, 💎]
    reflects: true
  easy_attack: 0.35
  party_hp: [1, 0.943, 0.887, 0.96]
  party_attack: [1, 0.98, 1.12, 1.02]
  party_boss_attack: [1, 0.954, 1.08, 1.11]
  recommend:
    easy: {level: 22, gear: rimeguard, forge: 3}
    normal: {level: 23, gear: mirrorsteel, forge: 6}
    hard: {level: 24, gear: mirrorsteel, forge: 16}
