back_in_one_piece: {name: Back in One Piece, achievement: there_and_back}
toe_tapper: {name: Toe-Tapper, achievement: finding_the_beat}
thunderhand: {name: Thunderhand, achievement: unbroken}
not_even_muddy: {name: Not Even Muddy, achievement: untouchable}
not_dead_yet: {name: Not Dead Yet, achievement: by_a_thread}
brawler: {name: Brawler, achievement: bare_knuckles}
in_a_hurry: {name: In a Hurry, achievement: short_work}
teetotaller: {name: Teetotaller, achievement: dry_and_dauntless}
good_shepherd: {name: Good Shepherd, achievement: all_came_home}
silencebreaker: {name: Silencebreaker, achievement: the_last_word}
sung_in_taverns: {name: Sung in Taverns, achievement: living_legend}
giantsbane: {name: Giantsbane, achievement: giant_feller}
regular_as_dawn: {name: Regular as Dawn, achievement: week_of_drums}

not_superstitious: {name: Not Superstitious, omen: 1}
crows_company: {name: Crow's Company, omen: 4}
fates_nuisance: {name: Fate's Nuisance, omen: 7}
dawnbringer: {name: Dawnbringer, omen: 10}

raider: {name: Raider, raid_tier: 1}
back_for_more: {name: Back for More, raid_tier: 2}
siegebreaker: {name: Siegebreaker, raid_tier: 3}
monsters_bad_dream: {name: Monsters' Bad Dream, raid_tier: 5}

messmate: {name: Messmate, band_level: 2}
standard_bearer: {name: Standard-Bearer, band_level: 5}
dragon_bannered: {name: Dragon-Bannered, band_level: 8}
