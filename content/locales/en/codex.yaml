codex:
  intro: Everything in the game, and how to beat or use it. `/codex entry:` goes straight to a page.
  shelf: Choose a shelf
  choose: Open a page
  base: "Base figures, as are those below: {stats}"
  tip: "💡 {tip}"
  warned: "{count}-round warning"
  rule: "{when} → {what} ({odds})"
  cycle: "In turn: {moves}"
  always: always
  once: once
  otherwise: Otherwise
  phase: "📢 Under {share}, **{name}**: {text}"
  drops: "Drops, {odds} of the time: {items}"
  repeatable: can be picked again and again
  needs: "Needs: {what}"
  opens: "Leads to: {what}"
  harmful: 💡 Harmful. On a hero, a cleanse removes it if it ticks or would wear off.
  helpful: 💡 Helpful. On an enemy, a dispel removes it if it would wear off; or wait it out.
  from: "From: {what}"
  shop_price: "In the shop for {gold} gold"
  sells: "sells for {gold}"
  use_attack: 💡 Your upgrades and the drum apply to it. It is worth most once the drum doubles.
  use_defence: 💡 It acts before any attack. Play it against a heavy blow.
  use_support: "💡 If it lands no hit, Hurry must hold your drum. So play it when the count is low, or keep the MP for both."
  use_potion: 💡 Drinking takes your round. Choose Always carry in your bag to be sure of it on your belt.
  use_gear: 💡 Wear it from your bag, then improve it at the forge.
  use_treasure: 💡 Sell it from your bag.
  use_satchel: 💡 It works as soon as you buy it.
  in_zone: "Alone on Normal in {zone}: **{hp}** HP, and each point of base damage is **{factor}** before your defence."
  half_of: "✨ Half of: {what}"
  use_combo: "💡 Two heroes land one half each, on one enemy, in one round. Either may act first."
  unbreakable: "cannot be broken"
  share_of_hp: "{share} of its HP"
  use_totem: "💡 Totems come from elites, events and merchants, and last for the expedition."
  use_curse: "💡 A rest or a merchant can lift it."
  use_omen: "💡 `/explore omen:` plays under it and all those before it."
  every: "each {count} times"
  drafted_only: "Any class can be offered it in a draft, for one expedition."

shelf: {enemies: Enemies, rules: Rules, skills: Skills, upgrades: Upgrades, statuses: Statuses, items: Items, classes: Classes, counters: Counters, zones: Zones, combos: "Combos", builds: "Builds", totems: "Totems", curses: "Curses", omens: "Omens"}

type:
  plain: plain
  aggressive: aggressive
  defensive: defensive
  strategic: strategic
  berserk: berserk
  swarm: swarm
  shapeshifter: shapeshifter
  learner: learner
  environmental: environmental

tag_note:
  single: Best against one enemy.
  boss: Pays off at the boss.
  crowd: Best against several enemies.
  dense: Best when enemies stand side by side.
  long: Grows with the length of a fight.
  piece: Other picks multiply it.
  early: Carries the first steps.
  late: The core of a finished build.
  sturdy: Keeps you standing.
  party: Helps your friends too.
  drum: Builds or keeps the drum.

effect:
  damage: "{amount} damage to {whom}"
  echo: "{amount} more from each of its kind"
  recoil: "{whom}: loses {amount}"
  detonate: "sets off {what} on {whom}"
  heal: "heals {whom} for {amount}"
  revive: "revives with {amount}"
  armour: "{amount} armour for {whom}"
  shatter: "breaks the armour of {whom}"
  guard: "blocks {share} for {whom}"
  status: "{what} on {whom}"
  shift: "becomes one of {what}"
  clear: "ends {what} on {whom}"
  cleanse: "cleanses {whom}"
  dispel: "dispels {whom}"
  draw: "draws {count}"
  steal: "steals {count} from the hand of {whom}"
  mp: "drains {count} MP from {whom}"
  beats: "adds {count} to the drum"
  hush: "drops the drum of {whom}, unless Guarded"
  summon: "calls {what}"
  per: "{amount} × {gauge}"
  noted: "{text} ({notes})"
  discard: "discards {count} from the hand of {whom}"
  blunt: "blunts the blows of {whom} by {share}"
  evade: "evades {whom}"

basis:
  defence: "{share} of its defence"
  armour: "{share} of its armour"
  own_max_hp: "{share} of its HP"
  max_hp: "{share} of their HP"
  missing_hp: "{share} of their lost HP"
  last_hit: "{share} of the blow"

whom:
  self: itself
  target: its target
  foes: all heroes
  other_foes: the other heroes
  random_foe: a random hero
  allies: its whole side
  other_allies: its allies
  neediest: the most hurt of its side
  ward: an ally
  fallen: a fallen ally

moment:
  battle_start: As the battle starts
  round_start: As a round opens
  round_end: As a round closes
  hit: When it hits
  crit: When it crits
  kill: When it fells a hero
  skill: When it plays a skill
  heal: When it heals
  struck: When it is struck
  block: When it blocks
  drum: On the drum
  death: When it falls
  attack: "When it Attacks"
  guard: "When it Guards"
  crash: "When it Crashes"
  potion: "When it drinks"
  miss: "When it misses"
  drop: "When its drum drops"
  break: "When it breaks a move"
  broken: "When it is broken"
  combo: "On a combo"

subject:
  self: "its {gauge}"
  target: "target's {gauge}"
  any_foe: "any hero's {gauge}"
  any_ally: "any ally's {gauge}"
  battle: "{gauge}"
  party: "{gauge}"

has:
  self: "it has {gauge}"
  target: "target has {gauge}"
  any_foe: "any hero has {gauge}"
  any_ally: "any ally has {gauge}"
  party: "{gauge} in the party"

lacks:
  self: "it has no {gauge}"
  target: "target has no {gauge}"
  any_foe: "any hero has no {gauge}"
  any_ally: "any ally has no {gauge}"
  party: "a party with no {gauge}"

gauge:
  hp: HP
  armour: armour
  mp: MP
  hand: cards
  drum: drum
  allies: allies
  guarding: Guard
  phase: phase
  recent_skills: recent skills
  round: round
  threat: threat
  foes: heroes standing
  size: heroes
  step: step
  gold: gold
  level: level
  potions: potions
  curses: "curses"
  warnings: "warned moves"
  rank: "rank"
  striking: "announced blow"

limit:
  cooldown: "Ready again after {count} rounds."
  cooldown.one: "Ready again after {count} round."
  uses: "Works {count} times a battle."
  uses.one: "Works once a battle."
  hit: "{share} to hit."

rule:
  attack: "Attack"
  attack_text: "A free strike at your target. A round in which you land a hit adds a beat to your drum."
  guard: "Guard"
  guard_text: "Takes {guard} off this round's blows. Guarding against a blow holds your drum."
  drum: "Drum"
  drum_text: "Each round that you land a hit adds a beat. From beat {beats}, all your hits deal double. A round without a strike drops it."
  hurry: "Hurry"
  hurry_text: "A switch. From {hurry_from} beats, a round without a hit spends MP on a jab that holds the drum. It costs more each time."
  crash: "Crash"
  crash_text: "From beat {beats}, spend the drum on one sure strike: {crash} of an Attack for each beat, up to {most}. It breaks any move that can be broken."
  break: "Break"
  break_text: "Most warned moves can be stopped before they land: by damage, a school, heroes who hit in one round, or a Crash. The board says how."
  armour: "Armour"
  armour_text: "It soaks damage before HP does. It is part of a fighter's bar, which can then pass 100%."
  mp: "MP"
  mp_text: "What skills cost, beside a card. Each round brings {regen}."
  anthem: "Anthem"
  anthem_text: "When every hero of a party Crashes in one round: more damage, a heal, and a head start on the next drum."
  help_up: "Help up"
  help_up_text: "Spend your round to raise a fallen ally with {help_up} HP. Each can be helped up once a battle."
