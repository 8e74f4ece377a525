herb_tonic:
  name: Herb Tonic
  icon: 🍵
  text: "Heals whoever needs it most for {flat} HP."
  type: potion
  price: 20
  shop: true
  effects: [{do: heal, flat: 450}]

red_tonic:
  name: Red Tonic
  icon: 🍷
  text: "Heals whoever needs it most for {flat} HP."
  type: potion
  level: 5
  price: 90
  shop: true
  effects: [{do: heal, flat: 900}]

golden_tonic:
  name: Golden Tonic
  icon: 🍯
  text: "Heals whoever needs it most for {flat} HP."
  type: potion
  level: 15
  price: 260
  shop: true
  effects: [{do: heal, flat: 2000}]

kings_cordial:
  name: King's Cordial
  icon: 🏺
  text: "Heals whoever needs it most for {flat} HP."
  type: potion
  level: 25
  price: 480
  shop: true
  effects: [{do: heal, flat: 3600}]

# The rest work in shares and counts, so they keep their use at any level.
# Most that spend a round on oneself add a beat, or they would cost the drum too.

spark_water:
  name: Spark Water
  icon: 🫧
  text: "Gives you {count} MP, and adds {count2} beat to your drum."
  type: potion
  level: 2
  price: 20
  shop: true
  effects: [{do: mp, count: 6}, {do: beats, count: 1}]

gamblers_tea:
  name: Gambler's Tea
  icon: 🫖
  text: "Draws {count} cards, gives you {count2} MP and adds {count3} beat to your drum."
  type: potion
  level: 3
  price: 24
  shop: true
  effects: [{do: draw, count: 4}, {do: mp, count: 2}, {do: beats, count: 1}]

firepot:
  name: Firepot
  icon: 💣
  text: "Hits every enemy for {power} of your attack, and burns them for {power2} of it a round, for {rounds} rounds."
  type: potion
  kind: attack
  level: 4
  price: 75
  shop: true
  effects:
    - {do: damage, to: foes, power: 350%}
    - {do: status, to: foes, status: burn, power: 50%, rounds: 3}

bitterroot:
  name: Bitterroot
  icon: 🌿
  text: "Acts first. Rids the party of Burn, Poison and other passing ills, and gives each hero {power} of their max HP as armour."
  type: potion
  kind: defence
  level: 6
  price: 70
  shop: true
  effects:
    - {do: cleanse, to: allies}
    - {do: armour, to: allies, power: 8%, of: max_hp}

ironbark_sap:
  name: Ironbark Sap
  icon: 🪵
  text: "Acts first. Gives you {power} of your max HP as armour, and adds {count} beat to your drum."
  type: potion
  kind: defence
  level: 7
  price: 100
  shop: true
  effects: [{do: armour, power: 22%, of: max_hp}, {do: beats, count: 1}]

thunder_ale:
  name: Thunder Ale
  icon: 🍺
  text: "Adds {count} beats to your drum."
  type: potion
  level: 8
  price: 95
  shop: true
  effects: [{do: beats, count: 5}]

smoke_pot:
  name: Smoke Pot
  icon: 💨
  text: "Acts first. Blinds every enemy for {rounds} rounds: -{blinded.hit} to hit."
  type: potion
  kind: defence
  level: 9
  price: 100
  shop: true
  effects: [{do: status, to: foes, status: blinded, rounds: 4}]

acid_flask:
  name: Acid Flask
  icon: 🧪
  text: "Strips your target's armour, hits it for {power} of your attack and marks it for {rounds} rounds: it takes {marked.taken} more."
  type: potion
  kind: attack
  level: 11
  price: 130
  shop: true
  effects:
    - {do: shatter}
    - {do: damage, power: 200%}
    - {do: status, status: marked, rounds: 4}

waking_salts:
  name: Waking Salts
  icon: 🧂
  text: "Stands a fallen ally up with {power} of their max HP, and gives you {power2} of yours as armour."
  type: potion
  level: 12
  price: 220
  shop: true
  effects:
    - {do: revive, power: 40%, of: max_hp}
    - {do: armour, power: 10%, of: max_hp}

bottled_winter:
  name: Bottled Winter
  icon: 🧊
  text: "Acts first. Freezes every enemy, so that each loses its next action. Fails on one that was lately frozen or stunned."
  type: potion
  kind: defence
  level: 14
  price: 205
  shop: true
  effects: [{do: status, to: foes, status: frozen, rounds: 1}]

camp_broth:
  name: Camp Broth
  icon: 🍲
  text: "Heals every standing hero for {power} of their max HP."
  type: potion
  level: 15
  price: 195
  shop: true
  effects: [{do: heal, to: allies, power: 18%, of: max_hp}]

marching_brew:
  name: Marching Brew
  icon: ☕
  text: "Acts first. Adds {count} beat to every hero's drum. For {rounds} rounds no drum can be hushed, or drop for want of a hit."
  type: potion
  kind: defence
  level: 17
  price: 185
  shop: true
  effects:
    - {do: beats, to: allies, count: 1}
    - {do: status, to: allies, status: steady, rounds: 6}

ox_draught:
  name: Ox Draught
  icon: 🐂
  text: "Gives you {stacks} stacks of Empowered for {rounds} rounds, each {empowered.dealt} more damage, and adds {count} beat to your drum."
  type: potion
  level: 20
  price: 290
  shop: true
  effects:
    - {do: status, to: self, status: empowered, stacks: 3, rounds: 4}
    - {do: beats, count: 1}
