# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast], hp: 19.61, attack: 7.396, defence: 1.38}
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander], hp: 83.14, attack: 35.53, defence: 5.5}
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp], hp: 98.57, attack: 25.97, defence: 5.5}
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 88.05, attack: 35.69, defence: 5.5}
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 87.58, attack: 21.7, defence: 5.5}
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith], hp: 152.8, attack: 23.97, defence: 5.5}
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg], hp: 161.2, attack: 29.7, defence: 5.5}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord], hp: 1251, attack: 36.99, defence: 2.75}
