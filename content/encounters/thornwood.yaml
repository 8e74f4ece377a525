# `wardrum tune` sets hp and attack.
goblin_sentry: {zone: thornwood, rank: normal, enemies: [goblin_warrior], hp: 93.3, attack: 23.8, defence: 6}
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack], hp: 84.8, attack: 21.1, defence: 12}
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit], hp: 23.3, attack: 10.6, defence: 1.5}
fairy_ring: {zone: thornwood, rank: normal, enemies: [puffcap, puffcap], hp: 56, attack: 19, defence: 3}
hedge_dance: {zone: thornwood, rank: normal, enemies: [briar_hog, goblin_piper], hp: 51.9, attack: 19, defence: 3}
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll], hp: 112, attack: 26, defence: 2.4}
stags_clearing: {zone: thornwood, rank: elite, enemies: [bracken_stag], hp: 100, attack: 26, defence: 3}
goblin_court: {zone: thornwood, rank: boss, enemies: [goblin_king], hp: 300, attack: 40, defence: 3}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 36, attack: 8, defence: 0}
