# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [shadow_wizard], hp: 659, attack: 270.9, defence: 17.3}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage], hp: 466.2, attack: 188, defence: 13}
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll], hp: 294.6, attack: 173, defence: 13}
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie], hp: 398.3, attack: 159.5, defence: 13}
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, silver_magpie, figment, figment], hp: 442.5, attack: 109.5, defence: 13}
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist], hp: 718.5, attack: 136.6, defence: 13}
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, figment, figment], hp: 837.8, attack: 112.5, defence: 13}
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen], hp: 6788, attack: 226.2, defence: 13}
