# `wardrum tune` sets hp and attack.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre], hp: 276.4, attack: 75.12, defence: 10.5}
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab], hp: 214.9, attack: 86.93, defence: 10.5}
wolf_pass: {zone: frostspire, rank: normal, enemies: [rime_wolf, rime_wolf], hp: 216.3, attack: 79.74, defence: 10.5}
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth], hp: 283.2, attack: 81.55, defence: 10.5}
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [rime_wolf, aurora_moth], hp: 255.2, attack: 81.19, defence: 10.5}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian], hp: 52.32, attack: 10.2, defence: 1.29}
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 470.1, attack: 45.84, defence: 10.5}
witchs_lair: {zone: frostspire, rank: boss, enemies: [ember_wisp, frost_witch], hp: 3212, attack: 141.1, defence: 8.4}
