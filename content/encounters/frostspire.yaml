# `wardrum tune` sets hp and attack.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre], hp: 330, attack: 75, defence: 10.5}
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab], hp: 396, attack: 75, defence: 10.5}
wolf_pass: {zone: frostspire, rank: normal, enemies: [rime_wolf, rime_wolf], hp: 354, attack: 75, defence: 10.5}
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth], hp: 381, attack: 75, defence: 10.5}
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [rime_wolf, aurora_moth], hp: 367, attack: 75, defence: 10.5}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian], hp: 71.2, attack: 11.5, defence: 1.29}
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 581, attack: 58.3, defence: 10.5}
witchs_lair: {zone: frostspire, rank: boss, enemies: [ember_wisp, frost_witch], hp: 3730, attack: 162, defence: 8.4}
