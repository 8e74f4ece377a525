# A totem's `worth` leaves out its curse and the figure that the draft shows, so a raised figure can put it below 0.

patient_tortoise:
  name: Patient Tortoise
  icon: 🐢
  text: "After you Guard, you deal {tortoise_poise.dealt} more in the next round."
  brief: Guard, then hit far harder
  rarity: common
  tags: [boss, sturdy]
  worth: 24%
  triggers:
    - {at: guard, effects: [{do: status, to: self, status: tortoise_poise, rounds: 2}]}

dry_gourd:
  name: Dry Gourd
  icon: 🍶
  text: "End a round with {when} MP or less to gain {count} more."
  brief: Spend your MP down to get more
  rarity: common
  tags: [early]
  worth: 24%
  triggers:
    - {at: round_end, when: self.mp <= 1, effects: [{do: mp, count: 2}]}

thrifty_camel:
  name: Thrifty Camel
  icon: 🐫
  text: "End a round with {when} MP or more unspent to gain {power} of your max HP as armour."
  brief: Unspent MP gives armour
  rarity: common
  tags: [sturdy, long]
  worth: 15%
  triggers:
    - {at: round_end, when: self.mp >= 4, effects: [{do: armour, power: 1%, of: max_hp}]}

hoarding_squirrel:
  name: Hoarding Squirrel
  icon: 🐿️
  text: "End a round with {when} cards or more: discard {count} at random and strike your target for {power} of an Attack."
  brief: Throws spare cards at your target
  rarity: common
  tags: [single, long]
  worth: 13%
  triggers:
    - at: round_end
      when: self.hand >= 6
      effects: [{do: discard, to: self, count: 2}, {do: strike, power: 120%}]

paper_butterfly:
  name: Paper Butterfly
  icon: 🦋
  text: "Deal {dealt} more while you hold {when} cards or fewer, not counting the one that you play."
  brief: Hit harder with few cards in hand
  rarity: common
  tags: [early]
  curse: leaden_guard
  worth: 4%
  boosts:
    - {when: self.hand <= 4, dealt: 55%}

running_wolf:
  name: Running Wolf
  icon: 🐺
  text: "Each enemy that you kill gives you {count} beats."
  brief: Kills give beats
  rarity: common
  tags: [crowd, drum]
  useless_in: [one_foe]
  worth: 5%
  triggers:
    - {at: kill, when: battle.foes > 0, effects: [{do: beats, count: 2}]}

clacking_crab:
  name: Clacking Crab
  icon: 🦀
  text: "Each blow that you block adds {count} beat to your drum."
  brief: Blocked blows add beats
  rarity: common
  tags: [drum, crowd]
  worth: 24%
  triggers:
    - {at: block, effects: [{do: beats, count: 1}]}

grinning_fool:
  name: Grinning Fool
  icon: 🃏
  text: "Your strikes crit {crit} more often."
  brief: Far more crits
  rarity: common
  tags: [single]
  worth: 14%
  mods: {crit: 20%}

dawn_rooster:
  name: Dawn Rooster
  icon: 🐓
  text: "Deal {dealt} more in the first {when} rounds of each battle."
  brief: More damage at the start
  rarity: common
  tags: [party, early]
  party: true
  worth: 11%
  boosts:
    - {when: battle.round <= 2, dealt: 65%}

butting_ram:
  name: Butting Ram
  icon: 🐏
  text: "Your damage counts {breaking} more toward a break."
  brief: Break moves sooner
  rarity: common
  tags: [boss, single]
  useless_in: [duel]
  worth: 24%
  mods: {breaking: 200%}

listening_mouse:
  name: Listening Mouse
  icon: 🐭
  text: "Deal {dealt} more to an enemy that has warned of a move."
  brief: Punish warned moves
  rarity: common
  tags: [boss]
  useless_in: [duel]
  worth: 12%
  boosts:
    - {when: target.warnings > 0, dealt: 14%}

wax_bee:
  name: Wax Bee
  icon: 🐝
  text: "When you break a move, every hero gains {power} of their max HP as armour."
  brief: Breaks give everyone armour
  rarity: common
  tags: [party, sturdy, boss]
  party: true
  useless_in: [duel]
  worth: 13%
  triggers:
    - {at: break, effects: [{do: armour, to: allies, power: 4%, of: max_hp}]}

tireless_woodpecker:
  name: Tireless Woodpecker
  icon: 🐦
  text: "Your free Attack deals {attack_damage} more, but your skills deal {skill_damage} less."
  brief: Stronger Attacks, weaker skills
  rarity: common
  tags: [single, early]
  worth: -2%
  mods: {attack_damage: 50%, skill_damage: -10%}

milk_cow:
  name: Milk Cow
  icon: 🐄
  text: "Your free Attack deals {attack_damage} less, but gives you {count} MP."
  brief: Weaker Attacks that give MP
  rarity: common
  tags: [long]
  worth: 14%
  mods: {attack_damage: -15%}
  triggers:
    - {at: attack, effects: [{do: mp, count: 2}]}

sleeping_bear:
  name: Sleeping Bear
  icon: 🐻
  text: "Deal {dealt} more while you are above {when} HP."
  brief: Hit hard when healthy
  rarity: common
  tags: [sturdy]
  worth: 13%
  boosts:
    - {when: self.hp > 70%, dealt: 25%}

camp_rat:
  name: Camp Rat
  icon: 🐀
  text: "Heal {after_win} of your HP after each battle that you win. A rest heals {rest} less of your HP."
  brief: Wins heal you, but rests heal less
  rarity: common
  tags: [sturdy, early]
  useless_in: [one_battle]
  road: {after_win: 20%, rest: -10%}
  worth: 9%

haggling_monkey:
  name: Haggling Monkey
  icon: 🐒
  text: "Merchants charge you {prices} less. Rare and legendary picks are {rare_odds} likelier to be offered."
  brief: Cheap merchants and rarer picks
  rarity: common
  tags: [early]
  worth: 25%
  useless_in: [one_battle]
  road: {prices: -60%, rare_odds: 150%}

trophy_lion:
  name: Trophy Lion
  icon: 🦁
  text: "Deal {dealt} more to elites and bosses."
  brief: More damage to elites and bosses
  rarity: common
  tags: [party, boss]
  party: true
  useless_in: [duel]
  worth: 14%
  boosts:
    - {when: target.rank >= 1, dealt: 15%}

witchs_cat:
  name: Witch's Cat
  icon: 🐈
  text: "Start each battle with {power} of your max HP as armour, and {power2} more for each curse that you have."
  brief: Armour, and more for each curse
  rarity: common
  tags: [sturdy]
  worth: 9%
  triggers:
    - at: battle_start
      effects:
        - {do: armour, power: 3%, of: max_hp}
        - {do: armour, power: 6%, of: max_hp, per: self.curses}

lodging_ghost:
  name: Lodging Ghost
  icon: 👻
  text: "While you are cursed, gain {count} MP at each round's end."
  brief: More MP while you are cursed
  rarity: common
  tags: [long]
  curse: cracked_cup
  worth: 20%
  triggers:
    - {at: round_end, when: self.curses > 0, effects: [{do: mp, count: 2}]}

battle_dove:
  name: Battle Dove
  icon: 🕊️
  text: "Whoever you heal with a skill or a potion deals {dove_favour.dealt} more for {rounds} rounds, this one included."
  brief: Those you heal hit harder
  rarity: common
  tags: [party, sturdy]
  party: true
  worth: 16%
  triggers:
    - {at: heal, effects: [{do: status, status: dove_favour, rounds: 3}]}

paired_dolls:
  name: Paired Dolls
  icon: 🎎
  text: "When you take part in a combo, strike that enemy again for {power} of an Attack."
  brief: Combos strike again
  rarity: common
  tags: [party, single]
  worth: 20%
  party: true
  useless_in: [solo]
  triggers:
    - {at: combo, effects: [{do: strike, power: 80%}]}
