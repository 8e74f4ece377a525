leaping_frog:
  name: Leaping Frog
  icon: 🐸
  text: "A new target never drops your drum. Your hits leave a Footprint for {rounds} rounds; deal {dealt} more to enemies without one."
  brief: Switch targets freely, and gain
  rarity: rare
  tags: [crowd, drum]
  useless_in: [one_foe]
  worth: 20%
  mods: {free_switch: 1}
  triggers:
    - {at: hit, effects: [{do: status, status: frog_footprint, rounds: 2}]}
  boosts:
    - {when: target.frog_footprint == 0, dealt: 45%}

echoing_conch:
  name: Echoing Conch
  icon: 🐚
  text: "Your Crashes deal {crash_damage} more. After one, gain {count} beats if you have fewer than {when}."
  brief: A Crash restarts your drum
  rarity: rare
  tags: [drum, boss]
  worth: 13%
  mods: {crash_damage: 25%}
  triggers:
    - {at: crash, when: self.drum < 3, effects: [{do: beats, count: 3}]}

marching_elephant:
  name: Marching Elephant
  icon: 🐘
  text: "Deal {dealt} more. Each fifth beat strikes all enemies for {power} of an Attack per beat, up to {up_to}. Crashes deal {crash_damage} less."
  brief: Long drums stomp; weaker Crashes
  rarity: rare
  tags: [drum, long, crowd]
  worth: 4%
  mods: {dealt: 10%, crash_damage: -50%}
  triggers:
    - {at: drum, effects: [{do: strike, to: foes, power: 25%, per: self.drum, up_to: 15}]}

waiting_spider:
  name: Waiting Spider
  icon: 🕷️
  text: "When you break a move, that enemy is stunned, and takes {broken.taken} more for {rounds2} rounds."
  brief: Breaks stun, and last far longer
  rarity: rare
  tags: [boss, sturdy]
  useless_in: [duel]
  worth: 5%
  triggers:
    - at: break
      effects: [{do: status, status: stunned, rounds: 1}, {do: status, status: broken, rounds: 5}]

shy_lantern:
  name: Shy Lantern
  icon: 🏮
  text: "Each round you deal a further {lantern_glow.dealt} more, up to {lantern_glow.max_stacks} times. A blow that you do not block puts it all out."
  brief: Damage grows until you are caught
  rarity: rare
  tags: [long, boss]
  worth: 20%
  triggers:
    - {at: round_start, when: self.lantern_glow < 4, effects: [{do: status, to: self, status: lantern_glow}]}
    - {at: struck, when: self.guarding == 0, effects: [{do: clear, to: self, status: lantern_glow}]}

bolting_horse:
  name: Bolting Horse
  icon: 🐎
  text: "Each skill adds {horse_gallop.dealt} damage, up to {horse_gallop.max_stacks} times, until you Attack or Guard. Your free Attack deals {attack_damage} less."
  brief: Chain skills; weaker Attacks
  rarity: rare
  tags: [boss, late]
  worth: 18%
  mods: {attack_damage: -20%}
  triggers:
    - {at: skill, effects: [{do: status, to: self, status: horse_gallop}]}
    - {at: attack, effects: [{do: clear, to: self, status: horse_gallop}]}
    - {at: guard, effects: [{do: clear, to: self, status: horse_gallop}]}

brimming_tankard:
  name: Brimming Tankard
  icon: 🍺
  text: "Each potion that you use gives {power} of your max HP as armour, and {tankard_courage.dealt} more damage for the rest of the battle."
  brief: Potions give lasting damage
  rarity: rare
  tags: [boss, sturdy]
  useless_in: [duel]
  worth: 3%
  triggers:
    - at: potion
      effects: [{do: armour, power: 15%, of: max_hp}, {do: status, to: self, status: tankard_courage}]

sheltering_whale:
  name: Sheltering Whale
  icon: 🐋
  text: "When you Guard, every ally also blocks {power} of this round's blows, whatever they do."
  brief: One Guard shelters every ally
  rarity: rare
  tags: [party, sturdy]
  worth: 27%
  party: true
  useless_in: [solo]
  triggers:
    - {at: guard, effects: [{do: guard, to: other_allies, power: 40%}]}

powder_imp:
  name: Powder Imp
  icon: 💣
  text: "An enemy that you kill explodes, and strikes all the others for {power} of your Attack."
  brief: Enemies that you kill explode
  rarity: rare
  tags: [party, crowd, dense]
  party: true
  useless_in: [one_foe]
  worth: 12%
  triggers:
    - {at: kill, effects: [{do: strike, to: foes, power: 380%}]}

hungry_fox:
  name: Hungry Fox
  icon: 🦊
  text: "Deal {dealt} more, but lose {after_win} of your HP after each battle. It never kills you."
  brief: More damage, but battles cost HP
  rarity: rare
  tags: [boss, late]
  worth: -12%
  mods: {dealt: 35%}
  road: {after_win: -10%}

circling_shark:
  name: Circling Shark
  icon: 🦈
  text: "Deal {dealt} more to an enemy that is under {when} HP."
  brief: Tear into wounded enemies
  rarity: rare
  tags: [single, boss]
  curse: blood_feud
  worth: 10%
  boosts:
    - {when: target.hp < 45%, dealt: 260%}

scapegoat:
  name: Scapegoat
  icon: 🐐
  text: "At each round's end, strike your target for {power} of an Attack for each curse that you have, up to {up_to}."
  brief: Each curse strikes your target
  rarity: rare
  tags: [single, long]
  curse: beggars_mark
  worth: 24%
  triggers:
    - {at: round_end, effects: [{do: strike, power: 75%, per: self.curses, up_to: 3}]}

cornered_boar:
  name: Cornered Boar
  icon: 🐗
  text: "Deal {dealt} more while you are under {when} HP."
  brief: Hit far harder at low HP
  rarity: rare
  tags: [boss, late]
  curse: thin_blood
  worth: 27%
  boosts:
    - {when: self.hp < 50%, dealt: 80%}

thirsty_bat:
  name: Thirsty Bat
  icon: 🦇
  text: "A Crash heals you for {power} of your HP, and ends the harmful statuses on you that tick or wear off."
  brief: Crashes heal and cleanse you
  rarity: rare
  tags: [drum, sturdy]
  curse: tender_hide
  worth: 26%
  triggers:
    - {at: crash, effects: [{do: heal, to: self, power: 18%, of: max_hp}, {do: cleanse}]}

bottled_storm:
  name: Bottled Storm
  icon: 🌩️
  text: "A Crash also stuns every enemy but its target, then strikes them all, target too, for {power} of an Attack."
  brief: Crashes hit and stun the whole row
  rarity: rare
  tags: [drum, crowd, dense]
  curse: splintered_sticks
  worth: 17%
  triggers:
    - at: crash
      effects:
        - {do: status, to: other_foes, status: stunned, rounds: 1}
        - {do: strike, to: foes, power: 400%}

stone_ancestor:
  name: Stone Ancestor
  icon: 🗿
  text: "Your free Attack deals {attack_damage} less, but gives you {power} of your max HP as armour."
  brief: Weaker Attacks that give armour
  rarity: rare
  tags: [sturdy, long]
  curse: guttering_wick
  worth: 39%
  mods: {attack_damage: -20%}
  triggers:
    - {at: attack, effects: [{do: armour, power: 6%, of: max_hp}]}
