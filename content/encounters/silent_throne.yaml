# `wardrum tune` sets hp and attack.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper], hp: 750, attack: 156, defence: 15.5}
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher], hp: 726, attack: 156, defence: 15.5}
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight], hp: 776, attack: 173, defence: 15.5}
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher], hp: 865, attack: 173, defence: 15.5}
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, court_usher], hp: 804, attack: 156, defence: 15.5}
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman], hp: 1580, attack: 182, defence: 15.5}
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner], hp: 1370, attack: 130, defence: 15.5}
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king], hp: 5480, attack: 338, defence: 15.5}
