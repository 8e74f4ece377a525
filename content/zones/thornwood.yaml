thornwood:
  name: Thornwood
  icon: 🌲
  text: Goblin country. Everything here tells you what it will do, and then does it.
  level: 1
  reward: 30
  potion: herb_tonic
  wares: [herb_tonic, thornwood_weapon, thornwood_helm, thornwood_armour, thornwood_gloves, thornwood_boots, thornwood_charm, spark_water, gamblers_tea, hares_foot_boots]
  scenery:
    sky: "#06170f"
    haze: "#5ea36a"
    ground: "#07130b"
    light: "#eaf79a"
    skyline: forest
    props: [🌳, 🌲, 🍄, 🌿]
  easy_attack: 0.51
  party_hp: [1, 1.01, 0.823, 0.807]
  party_attack: [1, 0.753, 0.895, 0.798]
  party_boss_attack: [1, 1.14, 1.27, 1.1]
  recommend:
    easy: {level: 1}
    normal: {level: 1}
    hard: {level: 1, gear: thornwood, forge: 0}
