# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king, swamp_bubble, reed_hag], hp: 98, attack: 72, defence: 10.7}
black_water: {zone: drowned_fen, rank: normal, enemies: [drowned_squire, bloat_leech, bog_horror], hp: 96, attack: 32, defence: 8}
adders_nest: {zone: drowned_fen, rank: normal, enemies: [drowned_squire, marsh_adder, marsh_adder], hp: 168, attack: 37, defence: 8}
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, drowned_squire, reed_hag], hp: 128, attack: 53, defence: 8}
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder, swamp_bubble], hp: 153, attack: 35, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight, drowned_squire, strangle_root], hp: 305, attack: 75, defence: 4.8}
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw, marsh_adder, tooth_plover], hp: 175, attack: 31, defence: 8}
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire, strangle_root, reed_hag], hp: 3050, attack: 31, defence: 8}
