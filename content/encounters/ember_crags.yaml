# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast, ash_drover], hp: 16.2, attack: 6.6, defence: 1.38}
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander, soot_bat], hp: 75, attack: 36, defence: 5.5}
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp], hp: 113.5, attack: 30.45, defence: 5.5}
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 116.1, attack: 38.33, defence: 5.5}
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 121.5, attack: 28.48, defence: 5.5}
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith, walking_anvil, bellows_toad], hp: 120, attack: 16, defence: 5.5}
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg, soot_bat], hp: 180, attack: 28, defence: 5.5}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord, walking_anvil, kiln_priest], hp: 630, attack: 29, defence: 2.75}
