# `wardrum tune` sets hp and attack.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper], hp: 730.6, attack: 173.3, defence: 15.5}
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher], hp: 507.4, attack: 278.6, defence: 15.5}
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight], hp: 624.4, attack: 247.9, defence: 15.5}
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher], hp: 836.4, attack: 266.2, defence: 15.5}
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, court_usher], hp: 838.3, attack: 233.4, defence: 15.5}
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman], hp: 1477, attack: 209.4, defence: 15.5}
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner], hp: 1200, attack: 125.3, defence: 15.5}
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king], hp: 10080, attack: 354.3, defence: 15.5}
