# Each comment says what the player must choose between. `wardrum tune` sets hp and attack.

# Stop the brand or the soot, or strike the beast while its Charge leaves it exposed.
beast_trail: {zone: ember_crags, rank: normal, enemies: [wild_beast, ash_drover, soot_bat], hp: 18.4, attack: 11.9, defence: 1.38, follower_hp: 2.9}
# Race the salamander, or turn on the others in the rounds when it would burn you.
lava_pool: {zone: ember_crags, rank: normal, enemies: [salamander, soot_bat, cinder_imp], hp: 82.2, attack: 41.2, defence: 5.5, follower_hp: 2.4}
# Kill the imp that lights fires, or the toad that fans them, before the beetle's fuse runs out.
kindling: {zone: ember_crags, rank: normal, enemies: [bellows_toad, cinder_imp, powder_beetle], hp: 139, attack: 40, defence: 5.5}
# Two fuses are lit and one can be put out. A kill also hurts the rest.
powder_run: {zone: ember_crags, rank: normal, enemies: [powder_beetle, powder_beetle, powder_beetle], hp: 153, attack: 52, defence: 5.5}
# Stop a coal now, or the beetle's countdown.
playing_with_fire: {zone: ember_crags, rank: normal, enemies: [cinder_imp, powder_beetle, cinder_imp], hp: 181, attack: 51.9, defence: 5.5}
# Break the Drop Hammer, or take it and strike as he quenches. His toad fans every Burn.
old_smithy: {zone: ember_crags, rank: elite, enemies: [slag_smith, walking_anvil, bellows_toad], hp: 131, attack: 24.2, defence: 5.5, follower_hp: 0.67}
# Smash the egg or break the Stoop: both land at about the same time.
smoking_nest: {zone: ember_crags, rank: elite, enemies: [ash_roc, fire_egg, soot_bat], hp: 175, attack: 36.6, defence: 5.5, follower_hp: 1.3}
# Stop the priest's rite or break the Firestorm, with the anvil in the way.
flame_throne: {zone: ember_crags, rank: boss, enemies: [flame_lord, walking_anvil, kiln_priest], hp: 431, attack: 26.8, defence: 2.75, follower_hp: 0.68}
# Keep a long drum, which the shell throws back, or Crash to crack it before the mason mends it.
ringing_caldera: {zone: ember_crags, rank: boss, second: true, enemies: [obsidian_tortoise, singing_geode, mason_mite], hp: 604, attack: 29.1, defence: 2.75, follower_hp: 0.94}
