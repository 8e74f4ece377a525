satchel:
  name: Satchel
  icon: 🎒
  text: "Makes your bag {space} places larger, for good. Each one costs more than the last."
  type: satchel
  price: 150
  shop: true
  space: 10

bent_coin:
  name: Bent Coin
  icon: 🪙
  text: Bitten by every goblin who ever owned it. Good only for selling.
  type: treasure
  price: 40
