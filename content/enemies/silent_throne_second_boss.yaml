lord_treasurer:
  name: Lord Treasurer
  icon: 🎩
  text: The King banned the drum. The Treasurer found that it paid better to tax it.
  tip: "Draft for Crashes and quick beats. He hurts whoever ends a round on {when} beats or more, so Crash often, and break each Foreclosure with one."
  type: strategic
  rank: boss
  hp: 190
  attack: 10
  defence: 4
  speed: 11
  xp: 6700
  gold: 1700
  drop: 100%
  drops: {thunderhide_weapon: 1, thunderhide_charm: 1, thunderhide_armour: 1, mute_bell: 3}
  triggers:
    - name: Beat Tax
      at: round_end
      effects: [{do: damage, to: foes, power: 7%, per: target.drum, up_to: 15, when: target.drum >= 7}]
    # Each round, since a hero who falls loses every status.
    - name: The Small Print
      at: round_start
      effects: [{do: status, to: foes, status: tax_rebate, when: target.tax_rebate == 0}]
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: crown_bailiff}]}
  moves:
    ledger: {name: Ledger, kind: attack, effects: [{do: damage, power: 65%}]}
    poll_tax:
      name: Poll Tax
      text: Hurts more for each beat of your drum.
      kind: attack
      effects: [{do: damage, to: foes, power: 25%}, {do: damage, to: foes, power: 5%, per: target.drum, up_to: 15}]
    final_demand:
      name: Final Demand
      text: A heavy blow at the loudest drum, and heavier for each beat.
      kind: attack
      weight: 0
      warn: 1
      cooldown: 5
      aim: loudest
      effects: [{do: damage, power: 160%}, {do: damage, power: 15%, per: target.drum, up_to: 15}]
    foreclosure:
      name: Foreclosure
      text: "Everyone is Cursed and loses {count} MP, Guard or no Guard. He is Empowered for good."
      kind: support
      weight: 0
      warn: 3
      cooldown: 5
      breaks: {damage: 35%}
      effects:
        - {do: status, to: foes, status: cursed, flat: 3, rounds: 3}
        - {do: mp, to: foes, count: -4}
        - {do: status, to: self, status: empowered}
    joint_account:
      name: Joint Account
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 8
      effects: [{do: damage, power: 220%, shared: true}]
  script:
    - {move: final_demand, when: battle.round >= 3}
    - {move: foreclosure, when: battle.round >= 5}
    - {move: joint_account, when: battle.round >= 6}
  cycle: [ledger, poll_tax]
  phases:
    - name: Emergency Budget
      text: "A new Coffer comes. He gains armour whenever a hero ends a round on {when} beats or more, so Crash sooner."
      below: 65%
      cycle: [poll_tax, ledger]
      effects: [{do: summon, enemy: iron_coffer}]
      triggers:
        - {name: Surtax, at: round_end, when: any_foe.drum >= 6, effects: [{do: armour, flat: 5}]}
    - name: The Vault Bursts
      text: "The Surtax ends, and he deals {dealt} more. A drum under {when} beats gains {count} as each round opens, so Crash again and again."
      below: 35%
      cycle: [ledger, poll_tax]
      mods: {dealt: 25%}
      triggers:
        - {name: Loose Change, at: round_start, effects: [{do: beats, to: foes, count: 1, when: target.drum < 4}]}

iron_coffer:
  name: Iron Coffer
  icon: 💰
  text: Put your ear to the lid, and you can hear every beat that was ever confiscated.
  tip: "Its Dividend heals more the longer it stands. Break the Dividend, or smash the Coffer and every drum gains {count} beats."
  type: defensive
  follower: true
  alternates: true
  hp: 24
  attack: 10
  defence: 5
  speed: 4
  xp: 230
  gold: 58
  drop: 5%
  drops: {kings_cordial: 1, mute_bell: 1}
  triggers:
    - {name: Refund, at: death, effects: [{do: beats, to: foes, count: 2}]}
    - {name: Interest Accrues, at: round_end, when: self.accrued_interest < 6, effects: [{do: status, to: self, status: accrued_interest}]}
  moves:
    snap_shut: {name: Snap Shut, kind: attack, effects: [{do: damage, power: 50%}]}
    dividend:
      name: Dividend
      text: Heals every other enemy, by more for each stack of Interest.
      kind: support
      weight: 0
      when: self.allies > 0
      warn: 2
      cooldown: 3
      uses: 4
      breaks: {damage: 60%}
      effects: [{do: heal, to: other_allies, flat: 2, per: self.accrued_interest}]
  script:
    - {move: dividend}

crown_bailiff:
  name: Crown Bailiff
  icon: 🕴️
  text: He never knocks. It would make a noise.
  tip: "He Weakens any hero whose drum has {when} beats or more, unless they Guard. Crash first. Hit him to free a friend that he holds."
  type: strategic
  follower: true
  alternates: true
  hp: 30
  attack: 10
  defence: 3
  speed: 15
  xp: 230
  gold: 58
  drop: 5%
  drops: {kings_cordial: 1, mute_bell: 1}
  script:
    - {move: seize_goods, when: any_foe.drum >= 5}
    - {move: debtors_irons, when: battle.round >= 2}
  moves:
    tipstaff: {name: Tipstaff, kind: attack, effects: [{do: damage, power: 60%}]}
    seize_goods:
      name: Seize Goods
      text: "Weakens you for {rounds} rounds, unless you Guard or have just Crashed."
      kind: attack
      weight: 0
      cooldown: 2
      aim: loudest
      effects:
        - {do: damage, power: 110%}
        - {do: status, status: weakened, rounds: 3, when: [target.drum >= 5, target.guarding == 0]}
    debtors_irons:
      name: Debtor's Irons
      text: Holds a hero until an ally hits him.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: loudest
      effects: [{do: damage, power: 50%}, {do: status, status: held, rounds: 2}]
