# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast, ash_drover], hp: 14.8, attack: 10.6, defence: 1.38}
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander, soot_bat], hp: 67.1, attack: 41.1, defence: 5.5}
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp], hp: 104, attack: 42.3, defence: 5.5}
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 148, attack: 40.5, defence: 5.5}
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 142, attack: 32.2, defence: 5.5}
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith, walking_anvil, bellows_toad], hp: 165, attack: 23.4, defence: 5.5}
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg, soot_bat], hp: 283, attack: 38.1, defence: 5.5}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord, walking_anvil, kiln_priest], hp: 2250, attack: 49.3, defence: 2.75}
ringing_caldera: {zone: ember_crags, rank: boss, second: true, enemies: [obsidian_tortoise, singing_geode, mason_mite], hp: 4300, attack: 52.5, defence: 2.75}
