# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast], hp: 20.28, attack: 8.171, defence: 1.38}
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander], hp: 89.28, attack: 41.57, defence: 5.5}
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp], hp: 100, attack: 30.14, defence: 5.5}
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 122.3, attack: 39.48, defence: 5.5}
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 112.8, attack: 26.17, defence: 5.5}
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith], hp: 192.2, attack: 26.87, defence: 5.5}
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg], hp: 229, attack: 33.42, defence: 5.5}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord], hp: 1188, attack: 40.87, defence: 2.75}
