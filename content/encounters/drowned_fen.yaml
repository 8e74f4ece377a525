# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king], hp: 176.3, attack: 125.9, defence: 10.7}
black_water: {zone: drowned_fen, rank: normal, enemies: [bog_horror], hp: 184.9, attack: 55.68, defence: 8}
adders_nest: {zone: drowned_fen, rank: normal, enemies: [marsh_adder, marsh_adder], hp: 232.8, attack: 45.99, defence: 8}
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, reed_hag], hp: 191.1, attack: 69.06, defence: 8}
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder], hp: 201.2, attack: 46.24, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight], hp: 563.3, attack: 159, defence: 4.8}
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw], hp: 302.1, attack: 56.98, defence: 8}
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire], hp: 2870, attack: 71.6, defence: 8}
