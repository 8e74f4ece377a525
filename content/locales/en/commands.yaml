# Slash commands and their options. A translation's names are what its players type; the English names are fixed.
command:
  start:
    name: start
    about: "Make a hero"
    class: {name: class, about: "Its class"}
    name_option: {name: name, about: "Its name; left out, yours"}
  explore:
    name: explore
    about: "Set out on an expedition, alone or with friends"
    zone: {name: zone, about: "Where to; left out, the furthest that suits you"}
    difficulty: {name: difficulty, about: "Left out, the one that suits you"}
    party: {name: party, about: "Open a lobby for up to four"}
    omen.name: "omen"
    omen.about: "A step of the ladder above Hard"
    pace.name: "pace"
    pace.about: "Slow: each decision stays open for a day"
  fight:
    name: fight
    about: "Fight one battle"
    enemy: {name: enemy, about: "Any enemy of a zone that you have reached"}
    difficulty: {name: difficulty, about: "Left out, the one that suits you"}
    party: {name: party, about: "Open a lobby for up to four"}
  skills:
    name: skills
    about: "Choose the skills that you take into battle"
  options:
    name: options
    about: "Set your language, pings and pictures"
    language: {name: language, about: "The language that you read"}
    pings: {name: pings, about: "Whether the game may ping you"}
    listed: {name: listed, about: "Whether you appear in the rankings of all servers"}
    pictures: {name: pictures, about: "Whether your boards show pictures"}
    public.name: "public"
    public.about: "Whether others may see your profile and hear of your feats"
  save:
    name: save
    about: "Make camp, and see what is saved"
  load:
    name: load
    about: "Bring your board here, or switch to another hero"
    slot: {name: slot, about: "The hero slot to switch to"}
  leave:
    name: leave
    about: "Leave what you are in, keeping all that you have won"
  profile:
    name: profile
    about: "The town square: your hero, and what is waiting for you"
    player.name: "player"
    player.about: "Another player to look at"
  bag:
    name: bag
    about: "Your items and gear"
  shop:
    name: shop
    about: "Buy potions and gear"
    buy: {name: buy, about: "An item to buy at once"}
    sell: {name: sell, about: "An item to sell at once"}
    count: {name: count, about: "How many"}
  forge:
    name: forge
    about: "Improve the gear that you wear"
  help:
    name: help
    about: "How to play"
  codex:
    name: codex
    about: "Look up any enemy, skill, upgrade, totem, status or item"
    entry: {name: entry, about: "Its name"}
  duel:
    name: duel
    about: "Challenge another player"
    opponent: {name: opponent, about: "Left out, anyone may accept"}
    teams: {name: teams, about: "Two against two"}
  raid:
    name: raid
    about: "This week's boss, for the whole server"
  daily:
    name: daily
    about: "Today's expedition, the same for everyone"
  trade:
    name: trade
    about: "Trade items and gold, or change your offer"
    player: {name: player, about: "Whom to open a trade with"}
    gold: {name: gold, about: "The gold that you offer"}
    item: {name: item, about: "An item that you offer"}
    count: {name: count, about: "How many of it; 0 takes it back"}
  top:
    name: top
    about: "The rankings"
    board: {name: board, about: "Which ranking"}
    everywhere: {name: everywhere, about: "All servers, not only this one"}
  replay:
    name: replay
    about: "Page through a finished battle"
  drum:
    name: drum
    about: "The practice yard: keep the beat in real time"
  data:
    name: data
    about: "The data that is held on you"
  data_export:
    name: export
    about: "Get all that is held on you, as a file"
  data_delete:
    name: delete
    about: "Delete all that is held on you"
  settings:
    name: settings
    about: "How Wardrum behaves in this server"
    allow: {name: allow, about: "Add a channel to those where boards may open"}
    disallow: {name: disallow, about: "Close a channel to boards"}
    threads: {name: threads, about: "A thread for each expedition"}
    private_solo: {name: private_solo, about: "Only its player sees a solo board"}
    language: {name: language, about: "For players whose own language has no translation"}
    pictures: {name: pictures, about: "Whether boards show pictures here"}
    announce.name: "announce"
    announce.about: "A channel for first clears, raid kills, records and the week's results"
    lobby_role.name: "lobby_role"
    lobby_role.about: "A role that an open lobby pings"
  admin:
    name: admin
    about: "For this bot's admins"
  admin_reload:
    name: reload
    about: "Read the content again: all of it, or none"
  admin_status:
    name: status
    about: "Latency, live battles, errors and versions"
  admin_grant:
    name: grant
    about: "Give a player gold, XP, an item or a title, or take it back"
    player: {name: player, about: "Whom"}
    gold: {name: gold, about: "Gold to give. A negative amount takes back"}
    xp: {name: xp, about: "XP to give. A negative amount takes back"}
    item: {name: item, about: "An item to give"}
    count: {name: count, about: "How many of it. A negative count takes back the item or the title"}
    title: {name: title, about: "A title to give"}
  admin_export:
    name: export
    about: "Get all that is held on a user, for someone who asks"
    user_id: {name: user_id, about: "Their Discord user id"}
  admin_delete:
    name: delete
    about: "Delete all that is held on a user, for someone who asks"
    user_id: {name: user_id, about: "Their Discord user id"}
  admin_rename:
    name: rename
    about: "Rename a player's hero"
    player: {name: player, about: "Whose"}
    name_option: {name: name, about: "The new name"}
  admin_unstick:
    name: unstick
    about: "Take a player out of their activity, at no cost"
    player: {name: player, about: "Whom"}
  admin_ban:
    name: ban
    about: "Ban a player from the game"
    player: {name: player, about: "Whom"}
    reason: {name: reason, about: "Why, for the log"}
  admin_unban:
    name: unban
    about: "Lift a ban"
    player: {name: player, about: "Whose"}
  admin_turnout:
    name: turnout
    about: "Players, runs and wins for each zone and day"
  admin_log:
    name: log
    about: "The latest acts of admins"
  admin_ai:
    name: ai
    about: "See why enemies chose their moves, and tune them"
    player: {name: player, about: "Whose battle; left out, yours"}
    replay: {name: replay, about: "The number of a finished battle"}
  admin_replay:
    name: replay
    about: "Export a finished battle"
    player: {name: player, about: "Whose latest; left out, yours"}
    number: {name: number, about: "The number of a replay"}
  admin_event:
    name: event
    about: "Set out on an expedition whose first path is one event"
    event: {name: event, about: "The event to see"}
  admin_sim:
    name: sim
    about: "Run a short simulation"
    zone: {name: zone, about: "The zone to play"}
    enemy: {name: enemy, about: "One enemy to fight"}
    class: {name: class, about: "Left out, classes rotate"}
    difficulty: {name: difficulty, about: "Left out, Normal"}
    party: {name: party, about: "Heroes in the party"}
    runs: {name: runs, about: "How many times"}
  hire.name: "hire"
  hire.about: "Take companions along, or offer your hero as one"
  errand.name: "errand"
  errand.about: "Send your hero off for a few hours"
  quests.name: "quests"
  quests.about: "Today's quests, and this week's"
  lobbies.name: "lobbies"
  lobbies.about: "The parties that you can join in this server"
  warband.name: "warband"
  warband.about: "Your warband, or those that you can join"
  warband.band.name: "band"
  warband.band.about: "Another band to look at"
  warband.found.name: "found"
  warband.found.about: "Found a band with this name"
  warband.invite.name: "invite"
  warband.invite.about: "A player to invite"
  warband.rename.name: "rename"
  warband.rename.about: "A new name, from its leader or a server manager"
