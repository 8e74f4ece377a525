start:
  title: Choose your hero
  intro: Each can win alone, and each is better with friends. You can have three.
  welcome: "{name} the {kind}"
  next: The **Tutorial** is one short battle. Or go straight to **Explore**.
  another: "You have a hero already, in `/profile`. This makes another."

town:
  level: "level {level}"
  realm: "realm {realm}"
  xp_of: "{xp} / {needed} XP"
  top_level: You have reached the last level.
  gate: "Beat the boss of {zone} to break through. Your XP is kept meanwhile."
  gold: "💰 {gold} gold"
  gear: "Gear: {gear}"
  belt: "Belt: {belt}"
  better_gear: ▲ There is better gear in your bag.
  record: "This hero: won {won}, lost {lost} · With any hero: best 🥁{drum}, duel rating {rating}"
  away: "You are in {what}."
  not_easy: Not on Easy.
  is_worn: worn
  against_worn: "Against what you wear: {changes}"
  no_change: no change
  switched: "✅ You are now playing {name}."
  retired: "✅ {name} has retired."
  bought: "✅ Bought {entry} ×{count} for {gold} gold."
  bought_and_worn: "✅ Bought {entry} for {gold} gold, and put it on."
  sold: "✅ Sold {entry} ×{count} for {gold} gold."
  forged: "✅ {entry} is now +{level}, for {gold} gold."
  worn: "✅ You put on {entry}."
  best_worn: "✅ Pieces changed: {count}."
  belt_set: ✅ Your next belt will be packed that way.
  skills_set: ✅ Saved. These go with you the next time that you set out.
  after_battle: "More opens here after your first battle."
  after_run: "Finish an expedition, and the daily, the raid and warbands show here too."
  needs_realm: "level {level} and realm {realm}, which the boss of {zone} opens"
  sold_spare: "✅ Sold {count} pieces for {gold} gold."
  sold_spare.one: "✅ Sold {count} piece for {gold} gold."

heroes:
  empty: empty
  missing: class not in this game at present
  choose_retire: Retire a hero
  retire: "Retire **{name}**, level {level}? The hero, its gold and its gear are gone for good."
  pieces: "{count} pieces of gear"
  pieces.one: "{count} piece of gear"
  busy: "Heroes can be switched, made and retired once this one is back in town."

skill:
  attack: attack
  defence: defence
  support: support
  choose: Choose your skills
  note: "Equip {least} to {most}. Fewer skills means that you draw each more often."

style:
  balanced: "**Balanced** deck: no enemy has a counter to it."
  control: "**Control** deck, of costly skills: elites and bosses will speed up against it."
  rush: "**Rush** deck, mostly attacks: elites and bosses will dig in against it."
  turtle: "**Turtle** deck, heavy on defence: elites and bosses will pierce it."

bag:
  empty: Your bag is empty. Enemies drop things, and the shop sells them.
  space: "{used} of {size} places. ▲ is better than what you wear."
  choose: Look at something
  belt_note: Your belt is packed as you set out, with your strongest healing unless you choose otherwise.
  sell_spare: "Sell spare gear"
  keepsake: "A keepsake: it cannot be sold or traded, and takes no room."

shop:
  note: One press buys one. Sell from your bag.
  owned: "you have {count}"
  empty: Nothing is for sale here yet.

forge:
  note: "Improves what you wear. Yours is at +{count} in all."
  done: fully forged
  empty: You wear nothing to forge yet.
  stronger: "{share} stronger in all"

options:
  language: Language
  auto: Follow my Discord language
  pings_on: "You are pinged when your party sets out, when you are challenged or offered a trade, when the autopilot takes over, and when a slow expedition waits for you."
  pings_off: "You are never pinged, unless you ask for a reminder."
  note: A party's board is in its leader's language.
  listed: "Your heroes' names appear in the rankings of all servers."
  unlisted: "Your heroes are ranked only in the servers where you play."
  public: "Others can see your hero with `/profile player:`, and a server may announce your feats."
  hidden: "Others cannot see your profile, and your feats are not announced."
  more_languages: "`/options language:` has more languages than this menu."
  pictures_on: "Your boards show banners, the map and run cards."
  pictures_off: "Your boards have no pictures, unless someone in your party wants them."

top:
  xp: "{xp} XP"
  you: you
  own: "You: place {place}, {score}"
  empty: Nobody is on this board yet. Be the first.
  omen: "omen {omen} ({total} in all)"
  any_zone: "Any zone"
  any_class: "Any class"

yard:
  count: "🥁 {count} · best {best}"
  begin: Hit the drum, and keep hitting.
  hit: "You hit for {hit}."
  doubled: "You hit for **{hit}**, doubled."
  drum: "**Drum!**"
  dropped: "Too slow: the count dropped from {count}."
  rule: "The count drops if more than {seconds} seconds pass between hits."

replay:
  choose: Another battle
  number: "Replay {number}"
  unreadable: "⚠️ A replay that cannot be read"
  won: "won"
  lost: "lost"
  drawn: "undecided"
  versus: "{first} v {second}"
  left: "left early"
  no_story: "This round was not recorded, and today's rules cannot play it again as it was."

help:
  start: |-
    Wardrum is a co-op roguelike for one to four heroes.
    **How do I start?** `/explore`. Choose a class, and you are on the road. The Tutorial below takes a minute.
    **What is the goal?** Survive {steps} steps and beat the zone's boss. After each step you pick one upgrade of three, and they all stack.
    **What if I lose?** You keep all XP, gold and loot. Only the upgrades go.
    **Where is my hero?** `/profile` is the town square, which shows more places as you play. `/duel` and `/trade` are typed.
    **My board is gone.** `/load` brings it back, in any channel. `/leave` always gets you out.
  battle: |-
    **What will the enemy do?** Exactly what the line under it says. ⚔️ is a blow, and ⚠️ a move that is rounds away.
    **What are the percentages?** Shares of the bar that they move. A blow of 18% takes you from 71% to 53%.
    **What would my buttons do?** Each has a line, and it is exact. Only a gamble, shown with its chance to hit, can miss. If a line does not say what you lose, you lose what was announced.
    **Attack** is free, and **Guard** takes {guard} off this round's blows. **A skill** takes MP and a card. Each round brings a card and {regen} MP.
    **Who acts first?** You, so a kill stops a blow. Only a swift enemy, or one that defends, is ahead of you.
    **Whom do I hit?** The enemy marked 🎯. Press another's button to change that.
    **What are the small icons?** Statuses. Details explains each, and has all the raw figures.
  drum: |-
    Each round that you land a hit adds a beat 🥁. From beat {beats}, **all your hits deal double**.
    **Why did it drop?** You had a round without a strike, missed a gamble, or on Hard struck a new target while the last one lived.
    **What holds it?** A Guard against a blow, being frozen, and hitting something invulnerable.
    **What is Hurry?** A switch in Details, which starts on. From {hurry_from} beats, a round without a hit spends MP on a jab that holds the drum. It costs more each time.
    **What is Crash?** From beat {beats}, spend the drum on one sure strike: {crash} of an Attack for each beat, up to {most}. It goes before other attacks, and breaks any move that can be broken.
    `/drum` is a yard to feel the rhythm in.
  party: |-
    `/explore party:True` opens a lobby for up to four. Any levels can play together.
    **Which button is mine?** Everyone shares them. A number plays your own slot, as listed under your name. **My view** opens a board of your own, with named buttons and what each would do.
    **Can I change my mind?** Yes, until the last hero has chosen.
    **What if someone wanders off?** They Guard when time is up. After {misses} misses the autopilot plays for them until they press anything.
    **More to do together:** `/duel`, the weekly `/raid`, the `/daily`, `/trade` and `/top`.
  growth: |-
    Heroes grow to level {top}. Each boss opens the next zone, and two of them a new realm.
    **Why do I keep losing?** Compare your level and gear with what the zone recommends, or choose Easy. `/codex` tells how to beat each enemy.
    **What is gold for?** Potions and gear in the `/shop`, and the `/forge`. Potions go on your belt by themselves.
    **How do I use a new skill?** Equip it with `/skills`.
    **Can I try another class?** `/start` makes another hero, and `/load slot:` switches.
  more: |-
    **Do I need to save?** No. Every press is saved before you see it, and survives a restart.
    **How do we take a break?** `/save` makes camp. In a party, the clock stops once everyone has.
    **Is my hero the same on every server?** Yes, wherever this bot runs.
    **Can I play where the bot is not?** Alone, yes: open its profile and choose Add App, if its host allows that. Company and reminders need a server that it is in.
    `/replay` pages through a finished battle. `/options` sets your language, pings and pictures.
    `/data export` gives you all that is held on you, and `/data delete` removes it.
  party_more: |-
    **What is a combo?** Two heroes' skills that hit far harder on one enemy in one round. The board marks the second half. Allies' choices show as they are made.
    **What is the Anthem?** Everyone Crashes in one round: more damage, a heal, and a head start on the next drum.
    **Someone fell.** Help up spends your round to raise them with {help_up} HP, once each. Meanwhile their Attack lends a beat, and their Guard blunts a blow.
    **Who is paid?** What you play by hand earns, and the autopilot's rounds do not. A won battle pays those still in it, by their share of its rounds. A sortie pays and ranks your own damage, even if you leave.
  road: |-
    **How do I read the map?** The gold trail, or 👣, is your way so far. Each step goes straight on, or one lane up or down, so a choice closes others.
    **Which upgrade?** Picks that change a rule are often worth most, above all with others of their build. Details has their builds and figures. Draft for the boss ahead: a cleared zone has two.
    **What is a totem?** A rule for the whole expedition, from an elite, an event or a merchant. Some come with a curse.
    **What does a rest do?** One thing for each hero: heal, hone a skill, or lift a curse.
    **What comes after Hard?** Omens. Each adds a rule to those before it, and pays more: `/explore omen:1`.
  slow: |-
    **We are never online together.** `/explore party:True pace:slow` is the same expedition over a few days. Each decision stays open for {hours} hours, and it runs as fast as you press when all are there.
    **Must I come back for every round?** No. **Carry on** lets your standing orders fight the battle. Between battles, **My turn** lets you pick and vote in one visit.
    **What if I am late?** Your orders play for you. After {misses} missed deadlines in a row the autopilot does, for no pay. If nobody comes, the party makes camp.
    **Can I do other things?** Yes: up to {slow_runs} slow expeditions beside anything else, and the town stays open. Your belt leaves your bag until the run ends.
    **Nobody to play with?** `/hire` brings other players' heroes, or mercenaries, and their combos. Offer your own hero there for a fee.
  server: |-
    **Only a minute?** `/errand` sends your hero off for some hours, and brings back a story. `/quests` has three for the day and one for the week. Missing a day costs nothing.
    **What is a festival?** A zone that opens to all for some days, with a ranking and prizes. `/profile` says when one is on.
    **What is a warband?** `/warband`: players of this server with a weekly goal, levels and banners.
    **The raid boss fell.** A stronger tier rises, with one more rule.
    **How do I show off?** Wear a title from `/profile`, press Share on a recap, or look at a friend with `/profile player:`. `/options` can hide you.
    **Who is looking for a party?** `/lobbies` lists them.
    **I manage this server.** `/settings announce:` names a channel for news, and `/settings lobby_role:` a role for lobbies to ping. Otherwise I post only where someone plays.
  credit: "Figures in pictures: Twemoji, by Twitter and contributors, CC BY 4.0."
