drowned_fen:
  name: Drowned Fen
  icon: 🐸
  text: Nothing here dies quickly, and the air is on their side.
  level: 11
  reward: 170
  potion: red_tonic
  wares: [red_tonic, fenwalker_weapon, fenwalker_helm, fenwalker_armour, fenwalker_gloves, fenwalker_boots, fenwalker_charm, bitterroot, smoke_pot, acid_flask, eelskin_cloak, ferrymans_purse]
  scenery:
    sky: "#081a20"
    haze: "#6f9a86"
    ground: "#071412"
    light: "#c8f5b0"
    skyline: hills
    props: [🌾, 🌾, 🪷, 🪵]
    landmark: 🌕
    reflects: true
  easy_attack: 0.38
  party_hp: [1, 1.01, 1.15, 1.07]
  party_attack: [1, 1.04, 1.11, 1.08]
  party_boss_attack: [1, 0.824, 0.853, 0.944]
  recommend:
    easy: {level: 12, gear: cinder, forge: 3}
    normal: {level: 13, gear: fenwalker, forge: 6}
    hard: {level: 14, gear: fenwalker, forge: 19}
