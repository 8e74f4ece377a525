# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [shadow_wizard], hp: 655.9, attack: 263.3, defence: 17.3}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage], hp: 425.1, attack: 227.7, defence: 13}
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll], hp: 401.9, attack: 200.1, defence: 13}
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie], hp: 494.4, attack: 183.8, defence: 13}
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, silver_magpie, figment, figment], hp: 541.6, attack: 126.4, defence: 13}
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist], hp: 1007, attack: 145.9, defence: 13}
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, figment, figment], hp: 1340, attack: 116.6, defence: 13}
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen], hp: 8646, attack: 233.6, defence: 13}
