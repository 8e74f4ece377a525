# Its strength, reward and potion are the first zone's, so that a newcomer lacks no skill and can afford its merchants.
lantern_fair:
  name: Lantern Fair
  icon: 🎪
  text: Stalls on a frozen lake. The dark has got into the sideshows, and they want to play.
  level: 1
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
  easy_attack: 0.42
  party_hp: [1, 1.45, 1.31, 1.41]
  party_attack: [1, 0.593, 0.587, 0.468]
  party_boss_attack: [1, 0.782, 0.92, 0.906]
  recommend:
    easy: {level: 1}
    normal: {level: 1}
    hard: {level: 1, gear: thornwood, forge: 0}
