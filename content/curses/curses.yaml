# A curse that takes HP in battle stops at a floor, so that it never fells a hero by itself.

leaden_guard:
  name: Leaden Guard
  icon: ⚓
  text: "When you Guard, lose {count} MP."
  worth: -3%
  triggers:
    - {at: guard, effects: [{do: mp, count: -2}]}

splintered_sticks:
  name: Splintered Sticks
  icon: 🥢
  text: "A Crash costs you {power} of your max HP, if you are above {when} HP."
  worth: -3%
  triggers:
    - {at: crash, when: self.hp > 20%, effects: [{do: recoil, power: 7%, of: max_hp}]}

butterfingers:
  name: Butterfingers
  icon: 🍌
  text: "After you play a skill, discard {count} cards at random."
  worth: -4%
  triggers:
    - {at: skill, effects: [{do: discard, to: self, count: 2}]}

thin_blood:
  name: Thin Blood
  icon: 💉
  text: "The healing that you give is {healing} weaker. A rest heals {rest} less of your HP."
  worth: -10%
  mods: {healing: -30%}
  road: {rest: -10%}

cracked_cup:
  name: Cracked Cup
  icon: 🍵
  text: "End a round with {when} MP or more unspent, and you lose {count}."
  worth: -3%
  triggers:
    - {at: round_end, when: self.mp >= 3, effects: [{do: mp, count: -1}]}

stage_fright:
  name: Stage Fright
  icon: 😱
  text: "When your drum drops, unless you spent it, lose {count} MP and deal {weakened.dealt} less for {rounds} rounds."
  worth: -3%
  triggers:
    - {at: drop, effects: [{do: mp, count: -1}, {do: status, to: self, status: weakened, rounds: 3}]}

guttering_wick:
  name: Guttering Wick
  icon: ⌛
  text: "From round {when}, lose {power} of your max HP at each round's end, if you are above {when2} HP."
  worth: -6%
  triggers:
    - {at: round_end, when: [battle.round >= 7, self.hp > 25%], effects: [{do: recoil, power: 2%, of: max_hp}]}

tender_hide:
  name: Tender Hide
  icon: 🍑
  text: "Each blow that you do not block makes you take {tender_bruise.taken} more, up to {tender_bruise.max_stacks} times, until you Guard."
  worth: -10%
  triggers:
    - {at: struck, when: self.guarding == 0, effects: [{do: status, to: self, status: tender_bruise}]}
    - {at: guard, effects: [{do: clear, to: self, status: tender_bruise}]}

blood_feud:
  name: Blood Feud
  icon: ⚰️
  text: "When you kill an enemy, the others deal {feud_fury.dealt} more for {rounds} rounds, from their next intent."
  worth: -5%
  triggers:
    - {at: kill, effects: [{do: status, to: foes, status: feud_fury, rounds: 3}]}

beggars_mark:
  name: Beggar's Mark
  icon: 💸
  text: "Lose {after_win} of your HP after each battle, though never the last of it. Merchants charge you {prices} more."
  worth: -10%
  road: {after_win: -7%, prices: 30%}

faint_nerve:
  name: Faint Nerve
  icon: 🙈
  text: "Deal {dealt} less to an enemy that has warned of a move."
  worth: -8%
  boosts:
    - {when: target.warnings > 0, dealt: -35%}

loud_heart:
  name: Loud Heart
  icon: 📢
  text: "Begin a round with {when} beats or more, and you take {overheard.taken} more in that round."
  worth: -14%
  triggers:
    - {at: round_start, when: self.drum >= 5, effects: [{do: status, to: self, status: overheard, rounds: 1}]}
