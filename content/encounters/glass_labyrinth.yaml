# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [shadow_wizard], hp: 825, attack: 126, defence: 17.3}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage], hp: 660, attack: 126, defence: 13}
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll], hp: 589, attack: 126, defence: 13}
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie], hp: 589, attack: 126, defence: 13}
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, silver_magpie, figment, figment], hp: 733, attack: 101, defence: 13}
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist], hp: 1160, attack: 147, defence: 13}
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, figment, figment], hp: 1110, attack: 98, defence: 13}
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen], hp: 4750, attack: 273, defence: 13}
