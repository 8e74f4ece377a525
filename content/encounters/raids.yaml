# HP as written is the damage of one hero's full sortie.
wyrms_waking: {zone: ember_crags, rank: boss, use: raid, enemies: [furnace_wyrm], hp: 305, attack: 36, defence: 5.5}
the_long_walk: {zone: ember_crags, rank: boss, use: raid, enemies: [walking_mountain], hp: 305, attack: 32, defence: 5.5}
gathering_storm: {zone: ember_crags, rank: boss, use: raid, enemies: [storm_herald], hp: 290, attack: 43, defence: 5.5}
