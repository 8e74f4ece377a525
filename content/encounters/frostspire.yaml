# `wardrum tune` sets hp and attack.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre, rime_wolf, snow_sprite], hp: 150, attack: 42.8, defence: 10.5}
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab, aurora_moth, snow_sprite], hp: 122, attack: 49.5, defence: 10.5}
wolf_pass: {zone: frostspire, rank: normal, enemies: [musk_ox, rime_wolf, rime_wolf], hp: 147, attack: 59, defence: 10.5}
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth, snow_sprite], hp: 204, attack: 63.4, defence: 10.5}
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [musk_ox, rime_wolf, aurora_moth], hp: 148, attack: 59.2, defence: 10.5}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian, door_rune], hp: 46.3, attack: 7.05, defence: 1.29}
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 537, attack: 39.5, defence: 10.5}
witchs_lair: {zone: frostspire, rank: boss, enemies: [frost_witch, ice_handmaid, ember_wisp], hp: 3090, attack: 113, defence: 8.4}
the_high_pasture: {zone: frostspire, rank: boss, second: true, enemies: [drift_shepherd, snow_ewe, snow_ewe, rime_bellwether], hp: 5200, attack: 128, defence: 8.4}
