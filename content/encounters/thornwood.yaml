# `wardrum tune` sets hp and attack.
goblin_sentry: {zone: thornwood, rank: normal, enemies: [goblin_warrior], hp: 80.1, attack: 28.5, defence: 6}
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack, goblin_piper], hp: 44.8, attack: 17, defence: 7}
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit, cutpurse_stoat], hp: 17.6, attack: 13.3, defence: 1.5}
fairy_ring: {zone: thornwood, rank: normal, enemies: [puffcap, puffcap, moss_granny], hp: 33.3, attack: 26.4, defence: 3}
hedge_dance: {zone: thornwood, rank: normal, enemies: [briar_hog, goblin_piper], hp: 48.9, attack: 34.4, defence: 3}
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll, strangle_vine, moss_granny], hp: 119, attack: 15.7, defence: 2.4}
stags_clearing: {zone: thornwood, rank: elite, enemies: [bracken_stag, puffcap, strangle_vine], hp: 82.8, attack: 16.4, defence: 3}
goblin_court: {zone: thornwood, rank: boss, enemies: [goblin_king, potlid_goblin, cutpurse_stoat], hp: 1200, attack: 23.2, defence: 3}
hornets_nest: {zone: thornwood, rank: boss, second: true, enemies: [hornet_dowager, hornet_daughter, hornet_daughter, walking_honeycomb], hp: 1360, attack: 28.8, defence: 3}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 60, attack: 8, defence: 0}
