# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king, swamp_bubble, reed_hag], hp: 87.3, attack: 98.9, defence: 10.7}
black_water: {zone: drowned_fen, rank: normal, enemies: [drowned_squire, bloat_leech, bog_horror], hp: 64.9, attack: 43.7, defence: 8}
adders_nest: {zone: drowned_fen, rank: normal, enemies: [drowned_squire, marsh_adder, marsh_adder], hp: 110, attack: 51.2, defence: 8}
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, drowned_squire, reed_hag], hp: 95.9, attack: 69.1, defence: 8}
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder, swamp_bubble], hp: 129, attack: 51.2, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight, drowned_squire, strangle_root], hp: 383, attack: 151, defence: 4.8}
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw, marsh_adder, tooth_plover], hp: 359, attack: 33, defence: 8}
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire, strangle_root, reed_hag], hp: 7370, attack: 52, defence: 8}
last_ferry: {zone: drowned_fen, rank: boss, second: true, enemies: [fen_ferryman, tally_lantern, bilge_bailer], hp: 5370, attack: 92.3, defence: 8}
