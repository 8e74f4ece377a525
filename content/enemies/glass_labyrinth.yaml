shadow_wizard:
  name: Shadow Wizard
  icon: 🧛
  text: He traded his shadow for power. It was the shadow that came back.
  tip: He empties your hand, and curses a healthy hero with under three cards. Hurt him before the sixth round, or he hits hard.
  type: strategic
  hp: 40
  attack: 10
  defence: 3
  speed: 12
  xp: 1100
  gold: 290
  drop: 30%
  drops: {golden_tonic: 4, mirrorsteel_charm: 1, prism_shard: 3}
  moves:
    enfeeble:
      name: Enfeeble
      text: "Weakens, and discards {count} cards."
      kind: support
      weight: 0
      effects: [{do: damage, power: 40%}, {do: status, status: weakened, rounds: 2}, {do: discard, count: 3}]
    shadow_bolt: {name: Shadow Bolt, kind: attack, effects: [{do: damage, power: 100%}]}
    veil: {name: Veil, kind: defence, weight: 0, effects: [{do: guard, power: 40%}]}
    night_lance: {name: Night Lance, kind: attack, weight: 0, effects: [{do: damage, power: 240%}]}
    shadow_curse:
      name: Shadow Curse
      kind: support
      special: true
      weight: 0
      cooldown: 2
      effects: [{do: status, status: cursed, flat: 3, rounds: 3}]
  rules:
    - {move: shadow_curse, when: [target.hp > 80%, target.hand < 3], chance: 90%}
    - {move: enfeeble, when: battle.round <= 2}
    - {move: veil, when: [battle.round >= 3, battle.round <= 5, battle.threat > 12]}
    - {move: night_lance, when: [battle.round >= 6, self.hp > 70%]}
    - {move: veil, when: battle.round >= 6}

mirror_mage:
  name: Mirror Mage
  icon: 🪞
  text: It has no face until you bring it one.
  tip: It plays your last skill back at you. Follow a big skill with a Guard, or feed it something harmless.
  type: learner
  hp: 50
  attack: 10
  defence: 4
  speed: 11
  xp: 1100
  gold: 290
  drop: 30%
  drops: {golden_tonic: 4, mirrorsteel_gloves: 1, prism_shard: 3}
  moves:
    reflection: {name: Reflection, text: Plays back the latest skill that it remembers., kind: attack, weight: 0, mirror: true}
    shard: {name: Shard, kind: attack, effects: [{do: damage, power: 70%}]}
  rules:
    - {move: reflection}

glass_urchin:
  name: Glass Urchin
  icon: ✴️
  text: Somebody dropped a chandelier, and it took offence.
  tip: While it Bristles, part of every blow comes back at you. Keep your big skills for the other rounds.
  type: defensive
  hp: 32
  attack: 5
  defence: 4
  speed: 6
  xp: 460
  gold: 120
  drop: 15%
  drops: {golden_tonic: 4, mirrorsteel_armour: 1, prism_shard: 3}
  moves:
    prick: {name: Prick, kind: attack, effects: [{do: damage, power: 90%}]}
    bristle:
      name: Bristle
      text: "Sends back {glass_spines.thorns} of each blow this round. The spines fly next."
      kind: defence
      weight: 0
      cooldown: 3
      then: spine_storm
      effects: [{do: status, to: self, status: glass_spines, rounds: 1}]
    spine_storm: {name: Spine Storm, kind: attack, weight: 0, effects: [{do: damage, to: foes, power: 180%}]}
  rules:
    - {move: bristle, chance: 50%}

silver_magpie:
  name: Silver Magpie
  icon: 🐦
  text: Its nest is lined with other people's plans.
  tip: It steals a card unless you Guard, and pecks harder for each one. Bring it down early.
  type: aggressive
  alternates: true
  hp: 24
  attack: 9
  defence: 3
  speed: 18
  dodge: 8%
  xp: 670
  gold: 180
  drop: 20%
  drops: {golden_tonic: 4, mirrorsteel_boots: 1, prism_shard: 3}
  moves:
    peck: {name: Peck, kind: attack, effects: [{do: damage, power: 90%}]}
    snatch:
      name: Snatch
      text: Steals a card, unless you Guard.
      kind: attack
      weight: 0
      special: true
      cooldown: 1
      uses: 3
      when: target.hand > 0
      effects:
        - {do: damage, power: 70%}
        - {do: steal, count: 1, when: target.guarding == 0}
        - {do: status, to: self, status: empowered, when: target.guarding == 0}
  rules:
    - {move: snatch, chance: 75%}

nesting_doll:
  name: Nesting Doll
  icon: 🪆
  text: There is always somebody else at home.
  tip: Hit it hard to stop the Topple. Two Figments step out when it falls, so keep a card or two back.
  type: shapeshifter
  hp: 42
  attack: 10
  defence: 4
  speed: 8
  xp: 1100
  gold: 290
  drop: 30%
  drops: {golden_tonic: 4, mirrorsteel_helm: 1, prism_shard: 3}
  moves:
    wobble: {name: Wobble, kind: attack, effects: [{do: damage, power: 80%}]}
    topple:
      name: Topple
      text: Hits and weakens everyone.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 70%}
      effects: [{do: damage, to: foes, power: 200%}, {do: status, to: foes, status: weakened, rounds: 3}]
  script:
    - {move: topple, when: battle.round >= 2}
  triggers:
    # The fallen cannot be their own recipient, so the summons goes by whoever broke it.
    - {name: Somebody Else, at: death, effects: [{do: summon, to: target, enemy: figment, count: 2}]}

figment:
  name: Figment
  icon: 👤
  text: It is not really there, but the knife is.
  tip: It breaks at a touch, and echoes every other Figment. Blows that spread clear them.
  type: swarm
  alternates: true
  hp: 7
  attack: 5
  defence: 1
  speed: 14
  xp: 170
  gold: 44
  drop: 5%
  drops: {golden_tonic: 1, prism_shard: 1}
  moves:
    false_knife: {name: False Knife, kind: attack, effects: [{do: damage, power: 80%}, {do: echo, power: 30%}]}

glass_duellist:
  name: Glass Duellist
  icon: 🤺
  text: She has seen your best move, and has notes.
  tip: Her Riposte grows with each skill that you played lately. Spend skills to break the Thousand Cuts, then Guard the Riposte.
  type: learner
  rank: elite
  hp: 80
  attack: 10
  defence: 4
  speed: 18
  xp: 2200
  gold: 580
  drop: 70%
  drops: {mirrorsteel_weapon: 1, mirrorsteel_gloves: 1, golden_tonic: 2, prism_shard: 3}
  moves:
    lunge: {name: Lunge, kind: attack, effects: [{do: damage, power: 85%}]}
    flourish: {name: Flourish, kind: attack, effects: [{do: damage, to: foes, power: 60%, hits: 3}]}
    en_garde:
      name: En Garde
      text: "Takes {power} off this round's blows, and studies you. The Riposte is next."
      kind: defence
      weight: 0
      then: riposte
      effects: [{do: guard, power: 40%}]
    riposte:
      name: Riposte
      text: Hurts more for each skill that you played lately.
      kind: attack
      weight: 0
      effects: [{do: damage, power: 170%}, {do: damage, power: 70%, per: target.recent_skills}]
    thousand_cuts:
      name: Thousand Cuts
      text: Everyone bleeds, Guard or no Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 40%}
      effects: [{do: damage, to: foes, power: 150%}, {do: status, to: foes, status: bleed, flat: 3, rounds: 4}]
    call_out:
      name: Call Out
      text: Every enemy aims at this hero. A taunt or a cover moves the mark.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: weakest
      effects: [{do: damage, power: 60%}, {do: status, status: hunted, rounds: 3}]
  script:
    - {move: thousand_cuts, when: battle.round >= 2}
    - {move: call_out, when: battle.round >= 2}
  cycle: [lunge, flourish, en_garde]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: floating_lens}]}

card_sharp:
  name: Card Sharp
  icon: 🃏
  text: Pick a card, he says, and it is one of yours.
  tip: His Full House hurts more for each card in your hand, and makes him stronger. Save cards, then spend them all to break it.
  type: strategic
  rank: elite
  hp: 80
  attack: 10
  defence: 4
  speed: 15
  xp: 2200
  gold: 580
  drop: 70%
  drops: {mirrorsteel_charm: 1, mirrorsteel_helm: 1, golden_tonic: 2, prism_shard: 3}
  moves:
    paper_cut: {name: Paper Cut, kind: attack, effects: [{do: damage, power: 80%}]}
    wild_deal:
      name: Wild Deal
      text: Everyone draws a card.
      kind: attack
      weight: 0
      cooldown: 2
      effects: [{do: damage, to: foes, power: 140%}, {do: draw, to: foes, count: 1}]
    palm:
      name: Palm
      text: Steals a card.
      kind: attack
      weight: 0
      special: true
      uses: 2
      effects: [{do: damage, power: 80%}, {do: steal, count: 1}]
    full_house:
      name: Full House
      text: Hurts more for each card in your hand, and he grows stronger for good.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 40%}
      effects:
        - {do: damage, power: 110%}
        - {do: damage, power: 30%, per: target.hand}
        - {do: status, to: self, status: empowered}
    split_the_pot:
      name: Split the Pot
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      effects: [{do: damage, power: 350%, shared: true}]
  rules:
    - {move: full_house, when: battle.round >= 3}
    - {move: split_the_pot, when: battle.round >= 2}
    - {move: wild_deal}
    - {move: palm, when: target.hand > 4, chance: 50%}
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: silver_magpie}]}

prism_queen:
  name: Prism Queen
  icon: 💎
  text: She built the maze so as never to be out of her own sight.
  tip: Her Glazier mends her and her Lens sharpens her, so thin the court. Save a burst to break the Burning Glass. Bring two schools for the end.
  type: learner
  rank: boss
  hp: 130
  attack: 10
  defence: 4
  speed: 13
  xp: 4900
  gold: 1300
  drop: 100%
  drops: {mirrorsteel_weapon: 1, mirrorsteel_charm: 1, mirrorsteel_armour: 1, prism_shard: 3}
  moves:
    splinter: {name: Splinter, kind: attack, effects: [{do: damage, power: 70%}]}
    spectrum: {name: Spectrum, kind: attack, effects: [{do: damage, to: foes, power: 124%}]}
    glare:
      name: Glare
      text: Blinds everyone who does not Guard.
      kind: attack
      effects:
        - {do: damage, to: foes, power: 110%}
        - {do: status, to: foes, status: blinded, rounds: 2, when: target.guarding == 0}
    burning_glass:
      name: Burning Glass
      text: Sets everyone alight. Steals a card, unless you Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 22%}
      effects:
        - {do: damage, power: 170%}
        - {do: status, to: foes, status: burn, flat: 3, rounds: 3}
        - {do: steal, count: 1, when: target.guarding == 0}
    second_self:
      name: Second Self
      text: Another Figment steps out of the wall.
      kind: support
      weight: 0
      uses: 2
      when: self.allies < 3
      effects: [{do: summon, enemy: figment}]
    under_glass:
      name: Under Glass
      text: Holds a hero until an ally hits the holder.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: threat
      effects: [{do: damage, power: 40%}, {do: status, status: held, rounds: 2}]
  script:
    - {move: burning_glass, when: battle.round >= 2}
    - {move: under_glass, when: battle.round >= 3}
  cycle: [splinter, spectrum]
  phases:
    - name: Many Faces
      text: Figments fill the gaps in her court, and echo each other. They are frail, so use blows that spread.
      below: 65%
      cycle: [spectrum, splinter, second_self, spectrum]
      effects: [{do: summon, enemy: figment, count: 2}]
    - name: She Has Learnt
      text: "She takes {adapts} less from a school used twice running. Change school with every blow. A new Lens comes if there is room."
      below: 30%
      mods: {adapts: 30%}
      cycle: [splinter, glare, splinter, spectrum]
      effects: [{do: summon, enemy: floating_lens}]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: glazier}]}

pane_bearer:
  name: Pane Bearer
  icon: 🪟
  text: He has been trying to deliver this window for eleven years.
  tip: Every other round he covers an ally, and his pane sends part of your blow back. Keep big skills for the rounds between.
  type: defensive
  follower: true
  alternates: true
  hp: 26
  attack: 7
  defence: 5
  speed: 7
  xp: 250
  gold: 66
  drop: 5%
  drops: {golden_tonic: 1, prism_shard: 1}
  moves:
    sharp_corner: {name: Sharp Corner, kind: attack, effects: [{do: damage, power: 100%}]}
    mind_the_glass:
      name: Mind the Glass
      text: "Covers an ally, and sends back {glass_spines.thorns} of each blow."
      kind: defence
      weight: 0
      when: self.allies > 0
      cooldown: 1
      effects:
        - {do: status, to: ward, status: covered, rounds: 1}
        - {do: status, to: self, status: glass_spines, rounds: 1}
  script:
    - {move: mind_the_glass}

glazier:
  name: Glazier
  icon: 🧑‍🏭
  text: Everything here breaks, and she has never had a day off.
  tip: Her Recast heals whoever is worst hurt. Break it with frost or a hard hit, or bring her down first.
  type: strategic
  follower: true
  alternates: true
  hp: 26
  attack: 8
  defence: 2
  speed: 9
  xp: 250
  gold: 66
  drop: 5%
  drops: {golden_tonic: 1, prism_shard: 1}
  moves:
    hot_pipe: {name: Hot Pipe, kind: attack, effects: [{do: damage, power: 90%}]}
    recast:
      name: Recast
      text: Heals and cleanses the ally who is worst hurt.
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      uses: 3
      breaks: {damage: 45%, school: frost}
      effects: [{do: cleanse, to: neediest}, {do: heal, flat: 14}]
  script:
    - {move: recast, when: battle.round >= 2}

hourglass:
  name: Hourglass
  icon: ⏳
  text: It is not waiting for anything good.
  tip: When its sand runs out, everyone is hit and bleeds. Break the count with sound or hard hits, or smash it in time.
  type: environmental
  follower: true
  alternates: true
  hp: 20
  attack: 11
  defence: 2
  speed: 5
  xp: 250
  gold: 66
  drop: 5%
  drops: {golden_tonic: 1, prism_shard: 1}
  moves:
    grit: {name: Grit, kind: attack, effects: [{do: damage, power: 45%}]}
    last_grain:
      name: Last Grain
      text: Hits everyone, and they bleed.
      kind: attack
      weight: 0
      warn: 3
      cooldown: 4
      breaks: {damage: 65%, school: sound}
      effects: [{do: damage, to: foes, power: 140%}, {do: status, to: foes, status: bleed, flat: 2, rounds: 3}]
  script:
    - {move: last_grain}

floating_lens:
  name: Floating Lens
  icon: 🔍
  text: It makes a great deal of very little.
  tip: Each Magnify makes its allies stronger for good. Crack it early, or end the fight fast.
  type: strategic
  follower: true
  alternates: true
  hp: 26
  attack: 9
  defence: 2
  speed: 10
  xp: 250
  gold: 66
  drop: 5%
  drops: {golden_tonic: 1, prism_shard: 1}
  moves:
    hot_spot: {name: Hot Spot, kind: attack, effects: [{do: damage, power: 80%}]}
    magnify:
      name: Magnify
      text: "Its allies deal {empowered.dealt} more, for good."
      kind: support
      weight: 0
      when: self.allies > 0
      cooldown: 4
      uses: 3
      effects: [{do: status, to: other_allies, status: empowered}]
  script:
    - {move: magnify, when: battle.round >= 2}
