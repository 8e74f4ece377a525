lobby:
  title: "party {count}/{size}"
  leader: leader
  awaited: "⏳ {user}"
  note: "Anyone can join, at any level. The party sets out by itself {time}."
  lapses: "Lapses {time}"
  kick: Remove someone (leader only)
  levelled: "-# In a party, heroes fight at level {least} to {most}, with at least the recommended gear, and earn at their own level."
  one_level: "-# Everyone fights at level {level}, with lent gear, and earns at their own level."
  enemy: "Against **{entry}**"
  any_enemy: "Against ordinary enemies of **{entry}**"

closed:
  cancelled: Called off. Nothing changed hands.
  declined: Declined. Nothing changed hands.
  expired: Nobody answered in time.
  traded: done
  abandoned: "This has ended early. Everyone keeps all that they had won."

zone:
  choose: Choose a zone
  recommended: "Recommended: {kit}"
  kit: "level {level}, in the shop's level {gear_level} gear ({piece})"
  kit_forged: "level {level}, in the shop's level {gear_level} gear ({piece}), forged to +{forge} in all"
  easy_attack: "on Easy here, enemy attack is a further ×{factor}"
  next: "🔒 {zone} opens when you beat the boss of {last}."
  you: "You are level {level}."

draft:
  title: pick an upgrade
  more: "{count} upgrades to pick"
  victory: "🏆 **Victory!**"
  gain: "⚔️ {before} → {after}"
  gain_in_crowd: "⚔️ {before} → {after} against three"
  note: "⚔️ is one Attack before the enemy's defence, the drum and crits."
  totem: "pick a totem"
  for_all: "Serves the whole party."
  cursed: "**Cursed: {what}.** {text}"
  with_curse: "**cursed**"
  build_held: "{build} (you have {count})"
  skill: "a new skill"
  replaces: "Replaces {what}."
  honed: "It comes honed: {share} stronger."
  your_strike: "💡 {what} is your Attack, and most skills strike with it."

path:
  title: choose a path
  vote: vote
  fight: Fight
  elite: Elite
  event: Event
  rest: Rest
  merchant: Merchant
  boss: Boss
  fight_note: XP, gold and loot.
  elite_note: "**Dangerous, for an extra upgrade**"
  event_note: A choice, and no telling where it leads.
  merchant_note: "Hot stew, potions and more, for gold."
  boss_note: The end of the road.
  elite_totem: "**Dangerous, for a totem and rarer upgrades**"
  rest_choice: "Heal, hone a skill, or lift a curse."
  all_alike: "The same awaits on each way, so choose by what lies beyond it."

event:
  needs: "It needs {what}."

merchant:
  note: "One of each for every hero, out of their own purse. Gear is worn from the next run on."
  tonic: Hot Stew
  tonic_note: "Heals you {share} at once."
  belt_full: "**{who}: no room on the belt, so it goes in the bag.**"
  no_better: "**No better than what is worn: {who}**"
  totem: "A totem"
  lift_note: "Ends your oldest curse."
  no_room: "**Your belt is full.**"

news:
  healed: "{who} 💚 healed {share}"
  hurt: "{who} −{share} HP"
  upgrade: "{who}: **{what}**. {text}"
  boon: "{who}: **{what}** for the expedition. {text}"
  stood_up: "Back on their feet: {who}"
  elite: The elite leaves an extra upgrade.
  cursed: "{who}: cursed with **{what}**. {text}"
  lifted: "{who}: 🕊️ **{what}** is lifted."
  honed: "{who}: 🗡️ **{what}** is honed."
  leader_decided: "The vote was split, so the leader decided: {who}."
  tie: "The vote was split, so the first of those was taken."
  party_totem: "{who} bought **{what}** for the whole party."
  left: "Left the party: {who}"

spoil:
  xp: "+{amount} XP"
  gold: "💰{change}"
  item: "{what}"
  sold: "{what} did not fit your bag, and sold for {amount}"
  capped: "{amount} gold did not fit your purse"
  level: "⬆️ **Level {amount}!**"
  realm: "🌟 **Breakthrough!** A new realm: stronger, with new skills and gear"
  skill: "📖 New skill: **{what}** (`/skills`)"
  milestone: "⭐ {what}"
  zone: "**{what}** is open"
  achievement: "🏅 {what}"
  record: "🥁 New best: {amount}"
  rating: "Rating {what} ({change})"
  unrated: "Unrated: a rated duel needs every hero at level {amount} or more"
  damage: "⚔️ {amount} damage"
  kill: "👑 Share of the kill: {amount} XP and gold"
  score: "**Score {amount}**"
  streak: "🔥 Streak: {amount}"
  unscored: Practice, so not ranked
  part_paid: "🤖 Paid for {what} of a battle: the autopilot's rounds earn nothing"
  autopilot_damage: "🤖 {amount} more by the autopilot, unranked and unpaid"
  omen: "🌑 **Omen {amount} is won**"
  orders_unpaid: "📜 Paid for {what} of a battle: orders earn only in company, up to a daily limit"
  quest: "📜 {what} {amount}/{goal}"
  quest_done: "📜 {what} ✅ `/quests`"
  band_goal: "🚩 Your warband has met its goal"
  companion_gone: "A companion that you ticked could not come."
  uncounted_practice: "This was a trial, so it counts for no record, quest or omen."
  uncounted_autopilot: "The autopilot beat the boss, so this opens no zone or omen, and counts for no quest."
  uncounted_orders: "Your orders fought in this run, so as a whole it counts for no omen, quest or record."
  uncounted_companions: "With a companion, this counts for no omen or ranking."
  uncounted_guest: "You came as a guest, so this opens no zone or omen for you."
  prize: "🎁 Your first win at this festival! Its prize is waiting in `/profile`."
  unranked: "This run is not ranked, since the autopilot, your orders or an admin had a hand in it."
  too_late: "The festival's results were already out, so this run is not ranked."

recap:
  won: 🏆 Victory!
  cleared: 🏆 The boss is beaten!
  lost: 💀 Defeat. You keep all that you won.
  drawn: A draw.
  duel_won: "🏆 Victory for {who}!"
  sortie: The sortie is over.
  raid_won: 👑 The raid boss has fallen!
  best_drum: "best 🥁{count}"
  left_early: "Left before the end."
  has_left: "left"
  raid_too_late: "{user}'s party slew the boss first."
  late_pay: "This sortie is paid and ranked by its damage, but earns no share of the kill."

save:
  title: ⛺ Saved
  hero: "{name}, slot {slot}: level {level}, {xp}, {gold} gold."
  camped: You have made camp. Nothing moves until someone presses a button.
  waiting: The clock stops once the rest of your party has used `/save` too.
  note: Every press is saved anyway. `/load` brings your board to any channel.
  life: "A run that nobody presses for {count} days ends."

duel:
  size: "{each} v {each}"
  rules: "Everyone fights at level {level} with no gear, after {picks} picks. Hands are open and choices are secret."
  rules.one: "Everyone fights at level {level} with no gear, after {picks} pick. Hands are open and choices are secret."
  side0: ☀️ Sun
  side1: 🌙 Moon
  open: Open to anyone
  rated: "Rated, if every hero is level {amount} or more."

trade:
  gives: "**{name}** gives"
  note: Both confirm the same offer. Any change clears both.
  stall: "Choose a thing to offer one more of it. For exact amounts: `/trade gold:` or `/trade item: count:`."
  add: Offer something

raid:
  rules: "One pool of HP for the whole server, and a stronger tier when it falls. A sortie lasts {rounds} rounds, and pays by damage. Sorties left today: **{left}**. The boss leaves {time}."
  rules.one: "One pool of HP for the whole server, and a stronger tier when it falls. A sortie lasts {rounds} round, and pays by damage. Sorties left today: **{left}**. The boss leaves {time}."
  slain: "👑 This server has slain it. The next boss comes {time}."
  tier: "tier {tier}"
  bands: "Warbands' shares: {shares}"

daily:
  rules: "The same road for everyone, at level {level}, with starting skills and a lent belt. Go far; if you win, win fast and healthy."
  next: "The next daily starts {time}."
  tried: You have had today's scored try.
  totem: "Today's totem: **{what}**. {text}"

map:
  boss: "👑 Ahead: {boss}"
  key: "⚔️\u00a0fight 💀\u00a0elite ❓\u00a0event 🏕️\u00a0rest 💰\u00a0merchant. Each step goes straight on, or one lane up or down."

rest:
  title: "a rest"
  heal: "💚 **Heal** {share} of your HP."
  hone: "🗡️ Or **hone** a skill for this expedition: {share} more damage, healing and armour."
  hone_mp: "It also gives {mp} MP back."
  lift: "🕊️ Or **lift** your oldest curse."
  unhurt: "💚 **Heal**, though your HP is already full."

omen:
  title: "Omen {omen}"
  also: "Also: {what}."
  terms: "Played on Hard, at no more than the recommended strength and without relics' rules, for {share} more XP and gold."
  record: "Your highest here as a {kind}: **{omen}** of {top}. A win opens the next, in any zone."
  choose: "Choose an omen"

cost:
  unguarded: "**{what}** landed unguarded {count} times, for {amount}. Guard against heavy blows."
  unguarded.one: "**{what}** landed unguarded, for {amount}. Guard against heavy blows."
  unbroken: "**{what}** cost {amount} HP, and could have been broken."
  over_time: "**{what}** cost {amount} HP. Stop its source first, or cleanse it."
  drum: "A drum dropped {count} times. Keep to one target, and keep MP for Hurry."
  potions: "{count} potions were left on the belt."
  potions.one: "A potion was left on the belt."
  wounded: "This battle began with {share} of HP already lost. A rest or a merchant heals."
  worn_down: "**{what}** wore you down for {amount}. More damage would have ended it sooner."

picture:
  banner: "{zone}: {heroes} against {foes}."
  map: "The map of {zone}, lane by lane: {lanes}"
  card: "The card of a run in {zone}: {heroes}, {rounds}."
