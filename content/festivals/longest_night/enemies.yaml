chestnut_roaster:
  name: Chestnut Roaster
  icon: 🌰
  text: Three for a penny, at speed, to the forehead.
  tip: After he stokes the brazier come the Hot Coals. Guard them, or you Burn as well.
  type: aggressive
  hp: 40
  attack: 8
  defence: 3
  speed: 10
  xp: 52
  gold: 22
  drop: 25%
  drops: {herb_tonic: 4, bent_coin: 4, firepot: 1}
  moves:
    pelt: {name: Pelt, kind: attack, effects: [{do: damage, power: 85%}]}
    stoke: {name: Stoke the Brazier, text: The Hot Coals follow., kind: support, weight: 0, then: hot_coals}
    hot_coals:
      name: Hot Coals
      text: "Burns for {rounds} rounds, unless you Guard."
      kind: attack
      weight: 0
      effects: [{do: damage, power: 180%}, {do: status, status: burn, flat: 2, rounds: 2, when: target.guarding == 0}]
  cycle: [pelt, stoke, pelt]

runaway_sledge:
  name: Runaway Sledge
  icon: 🛷
  text: It has thrown its rider, and got a taste for it.
  tip: Break its Downhill Run with damage or fire. Or Guard, and hit it hard while it lies in the drift.
  hp: 44
  attack: 8
  defence: 4
  speed: 9
  xp: 54
  gold: 22
  drop: 25%
  drops: {herb_tonic: 4, bent_coin: 4, spark_water: 1}
  moves:
    bark_shins: {name: Bark Your Shins, kind: attack, effects: [{do: damage, power: 75%}]}
    downhill_run:
      name: Downhill Run
      text: "Afterwards it is stuck in a drift, and takes {exposed.taken} more."
      kind: attack
      weight: 0
      warn: 1
      cooldown: 3
      breaks: {damage: 40%, school: fire}
      effects: [{do: damage, power: 250%}, {do: status, to: self, status: exposed, rounds: 2}]
  rules:
    - {move: downhill_run, when: battle.round >= 2}

gingerbread_sentry:
  name: Gingerbread Sentry
  icon: 🍪
  text: Baked to attention, and never since stood at ease.
  tip: He covers a friend behind fresh icing, and then swings his cane. When he crumbles, every hero eats.
  type: defensive
  hp: 38
  attack: 8
  defence: 5
  speed: 8
  xp: 46
  gold: 19
  drop: 20%
  drops: {herb_tonic: 5, bent_coin: 3}
  moves:
    prod: {name: Prod, kind: attack, effects: [{do: damage, power: 80%}]}
    fresh_icing:
      name: Fresh Icing
      text: Gains armour, and covers a friend. His cane follows.
      kind: defence
      weight: 0
      cooldown: 3
      then: sugar_cane
      effects: [{do: armour, flat: 4}, {do: status, to: ward, status: covered, rounds: 1, when: self.allies > 0}]
    sugar_cane: {name: Sugar Cane, kind: attack, weight: 0, effects: [{do: damage, power: 220%}]}
  rules:
    - {move: fresh_icing, when: battle.round >= 2}
  triggers:
    - {name: Crumbs, at: death, effects: [{do: heal, to: foes, power: 6%, of: max_hp}]}

mystery_parcel:
  name: Mystery Parcel
  icon: 🎁
  text: The label says TO WHOEVER GETS HERE FIRST.
  tip: Whoever opens it is Empowered. Smash it before it unwraps itself, and that is you.
  follower: true
  alternates: true
  hp: 20
  attack: 7
  defence: 2
  speed: 6
  dodge: 0
  xp: 14
  gold: 8
  moves:
    ribbon_whip: {name: Ribbon Whip, kind: attack, effects: [{do: damage, power: 95%}]}
    unwrap:
      name: Unwrap
      text: "Its friends gain {stacks} stacks of Empowered for the rest of the battle."
      kind: support
      weight: 0
      warn: 2
      uses: 1
      effects: [{do: status, to: other_allies, status: empowered, stacks: 2}]
  rules:
    - {move: unwrap, when: [self.allies > 0, battle.round >= 2]}
  triggers:
    - {name: Just What You Wanted, at: death, effects: [{do: status, to: foes, status: empowered, rounds: 3}]}

stray_mitten:
  name: Stray Mitten
  icon: 🧤
  text: It has lost its other half, and will settle for yours.
  tip: It pinches MP from a hero who has plenty, unless they Guard. Spend yours, or spend it on the mitten.
  follower: true
  alternates: true
  hp: 19
  attack: 7
  defence: 3
  speed: 15
  xp: 14
  gold: 6
  moves:
    snowball: {name: Snowball, kind: attack, effects: [{do: damage, power: 100%}]}
    pinch:
      name: Pinch
      text: "Takes {count} MP, unless you Guard."
      kind: attack
      weight: 0
      when: target.mp >= 4
      cooldown: 2
      effects: [{do: damage, power: 70%}, {do: mp, to: target, count: -2, when: target.guarding == 0}]
  rules:
    - {move: pinch}

lost_caroller:
  name: Lost Caroller
  icon: 🗣️
  text: She knows all forty verses, and none of the tune.
  tip: Her Fortieth Verse hurts everyone and drowns out the drum. Break it, stop her, or Guard.
  follower: true
  alternates: true
  hp: 22
  attack: 7
  defence: 3
  speed: 11
  xp: 16
  gold: 6
  moves:
    high_note: {name: High Note, kind: attack, effects: [{do: damage, power: 85%}]}
    fortieth_verse:
      name: Fortieth Verse
      text: Drops the drum of everyone who does not Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 60%, school: sound}
      effects: [{do: damage, to: foes, power: 110%}, {do: hush, to: foes}]
  rules:
    - {move: fortieth_verse, when: battle.round >= 2}

flaming_pudding:
  name: Flaming Pudding
  icon: 🍮
  text: It has been soaking since last winter, and is spoiling for a fight.
  tip: Alight, it takes far more damage but burns whoever hits it. Break the Grand Entrance, or Guard it.
  rank: elite
  hp: 85
  attack: 10
  defence: 4
  speed: 7
  xp: 115
  gold: 48
  drop: 70%
  drops: {firepot: 3, herb_tonic: 3, bent_coin: 2}
  moves:
    wobble: {name: Wobble, kind: attack, effects: [{do: damage, power: 100%}]}
    catch_light:
      name: Catch Light
      text: "For {rounds} rounds it takes more damage, and sends some back."
      kind: defence
      weight: 0
      effects: [{do: status, to: self, status: brandy_flames, rounds: 2}]
    hot_sauce: {name: Hot Sauce, kind: attack, weight: 0, effects: [{do: damage, to: foes, power: 130%}]}
    grand_entrance:
      name: Grand Entrance
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 38%, school: frost}
      effects: [{do: damage, power: 270%}]
    second_helpings:
      name: Second Helpings
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      effects: [{do: damage, power: 220%, shared: true}]
  script:
    - {move: grand_entrance, when: battle.round >= 3}
    - {move: second_helpings, when: battle.round >= 2}
  cycle: [wobble, catch_light, hot_sauce, wobble]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: stray_mitten}]}

straw_goat:
  name: Straw Goat
  icon: 🐐
  text: Every year they build it, and every year it eats the scaffolding.
  tip: Each meal heals it and makes it stronger for good. Break that with damage or fire, and Guard when it backs up.
  rank: elite
  hp: 90
  attack: 10
  defence: 3
  speed: 11
  xp: 115
  gold: 48
  drop: 70%
  drops: {bitterroot: 2, herb_tonic: 3, bent_coin: 3}
  moves:
    trample: {name: Trample, kind: attack, effects: [{do: damage, to: foes, power: 95%}]}
    back_up: {name: Back Up, text: The Headlong Butt follows., kind: support, weight: 0, then: headlong_butt}
    headlong_butt: {name: Headlong Butt, kind: attack, weight: 0, effects: [{do: damage, power: 240%}]}
    eat_the_bunting:
      name: Eat the Bunting
      text: "Heals {power} of its HP, and is Empowered for good."
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      uses: 3
      breaks: {damage: 36%, school: fire}
      effects: [{do: heal, to: self, power: 10%, of: own_max_hp}, {do: status, to: self, status: empowered}]
    chew_a_scarf:
      name: Chew a Scarf
      text: Holds a hero until an ally hits the goat.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 7
      aim: loudest
      effects: [{do: damage, power: 70%}, {do: status, status: held, rounds: 2}]
  script:
    - {move: eat_the_bunting, when: battle.round >= 3}
    - {move: chew_a_scarf, when: battle.round >= 2}
  cycle: [trample, back_up, trample]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: mystery_parcel}]}

old_longnight:
  name: Old Longnight
  icon: 🌚
  text: He only wants everyone to get a good, long rest.
  tip: The Dusk makes him hit harder each round, until you free a caged lantern. Keep a burst or a Crash to break Lights Out.
  rank: boss
  hp: 200
  attack: 10
  defence: 4
  speed: 9
  xp: 270
  gold: 110
  drop: 100%
  drops: {firepot: 2, spark_water: 2, bent_coin: 3}
  moves:
    snuffer: {name: Snuffer, kind: attack, effects: [{do: damage, power: 85%}]}
    cold_draught: {name: Cold Draught, kind: attack, effects: [{do: damage, to: foes, power: 95%}]}
    yawn:
      name: Yawn
      text: "He takes {exposed.taken} more this round."
      kind: defence
      weight: 0
      effects: [{do: status, to: self, status: exposed, rounds: 1}]
    lights_out:
      name: Lights Out
      text: "Hits everyone, and the Dusk deepens by {stacks}."
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 24%}
      effects: [{do: damage, to: foes, power: 170%}, {do: status, to: self, status: dusk, stacks: 2}]
    cage_a_lantern:
      name: Cage a Lantern
      text: Snatches another lantern. Free it to lift the Dusk.
      kind: attack
      weight: 0
      when: [self.dusk >= 4, self.allies < 2]
      cooldown: 4
      effects: [{do: damage, power: 40%}, {do: summon, enemy: caged_lantern}]
    heavy_quilt:
      name: Heavy Quilt
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      effects: [{do: damage, power: 220%, shared: true}]
    tuck_in:
      name: Tuck In
      text: Holds a hero until an ally hits him.
      kind: attack
      weight: 0
      when: [battle.foes >= 2, self.phase >= 2]
      cooldown: 7
      aim: loudest
      effects: [{do: damage, power: 60%}, {do: status, status: held, rounds: 2}]
  script:
    - {move: lights_out, when: battle.round >= 3}
    - {move: cage_a_lantern}
    - {move: heavy_quilt, when: battle.round >= 2}
    - {move: tuck_in}
  cycle: [snuffer, cold_draught, snuffer]
  phases:
    - name: Midnight
      text: He brings a present for himself. Open it before he does.
      below: 65%
      cycle: [cold_draught, snuffer]
      effects: [{do: summon, enemy: mystery_parcel}]
    - name: The Small Hours
      text: The Dusk deepens at once, but he is getting sleepy. Play your best skill when he yawns.
      below: 30%
      cycle: [cold_draught, yawn, snuffer]
      effects: [{do: status, to: self, status: dusk, stacks: 2}, {do: summon, enemy: stray_mitten, when: self.allies < 1}]
  triggers:
    - {at: round_end, effects: [{do: status, to: self, status: dusk}]}

caged_lantern:
  name: Caged Lantern
  icon: 🏮
  text: It spits at anyone who comes near, having had a bad night.
  tip: Smash the cage, and the Dusk lifts. It is worth most when the Dusk is deep.
  follower: true
  alternates: true
  hp: 22
  attack: 6
  defence: 3
  speed: 5
  dodge: 0
  xp: 10
  gold: 5
  moves:
    spit_wax: {name: Spit Wax, kind: attack, effects: [{do: damage, power: 90%}]}
  triggers:
    - {name: Let There Be Light, at: death, effects: [{do: clear, to: other_allies, status: dusk}]}
