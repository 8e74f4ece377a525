wild_beast:
  name: Wild Beast
  icon: 🐗
  text: Driven down from the burning slopes, and furious about it.
  tip: It is quick, and its Charge leaves it exposed. Guard the Charge, then answer with your heaviest skill.
  hp: 260
  attack: 34
  defence: 16
  speed: 14
  crit: 8%
  xp: 42
  gold: 58
  drop: 25%
  drops: {red_tonic: 4, cinder_armour: 2, cinder_boots: 2, fire_opal: 2}
  moves:
    gore: {name: Gore, kind: attack, effects: [{do: damage, power: 80%}]}
    charge:
      name: Charge
      kind: attack
      cooldown: 3
      effects: [{do: damage, power: 240%}, {do: status, to: self, status: exposed, rounds: 2}]

flame_lord:
  name: Flame Lord
  icon: 👹
  text: The mountain's temper, wearing a crown.
  tip: Stop his priest first. Break the Firestorm or Guard it. Hellfire cannot be broken, so Guard, then hit hard while he is spent.
  rank: boss
  hp: 200
  attack: 15
  defence: 8
  speed: 12
  xp: 930
  gold: 290
  drop: 100%
  drops: {cinder_weapon: 3, cinder_charm: 3, cinder_helm: 2, fire_opal: 2}
  moves:
    flame_wave:
      name: Flame Wave
      text: Sets off what is left of any Burn.
      kind: attack
      weight: 6
      effects: [{do: damage, to: foes, flat: 5}, {do: detonate, to: foes, status: burn}]
    strike: {name: Strike, kind: attack, aim: weakest, effects: [{do: damage, power: 100%}]}
    molten_plate: {name: Molten Plate, kind: defence, weight: 14, effects: [{do: armour, flat: 10}]}
    firestorm:
      name: Firestorm
      kind: attack
      weight: 14
      when: self.phase == 2
      warn: 2
      cooldown: 2
      breaks: {damage: 28%, school: frost}
      sets_up: flame_wave
      effects: [{do: damage, to: foes, flat: 12}, {do: status, to: foes, status: burn, flat: 3, rounds: 3}]
    hellfire:
      name: Hellfire
      kind: attack
      weight: 0
      when: self.phase == 3
      warn: 1
      then: exhausted
      effects: [{do: damage, to: foes, flat: 30}]
    exhausted: {name: Exhausted, text: He does nothing this round., kind: support, weight: 0}
  cycle: [flame_wave, strike, molten_plate]
  script:
    - {move: hellfire, when: self.hp < 10%}
    - {move: hellfire, when: any_foe.hp < 30%, once: true}
  rules:
    - {move: flame_wave, when: [self.phase == 2, any_foe.burn > 0], chance: 50%}
  phases:
    - name: Fury
      text: He attacks more, and calls Firestorms two rounds ahead. Break them or Guard. A priest takes the place of a fallen servant.
      below: 70%
      weights: {attack: 30%, defence: -20%}
      effects: [{do: summon, enemy: kiln_priest, when: self.allies < 2}]
    - name: Death Throes
      text: He no longer defends. Hellfire is coming, with one round's warning. Guard it. An anvil takes the place of a fallen servant.
      below: 30%
      weights: {defence: -100%}
      prefers_big_hits: true
      effects: [{do: summon, enemy: walking_anvil, when: self.allies < 2}]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: cinder_imp}]}

cinder_imp:
  name: Cinder Imp
  icon: 😈
  text: It only wants to share.
  tip: Its Hot Coal burns for far more than it hits. A Guard stops the Burn from catching.
  type: aggressive
  alternates: true
  hp: 20
  attack: 8
  defence: 3
  speed: 16
  xp: 81
  gold: 25
  drop: 12%
  drops: {red_tonic: 4, cinder_gloves: 2, fire_opal: 2}
  moves:
    scratch: {name: Scratch, kind: attack, effects: [{do: damage, power: 80%}]}
    hot_coal:
      name: Hot Coal
      text: "Burns for {rounds} rounds, unless you Guard."
      kind: attack
      weight: 16
      cooldown: 2
      effects: [{do: damage, power: 60%}, {do: status, status: burn, flat: 2, rounds: 3, when: target.guarding == 0}]

bellows_toad:
  name: Bellows Toad
  icon: 🐸
  text: Smiths used to keep them, back when there were smiths to spare.
  tip: Its breath makes any Burn flare up all at once. Do not leave it beside whatever lights the fires. Break its Belly Flop.
  type: strategic
  hp: 40
  attack: 6
  defence: 4
  speed: 6
  xp: 160
  gold: 52
  drop: 20%
  drops: {red_tonic: 4, cinder_helm: 2, fire_opal: 2}
  moves:
    tongue_lash: {name: Tongue Lash, kind: attack, sets_up: belly_flop, effects: [{do: damage, power: 80%}]}
    fan_the_flames:
      name: Fan the Flames
      text: "Sets off what is left of any Burn, at {power2} strength."
      kind: attack
      weight: 0
      effects: [{do: damage, to: foes, power: 50%}, {do: detonate, to: foes, status: burn, power: 200%}]
    belly_flop:
      name: Belly Flop
      text: Leaves everyone Weakened, even through a Guard.
      kind: attack
      weight: 8
      warn: 1
      cooldown: 4
      breaks: {damage: 50%, school: storm}
      effects: [{do: damage, to: foes, power: 175%}, {do: status, to: foes, status: weakened, rounds: 3}]
  rules:
    - {move: fan_the_flames, when: any_foe.burn > 0}

powder_beetle:
  name: Powder Beetle
  icon: 🪲
  text: It eats brimstone and tries not to hiccup.
  tip: When one dies it blows up in its friends' faces. Pour everything into one whose fuse is lit. Frost puts a fuse out.
  type: swarm
  alternates: true
  hp: 24
  attack: 9
  defence: 5
  speed: 9
  xp: 81
  gold: 27
  drop: 12%
  drops: {red_tonic: 4, cinder_boots: 2, fire_opal: 2}
  moves:
    pinch: {name: Pinch, kind: attack, effects: [{do: damage, power: 70%}]}
    backfire:
      name: Backfire
      text: Burns everyone, even through a Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 70%, school: frost}
      effects: [{do: damage, to: foes, power: 130%}, {do: status, to: foes, status: burn, flat: 1, rounds: 2}]
  rules:
    - {move: backfire, chance: 50%}
  triggers:
    - {name: Chain Blast, at: death, effects: [{do: recoil, to: other_allies, flat: 6}]}

salamander:
  name: Salamander
  icon: 🦎
  text: It sleeps in the lava and complains of draughts.
  tip: Do not hit it while it is White Hot, or you will burn. Its heaviest blow comes in that same round, so Guard.
  hp: 60
  attack: 10
  defence: 4
  speed: 11
  xp: 210
  gold: 65
  drop: 30%
  drops: {red_tonic: 4, cinder_armour: 2, cinder_charm: 1, fire_opal: 2}
  moves:
    snap: {name: Snap, kind: attack, effects: [{do: damage, power: 80%}]}
    stoke:
      name: Stoke
      text: Next round it is White Hot, and whoever hits it burns.
      kind: support
      weight: 0
      then: searing_tail
      effects: [{do: status, to: self, status: stoked}]
    searing_tail: {name: Searing Tail, kind: attack, weight: 0, effects: [{do: damage, power: 240%}]}
  cycle: [snap, stoke, snap]
  triggers:
    - at: round_end
      when: self.stoked > 0
      effects: [{do: clear, to: self, status: stoked}, {do: status, to: self, status: white_hot, rounds: 1}]
    - {name: Scald, at: struck, when: self.white_hot > 0, effects: [{do: status, status: burn, flat: 3, rounds: 2}]}

slag_smith:
  name: Slag Smith
  icon: ⚒️
  text: He ran out of iron long ago, and has been making do with visitors.
  tip: His toad fans his Burns, so stop it first. Break the Drop Hammer, or Guard it and spend your cards when he quenches.
  type: defensive
  rank: elite
  hp: 90
  attack: 10
  defence: 5
  speed: 6
  xp: 300
  gold: 92
  drop: 70%
  drops: {cinder_weapon: 3, cinder_armour: 3, red_tonic: 2, fire_opal: 2}
  moves:
    tongs: {name: Tongs, kind: attack, effects: [{do: damage, power: 90%}, {do: status, to: self, status: slag_crust}]}
    spray_of_slag:
      name: Spray of Slag
      kind: attack
      effects:
        - {do: damage, to: foes, power: 75%}
        - {do: status, to: foes, status: burn, flat: 2.5, rounds: 3}
        - {do: status, to: self, status: slag_crust}
    drop_hammer:
      name: Drop Hammer
      text: Leaves you Dented, even through a Guard. He quenches only if it lands.
      kind: attack
      warn: 2
      then: quench
      breaks: {damage: 42%}
      effects: [{do: damage, power: 270%}, {do: status, status: dented, rounds: 4}]
    quench:
      name: Quench
      text: "His crust cracks off, and he takes {exposed.taken} more this round."
      kind: defence
      weight: 0
      effects: [{do: clear, to: self, status: slag_crust}, {do: status, to: self, status: exposed, rounds: 1}]
  cycle: [tongs, spray_of_slag, drop_hammer, tongs]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: cinder_imp}]}

ash_roc:
  name: Ash Roc
  icon: 🦅
  text: Her eggs need no sitting, only standing well back.
  tip: Her eggs blow up on a timer. Smash each one, or Guard the blast. Break her Stoop, or you Bleed.
  type: aggressive
  rank: elite
  hp: 80
  attack: 10
  defence: 4
  speed: 17
  xp: 410
  gold: 130
  drop: 70%
  drops: {cinder_boots: 3, cinder_helm: 3, red_tonic: 2, fire_opal: 2}
  moves:
    talons: {name: Talons, kind: attack, weight: 14, effects: [{do: damage, power: 80%}]}
    ash_gust: {name: Ash Gust, kind: attack, weight: 15, cooldown: 3, effects: [{do: damage, to: foes, power: 65%}]}
    stoop:
      name: Stoop
      text: Makes you Bleed, even through a Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 45%, school: storm}
      effects: [{do: damage, power: 240%}, {do: status, status: bleed, flat: 2.5, rounds: 3}]
    snatch:
      name: Snatch
      text: Holds a hero until an ally hits her.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 4
      aim: threat
      effects: [{do: damage, power: 50%}, {do: status, status: held, rounds: 2}]
    lay_egg: {name: Lay an Egg, text: Another egg starts to smoke., kind: support, weight: 0, uses: 3, cooldown: 3, effects: [{do: summon, enemy: fire_egg}]}
  rules:
    - {move: stoop, when: battle.round >= 2}
    - {move: snatch, when: battle.round >= 3}
    - {move: lay_egg, when: self.allies < 2, chance: 70%}

fire_egg:
  name: Fire Egg
  icon: 🥚
  text: It is ticking, which eggs should not.
  tip: It does nothing until it blows up. Smash it before then, or Guard that round.
  hp: 12
  attack: 3
  defence: 3
  speed: 3
  dodge: 0
  xp: 46
  gold: 16
  drop: 10%
  drops: {red_tonic: 1, fire_opal: 1}
  moves:
    smoulder: {name: Smoulder, text: The shell glows a little brighter., kind: support}
    shell_burst:
      name: Shell Burst
      kind: attack
      weight: 0
      warn: 2
      effects:
        - {do: damage, to: foes, flat: 14}
        - {do: status, to: foes, status: burn, flat: 2, rounds: 3, when: target.guarding == 0}
        - {do: recoil, power: 100%, of: own_max_hp}
  script:
    - {move: shell_burst}

ash_drover:
  name: Ash Drover
  icon: 🤠
  text: He has one beast left, and tells it so every morning.
  tip: His brand makes the beast hit much harder for good, so break it. If he falls first, the beast is left Weakened.
  follower: true
  alternates: true
  hp: 110
  attack: 24
  defence: 12
  speed: 10
  xp: 23
  gold: 11
  moves:
    whip: {name: Whip, kind: attack, effects: [{do: damage, power: 90%}]}
    branding_iron:
      name: Branding Iron
      text: "His beast gains {stacks} stacks of Empowered for the rest of the battle."
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 65%, heroes: 2}
      effects: [{do: status, to: other_allies, status: empowered, stacks: 2}]
  rules:
    - {move: branding_iron, when: self.allies > 0}
  triggers:
    - {name: Undriven, at: death, effects: [{do: status, to: other_allies, status: weakened, rounds: 3}]}

soot_bat:
  name: Soot Bat
  icon: 🦇
  text: It lives up chimneys and feeds on bright ideas.
  tip: It sips your MP, and its Soot Cloud blinds you and spoils your hand. Break the cloud, or swat it first.
  follower: true
  alternates: true
  hp: 24
  attack: 10
  defence: 3
  speed: 18
  xp: 35
  gold: 11
  moves:
    sip:
      name: Sip
      text: "Takes {count} MP, unless you Guard."
      kind: attack
      effects: [{do: damage, power: 70%}, {do: mp, to: target, count: -1, when: target.guarding == 0}]
    soot_cloud:
      name: Soot Cloud
      text: "Every hero is Blinded, and discards {count} cards."
      kind: support
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 65%, school: sound}
      effects: [{do: status, to: foes, status: blinded, rounds: 3}, {do: discard, to: foes, count: 2}]
  rules:
    - {move: soot_cloud}

walking_anvil:
  name: Walking Anvil
  icon: 🗿
  text: It has been hit all its life, and has come to see it as a calling.
  tip: Every third round it covers whoever is most hurt, and gains armour. Hold your big skills then. In a party, Guard its Topple together.
  type: defensive
  follower: true
  alternates: true
  hp: 42
  attack: 15
  defence: 6
  speed: 4
  dodge: 0
  xp: 23
  gold: 9
  moves:
    stub: {name: Stub a Toe, kind: attack, effects: [{do: damage, power: 60%}]}
    step_in:
      name: Step In
      text: Covers a friend, and gains armour.
      kind: defence
      weight: 0
      when: self.allies > 0
      cooldown: 2
      effects: [{do: status, to: ward, status: covered, rounds: 1}, {do: armour, flat: 4}]
    topple:
      name: Topple
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      effects: [{do: damage, power: 185%, shared: true}]
  rules:
    - {move: step_in}
    - {move: topple, when: battle.round >= 3}

kiln_priest:
  name: Kiln Priest
  icon: 🏺
  text: He preaches that everyone is improved by firing.
  tip: His rite heals the most hurt enemy and lights a Fire Egg. Break it, or stop him before it ends.
  follower: true
  alternates: true
  hp: 46
  attack: 11
  defence: 6
  speed: 9
  xp: 35
  gold: 11
  moves:
    censer: {name: Censer, kind: attack, effects: [{do: damage, power: 80%}]}
    kiln_rite:
      name: Kiln Rite
      text: Heals whoever is most hurt, and lights a Fire Egg.
      kind: support
      weight: 0
      warn: 2
      cooldown: 5
      uses: 3
      breaks: {damage: 60%, school: holy}
      effects: [{do: heal, flat: 16}, {do: summon, enemy: fire_egg}]
    denounce:
      name: Denounce
      text: Marks a hero as Hunted. A taunt or a cover moves the mark.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: weakest
      effects: [{do: damage, power: 60%}, {do: status, status: hunted, rounds: 3}]
  rules:
    - {move: kiln_rite, when: battle.round >= 2}
    - {move: denounce}
