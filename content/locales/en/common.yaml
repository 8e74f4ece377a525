word:
  rounds: "{count} rounds"
  rounds.one: "{count} round"
  language: English
  someone: A hero
  nothing: nothing
  more: "{count} more"

choice: {easy: Easy, normal: Normal, hard: Hard, level: Level, drum: Best drum, rating: Duel rating, daily: Daily, raid: Raid, omen: "Omens", live: "Live", slow: "Slow, over days", bands: "Warbands", festival: Festival}
mode: {expedition: an expedition, fight: a fight, tutorial: the tutorial, daily: the daily, raid: a raid sortie, duel: a duel, trade: a trade, festival: a festival's expedition}
title: {expedition: Expedition, fight: Fight, tutorial: Drill Yard, daily: Daily, raid: Raid sortie, duel: Duel, trade: Trade, daily_practice: "Daily practice, unranked", festival: Festival}
kind: {any: entry, rules: rule, classes: class, skills: skill, upgrades: upgrade, statuses: status, enemies: enemy, counters: counter, zones: zone, items: item, events: "event", combos: "combo", builds: "build", totems: "totem", curses: "curse", omens: "omen", band: "warband", titles: "title"}
stat: {hp: HP, attack: Attack, defence: Defence, speed: Speed, crit: Crit, hit: Hit, dodge: Dodge, xp: XP gain, gold: Gold gain}
slot: {weapon: Weapon, helm: Helm, armour: Armour, gloves: Gloves, boots: Boots, charm: Charm}
quality: {common: Common, fine: Fine, mythic: Mythic}
rank: {normal: Ordinary, elite: Elite, boss: Boss}
school: {physical: physical, fire: fire, frost: frost, shadow: shadow, storm: storm, nature: nature, holy: holy, sound: sound}
tag: {single: one target, boss: bosses, crowd: crowds, dense: packs, long: long fights, piece: build piece, early: early, late: late, sturdy: sturdy, party: party, drum: drum}

permission:
  view_channel: View Channel
  send_messages: Send Messages
  send_messages_in_threads: Send Messages in Threads
  create_public_threads: Create Public Threads

button:
  attack: Attack
  guard: Guard
  item: "Potion"
  hurry_on: "Hurry: on"
  hurry_off: "Hurry: off"
  details: Details
  whole_log: Whole log
  repost: Post the board here
  camp: Make camp
  leave: Leave
  move_on: Move on
  join: Join
  begin: Set out
  accept: Accept
  decline: Decline
  cancel: Cancel
  side0: Join Sun
  side1: Join Moon
  confirm: Confirm
  my_offer: My offer
  clear: Clear
  again: Again
  rematch: Rematch
  replay: Replay
  town: Town
  back: Back
  explore: Explore
  with_party: "{difficulty}, with a party"
  fight: Fight
  tutorial: Tutorial
  resume: Back to the board
  bag: Bag
  shop: Shop
  forge: Forge
  skills: Skills
  heroes: Heroes
  new_hero: New hero
  retire: Retire for good
  feats: Achievements
  top: Rankings
  here: This server
  everywhere: All servers
  daily: Daily
  daily_try: Take today's try
  practice: Practise
  raid: Raid
  sortie: Fly alone
  sortie_party: Gather a party
  drum: Drum yard
  beat: Hit
  options: Options
  pings_on: Turn pings on
  pings_off: Turn pings off
  help: Help
  help_start: First steps
  help_battle: Battles
  help_drum: The drum
  help_party: Friends
  help_growth: Growing
  help_more: Saving and more
  codex: Codex
  wear: Wear
  wear_best: Wear the best
  carry: Always carry
  uncarry: Carry only if there is room
  sell: "Sell {count} for {gold} gold"
  potions: Supplies
  gear: Buy gear
  erase: Delete everything
  threads: Threads
  private_solo: Private solo boards
  anywhere: Allow every channel
  refresh: Refresh
  csv: Export CSV
  on: On
  off: Off
  list: "Join the rankings of all servers"
  unlist: "Stay off the rankings of all servers"
  sell_anyway: "Sell it"
  tutorial_first: "New? Tutorial first"
  crash: "Crash"
  help_up: "Help up"
  help_up_who: "Help {who} up"
  heal: "Heal"
  lift: "Lift a curse"
  hone: "Hone {skill}"
  omens: "Omens"
  help_road: "The road"
  hire: "Companions"
  offer_hero: "Offer my hero"
  withdraw_hero: "Take my hero off the list"
  orders: "Orders"
  carry_on: "Carry on"
  by_hand: "Fight by hand"
  turn: "My turn"
  may_drink: "Potions: allowed"
  may_not_drink: "Potions: kept"
  slowly: "{difficulty}, over days"
  quests: "Quests"
  errand: "Errand"
  titles: "Titles"
  warband: "Warband"
  lobbies: "Open lobbies"
  share: "Share"
  collect: "Collect"
  remind: "Remind me here"
  no_reminder: "No reminder"
  call_back: "Call back, for nothing"
  slow_run: "Slow expedition"
  found: "Found a band"
  disband: "Disband"
  open_band: "Let anyone join"
  close_band: "Require an invitation"
  no_announce: "Stop announcements"
  no_lobby_role: "Stop pinging the role"
  hide_profile: "Hide my profile"
  show_profile: "Show my profile"
  help_slow: "Apart"
  help_server: "Server life"
  begin_anyway: "Set out anyway"
  hand_over: "Hand it over"
  remove: "Remove them"
  other_bands: "Other bands"
  past_daily: "Yesterday"
  past_raid: "Last week"
  sell_all: "Sell them"
  newer: "Newer battles"
  older: "Older battles"
  view: "My view"
  pictures: "Pictures"
  pictures_on: "Show pictures"
  pictures_off: "Hide pictures"
  grant: "Give it"
  erase_user: "Delete it all"
  standings: "Ranking"

notice:
  done: ✅ Done. The board shows it.
  joined: You have joined the new party. Its board is further down.
  left: You have left. You keep all the XP, gold and loot that you had won.
  thread: "Your expedition is in {channel}."
  no_thread: "I could not open a thread, because I lack: {permissions}."
  damaged: "Part of your save could not be read and was reset ({word}). The original was set aside; `/data export` includes it."
  raid_prize: "The raid boss has fallen. {name}'s share was {gold} gold and as much XP."
  left_sortie: "You have left the sortie. Your damage is ranked and paid when it ends."
  left_daily: "You have left today's scored try. Its board shows your score and gold."
  left_duel: "You have left the duel. It was unrated."
  left_rated_duel: "You have left the duel. You are rated with your side, and its board shows the result."
  left_camped_duel: "The duel is called off. No rating has changed."
  nothing_changed: "Nothing has changed."
  joined_there: "You have joined. The board is in {channel}."
  guest: "You have joined as a guest, since this hero has not reached that zone. You earn XP, gold and loot, but a win opens no zone or omen for you."
  band_lead: "You now lead the warband {word}. See `/warband`."
  band_lead_lost: "You were long away, so the lead of {word} has passed to another member."
  band_removed: "The leader of {word} has removed you from it. You can join another, or found your own: `/warband`."
  band_ended: "Your warband {word} has been disbanded."
  unstuck: "An admin has taken you out of your activities. You keep all that you had won."
  left_lobby: "You have left before it began, at no cost."
  left_practice: "You have left the practice. It had nothing at stake."
  left_slow: "You have left the slow expedition. You keep all the XP, gold and loot that you had won."

ping:
  set_out: "{who} your party has set out."
  autopilot: "{who} the autopilot has taken over your hero, and its rounds earn nothing. Press any button to come back."
  duel: "{who} your duel has begun."
  challenge: "{who} you are challenged to a duel."
  trade: "{who} you are offered a trade."
  rival_back: "{who} your rival is back. The duel goes on when you press too."
  your_turn: "{who} your slow expedition is waiting for you."
  errand: "{who} your errand is over. `/errand` tells the story."
  lobby: "{who} a party is gathering. Press Join above, or find it in `/lobbies`."
  lobby_in: "{who} a party is gathering. Press Join in {channel}, or find it in `/lobbies`."

data:
  exported: Here is all that Wardrum holds on you.
  confirm: "This deletes your heroes, records and replays on every server, and cannot be undone. It resets no daily limit. `/data export` gives you a copy first."
  deleted: Your data is deleted. `/start` begins afresh, whenever you like.
  kept: Nothing was deleted.
  backups: "The bot's own backups keep it for up to {count} days, and any that the host made by hand until they delete them. Restoring one does not bring it back."
  messages: "Your latest boards are being redrawn without your name; older messages on Discord keep it until someone deletes them."
  limits: "Under a code that does not name you, the bot keeps that you have deleted your data, which of today's and this week's limits and prizes you have used until they lapse, that you had starting gold for {gold_days} days, and your rated meetings for {duel_days}."

link:
  privacy: "Privacy policy"
  report: "Report a name or a player"
  invite: "Add Wardrum to a server"

rarity:
  common: "common"
  rare: "rare"
  legendary: "legendary"
