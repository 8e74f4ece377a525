# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king], hp: 162, attack: 160.8, defence: 10.7}
black_water: {zone: drowned_fen, rank: normal, enemies: [bog_horror], hp: 165.8, attack: 56.96, defence: 8}
adders_nest: {zone: drowned_fen, rank: normal, enemies: [marsh_adder, marsh_adder], hp: 229.7, attack: 44.42, defence: 8}
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, reed_hag], hp: 197.3, attack: 69.77, defence: 8}
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder], hp: 201.5, attack: 48.08, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight], hp: 529.8, attack: 179, defence: 4.8}
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw], hp: 280.5, attack: 60.07, defence: 8}
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire], hp: 2718, attack: 76.88, defence: 8}
