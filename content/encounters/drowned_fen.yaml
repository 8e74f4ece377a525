# `wardrum tune` sets hp and attack.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king], hp: 110, attack: 22, defence: 8}
black_water: {zone: drowned_fen, rank: normal, enemies: [bog_horror], hp: 110, attack: 25, defence: 8}
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight], hp: 200, attack: 50, defence: 4}
temp_boss3: {zone: drowned_fen, rank: boss, enemies: [flame_lord], hp: 500, attack: 24, defence: 2.5}
