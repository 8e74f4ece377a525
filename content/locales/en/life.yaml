slow:
  mark: "🐢 slow"
  lobby: "Each decision stays open for {hours} hours, so a visit or two a day is enough. The town stays open to you. If you are late your hero plays on by itself, but that counts for no record or quest."
  since: "**Since you last pressed,** {time}:"
  passed: "The party passed {what}"
  fought: "{count} rounds fought"
  fought.one: "{count} round fought"
  picked: "You were given {what}."
  all_done: "✅ That is all for this visit. The party goes on when the others have been."
  carry_on_note: "Carry on lets your orders fight this battle, or the next, so that nobody waits for you."
  carrying_on: "📜 Your orders fight until the end of this battle, or the next. Any press in it takes your hero back."
  your_turn: "⏳ **your turn**"
  done_ahead: "✅ Your next choices are kept, and that is all for this visit. The others have yet to get that far."

orders:
  intro: "How your hero plays without you: on Carry on, when you are late in a slow expedition, and when it is hired."
  bold: "Keeps striking, and Guards only when it must."
  careful: "Guards and heals early."
  helpful: "Goes out of its way for combos, the Anthem and fallen friends."
  pay: "Rounds on orders earn in full with another player in the party, up to {count} a day. They count for no record, omen or quest."
  absence: "If you miss {misses} deadlines in a row, the autopilot takes over from your orders, and earns nothing."

stance:
  bold: "Bold"
  careful: "Careful"
  helpful: "Helpful"

which:
  load: "Which board do you want here?"
  save: "Where do you want to make camp?"
  leave: "Which do you want to leave?"

hire:
  intro: "Companions fill empty seats in your next expedition or fight, for free. They choose after you, and look for combos. Such a run counts for no ranking or omen."
  choose: "Choose your companions"
  mercenary: "mercenary"
  offered: "**{name}** is on this server's list."
  terms: "A hero of yours that is hired here earns {gold} gold, up to {count} times a day. You can still play it meanwhile."
  job: "🤝 Hired in {zone}: {count} battles won, {damage} damage, combos: {combos}"
  job.one: "🤝 Hired in {zone}: {count} battle won, {damage} damage, combos: {combos}"
  more: "The menu has {count} more."

prize:
  collect: "Collect {prize} gold and XP"
  collected: "✅ {name}: +{xp} XP, +{gold} gold."
  levelled: "✅ {name}: +{xp} XP, +{gold} gold. ⬆️ **Level {level}!**"
  collect_all: "Collect your prizes"
  gold: "✅ {name}: +{gold} gold."
  item: "✅ {name}: {entry} ×{count}."
  title: "✅ The title *{entry}* is yours. Wear it from Titles."
  missing: "⏳ The prize “{word}” is not in the game just now. It waits for you until an admin brings it back."

quest:
  note: "Battles that you play by hand count. A prize is set by your level when you earn it, and waits until you collect it. A day that you miss costs nothing."
  day: "**Today** · 💰{prize} and as much XP each · new ones {time}"
  week: "**This week** · 💰{prize} and as much XP · a new one {time}"
  swap: "Swap one (once a day)"

errand:
  intro: "Send **{name}** off. You can still play meanwhile, and a longer errand pays more."
  hours: "{count} hours"
  hours.one: "{count} hour"
  back: "Back {time}. The story waits for as long as you like."
  reminds: "You will be pinged then."
  found: "You also bring back: {entry}."
  sold: "{entry} did not fit your bag, and sold for {gold} gold."

waiting:
  errand: "🧺 **Your errand is over.** See Errand."
  fee: "🤝 **Your hero was hired,** and earned {gold} gold. See Companions."
  quest: "🎁 **A quest is done,** and its prize is waiting."
  band: "🎁 **Your warband met its goal,** and your prize is waiting."
  festival: "🎁 **You have won a festival's prize,** and it is waiting."

titles_screen:
  note: "The one that you wear shows on your profile, in lobbies and in rankings."
  none: "No title"
  choose: "Wear a title"
  omen: "Win under omen {amount}."
  raid_tier: "Help to slay a raid's tier {amount}."
  band_level: "Help a warband of level {amount} to its goal."
  given: "Given by an admin"
  festival: "A prize at {what}"

band:
  intro: "A band is up to {size} players of this server, with a goal to meet together each week."
  none_yet: "This server has no warband yet."
  how_to_found: "`/warband found:` founds one with a name of your own."
  invitation: "✉️ {band} has invited you."
  invites_you: "has invited you"
  invited: "✅ {user} is invited, and can join from `/warband`. Tell them: I do not ping."
  open: "open to all"
  closed: "by invitation"
  look: "Look at a band"
  wins: "{count} wins this week"
  wins.one: "{count} win this week"
  goal: "**This week:** {bar} {done} / {goal} battles won"
  terms: "Battles that you win by hand in this server count. All who helped get a prize, once a week. The next goal comes {time}."
  next_level: "{count} more goals bring the next level and banner."
  next_level.one: "One more goal brings the next level and banner."
  banner: "Choose the banner"
  hand_over: "Hand the lead to"
  remove: "Remove a member"
  leader_note: "You lead: `/warband invite:` and `/warband rename:`."
  manager_note: "As a manager, you can rename it: `/warband band: rename:`."
  removed_you: "has removed you, and takes you back only by invitation"

seen:
  band: "Warband: **{name}**"
  cleared: "Cleared: {zones}"
  feats: "{count} achievements"
  feats.one: "{count} achievement"
  with: "With {who}"
  no_lobbies: "Nobody is gathering a party now. `/explore party:True` opens a lobby."

bulletin:
  clear: "🏆 **{name}** has cleared {zone} on {difficulty} for the first time."
  omen: "🌑 **{name}** has won under omen {amount} in {zone}."
  drum: "🥁 **{name}** has set this server's best drum: {amount}."
  raid: "👑 Tier {amount} of the raid has fallen."
  band: "🚩 **{name}** has met its weekly goal, and is level {amount}."
  more: "And {count} more."
  week: "The week's results"
  tiers: "Raid tiers slain: **{count}**"
  bands: "Warbands that met their goal: {who}"
  festival_opening: "{what} has opened"
  festival_last_day: "{what}: the last day"
  festival_results: "{what}: the results"

trouble:
  announce: "For managers: I could not post in the announcement channel. Let me view it and send there, or choose another with `/settings announce:`."
  lobby_role: "For managers: I could not ping the lobby role. Allow anyone to mention it, or choose another with `/settings lobby_role:`."
  ping: "For managers: I could not call a player to their game in one of this server's channels. I need View Channel and Send Messages wherever people play."

festival:
  none: "No festival has been held here yet."
  open: "**{what}** is on at {zone}, and open to every hero. It ends {time}."
  ends: "Ends {time}."
  final: "These are the final standings."
  returns: "It returns on {time}."
  collect: "Prizes for the top places are waiting in `/profile`."
  lent: "Everyone fights here at level {level}, with lent potions, and earns at their own level."
  scoring: "Your best run is ranked: its steps, and for a win its HP and speed. Easy scores ×{easy}, Normal ×{normal} and Hard ×{hard}."
  first_win: "🎁 **First win:** {what}"
  first_place: "🥇 **First place:** {what}"
  top: "🏅 **Top {places}:** {what}"
  title: "the title *{what}*"
  places: "Places are counted over all servers, and equal scores share one."
  nobody: "Nobody here was ranked."
