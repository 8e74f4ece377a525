# `wardrum tune` sets hp and attack.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper, candle_snuffer], hp: 544, attack: 139.4, defence: 15.5}
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher, court_scribe], hp: 404.2, attack: 185, defence: 15.5}
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight, embalmer], hp: 383.9, attack: 180.6, defence: 15.5}
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher, candle_snuffer], hp: 591.1, attack: 199.7, defence: 15.5}
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, embalmer, court_usher], hp: 548.3, attack: 165.6, defence: 15.5}
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman, court_scribe, embalmer], hp: 1050, attack: 120.6, defence: 15.5}
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner, candle_snuffer], hp: 1138, attack: 97.67, defence: 15.5}
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king, walking_throne, court_scribe], hp: 11800, attack: 183.5, defence: 15.5}
