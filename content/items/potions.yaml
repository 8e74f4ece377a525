herb_tonic:
  name: Herb Tonic
  icon: 🍵
  text: "Heals whoever needs it most for {flat} HP."
  type: potion
  price: 18
  shop: true
  effects: [{do: heal, flat: 450}]

red_tonic:
  name: Red Tonic
  icon: 🍷
  text: "Heals whoever needs it most for {flat} HP."
  type: potion
  level: 5
  price: 50
  shop: true
  effects: [{do: heal, flat: 900}]

golden_tonic:
  name: Golden Tonic
  icon: 🍯
  text: "Heals whoever needs it most for {flat} HP."
  type: potion
  level: 15
  price: 125
  shop: true
  effects: [{do: heal, flat: 2000}]

kings_cordial:
  name: King's Cordial
  icon: 🏺
  text: "Heals whoever needs it most for {flat} HP."
  type: potion
  level: 25
  price: 220
  shop: true
  effects: [{do: heal, flat: 3600}]
