# `wardrum tune` sets hp and attack.
goblin_sentry: {zone: thornwood, rank: normal, enemies: [goblin_warrior], hp: 108.8, attack: 18.78, defence: 6}
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack], hp: 79.35, attack: 15.57, defence: 12}
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit], hp: 28.04, attack: 8.725, defence: 1.5}
fairy_ring: {zone: thornwood, rank: normal, enemies: [puffcap, puffcap], hp: 73.91, attack: 23.41, defence: 3}
hedge_dance: {zone: thornwood, rank: normal, enemies: [briar_hog, goblin_piper], hp: 55.72, attack: 20.38, defence: 3}
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll], hp: 148.2, attack: 7.788, defence: 2.4}
stags_clearing: {zone: thornwood, rank: elite, enemies: [bracken_stag], hp: 97.98, attack: 14.46, defence: 3}
goblin_court: {zone: thornwood, rank: boss, enemies: [goblin_king], hp: 916.8, attack: 20.05, defence: 3}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 60, attack: 8, defence: 0}
