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
  gold: 160
  drop: 30%
  drops: {golden_tonic: 4, mirrorsteel_charm: 2}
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
  gold: 160
  drop: 30%
  drops: {golden_tonic: 4, mirrorsteel_gloves: 2}
  moves:
    reflection: {name: Reflection, text: Plays back the latest skill that it remembers., kind: attack, weight: 0, mirror: true}
    shard: {name: Shard, kind: attack, effects: [{do: damage, power: 70%}]}
  rules:
    - {move: reflection}
