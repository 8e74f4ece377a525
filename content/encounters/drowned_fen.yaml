# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king], hp: 135.7, attack: 131.8, defence: 10.7}
black_water: {zone: drowned_fen, rank: normal, enemies: [bog_horror], hp: 102.3, attack: 47.2, defence: 8}
adders_nest: {zone: drowned_fen, rank: normal, enemies: [marsh_adder, marsh_adder], hp: 175.2, attack: 40.47, defence: 8}
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, reed_hag], hp: 176.1, attack: 61.54, defence: 8}
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder], hp: 163.3, attack: 42.76, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight], hp: 469, attack: 186.8, defence: 4.8}
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw], hp: 254.7, attack: 57.77, defence: 8}
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire], hp: 2021, attack: 84.32, defence: 8}
