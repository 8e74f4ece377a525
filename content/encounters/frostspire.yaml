# `wardrum tune` sets hp and attack.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre, rime_wolf, snow_sprite], hp: 142, attack: 42, defence: 10.5}
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab, aurora_moth, snow_sprite], hp: 112, attack: 50, defence: 10.5}
wolf_pass: {zone: frostspire, rank: normal, enemies: [musk_ox, rime_wolf, rime_wolf], hp: 148, attack: 56, defence: 10.5}
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth, snow_sprite], hp: 228, attack: 66, defence: 10.5}
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [musk_ox, rime_wolf, aurora_moth], hp: 163, attack: 58, defence: 10.5}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian, door_rune], hp: 36, attack: 6.8, defence: 1.29}
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 335, attack: 42, defence: 10.5}
witchs_lair: {zone: frostspire, rank: boss, enemies: [frost_witch, ice_handmaid, ember_wisp], hp: 2250, attack: 100, defence: 8.4}
