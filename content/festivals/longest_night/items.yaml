paper_lantern:
  name: Paper Lantern
  icon: 🏮
  text: One that Old Longnight did not get. It has not gone out since.
  type: gear
  slot: charm
  keepsake: true
  price: 100
  perks: {xp: 5%, gold: 5%}

first_light:
  name: Jar of First Light
  icon: 🌅
  text: Caught at the end of the Longest Night, by whoever was furthest ahead.
  type: treasure
  keepsake: true
  price: 500
