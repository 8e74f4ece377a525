# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast], hp: 23.06, attack: 8.246, defence: 1.38}
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander], hp: 104.4, attack: 43.65, defence: 5.5}
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp], hp: 113.5, attack: 30.45, defence: 5.5}
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 116.1, attack: 38.33, defence: 5.5}
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 121.5, attack: 28.48, defence: 5.5}
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith], hp: 234.3, attack: 26.54, defence: 5.5}
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg], hp: 230.7, attack: 33.53, defence: 5.5}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord], hp: 1167, attack: 40, defence: 2.75}
