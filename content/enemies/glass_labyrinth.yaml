shadow_wizard:
  name: Shadow Wizard
  icon: 🧛
  text: He traded his shadow for power. It was the shadow that came back.
  tip: He saps you first and hits hard from the sixth round, unless you have hurt him by then. Keep three cards in hand.
  type: strategic
  hp: 40
  attack: 10
  defence: 3
  speed: 12
  xp: 160
  gold: 96
  drop: 30%
  drops: {golden_tonic: 4, mirrorsteel_charm: 1, prism_shard: 3}
  moves:
    enfeeble:
      name: Enfeeble
      kind: support
      weight: 0
      effects: [{do: damage, power: 40%}, {do: status, status: weakened, rounds: 2}]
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
  xp: 160
  gold: 96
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
  xp: 80
  gold: 48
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
  hp: 24
  attack: 5
  defence: 3
  speed: 18
  dodge: 8%
  xp: 80
  gold: 48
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
  tip: Two Figments step out when it breaks. Keep a card or two back for them.
  type: shapeshifter
  hp: 42
  attack: 10
  defence: 4
  speed: 8
  xp: 160
  gold: 96
  drop: 30%
  drops: {golden_tonic: 4, mirrorsteel_helm: 1, prism_shard: 3}
  moves:
    wobble: {name: Wobble, kind: attack, effects: [{do: damage, power: 80%}]}
    topple: {name: Topple, kind: attack, weight: 14, warn: 1, cooldown: 3, effects: [{do: damage, to: foes, power: 240%}]}
  triggers:
    # The fallen cannot be their own recipient, so the summons goes by whoever broke it.
    - {name: Somebody Else, at: death, effects: [{do: summon, to: target, enemy: figment, count: 2}]}

figment:
  name: Figment
  icon: 👤
  text: It is not really there, but the knife is.
  tip: It breaks at a touch, and echoes every other Figment. Blows that spread clear them without costing your drum.
  type: swarm
  hp: 7
  attack: 2.5
  defence: 1
  speed: 14
  xp: 20
  gold: 12
  drop: 5%
  drops: {golden_tonic: 1, prism_shard: 1}
  moves:
    false_knife: {name: False Knife, kind: attack, effects: [{do: damage, power: 80%}, {do: echo, power: 30%}]}

glass_duellist:
  name: Glass Duellist
  icon: 🤺
  text: She has seen your best move, and has notes.
  tip: Her Riposte grows with each skill that you played in the last three rounds. Attack plainly before it, or Guard.
  type: learner
  rank: elite
  hp: 90
  attack: 10
  defence: 4
  speed: 18
  xp: 320
  gold: 192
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
  cycle: [lunge, flourish, en_garde]

card_sharp:
  name: Card Sharp
  icon: 🃏
  text: Pick a card, he says, and it is one of yours.
  tip: His Full House hurts more for each card in your hand, and he robs full hands. Play your cards as they come.
  type: strategic
  rank: elite
  hp: 80
  attack: 10
  defence: 4
  speed: 15
  xp: 280
  gold: 168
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
      text: Hurts more for each card in your hand.
      kind: attack
      weight: 0
      warn: 1
      cooldown: 4
      effects: [{do: damage, power: 110%}, {do: damage, power: 30%, per: target.hand}]
  rules:
    - {move: full_house, when: battle.round >= 3}
    - {move: wild_deal}
    - {move: palm, when: target.hand > 4, chance: 50%}

prism_queen:
  name: Prism Queen
  icon: 💎
  text: She built the maze so as never to be out of her own sight.
  tip: Guard the Burning Glass. She learns as she cracks, so bring two schools and take turns with them.
  type: learner
  rank: boss
  hp: 220
  attack: 10
  defence: 4
  speed: 13
  xp: 640
  gold: 384
  drop: 100%
  drops: {mirrorsteel_weapon: 1, mirrorsteel_charm: 1, mirrorsteel_armour: 1, prism_shard: 3}
  moves:
    splinter: {name: Splinter, kind: attack, effects: [{do: damage, power: 45%}]}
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
      text: Steals a card, unless you Guard.
      kind: attack
      warn: 1
      effects: [{do: damage, power: 150%}, {do: steal, count: 1, when: target.guarding == 0}]
    second_self:
      name: Second Self
      text: Another Figment steps out of the wall.
      kind: support
      weight: 0
      uses: 2
      when: self.allies < 2
      effects: [{do: summon, enemy: figment}]
  cycle: [splinter, spectrum, burning_glass, splinter, spectrum]
  phases:
    - name: Many Faces
      text: Figments join her, and echo each other. They break at a touch, so target them or use blows that spread.
      below: 65%
      cycle: [spectrum, burning_glass, splinter, second_self, spectrum]
      effects: [{do: summon, enemy: figment, count: 2}]
    - name: She Has Learnt
      text: "She takes {adapts} less from a school used twice running. Change school with every blow."
      below: 30%
      mods: {adapts: 30%}
      cycle: [splinter, glare, burning_glass, splinter, spectrum]
