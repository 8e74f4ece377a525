# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [pane_bearer, shadow_wizard], hp: 369.8, attack: 199.8, defence: 17.3}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage, glazier], hp: 270.2, attack: 146.8, defence: 13}
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll, hourglass], hp: 286.5, attack: 121.2, defence: 13}
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie, floating_lens], hp: 320, attack: 113.6, defence: 13}
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, figment, silver_magpie, hourglass], hp: 447, attack: 92.22, defence: 13}
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist, floating_lens, glazier], hp: 651.2, attack: 68.7, defence: 13}
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, pane_bearer, hourglass], hp: 1028, attack: 75.93, defence: 13}
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen, floating_lens, glazier], hp: 9330, attack: 105.5, defence: 13}
