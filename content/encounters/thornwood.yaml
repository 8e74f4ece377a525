# `wardrum tune` sets hp and attack.
goblin_sentry: {zone: thornwood, rank: normal, enemies: [goblin_warrior], hp: 75, attack: 14, defence: 3}
goblin_gang: {zone: thornwood, rank: normal, enemies: [goblin_pack], hp: 75, attack: 12, defence: 3}
toll_road: {zone: thornwood, rank: normal, enemies: [mountain_bandit], hp: 18, attack: 6, defence: 1}
troll_bridge: {zone: thornwood, rank: elite, enemies: [berserk_troll], hp: 60, attack: 7, defence: 2}
temp_boss1: {zone: thornwood, rank: boss, enemies: [berserk_troll], hp: 400, attack: 7, defence: 2}
drill_yard: {zone: thornwood, use: tutorial, enemies: [straw_sergeant], hp: 36, attack: 8, defence: 0}
