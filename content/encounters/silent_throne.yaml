# `wardrum tune` sets hp and attack.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper, candle_snuffer], hp: 421, attack: 158, defence: 15.5}
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher, court_scribe], hp: 408, attack: 182, defence: 15.5}
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight, embalmer], hp: 439, attack: 184, defence: 15.5}
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher, candle_snuffer], hp: 522, attack: 188, defence: 15.5}
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, embalmer, court_usher], hp: 480, attack: 162, defence: 15.5}
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman, court_scribe, embalmer], hp: 1220, attack: 130, defence: 15.5}
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner, candle_snuffer], hp: 1170, attack: 104, defence: 15.5}
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king, walking_throne, court_scribe], hp: 14200, attack: 273, defence: 15.5}
the_counting_house: {zone: silent_throne, rank: boss, second: true, enemies: [lord_treasurer, iron_coffer, crown_bailiff], hp: 17500, attack: 322, defence: 15.5}
