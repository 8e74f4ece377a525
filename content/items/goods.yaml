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
  price: 60

fire_opal:
  name: Fire Opal
  icon: 🔶
  text: A spark is still pacing about inside it. Good only for selling.
  type: treasure
  price: 120

bog_pearl:
  name: Bog Pearl
  icon: 🦪
  text: Lovely, so long as nobody asks what it grew around. Good only for selling.
  type: treasure
  price: 210

frozen_tear:
  name: Frozen Tear
  icon: 💧
  text: Somebody was sorry once, a long way up. Good only for selling.
  type: treasure
  price: 330

prism_shard:
  name: Prism Shard
  icon: 💎
  text: It shows the room as it was a moment ago. Good only for selling.
  type: treasure
  price: 480

mute_bell:
  name: Mute Bell
  icon: 🔕
  text: Solid silver, with its tongue cut out by royal order. Good only for selling.
  type: treasure
  price: 690
