# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast], hp: 23.1, attack: 8.82, defence: 1.38}
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander], hp: 100, attack: 30, defence: 5.5}
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp], hp: 100, attack: 30, defence: 5.5}
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 83.3, attack: 25, defence: 5.5}
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 93.8, attack: 25, defence: 5.5}
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith], hp: 211, attack: 35, defence: 5.5}
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg], hp: 207, attack: 26.9, defence: 5.5}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord], hp: 950, attack: 43.3, defence: 2.75}
