crab_pool: {zone: salt_marsh, enemies: [brine_crab, brine_crab], hp: 900, attack: 60, defence: 9}
hags_hut: {zone: salt_marsh, rank: elite, enemies: [tide_hag], hp: 900, attack: 60, defence: 9}
salt_throne: {zone: salt_marsh, rank: boss, enemies: [salt_king], hp: 1500, attack: 60, defence: 9}
