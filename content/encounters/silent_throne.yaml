# `wardrum tune` sets hp and attack.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper], hp: 725.3, attack: 174.3, defence: 15.5}
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher], hp: 599.8, attack: 264.3, defence: 15.5}
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight], hp: 582.5, attack: 231.6, defence: 15.5}
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher], hp: 841.2, attack: 234.9, defence: 15.5}
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, court_usher], hp: 842, attack: 207, defence: 15.5}
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman], hp: 1774, attack: 185.5, defence: 15.5}
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner], hp: 1357, attack: 114.9, defence: 15.5}
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king], hp: 11800, attack: 296, defence: 15.5}
