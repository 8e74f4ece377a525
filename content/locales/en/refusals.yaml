refusal:
  # Something went wrong on our side.
  error: "Something broke, and that press was not counted. You can try again, or `/leave` at no cost. An admin can look up `{reference}`."
  error_after: "That was saved, but something broke while showing it. Try `/load`, or `/leave` at no cost. An admin can look up `{reference}`."
  locked: The database is busy, so that was not saved. Nothing earlier is lost. Try again in a moment.
  disk: The bot cannot write to its disk, so that was not saved. Nothing earlier is lost. Please tell an admin.
  restarting: The bot is restarting. Press again in a moment; nothing is lost.
  slow_down: That is faster than I can answer. Wait a second, then carry on.
  file_too_large: That file is larger than Discord allows here.
  cannot_resume: "That activity cannot be read, so it has been set aside for an admin. You keep all that you had won, and are free to set out again."
  permission: "I cannot keep a board here, because I lack: {permissions}. Try another channel, or ask a server manager."

  # Who is asking, and where.
  banned: An admin has banned you from this game. `/data export` and `/data delete` still work.
  admins_only: Only this bot's admins can do that.
  managers_only: That needs the Manage Server permission.
  server_only: "That only works in a server that Wardrum is in."
  other_server: "Others are playing that in another server, so its board stays there while their time runs. `/save` there, or `/leave`."
  wrong_channel: "This server plays Wardrum in: {channels}"
  not_yours: That belongs to other players. `/explore` starts your own.
  leader_only: "Only the leader, {name}, can do that."
  not_invited: That place is kept for someone else.
  kicked: The leader has removed you from this party.
  bad_guest: Choose another player, who is not you or a bot.

  # What was typed or pressed.
  unknown: "I know no {what} called “{word}”."
  unknown_guess: "I know no {what} called “{word}”. Did you mean **{entry}**?"
  unknown_language: "There is no translation for “{word}”. There is: {known}."
  unknown_button: I do not know that button or command. `/load` or `/profile` gives you fresh ones.
  unknown_choice: That is not one of the choices now.
  bad_option: I could not read one of that command's options.
  bad_name: "A name needs 1 to {most} characters."
  amount: "That must be a whole number from {least} to {most}."
  stale: That button was for an earlier moment, so nothing changed. The board is up to date now.
  over: That is already over.
  already_done: "That was already done, or the screen was out of date, so nothing changed."

  # Heroes.
  no_hero: You need a hero first. `/start` makes one.
  class_missing: "{name}'s class is not in this game at present. The hero is kept safe. `/start` makes another, and `/load slot:` switches."
  slots_full: "All {most} hero slots are taken. You can retire a hero under Heroes in `/profile`."
  already_made: That hero is already made. See `/profile`.
  empty_hero_slot: "There is no hero in slot {slot}. `/start` makes one."
  skill_locked: You have not learnt that skill yet.
  skill_count: "Choose {least} to {most} skills."

  # Setting out.
  busy: "You are already in {what}. `/load` brings its board here, and `/leave` ends your part."
  nothing_to_load: Nothing is under way, and your hero is safe in town. `/explore` sets out.
  nothing_to_leave: You are not in anything. `/explore` sets out.
  zone_locked: "{entry} opens when you have beaten the boss of {other}. A friend's party can take you there sooner."
  enemy_locked: "{entry} is not in any zone that you have reached."
  already_joined: You are already in. It is waiting for someone else.
  already_begun: They have already set out. `/explore party:True` gathers a new party.
  not_begun: That has not begun yet.
  full: "There is no place left. Try another, or start your own."
  no_raid: This game has no raid boss.
  raid_over: This week's boss has fallen. The next comes on Monday.
  no_sorties: You have flown all of today's sorties. More come at midnight UTC.

  # Battles.
  no_battle: There is no such battle under way.
  no_replay: There is no such replay. They are kept for two weeks after a battle.
  fallen: "Your hero has fallen, and cannot do that until helped up or the battle is won."
  stunned: Your hero cannot act this round.
  empty_slot: You have no skill in that slot.
  not_in_hand: "You hold no {skill} card. Another may come next round."
  no_mp: "You do not have the MP for {skill}."
  cooling_down: "{skill} is not ready again yet."
  used_up: "{skill} is used up for this battle."
  empty_belt: "Your belt is empty. Buy potions in town or from a merchant."
  not_on_belt: That potion is not on your belt.
  no_such_target: That target is not standing.
  closed_choice: "That choice is closed to you. Its line says what it needs."

  # Goods.
  away: The counters are closed to you until your hero is back in town.
  not_for_sale: That is not for sale to you.
  not_owned: You do not have that, or not that many.
  already_bought: You have already bought that here.
  unhurt: You are at full HP.
  too_poor: "That costs {price} gold, and you have {gold}."
  price_changed: "The price has changed, so nothing was done. The screen shows the new one."
  bag_full: "{name}'s bag is full, at {size} places. Sell something, or buy a satchel."
  stack_full: "{name} cannot hold more than {cap} of one thing."
  purse_full: "{name}'s purse cannot hold more than {cap} gold."
  one_satchel: Satchels are sold one at a time.
  bag_largest: Your bag is as large as bags get.
  fully_forged: That piece cannot be forged any further.
  unwearable: "That needs {needs}."
  sell_from_bag: Each piece of gear is different, so sell it from `/bag`.
  no_trade: "You are not in a trade. Join one that you were offered on its message, or open one with `/trade player:`."
  offer_changed: The offer has changed, so look again before you confirm.
  offer_gone: "{name} no longer has all that they offered, so nothing moved. Change the offer, or cancel."
  offer_too_long: "An offer holds at most {most} kinds of thing."

  # Admins.
  they_have_no_hero: That player has no hero.
  nothing_to_grant: "Name some gold, XP, an item or a title. A negative amount or count takes back."
  not_stuck: That player is not in any activity.
  not_banned: That player is not banned.
  too_many_channels: "At most {most} channels can be listed."
  sim_running: A simulation is already running. Try again when it has finished.
  unreadable_replay: "That replay cannot be read, so it has been set aside for an admin. Your other replays still open."
  stale_screen: "That screen was out of date, so nothing changed. It is up to date now."
  other_hero: "That screen was for another of your heroes, so nothing changed. It now shows the one that you are playing."
  ambiguous: "More than one thing is called “{word}”. Choose a suggestion, or type one of: {known}."
  has_none: "You have no {entry}."
  has_only: "You have only {count} of {entry}."
  closed_channel: "This server's managers have closed this channel to Wardrum."
  cannot_crash: "Crash needs a drum of {beats} beats or more."
  nobody_to_help: "Nobody can be helped up now. Each ally can be, once a battle."
  no_omens: "Omens open when this hero has won an expedition on Hard."
  omen_locked: "Your highest open omen is {most}. Win it to open the next, or join a friend's party."
  omen_is_hard: "An omen is played on Hard. Leave out the difficulty."
  totem_held: "You have that totem already."
  not_cursed: "You have no curse to lift."
  too_many_slow: "You are in {most} slow expeditions already. Finish one, or `/leave` it."
  which: "You are in several activities. Choose one."
  hero_is_away: "{name} is away. Finish its `/errand`, or `/leave` its slow expedition, first."
  not_for_hire: "That hero is no longer for hire. The list is up to date now."
  no_swap: "You can swap one quest a day. The next swap comes at midnight UTC."
  on_an_errand: "You already have an errand under way."
  title_locked: "You have not earned that title yet. Its line says how."
  band_gone: "That band is no more. `/warband` lists those that there are."
  no_band: "You are in no band here. `/warband` lets you found or join one."
  in_a_band: "You are in a band here already. Leave it first, under `/warband`."
  band_leader_only: "Only the band's leader can do that."
  band_name_taken: "A band here is already called “{word}”. Choose another name."
  band_closed: "That band takes you only by invitation. Ask its leader."
  profile_hidden: "That player keeps their profile to themselves."
  already_shared: "You have shared this run already."
  not_everyone: "Choose a role that players can opt in to, and not everyone."
  unreachable: "I cannot reach my database just now, and no clock runs until I can. Try again in a moment."
  side_full: "That side is full. Join the other."
  not_that_much_gold: "You have only {gold} gold. Offer that or less."
  pressed_twice: "That was already done, once. The screen shows what came of it."
  locked_thread: "This thread is locked, so nothing can be played in it. Go to {channel} or another channel, where `/load` brings your board back."
  cannot_post_in: "Nothing was changed, because in {channel} I lack: {permissions}. Allow me that there, and try again."
  ambiguous_band: "More than one band is called much like “{word}”: {who}. Choose a suggestion."
  no_room_on_belt: "There is no bag in the daily, and your belt has no room for that."
  too_poor_even_so: "That costs {price} gold, which is more than you would have after the sale."
  nothing_sold: "Nothing was sold, and you still have {gold} gold."
  best_already: "You already wear the best that you can."
  outdated_button: "That button is out of date, so nothing changed. `/load` or `/profile` gives you fresh ones."
  no_beats: "Your drum does not have the beats for {skill}."
  nothing_changed: "That would change nothing for {name}."
  grant_apart: "Give that item and that title one at a time."
  take_back_later: "{name} is in a game. Wait until it ends, or use `/admin unstick` first."
  bad_user_id: "“{word}” is not a user id. With Developer Mode on, right-click a user and choose Copy User ID."
  nothing_held: "Nothing is held on that user."
  name_barred: "That name holds a word that is not allowed here."
  name_locked: "An admin has renamed a hero of yours, so you cannot choose a name yet. Days left: {count}."
  keepsake: "{entry} is a keepsake, and cannot be sold or traded."
  festival_over: "{entry} has closed."
  festival_returns: "{entry} has closed. It returns on {moment}."
  festival_to_come: "{entry} has not begun. It opens on {moment}."
  festival_gone: "That festival has closed."
  festival_omen: "A festival has no omens. Leave `omen` out."
  enemy_at_festival: "{entry} is met only on expeditions at {other}."

question:
  left: "Leave now? You keep all XP, gold and loot, but this run's upgrades are lost, and so is any battle under way."
  left_sortie: "Leave the sortie? It stays spent. The damage that you have dealt is ranked and paid when it ends."
  left_daily: "Leave today's scored try? It ends with the score of the steps that you have done, and there is no second try today."
  left_duel: "Leave the duel? If you are the last of your side, it forfeits. This duel is unrated."
  left_rated_duel: "Leave the duel? If you are the last of your side, it forfeits. You are rated with your side, so **a defeat costs you rating**."
  left_camped_duel: "Call the duel off? Everyone is in camp, so it ends with no result and no change of rating."
  sell_worn: "Sell {entry} +{level} for {gold} gold? **You are wearing it**, and any forging is lost with it."
  sell_forged: "Sell {entry} +{level} for {gold} gold? **Its forging is lost**, and the shop pays nothing for that."
  leave_band: "Leave {word}? Your wins this week stay with it, and you still get the prize if it meets its goal."
  disband: "End {word}? Its level and banners are lost for good."
  left_practice: "Leave the practice? It has nothing at stake."
  left_slow: "Leave this slow expedition? You keep all XP, gold and loot, but **you cannot rejoin it**, and its upgrades are lost."
  hand_over: "Hand the lead of {word} to **{name}**? Only they could hand it back."
  remove: "Remove **{name}** from {word}? They are told, and can return only by invitation."
  call_back: "Call your hero back? The errand ends, and pays nothing."
  omen_with_companions: "With a companion, **a win opens no omen** and counts for no ranking. Set out all the same, or untick them under `/hire`."
  companion_gone: "Companions that you ticked and that cannot be hired here now: {count}. Set out without them, or choose others under `/hire`."
  daily_try: "That button was drawn earlier, and there is a new daily now. Take **today's one scored try**?"
  practice: "You have taken today's scored try. Practise today's daily, unranked?"
  sell_spare: "Sell {entries} for {gold} gold in all?"
  sell_spare_forged: "Sell {entries} for {gold} gold in all? **Some of it is forged**, and the shop pays nothing for that."
  large_grant: "That is worth about {count} weeks of play to {name}. Give it?"
  erase_user: "Delete all that is held on {user}? This cannot be undone."
