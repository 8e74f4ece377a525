# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king], hp: 220, attack: 47.5, defence: 10.7}
black_water: {zone: drowned_fen, rank: normal, enemies: [bog_horror], hp: 220, attack: 95, defence: 8}
adders_nest: {zone: drowned_fen, rank: normal, enemies: [marsh_adder, marsh_adder], hp: 220, attack: 57, defence: 8}
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, reed_hag], hp: 228, attack: 57, defence: 8}
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder], hp: 206, attack: 51.8, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight], hp: 836, attack: 111, defence: 4.8}
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw], hp: 464, attack: 66.5, defence: 8}
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire], hp: 1610, attack: 124, defence: 8}
