salt_marsh:
  name: Salt Marsh
  icon: 🌊
  level: 31
  reward: 400
  potion: herb_tonic
  wares: [herb_tonic, salt_pearl]
  recommend: {easy: {level: 30}, normal: {level: 30}, hard: {level: 30}}
