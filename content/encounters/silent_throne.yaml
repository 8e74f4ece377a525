# `wardrum tune` sets hp and attack.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper], hp: 657.8, attack: 174.3, defence: 15.5}
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher], hp: 546.2, attack: 264.5, defence: 15.5}
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight], hp: 630.7, attack: 247.5, defence: 15.5}
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher], hp: 860.5, attack: 235.4, defence: 15.5}
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, court_usher], hp: 875, attack: 216.4, defence: 15.5}
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman], hp: 1678, attack: 207.2, defence: 15.5}
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner], hp: 1307, attack: 120.4, defence: 15.5}
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king], hp: 11200, attack: 330.7, defence: 15.5}
