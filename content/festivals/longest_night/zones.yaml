# Its reward and potion are the first zone's, so that a newcomer can afford its merchants.
lantern_fair:
  name: Lantern Fair
  icon: 🎪
  text: Stalls on a frozen lake. The dark has got into the sideshows, and they want to play.
  level: 4
  reward: 30
  potion: herb_tonic
  wares: [herb_tonic, spark_water, gamblers_tea, firepot, bitterroot]
  scenery:
    sky: "#120a2e"
    haze: "#b0508a"
    ground: "#171238"
    light: "#ffd27a"
    skyline: hills
    props: [🎪, 🎄, 🏮, 🎠, 🎄, 🎡]
    landmark: 🌙
    reflects: true
  easy_attack: 0.45
  party_hp: [1, 1.36, 1.29, 1.25]
  party_attack: [1, 0.667, 0.679, 0.584]
  party_boss_attack: [1, 0.717, 0.757, 0.799]
  recommend:
    easy: {level: 5}
    normal: {level: 5}
    hard: {level: 5, gear: thornwood, forge: 3}
