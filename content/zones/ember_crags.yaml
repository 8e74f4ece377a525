ember_crags:
  name: Ember Crags
  icon: 🌋
  text: The mountain is awake, and its fires keep burning long after they land.
  level: 6
  reward: 90
  potion: red_tonic
  wares: [red_tonic, cinder_weapon, cinder_helm, cinder_armour, cinder_gloves, cinder_boots, cinder_charm, firepot, bitterroot, ironbark_sap, slag_maul]
  scenery:
    sky: "#1d0607"
    haze: "#e0561d"
    ground: "#150605"
    light: "#ffc857"
    skyline: peaks
    props: [🪨, 🪨, 🔥, 🌋]
  easy_attack: 0.33
  party_hp: [1, 1.04, 1.17, 1.16]
  party_attack: [1, 0.821, 0.78, 0.805]
  party_boss_attack: [1, 1.15, 1.1, 1.08]
  recommend:
    easy: {level: 6, gear: thornwood}
    normal: {level: 8, gear: cinder, forge: 3}
    hard: {level: 9, gear: cinder, forge: 15}
