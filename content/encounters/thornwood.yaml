# `wardrum tune` sets hp and attack.
goblin_sentry: {zone: thornwood, rank: normal, enemies: [goblin_warrior], hp: 91.11, attack: 20.65, defence: 6}
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack], hp: 72.13, attack: 18.35, defence: 12}
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit], hp: 26.59, attack: 9.693, defence: 1.5}
fairy_ring: {zone: thornwood, rank: normal, enemies: [puffcap, puffcap], hp: 65.57, attack: 25.49, defence: 3}
hedge_dance: {zone: thornwood, rank: normal, enemies: [briar_hog, goblin_piper], hp: 55.68, attack: 24.6, defence: 3}
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll], hp: 142.2, attack: 9.677, defence: 2.4}
stags_clearing: {zone: thornwood, rank: elite, enemies: [bracken_stag], hp: 91.92, attack: 17.51, defence: 3}
goblin_court: {zone: thornwood, rank: boss, enemies: [goblin_king], hp: 844.5, attack: 25.78, defence: 3}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 36, attack: 8, defence: 0}
