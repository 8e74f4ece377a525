# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king, swamp_bubble, reed_hag], hp: 81.7, attack: 86.6, defence: 10.7}
black_water: {zone: drowned_fen, rank: normal, enemies: [drowned_squire, bloat_leech, bog_horror], hp: 67.7, attack: 33.5, defence: 8}
adders_nest: {zone: drowned_fen, rank: normal, enemies: [drowned_squire, marsh_adder, marsh_adder], hp: 116, attack: 37.1, defence: 8}
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, drowned_squire, reed_hag], hp: 113, attack: 55.5, defence: 8}
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder, swamp_bubble], hp: 120, attack: 36.3, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight, drowned_squire, strangle_root], hp: 340, attack: 114, defence: 4.8}
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw, marsh_adder, tooth_plover], hp: 300, attack: 24.8, defence: 8}
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire, strangle_root, reed_hag], hp: 3500, attack: 45.5, defence: 8}
last_ferry: {zone: drowned_fen, rank: boss, second: true, enemies: [fen_ferryman, tally_lantern, bilge_bailer], hp: 2150, attack: 86, defence: 8}
