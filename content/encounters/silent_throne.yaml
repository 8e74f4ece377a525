# `wardrum tune` sets hp and attack.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper], hp: 630.2, attack: 155.5, defence: 15.5}
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher], hp: 397.2, attack: 257.7, defence: 15.5}
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight], hp: 424.5, attack: 215, defence: 15.5}
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher], hp: 526.5, attack: 227, defence: 15.5}
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, court_usher], hp: 589.7, attack: 200.1, defence: 15.5}
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman], hp: 1311, attack: 201, defence: 15.5}
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner], hp: 1087, attack: 115.1, defence: 15.5}
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king], hp: 8403, attack: 364.5, defence: 15.5}
