leaping_frog:
  name: Leaping Frog
  icon: 🐸
  text: "Deal {dealt} more to an enemy that you did not hit in the last round. Even on Hard, a new target keeps your drum."
  brief: A new target takes more
  rarity: rare
  tags: [crowd, drum]
  useless_in: [one_foe]
  worth: 24%
  mods: {free_switch: 1}
  triggers:
    - {at: hit, effects: [{do: status, status: frog_footprint, rounds: 2}]}
  boosts:
    - {when: target.frog_footprint == 0, dealt: 30%}

echoing_conch:
  name: Echoing Conch
  icon: 🐚
  text: "After a Crash, gain {count} beats if you have fewer than {when}."
  brief: A Crash restarts your drum
  rarity: rare
  tags: [drum, boss]
  worth: 10%
  triggers:
    - {at: crash, when: self.drum < 3, effects: [{do: beats, count: 3}]}

marching_elephant:
  name: Marching Elephant
  icon: 🐘
  text: "Every fifth beat strikes all enemies for {power} of an Attack for each beat, up to {up_to}."
  brief: Long drums stomp every enemy
  rarity: rare
  tags: [drum, long, crowd]
  worth: 12%
  triggers:
    - {at: drum, effects: [{do: strike, to: foes, power: 19%, per: self.drum, up_to: 15}]}

waiting_spider:
  name: Waiting Spider
  icon: 🕷️
  text: "An enemy whose move you break takes {broken.taken} more for {rounds} rounds."
  brief: Breaks last far longer
  rarity: rare
  tags: [boss, sturdy]
  useless_in: [duel]
  worth: 21%
  triggers:
    - {at: break, effects: [{do: status, status: broken, rounds: 7}]}

shy_lantern:
  name: Shy Lantern
  icon: 🏮
  text: "Each round you deal a further {lantern_glow.dealt} more, up to {lantern_glow.max_stacks} times. A blow that you do not block puts it all out."
  brief: Damage grows until you are caught
  rarity: rare
  tags: [long, boss]
  worth: 23%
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
  worth: 20%
  mods: {attack_damage: -14%}
  triggers:
    - {at: skill, effects: [{do: status, to: self, status: horse_gallop}]}
    - {at: attack, effects: [{do: clear, to: self, status: horse_gallop}]}
    - {at: guard, effects: [{do: clear, to: self, status: horse_gallop}]}

brimming_tankard:
  name: Brimming Tankard
  icon: 🍺
  text: "Each potion also gives you {tankard_courage.dealt} more damage for the rest of the battle."
  brief: Potions give lasting damage
  rarity: rare
  tags: [boss, sturdy]
  useless_in: [duel]
  worth: 25%
  triggers:
    - {at: potion, effects: [{do: status, to: self, status: tankard_courage}]}

sheltering_whale:
  name: Sheltering Whale
  icon: 🐋
  text: "When you Guard, every ally also blocks {power} of this round's blows, whatever they do."
  brief: One Guard shelters every ally
  rarity: rare
  tags: [party, sturdy]
  worth: 20%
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
  worth: 6%
  triggers:
    - {at: kill, effects: [{do: strike, to: foes, power: 90%}]}

hungry_fox:
  name: Hungry Fox
  icon: 🦊
  text: "Deal {dealt} more, but lose {after_win} of your HP after each battle. It never kills you."
  brief: More damage, but battles cost HP
  rarity: rare
  tags: [boss, late]
  mods: {dealt: 20%}
  road: {after_win: -10%}

circling_shark:
  name: Circling Shark
  icon: 🦈
  text: "Deal {dealt} more to an enemy that is under {when} HP."
  brief: Tear into wounded enemies
  rarity: rare
  tags: [single, boss]
  curse: blood_feud
  worth: 18%
  boosts:
    - {when: target.hp < 45%, dealt: 75%}

scapegoat:
  name: Scapegoat
  icon: 🐐
  text: "At each round's end, strike your target for {power} of an Attack for each curse that you have, up to {up_to}."
  brief: Each curse strikes your target
  rarity: rare
  tags: [single, long]
  curse: beggars_mark
  worth: 36%
  triggers:
    - {at: round_end, effects: [{do: strike, power: 60%, per: self.curses, up_to: 3}]}

cornered_boar:
  name: Cornered Boar
  icon: 🐗
  text: "Deal {dealt} more while you are under {when} HP."
  brief: Hit far harder at low HP
  rarity: rare
  tags: [boss, late]
  curse: thin_blood
  worth: 31%
  boosts:
    - {when: self.hp < 50%, dealt: 70%}

thirsty_bat:
  name: Thirsty Bat
  icon: 🦇
  text: "A Crash heals you for {power} of your HP."
  brief: Crashes heal you
  rarity: rare
  tags: [drum, sturdy]
  curse: tender_hide
  worth: 27%
  triggers:
    - {at: crash, effects: [{do: heal, to: self, power: 30%, of: max_hp}]}

bottled_storm:
  name: Bottled Storm
  icon: 🌩️
  text: "A Crash also strikes every enemy for {power} of an Attack."
  brief: Crashes hit the whole row
  rarity: rare
  tags: [drum, crowd, dense]
  curse: splintered_sticks
  worth: 20%
  triggers:
    - {at: crash, effects: [{do: strike, to: foes, power: 510%}]}

stone_ancestor:
  name: Stone Ancestor
  icon: 🗿
  text: "Your free Attack deals {attack_damage} less, but gives you {power} of your max HP as armour."
  brief: Weaker Attacks that give armour
  rarity: rare
  tags: [sturdy, long]
  curse: guttering_wick
  worth: 20%
  mods: {attack_damage: -14%}
  triggers:
    - {at: attack, effects: [{do: armour, power: 5%, of: max_hp}]}
