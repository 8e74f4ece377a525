# HP as written is the damage of one hero's full sortie.
wyrms_waking: {zone: ember_crags, rank: boss, use: raid, enemies: [furnace_wyrm], hp: 140, attack: 48, defence: 5.5}
the_long_walk: {zone: ember_crags, rank: boss, use: raid, enemies: [walking_mountain], hp: 135, attack: 43, defence: 5.5}
gathering_storm: {zone: ember_crags, rank: boss, use: raid, enemies: [storm_herald], hp: 135, attack: 54, defence: 5.5}
