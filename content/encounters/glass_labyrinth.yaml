# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [shadow_wizard], hp: 350, attack: 50, defence: 14}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage], hp: 300, attack: 50, defence: 12}
temp_e5: {zone: glass_labyrinth, rank: elite, enemies: [berserk_troll], hp: 400, attack: 30, defence: 8}
temp_boss5: {zone: glass_labyrinth, rank: boss, enemies: [flame_lord], hp: 1200, attack: 45, defence: 6}
