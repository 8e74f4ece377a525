pumpkin_patch:
  name: Pumpkin Patch
  icon: 🎃
  text: The harvest has decided not to come in.
  level: 1
  reward: 30
  potion: herb_tonic
  wares: [herb_tonic, spark_water]
  scenery: {sky: "#1c0f2b", haze: "#d9772b", props: [🎃, 🌽], landmark: 🌕}
  recommend:
    easy: {level: 1}
    normal: {level: 1}
    hard: {level: 1, gear: thornwood}
