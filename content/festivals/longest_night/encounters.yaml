# Each comment says what the player must choose between. `wardrum tune --zone lantern_fair` sets hp and attack.

# Save an answer for the coals, or spend it on the parcel before the roaster gets what is inside.
chestnut_stall: {zone: lantern_fair, enemies: [chestnut_roaster, mystery_parcel, stray_mitten], hp: 65.2, attack: 22.9, defence: 5, follower_hp: 1.4}
# Break the sledge's run or the caroller's verse: they come a round apart, and there is MP for one.
sledge_hill: {zone: lantern_fair, enemies: [runaway_sledge, lost_caroller, stray_mitten], hp: 66.9, attack: 20.5, defence: 5, follower_hp: 1.4}
# Eat the sentry now, for the healing, or first get past him to the roaster whom he covers.
bakers_row: {zone: lantern_fair, enemies: [gingerbread_sentry, chestnut_roaster, lost_caroller], hp: 30.1, attack: 22.3, defence: 5, follower_hp: 2}
# Two parcels and one free round: take one for yourself, or stop the sledge.
prize_table: {zone: lantern_fair, enemies: [runaway_sledge, mystery_parcel, mystery_parcel], hp: 74.1, attack: 20.5, defence: 5, follower_hp: 1.4}
# Keep MP for when the icing cracks, and the mittens take it; or spend it on them.
lost_property: {zone: lantern_fair, enemies: [gingerbread_sentry, stray_mitten, stray_mitten], hp: 53.5, attack: 25.4, defence: 5, follower_hp: 1.4}
# Hit the pudding while it burns, and be burnt, or use those rounds to stop the caroller.
pudding_parade: {zone: lantern_fair, rank: elite, enemies: [flaming_pudding, lost_caroller, stray_mitten], hp: 96.7, attack: 13.5, defence: 3, follower_hp: 1.2}
# Break the goat's meal, or take the parcel that it would otherwise grow on.
goat_pen: {zone: lantern_fair, rank: elite, enemies: [straw_goat, mystery_parcel, stray_mitten], hp: 82.1, attack: 16.1, defence: 3, follower_hp: 1.2}
# Race him as the Dusk deepens, or spend a round freeing a lantern to lift it.
the_last_lantern: {zone: lantern_fair, rank: boss, enemies: [old_longnight, caged_lantern, lost_caroller], hp: 288, attack: 11.6, defence: 3, follower_hp: 1}
