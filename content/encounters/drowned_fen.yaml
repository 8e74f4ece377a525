# Each comment says what the player must choose between. `wardrum tune` sets hp and attack.

# Break the fangs, stop the hag's healing, or hit the king while it is soft.
royal_puddle: {zone: drowned_fen, rank: normal, enemies: [slime_king, marsh_adder, reed_hag], hp: 95.5, attack: 106, defence: 10.7, follower_hp: 2}
# Race the fog past the squire's door, or stop the leech before it spits.
black_water: {zone: drowned_fen, rank: normal, enemies: [drowned_squire, bloat_leech, bog_horror], hp: 117, attack: 43.5, defence: 8, follower_hp: 3.2}
# Which adder's fangs to stop, in the rounds when the squire is not in the way.
adders_nest: {zone: drowned_fen, rank: normal, enemies: [drowned_squire, marsh_adder, marsh_adder], hp: 224, attack: 67.9, defence: 8, follower_hp: 2}
# Deny the leech its drink, or take the bite and kill its healer.
leechcraft: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, drowned_squire, reed_hag], hp: 239, attack: 63.2, defence: 8, follower_hp: 1.1}
# A bite now, a swelling leech, or the bubble's countdown.
the_shallows: {zone: drowned_fen, rank: normal, enemies: [bloat_leech, marsh_adder, swamp_bubble], hp: 162, attack: 53.5, defence: 8, follower_hp: 2.4}
# Big rounds make the knight block, so spend those on the adder or the root, or on breaking his cleave.
the_old_ford: {zone: drowned_fen, rank: elite, enemies: [undead_knight, marsh_adder, strangle_root], hp: 234, attack: 81.4, defence: 4.8, follower_hp: 0.58}
# Shoot the plover before its friends grow, or break the Maw. The adder bites meanwhile.
false_jetty: {zone: drowned_fen, rank: elite, enemies: [old_snapjaw, marsh_adder, tooth_plover], hp: 212, attack: 26.5, defence: 8, follower_hp: 1}
# Break the Reaping or Guard it, while the root and the bubbles count down.
heart_of_the_fen: {zone: drowned_fen, rank: boss, enemies: [mother_mire, strangle_root, reed_hag], hp: 1295, attack: 29.3, defence: 8, follower_hp: 0.73}
# Every skill adds to the fare, and skills are what break the Capsize.
last_ferry: {zone: drowned_fen, rank: boss, second: true, enemies: [fen_ferryman, tally_lantern, bilge_bailer], hp: 587, attack: 52.4, defence: 8, follower_hp: 0.94}
