# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king], hp: 142.9, attack: 140.2, defence: 10.7}
black_water: {zone: drowned_fen, rank: normal, enemies: [bog_horror], hp: 164.6, attack: 60.82, defence: 8}
adders_nest: {zone: drowned_fen, rank: normal, enemies: [marsh_adder, marsh_adder], hp: 237.1, attack: 50.05, defence: 8}
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, reed_hag], hp: 195.1, attack: 66.92, defence: 8}
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder], hp: 184.4, attack: 44.68, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight], hp: 487.2, attack: 191.3, defence: 4.8}
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw], hp: 276.2, attack: 61.03, defence: 8}
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire], hp: 2491, attack: 80.6, defence: 8}
