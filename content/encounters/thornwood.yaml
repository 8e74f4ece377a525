# `wardrum tune` sets hp and attack.
goblin_sentry: {zone: thornwood, rank: normal, enemies: [goblin_warrior], hp: 92.9, attack: 19.42, defence: 6}
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack], hp: 54.45, attack: 18.75, defence: 12}
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit], hp: 25.73, attack: 9.986, defence: 1.5}
fairy_ring: {zone: thornwood, rank: normal, enemies: [puffcap, puffcap], hp: 70.43, attack: 28.15, defence: 3}
hedge_dance: {zone: thornwood, rank: normal, enemies: [briar_hog, goblin_piper], hp: 44.8, attack: 23.21, defence: 3}
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll], hp: 124.4, attack: 10.01, defence: 2.4}
stags_clearing: {zone: thornwood, rank: elite, enemies: [bracken_stag], hp: 73.53, attack: 18.73, defence: 3}
goblin_court: {zone: thornwood, rank: boss, enemies: [goblin_king], hp: 685.9, attack: 29.68, defence: 3}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 36, attack: 8, defence: 0}
