# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [shadow_wizard], hp: 716.9, attack: 277.7, defence: 17.3}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage], hp: 415.6, attack: 221.8, defence: 13}
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll], hp: 442.5, attack: 209.7, defence: 13}
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie], hp: 513.9, attack: 186.2, defence: 13}
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, silver_magpie, figment, figment], hp: 513.4, attack: 136.4, defence: 13}
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist], hp: 951.4, attack: 145.5, defence: 13}
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, figment, figment], hp: 1198, attack: 124.7, defence: 13}
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen], hp: 7933, attack: 253.1, defence: 13}
