patch_thieves: {zone: pumpkin_patch, enemies: [goblin_warrior, strangle_vine], hp: 1, attack: 0.01, defence: 6}
patch_rot: {zone: pumpkin_patch, enemies: [puffcap, puffcap, moss_granny], hp: 1, attack: 0.01, defence: 3}
patch_stag: {zone: pumpkin_patch, rank: elite, enemies: [bracken_stag, puffcap], hp: 1, attack: 0.01, defence: 3}
prize_marrow: {zone: pumpkin_patch, rank: boss, enemies: [great_gourd, strangle_vine], hp: 1, attack: 0.01, defence: 3}
