# `wardrum tune` sets hp and attack.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [pane_bearer, shadow_wizard], hp: 326, attack: 228, defence: 17.3}
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage, glazier], hp: 268, attack: 212, defence: 13}
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll, hourglass], hp: 311, attack: 272, defence: 13}
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie, floating_lens], hp: 323, attack: 173, defence: 13}
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, figment, silver_magpie, hourglass], hp: 549, attack: 190, defence: 13}
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist, floating_lens, glazier], hp: 1040, attack: 117, defence: 13}
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, pane_bearer, hourglass], hp: 1170, attack: 102, defence: 13}
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen, floating_lens, glazier], hp: 23500, attack: 148, defence: 13}
the_private_collection: {zone: glass_labyrinth, rank: boss, second: true, enemies: [glass_curator, specimen_jar, velvet_rope], hp: 19800, attack: 188, defence: 13}
