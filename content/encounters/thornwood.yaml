# `wardrum tune` sets hp and attack.
goblin_sentry: {zone: thornwood, rank: normal, enemies: [goblin_warrior], hp: 61.07, attack: 17.6, defence: 6}
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack], hp: 36, attack: 16.72, defence: 12}
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit], hp: 22.1, attack: 9.271, defence: 1.5}
fairy_ring: {zone: thornwood, rank: normal, enemies: [puffcap, puffcap], hp: 52.65, attack: 23.63, defence: 3}
hedge_dance: {zone: thornwood, rank: normal, enemies: [briar_hog, goblin_piper], hp: 55.95, attack: 24.8, defence: 3}
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll], hp: 103.4, attack: 9.431, defence: 2.4}
stags_clearing: {zone: thornwood, rank: elite, enemies: [bracken_stag], hp: 57.9, attack: 16.72, defence: 3}
goblin_court: {zone: thornwood, rank: boss, enemies: [goblin_king], hp: 683, attack: 26.23, defence: 3}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 36, attack: 8, defence: 0}
