# `wardrum tune` sets hp and attack.
goblin_sentry: {zone: thornwood, rank: normal, enemies: [goblin_warrior], hp: 108.8, attack: 18.78, defence: 6}
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack, goblin_piper], hp: 52, attack: 12.5, defence: 7}
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit, cutpurse_stoat], hp: 20.5, attack: 7.4, defence: 1.5}
fairy_ring: {zone: thornwood, rank: normal, enemies: [puffcap, puffcap, moss_granny], hp: 48, attack: 19, defence: 3}
hedge_dance: {zone: thornwood, rank: normal, enemies: [briar_hog, goblin_piper], hp: 55.72, attack: 20.38, defence: 3}
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll, strangle_vine, moss_granny], hp: 82, attack: 6, defence: 2.4}
stags_clearing: {zone: thornwood, rank: elite, enemies: [bracken_stag, puffcap, strangle_vine], hp: 56, attack: 9.5, defence: 3}
goblin_court: {zone: thornwood, rank: boss, enemies: [goblin_king, potlid_goblin, cutpurse_stoat], hp: 550, attack: 14.5, defence: 3}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 60, attack: 8, defence: 0}
