# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [pane_bearer, shadow_wizard], hp: 391, attack: 162, defence: 17.3}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage, glazier], hp: 307, attack: 172, defence: 13}
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll, hourglass], hp: 284, attack: 179, defence: 13}
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie, floating_lens], hp: 340, attack: 111, defence: 13}
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, figment, silver_magpie, hourglass], hp: 569, attack: 127, defence: 13}
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist, floating_lens, glazier], hp: 871, attack: 71.3, defence: 13}
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, pane_bearer, hourglass], hp: 960, attack: 66, defence: 13}
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen, floating_lens, glazier], hp: 11700, attack: 127, defence: 13}
the_private_collection: {zone: glass_labyrinth, rank: boss, second: true, enemies: [glass_curator, specimen_jar, velvet_rope], hp: 10200, attack: 198, defence: 13}
