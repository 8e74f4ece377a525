# `wardrum tune` sets hp and attack.
temp_n6: {zone: silent_throne, rank: normal, enemies: [wild_beast], hp: 75, attack: 16, defence: 3}
temp_e6: {zone: silent_throne, rank: elite, enemies: [berserk_troll], hp: 500, attack: 35, defence: 8}
temp_boss6: {zone: silent_throne, rank: boss, enemies: [flame_lord], hp: 1600, attack: 55, defence: 6}
