# `wardrum tune` sets hp and attack.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre], hp: 216.7, attack: 62, defence: 10.5}
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab], hp: 168, attack: 77.7, defence: 10.5}
wolf_pass: {zone: frostspire, rank: normal, enemies: [rime_wolf, rime_wolf], hp: 214.2, attack: 72.14, defence: 10.5}
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth], hp: 228.6, attack: 82.19, defence: 10.5}
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [rime_wolf, aurora_moth], hp: 205.4, attack: 82.31, defence: 10.5}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian], hp: 40.56, attack: 9.505, defence: 1.29}
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 356.8, attack: 44.53, defence: 10.5}
witchs_lair: {zone: frostspire, rank: boss, enemies: [ember_wisp, frost_witch], hp: 3611, attack: 118.3, defence: 8.4}
