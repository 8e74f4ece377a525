frostspire:
  name: Frostspire
  icon: 🏔️
  text: A stair of ice, where lost rounds cost more than lost blood.
  level: 16
  reward: 320
  potion: golden_tonic
  wares: [golden_tonic, rimeguard_weapon, rimeguard_helm, rimeguard_armour, rimeguard_gloves, rimeguard_boots, rimeguard_charm, bottled_winter, camp_broth, thunder_ale, hermits_hood]
  scenery:
    sky: "#0c1c44"
    haze: "#a5cdf0"
    ground: "#1b2f55"
    light: "#ffffff"
    skyline: peaks
    props: [🌲, 🌲, 🧊]
    landmark: ❄️
  easy_attack: 0.39
  party_hp: [1, 1, 0.95, 0.89]
  party_attack: [1, 0.829, 0.955, 0.907]
  party_boss_attack: [1, 1.06, 1.17, 1.11]
  recommend:
    easy: {level: 17, gear: rimeguard, forge: 3}
    normal: {level: 18, gear: rimeguard, forge: 6}
    hard: {level: 19, gear: rimeguard, forge: 16}
