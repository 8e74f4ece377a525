# `wardrum tune` sets hp and attack.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre], hp: 267.2, attack: 71.32, defence: 10.5}
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab], hp: 216.4, attack: 87.68, defence: 10.5}
wolf_pass: {zone: frostspire, rank: normal, enemies: [rime_wolf, rime_wolf], hp: 232.9, attack: 76.49, defence: 10.5}
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth], hp: 336.7, attack: 86.64, defence: 10.5}
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [rime_wolf, aurora_moth], hp: 259.5, attack: 79.1, defence: 10.5}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian], hp: 55.91, attack: 9.491, defence: 1.29}
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 458.6, attack: 46.06, defence: 10.5}
witchs_lair: {zone: frostspire, rank: boss, enemies: [ember_wisp, frost_witch], hp: 3470, attack: 140.3, defence: 8.4}
