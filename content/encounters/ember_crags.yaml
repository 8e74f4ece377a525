# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast], hp: 24.02, attack: 9.53, defence: 1}
temp_e2: {zone: ember_crags, rank: elite, enemies: [berserk_troll], hp: 242.6, attack: 17.48, defence: 2}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord], hp: 964.2, attack: 45.13, defence: 2.5}
