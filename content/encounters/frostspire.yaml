# Each comment says what the player must choose between. `wardrum tune` sets hp and attack.

# Melt the snowball, or stop the wolf's bite or the sprite's healing.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre, rime_wolf, snow_sprite], hp: 175, attack: 67.4, defence: 10.5, follower_hp: 3.3}
# Spend MP before the moth feeds on it, or keep it to break the Calving.
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab, aurora_moth, snow_sprite], hp: 153, attack: 76.8, defence: 10.5, follower_hp: 2.9}
# Stop the Hamstring or take the bite that follows, with the ox covering both wolves.
wolf_pass: {zone: frostspire, rank: normal, enemies: [musk_ox, rime_wolf, rime_wolf], hp: 306, attack: 141, defence: 10.5, follower_hp: 1.3}
# Hold MP to break the sprite's snow, and the moths hurt you for it.
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth, snow_sprite], hp: 207, attack: 132, defence: 10.5, follower_hp: 2}
# The wolf punishes striking, and the moth punishes waiting.
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [musk_ox, rime_wolf, aurora_moth], hp: 291, attack: 147, defence: 10.5, follower_hp: 1.3}
# Smash each rune before it strengthens the Guardian, or break the Cave-In.
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian, door_rune], hp: 38.5, attack: 10.3, defence: 1.29, follower_hp: 1}
# Kill the wolves that he hits harder beside, or break the call for more.
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 464, attack: 62.7, defence: 10.5, follower_hp: 0.86}
# Race her Frost, or stop the wisp whose Burn she answers, or her maid's healing.
witchs_lair: {zone: frostspire, rank: boss, enemies: [frost_witch, ice_handmaid, ember_wisp], hp: 1020, attack: 69.7, defence: 8.4, follower_hp: 0.85}
# Thin the flock before the Avalanche, or hurt the Shepherd to stay awake.
the_high_pasture: {zone: frostspire, rank: boss, second: true, enemies: [drift_shepherd, snow_ewe, snow_ewe, rime_bellwether], hp: 1650, attack: 47.9, defence: 8.4, follower_hp: 2}
