# `wardrum tune` sets hp and attack.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre, rime_wolf, snow_sprite], hp: 158, attack: 63.5, defence: 10.5}
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab, aurora_moth, snow_sprite], hp: 119, attack: 75.3, defence: 10.5}
wolf_pass: {zone: frostspire, rank: normal, enemies: [musk_ox, rime_wolf, rime_wolf], hp: 136, attack: 88.7, defence: 10.5}
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth, snow_sprite], hp: 174, attack: 86, defence: 10.5}
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [musk_ox, rime_wolf, aurora_moth], hp: 136, attack: 83.7, defence: 10.5}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian, door_rune], hp: 49.5, attack: 10.8, defence: 1.29}
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 691, attack: 63.1, defence: 10.5}
witchs_lair: {zone: frostspire, rank: boss, enemies: [frost_witch, ice_handmaid, ember_wisp], hp: 4200, attack: 154, defence: 8.4}
the_high_pasture: {zone: frostspire, rank: boss, second: true, enemies: [drift_shepherd, snow_ewe, snow_ewe, rime_bellwether], hp: 12900, attack: 125, defence: 8.4}
