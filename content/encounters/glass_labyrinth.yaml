# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [shadow_wizard], hp: 610.1, attack: 235.1, defence: 17.3}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage], hp: 432.4, attack: 183.5, defence: 13}
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll], hp: 388.8, attack: 173.1, defence: 13}
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie], hp: 468.5, attack: 151.5, defence: 13}
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, silver_magpie, figment, figment], hp: 576.1, attack: 108.5, defence: 13}
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist], hp: 1013, attack: 110.8, defence: 13}
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, figment, figment], hp: 1378, attack: 94.91, defence: 13}
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen], hp: 9330, attack: 181.9, defence: 13}
