# Each comment says what the player must choose between. `wardrum tune` sets hp and attack.

# Build a drum and be dived on, or stop the snuffer or the warrant.
the_rafters: {zone: silent_throne, rank: normal, enemies: [eavesdropper, candle_snuffer, court_scribe], hp: 551, attack: 161, defence: 15.5, follower_hp: 1.8}
# Guard the Hush to keep the drum, or stop the warrant, with the knight in the way.
antechamber: {zone: silent_throne, rank: normal, enemies: [felt_knight, court_usher, court_scribe], hp: 451, attack: 239, defence: 15.5, follower_hp: 1.5}
# Stop the embalmer, or kill the mourner first and take her curse.
the_cortege: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, felt_knight, embalmer], hp: 548, attack: 328, defence: 15.5, follower_hp: 2}
# Keep the drum, the MP or the HP: each of the three is after one.
lying_in_state: {zone: silent_throne, rank: normal, enemies: [veiled_mourner, court_usher, candle_snuffer], hp: 788, attack: 288, defence: 15.5, follower_hp: 2}
# Guard a Hush, or let the drum go and stop the embalmer.
closed_doors: {zone: silent_throne, rank: normal, enemies: [court_usher, embalmer, court_usher], hp: 628, attack: 271, defence: 15.5, follower_hp: 2}
# A long drum makes the Sentence worse, and is what breaks the Grindstone. The warrant is due too.
the_scaffold: {zone: silent_throne, rank: elite, enemies: [headsman, court_scribe, embalmer], hp: 788, attack: 138, defence: 15.5, follower_hp: 1.1}
# Guard the toll and keep the drum, or break it so that the bell stops growing.
the_belfry: {zone: silent_throne, rank: elite, enemies: [tongueless_bell, veiled_mourner, candle_snuffer], hp: 894, attack: 145, defence: 15.5, follower_hp: 1.1}
# Guard each Decree for the drum's sake, or break the Interdict, or stop the warrant.
the_last_audience: {zone: silent_throne, rank: boss, enemies: [silent_king, walking_throne, court_scribe], hp: 3870, attack: 148, defence: 15.5, follower_hp: 0.59}
# Crash early to dodge the tax, or keep it for the Foreclosure. The coffer grows meanwhile.
the_counting_house: {zone: silent_throne, rank: boss, second: true, enemies: [lord_treasurer, iron_coffer, crown_bailiff], hp: 4770, attack: 157, defence: 15.5, follower_hp: 0.67}
