silent_throne:
  name: Silent Throne
  icon: 🌑
  text: The court at the end of the world has outlawed the drum.
  level: 26
  reward: 740
  potion: kings_cordial
  wares: [kings_cordial, thunderhide_weapon, thunderhide_helm, thunderhide_armour, thunderhide_gloves, thunderhide_boots, thunderhide_charm, marching_brew, thunder_ale, ox_draught, bell_tongue]
  scenery:
    sky: "#050509"
    haze: "#7d7590"
    ground: "#08070d"
    light: "#f2cf7a"
    skyline: arches
    props: [🗿, 🗿, 🕯️, ⚱️]
    reflects: true
  easy_attack: 0.43
  party_hp: [1, 1.08, 1.08, 1.03]
  party_attack: [1, 0.781, 0.801, 0.837]
  party_boss_attack: [1, 1, 0.982, 0.963]
  recommend:
    easy: {level: 27, gear: mirrorsteel, forge: 6}
    normal: {level: 28, gear: thunderhide, forge: 6}
    hard: {level: 29, gear: thunderhide, forge: 13}
