# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast], hp: 25.59, attack: 8.5, defence: 1.38}
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander], hp: 106.3, attack: 42.63, defence: 5.5}
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp], hp: 98.47, attack: 30.59, defence: 5.5}
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 130.1, attack: 37.44, defence: 5.5}
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 113.3, attack: 25.29, defence: 5.5}
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith], hp: 203.5, attack: 25.35, defence: 5.5}
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg], hp: 219.9, attack: 30.95, defence: 5.5}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord], hp: 1137, attack: 43.03, defence: 2.75}
