board:
  round: "round {round}"
  round_of: "round {round}/{last}"
  all: all
  copied: "{move}: {skill}"
  then: "then {move}"
  warning: "⚠️ **{move}** in {rounds} rounds"
  warning_next: "⚠️ **{move}** next round"
  counter: "🧠 Countering {who}. {tip}"
  mp: "{mp} MP"
  hurry: "⏩ {cost} MP"
  cost: "{cost} MP · 🃏{cards}"
  not_in_hand: no card
  no_mp: "needs {cost} MP"
  cooling_down: not ready
  used_up: used up
  fallen: has fallen
  deadline: "Time is up {time}"
  autopilot: 🤖 press any button to come back
  camp_vote: "⛺ {count} of {of} want to camp"
  camped: "⛺ In camp. Any choice carries on."
  mercy: After two defeats, enemies hit less hard in this battle.
  frenzy: "⚠️ All damage grows each round now. Round {last} is the last."
  tuned: An admin has tuned these enemies, so this counts for no record.
  permission: "I cannot update this board by myself here, because I lack: {permissions}. `/load` moves it."
  moved: This board has moved. `/load` brings it to you.
  camped_for_all: "⛺ In camp. The clock starts again once everyone has pressed."
  sets_off: "sets off {what} for {amount}"
  shared: "split among those who Guard"
  heroes_at_once: "{count} heroes at once"
  in_time: "{ways} ({who}, or a Crash)"
  too_late: "too late"
  anthem: "🎺 **Anthem!** If everyone Crashes now: +{bonus} damage, and all are healed."
  combo_on: "✨ on {enemy}"
  cheer: "Attack lends a beat · Guard blunts a blow"
  cheer_attack: "✅ lends a beat"
  cheer_guard: "✅ blunts a blow"
  either: "{first} or {second}"
  curses: "(cursed {icons})"
  ready_in: "ready in {count} rounds"
  ready_in.one: "ready next round"
  on_itself: "{what} on itself"
  school_hit: "{what} damage"

# What an effect is called in an intent or a skill's line.
brief:
  recoil: hurts itself
  detonate: sets it off
  heal: "💚{amount}"
  revive: revives
  armour: "🛡️+{amount}"
  shatter: breaks armour
  guard: "blocks {share}"
  shift: changes form
  clear: ends a status
  cleanse: cleanses
  dispel: dispels
  draw: "🃏+{cards}"
  steal: steals a card
  mp: "{count} MP"
  beats: "🥁{count}"
  hush: 🔇 drops the drum
  summon: calls help
  hurt: "−{amount} HP"
  discard: "🃏−{cards}"
  switch: "🔇 new target"
  to_others: "{amount} to others"

log:
  acted: "{who}: {what}"
  triggered: "{who}: {what}"
  hurried: "⏩ {who} spends {amount} MP to hold the drum"
  hit: "→ {target} **{amount}**"
  hit_with: "→ {target} **{amount}** ({marks})"
  targets: "{count} targets"
  hits: "{count} hits"
  crit: crit
  doubled: 🥁 doubled
  blocked: "{amount} blocked"
  soaked: "{amount} on armour"
  missed: "misses {who}"
  immune: "{who} is invulnerable"
  fell: "💀 {who} falls"
  left: "{who} has left."
  prevented: "{who} cannot act: {what}"
  target_gone: "{who} has already fallen"
  taunted: "{who} draws it off {what}"
  covered: "{who} covers {what}"
  summoned: "{who} arrives"
  healed: "{who} 💚{amount}"
  revived: "{who} stands up with {amount} HP"
  armoured: "{who} 🛡️+{amount}"
  shattered: "{who} loses 🛡️{amount}"
  guarded: "{who} blocks {what}"
  hurt: "{what}: {who} −{amount}"
  status: "{who} {what}"
  resisted: "{who} shrugs off {what}"
  cleared: "{who} loses {what}"
  drew: "{who} 🃏+{amount}"
  stolen: "steals {who}'s {what}"
  mp: "{who} {what} MP"
  beats: "{who} 🥁+{amount}"
  free_shot: "{who} gets a free shot"
  adapted: "{who} has adapted to {what}: change school"
  drum: "🥁 **Drum!** {who} is on beat {amount}."
  drum_dropped: "🔇 {who}'s drum drops from {amount}: {what}."
  phase: "📢 **{who}: {what}!** {text}"
  countered: "🧠 **{who} reads {by}'s deck: {what}!** {text}"
  counter_broken: "🧠 **{by} breaks {what}** by changing tack twice running."
  counter_ended: "🧠 {who} drops {what}."
  # The same, when it happens to the one who acts.
  own:
    healed: "💚{amount}"
    armoured: "🛡️+{amount}"
    guarded: "blocks {what}"
    status: "{what}"
    cleared: "ends {what}"
    drew: "🃏+{amount}"
    mp: "{what} MP"
    beats: "🥁+{amount}"
    free_shot: free shot
  target_left: "{who} has left"
  enemies_shrank: "Enemies weaken to suit a party of {count}."
  discarded: "{who} 🃏−{amount}"
  drum_held: "the drum holds"
  shared: "split among {amount}"
  broke: "🔨 **{who}'s {what} is broken!**"
  combined: "✨ **{what}!** {who}"
  anthem: "🎺 **The Anthem sounds!**"
  cheered: "👻 {who} cheers"

cause:
  thorns: Thorns
  recoil: Recoil
  detonate: Set off
  no_hit: no hit landed
  no_mp: no hit, and no MP to Hurry
  switched: a new target
  hushed: hushed
  broken: "its move was broken"

tutorial:
  intent: "💡 Under each enemy is **exactly what it will do** this round. A poke is nothing: press **Attack**."
  guard: "💡 ❗ marks a heavy blow. Press **Guard**. A Guard that blocks also keeps your 🥁 count."
  skill: "💡 A **skill** takes one of its cards 🃏 and some MP, and hits far harder. Try a blue button."
  drum: "💡 Each round that you land a hit adds a beat 🥁. Keep hitting: the fifth deals double."
  doubled: "💡 **×2!** Every hit is doubled while the drum lasts. Now use your biggest skill."
  cards: "💡 A grey skill lacks its card 🃏 or the MP. Each round brings a card and a little MP."
  hurry: "💡 **Hurry** ⏩ is on: in a round without a hit, it spends MP to hold your count. Keep hitting: the fifth beat deals double."

chooser:
  item: Which potion? Drinking uses your round.
  target: Whom do you strike? Changing is free, but hitting a new target while the last one lives drops your drum.
  hurry: "While Hurry is on, a round without a hit spends {cost} MP on a jab that holds your drum. The cost rises each time."

details:
  title: Details
  order: "Order: {order}"
  fighter: "**{name}** {hp} of {most} HP"
  build: "Build: {picks}"
  no_log: Nothing has happened yet.
  honed: "Honed: {skills}"
  see_codex: "`/codex` explains each."
  fixed: "Your new level is kept, but stats are fixed at setting out. They grow once you are back in town."

lesson:
  crash: "💡 **Crash** spends your drum on one sure strike, which also breaks a 🔨 move. Or keep doubling."
  breaking: "💡 🔨 shows what **breaks** that move before it lands. A broken enemy loses it, and takes more."
  combo: "💡 ✧ is half of a **combo**. Two halves on one enemy in one round hit far harder ✨."
