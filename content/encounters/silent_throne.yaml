# `wardrum tune` sets hp and attack.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper, candle_snuffer], hp: 425, attack: 238, defence: 15.5}
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher, court_scribe], hp: 357, attack: 286, defence: 15.5}
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight, embalmer], hp: 393, attack: 295, defence: 15.5}
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher, candle_snuffer], hp: 414, attack: 289, defence: 15.5}
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, embalmer, court_usher], hp: 441, attack: 255, defence: 15.5}
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman, court_scribe, embalmer], hp: 1400, attack: 223, defence: 15.5}
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner, candle_snuffer], hp: 1260, attack: 173, defence: 15.5}
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king, walking_throne, court_scribe], hp: 28800, attack: 277, defence: 15.5}
the_counting_house: {zone: silent_throne, rank: boss, second: true, enemies: [lord_treasurer, iron_coffer, crown_bailiff], hp: 30800, attack: 274, defence: 15.5}
