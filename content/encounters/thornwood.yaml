# Each comment says what the player must choose between. `wardrum tune` sets hp and attack.

# A newcomer's first battle. It asks nothing yet.
goblin_sentry: {zone: thornwood, use: first, enemies: [goblin_warrior], hp: 80.1, attack: 28.5, defence: 6}
# Race the warrior, or first stop the jig that makes him worse, or the vine's Poison.
war_party: {zone: thornwood, rank: normal, enemies: [goblin_warrior, goblin_piper, strangle_vine], hp: 95.5, attack: 17.7, defence: 6, follower_hp: 1.1}
# Thin the pack, so that its echoes fade, or stop the piper's jig.
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack, goblin_piper], hp: 46.6, attack: 41.1, defence: 7, follower_hp: 1.3}
# Keep MP for the Overhead Chop, or spend it on the stoat before it is stolen.
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit, cutpurse_stoat, strangle_vine], hp: 35.9, attack: 10.5, defence: 1.5, follower_hp: 2.6}
# Pop a puffcap before it bursts, or the granny before she heals it.
fairy_ring: {zone: thornwood, rank: normal, enemies: [puffcap, puffcap, moss_granny], hp: 48.6, attack: 33.6, defence: 3, follower_hp: 1.7}
# Strike past the hog while it is uncurled, or save an answer for its roll.
hedge_dance: {zone: thornwood, rank: normal, enemies: [briar_hog, goblin_piper, puffcap], hp: 32.6, attack: 29.2, defence: 3, follower_hp: 2.4}
# Hurt the troll, which makes it hit harder, or first take away its healer.
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll, strangle_vine, moss_granny], hp: 78.2, attack: 12.8, defence: 2.4, follower_hp: 1.1}
# Strip the stag's armour before its charge, break its healing, or pop the puffcap.
stags_clearing: {zone: thornwood, rank: elite, enemies: [bracken_stag, puffcap, strangle_vine], hp: 81.4, attack: 14.5, defence: 3, follower_hp: 1.2}
# Save a burst to break the throne, or spend it on the thief who would take it.
goblin_court: {zone: thornwood, rank: boss, enemies: [goblin_king, potlid_goblin, cutpurse_stoat], hp: 259, attack: 11.5, defence: 3, follower_hp: 0.67}
# Thin the swarm before the dive, or keep hurting the Dowager to break her jelly.
hornets_nest: {zone: thornwood, rank: boss, second: true, enemies: [hornet_dowager, hornet_daughter, hornet_daughter, walking_honeycomb], hp: 247, attack: 12.4, defence: 3, follower_hp: 1.4}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 60, attack: 8, defence: 0}
