# Each comment says what the player must choose between. `wardrum tune` sets hp and attack.

# Hurt the wizard before his sixth round, or smash the hourglass. The pane sends blows back.
dark_gallery: {zone: glass_labyrinth, rank: normal, enemies: [pane_bearer, shadow_wizard, hourglass], hp: 385, attack: 139, defence: 17.3, follower_hp: 1.2}
# A big skill comes back at you, so spend it only where it pays: the lens, the healer or the mage.
hall_of_mirrors: {zone: glass_labyrinth, rank: normal, enemies: [mirror_mage, glazier, floating_lens], hp: 471, attack: 116, defence: 13, follower_hp: 1.4}
# Two countdowns, and a thief who takes the card that would stop one.
the_nursery: {zone: glass_labyrinth, rank: normal, enemies: [nesting_doll, hourglass, silver_magpie], hp: 301, attack: 157, defence: 13, follower_hp: 2.4}
# Stop the thief or the lens, in the rounds when the urchin bristles.
glittering_nest: {zone: glass_labyrinth, rank: normal, enemies: [glass_urchin, silver_magpie, floating_lens], hp: 547, attack: 212, defence: 13, follower_hp: 1.5}
# Frail knives now, a thief, or the countdown.
hall_of_thieves: {zone: glass_labyrinth, rank: normal, enemies: [figment, figment, silver_magpie, hourglass], hp: 590, attack: 234, defence: 13, follower_hp: 1.4}
# Skills break her Thousand Cuts and feed her Riposte, while the lens sharpens both.
fencing_hall: {zone: glass_labyrinth, rank: elite, enemies: [glass_duellist, floating_lens, glazier], hp: 632, attack: 86.8, defence: 13, follower_hp: 0.94}
# A full hand makes his Full House worse, and an empty one cannot stop the hourglass.
crooked_table: {zone: glass_labyrinth, rank: elite, enemies: [card_sharp, pane_bearer, hourglass], hp: 669, attack: 83.5, defence: 13, follower_hp: 1.1}
# Break the Burning Glass, or thin the court that mends and sharpens her.
prism_court: {zone: glass_labyrinth, rank: boss, enemies: [prism_queen, floating_lens, glazier], hp: 3720, attack: 86.6, defence: 13, follower_hp: 0.77}
# Attack to stay unreadable, or spend skills to break his pin.
the_private_collection: {zone: glass_labyrinth, rank: boss, second: true, enemies: [glass_curator, specimen_jar, velvet_rope], hp: 3310, attack: 91.3, defence: 13, follower_hp: 0.99}
