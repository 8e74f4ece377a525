# `wardrum tune` sets hp and attack.
temp_n4: {zone: frostspire, rank: normal, enemies: [wild_beast], hp: 35, attack: 8, defence: 1}
guarded_cave: {zone: frostspire, rank: elite, enemies: [cave_guardian], hp: 20, attack: 4, defence: 1}
witchs_lair: {zone: frostspire, rank: boss, enemies: [ember_wisp, frost_witch], hp: 600, attack: 45, defence: 8}
