# `wardrum tune` sets hp and attack.
snowfield: {zone: frostspire, rank: normal, enemies: [snow_ogre], hp: 235.4, attack: 69.45, defence: 10.5}
blue_crevasse: {zone: frostspire, rank: normal, enemies: [glacier_crab], hp: 200.2, attack: 87.73, defence: 10.5}
wolf_pass: {zone: frostspire, rank: normal, enemies: [rime_wolf, rime_wolf], hp: 229.9, attack: 81.03, defence: 10.5}
northern_lights: {zone: frostspire, rank: normal, enemies: [aurora_moth, aurora_moth], hp: 303.5, attack: 81.14, defence: 10.5}
moonlit_ledge: {zone: frostspire, rank: normal, enemies: [rime_wolf, aurora_moth], hp: 258, attack: 76.99, defence: 10.5}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian], hp: 52.45, attack: 10.34, defence: 1.29}
the_pale_hunt: {zone: frostspire, rank: elite, enemies: [pale_huntsman, rime_wolf], hp: 491, attack: 44.13, defence: 10.5}
witchs_lair: {zone: frostspire, rank: boss, enemies: [ember_wisp, frost_witch], hp: 3304, attack: 137.4, defence: 8.4}
