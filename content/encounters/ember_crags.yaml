# `wardrum tune` sets hp and attack.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast, ash_drover], hp: 15.8, attack: 6.85, defence: 1.38}
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander, soot_bat], hp: 70, attack: 29, defence: 5.5}
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp], hp: 96.4, attack: 27.9, defence: 5.5}
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 136, attack: 27.1, defence: 5.5}
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 159, attack: 21.2, defence: 5.5}
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith, walking_anvil, bellows_toad], hp: 149, attack: 14.8, defence: 5.5}
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg, soot_bat], hp: 202, attack: 25.3, defence: 5.5}
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord, walking_anvil, kiln_priest], hp: 1020, attack: 49.2, defence: 2.75}
ringing_caldera: {zone: ember_crags, rank: boss, second: true, enemies: [obsidian_tortoise, singing_geode, mason_mite], hp: 1140, attack: 56, defence: 2.75}
