goblin_warrior:
  name: Goblin Warrior
  icon: 👺
  text: All elbows and stolen iron. It can smell a wound.
  tip: It never lets up on a hero under half HP, and it robs full hands. Spend your cards.
  type: aggressive
  hp: 30
  attack: 8
  defence: 2
  speed: 12
  xp: 66
  gold: 27
  drop: 25%
  drops: {herb_tonic: 5, bent_coin: 4, thornwood_gloves: 2}
  moves:
    slash: {name: Slash, kind: attack, effects: [{do: damage, power: 100%}]}
    cower: {name: Cower, kind: defence, effects: [{do: guard, power: 50%}]}
    sneak_attack:
      name: Sneak Attack
      kind: attack
      special: true
      weight: 0
      effects: [{do: damage, power: 100%}, {do: steal, count: 1}]
  rules:
    - {move: sneak_attack, when: target.hand > 5, chance: 15%}
    - {move: slash, when: target.hp < 50%}
    - {move: cower, when: self.hp < 30%, chance: 40%}
    - {move: slash, when: self.hp >= 30%, chance: 90%}

goblin_pack:
  name: Goblin Pack
  icon: 🐀
  text: Three goblins, one idea.
  tip: Each one that lives echoes the others' stabs. Bring one down fast and all three hurt less.
  type: swarm
  count: 3
  alternates: true
  hp: 11
  attack: 3
  defence: 1
  speed: 13
  xp: 16
  gold: 8
  drop: 10%
  drops: {herb_tonic: 3, bent_coin: 4, thornwood_boots: 2}
  moves:
    stab: {name: Stab, kind: attack, effects: [{do: damage, power: 100%}, {do: echo, power: 35%}]}
    scatter: {name: Scatter, kind: defence, weight: 8, cooldown: 2, effects: [{do: guard, power: 50%}]}

mountain_bandit:
  name: Mountain Bandit
  icon: 🗡️
  text: He has a toll to collect and an axe to collect it with.
  tip: After he hefts his axe comes the Overhead Chop. Guard it, and your drum holds.
  hp: 120
  attack: 18
  defence: 8
  speed: 10
  crit: 5%
  xp: 15
  gold: 30
  drop: 30%
  drops: {herb_tonic: 4, bent_coin: 4, thornwood_weapon: 2}
  moves:
    hack: {name: Hack, kind: attack, effects: [{do: damage, power: 80%}]}
    heft: {name: Heft the Axe, kind: support, weight: 10, cooldown: 3, then: chop}
    chop: {name: Overhead Chop, kind: attack, weight: 0, effects: [{do: damage, power: 300%}]}

berserk_troll:
  name: Berserk Troll
  icon: 🧌
  text: Pain is the only thing that it has ever understood.
  tip: It hits harder the lower it gets, so stop its healer first. Break or Guard the tree, and save your big skills to finish it.
  type: berserk
  rank: elite
  hp: 80
  attack: 10
  defence: 5
  speed: 8
  xp: 120
  gold: 52
  drop: 70%
  drops: {thornwood_armour: 3, thornwood_helm: 3, herb_tonic: 2, bent_coin: 2}
  moves:
    club: {name: Club, kind: attack, when: self.phase < 4, effects: [{do: damage, power: 100%}]}
    bellow: {name: Bellow, kind: support, weight: 12, sets_up: uproot}
    uproot:
      name: Uprooted Tree
      text: Leaves you Weakened, even through a Guard.
      kind: attack
      weight: 6
      warn: 2
      cooldown: 4
      breaks: {damage: 45%, school: fire}
      effects: [{do: damage, power: 260%}, {do: status, status: weakened, rounds: 3}]
    last_charge:
      name: Last Charge
      kind: attack
      weight: 0
      effects: [{do: damage, power: 100%}, {do: recoil, power: 3%, of: own_max_hp}]
  script:
    - {move: last_charge, when: self.phase >= 4}
  rules:
    - {move: uproot, when: battle.round >= 3}
  triggers:
    - name: Blood Rage
      at: round_end
      when: self.hp < 50%
      once: true
      special: true
      effects: [{do: status, to: self, status: blood_rage}]
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: strangle_vine}]}
  phases:
    - name: Aggressive
      text: It hits harder and goes for the weak. If it stands alone, its stamping wakes a vine.
      below: 70%
      type: aggressive
      mods: {attack_flat: 5}
      effects: [{do: summon, enemy: strangle_vine, when: self.allies == 0}]
    - {name: Frenzied, text: Its blows now ignore your defence., below: 40%, mods: {attack_flat: 10, ignore_defence: 100%}}
    - {name: Suicidal, text: "It throws itself at you, and hurts itself too. Finish it, or Guard.", below: 10%, mods: {attack_flat: 20, ignore_defence: 100%}}

straw_sergeant:
  name: Straw Sergeant
  icon: 🎃
  text: A drill dummy with a broom and a grudge.
  tip: It always does the same things in the same order. Guard the Big Swing.
  hp: 100
  attack: 10
  defence: 0
  speed: 1
  crit: 0
  dodge: 0
  xp: 15
  gold: 15
  moves:
    poke: {name: Poke, kind: attack, effects: [{do: damage, power: 100%}]}
    big_swing: {name: Big Swing, kind: attack, warn: 1, effects: [{do: damage, power: 700%}]}
  cycle: [poke, big_swing, poke, poke, poke, poke, poke]

puffcap:
  name: Puffcap
  icon: 🍄
  text: It holds its breath until somebody else regrets it.
  tip: It swells, then bursts over everyone. Guard the burst, and hit it while it is flat.
  type: environmental
  alternates: true
  hp: 25
  attack: 8
  defence: 4
  speed: 5
  xp: 29
  gold: 12
  drop: 15%
  drops: {herb_tonic: 5, thornwood_charm: 2, bent_coin: 2}
  moves:
    bump: {name: Bump, kind: attack, effects: [{do: damage, power: 90%}]}
    swell: {name: Swell, text: It fills with spores. The burst is next., kind: support, weight: 0, then: spore_burst}
    spore_burst:
      name: Spore Burst
      kind: attack
      weight: 0
      effects: [{do: damage, to: foes, power: 160%}, {do: status, to: self, status: exposed, rounds: 2}]
  cycle: [bump, swell, bump]

briar_hog:
  name: Briar Hog
  icon: 🦔
  text: A hedge with a temper and four short legs.
  tip: Curled up, it covers its friend and blows glance off, so keep your cards. Then it rolls at you, so Guard.
  type: defensive
  hp: 36
  attack: 7
  defence: 5
  speed: 8
  xp: 49
  gold: 20
  drop: 15%
  drops: {herb_tonic: 4, thornwood_armour: 2, bent_coin: 2}
  moves:
    nip: {name: Nip, kind: attack, effects: [{do: damage, power: 80%}]}
    curl_up:
      name: Curl Up
      text: "Covers a friend, and takes {power} off this round's blows. It rolls next."
      kind: defence
      weight: 0
      cooldown: 3
      then: bowl_over
      effects: [{do: guard, power: 60%}, {do: status, to: ward, status: covered, rounds: 1, when: self.allies > 0}]
    bowl_over: {name: Bowl Over, kind: attack, weight: 0, effects: [{do: damage, power: 240%}]}
  rules:
    - {move: curl_up, when: battle.round >= 2, chance: 70%}

goblin_piper:
  name: Goblin Piper
  icon: 🎺
  text: He knows one tune, and it makes everybody violent.
  tip: His jig makes his friends hit harder for good. Break it, or stop him before it plays.
  follower: true
  alternates: true
  hp: 18
  attack: 7
  defence: 3
  speed: 15
  xp: 25
  gold: 10
  drop: 15%
  drops: {herb_tonic: 4, thornwood_charm: 2, bent_coin: 2}
  moves:
    war_jig:
      name: War Jig
      text: "His friends gain {stacks} stacks of Empowered for the rest of the battle."
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      uses: 2
      breaks: {damage: 70%, school: sound}
      effects: [{do: status, to: other_allies, status: empowered, stacks: 2}]
    pipe_whack: {name: Pipe Whack, kind: attack, effects: [{do: damage, power: 100%}]}
  rules:
    - {move: war_jig, when: self.allies > 0}

bracken_stag:
  name: Bracken Stag
  icon: 🦌
  text: It has carried the same thicket on its head for a hundred autumns.
  tip: Strip its armour before it charges, or Guard. Break Wild Growth, or it heals and another vine sprouts.
  rank: elite
  hp: 90
  attack: 10
  defence: 4
  speed: 11
  xp: 110
  gold: 44
  drop: 70%
  drops: {thornwood_boots: 3, thornwood_weapon: 3, herb_tonic: 2, bent_coin: 2}
  moves:
    antler_jab: {name: Antler Jab, kind: attack, effects: [{do: damage, power: 90%}]}
    stamp: {name: Stamp, kind: attack, effects: [{do: damage, to: foes, power: 140%}]}
    gather_thorns:
      name: Gather Thorns
      text: Gains armour. If any is left, the charge that follows hits harder.
      kind: defence
      weight: 0
      then: thicket_charge
      effects: [{do: armour, flat: 7}]
    thicket_charge:
      name: Thicket Charge
      kind: attack
      weight: 0
      effects: [{do: damage, power: 180%}, {do: damage, power: 120%, when: self.armour > 0}, {do: shatter, to: self}]
    wild_growth:
      name: Wild Growth
      text: Heals itself, and a new vine sprouts.
      kind: support
      weight: 0
      warn: 2
      cooldown: 5
      uses: 3
      breaks: {damage: 42%, school: frost}
      effects: [{do: heal, to: self, power: 10%, of: own_max_hp}, {do: summon, enemy: strangle_vine}]
    stare_down:
      name: Stare Down
      text: Marks a hero as Hunted. A taunt or a cover moves the mark.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: weakest
      effects: [{do: damage, power: 60%}, {do: status, status: hunted, rounds: 3}]
  script:
    - {move: wild_growth, when: battle.round >= 3}
    - {move: stare_down, when: battle.round >= 2}
  cycle: [antler_jab, stamp, gather_thorns]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: puffcap}]}

goblin_king:
  name: Goblin King
  icon: 👺
  text: He won the crown at dice, and brought his own dice.
  tip: Thin out his court, and keep a big skill or a Crash to break the throne. A Guard softens it, but you still Bleed.
  rank: boss
  hp: 200
  attack: 10
  defence: 4
  speed: 9
  xp: 270
  gold: 110
  drop: 100%
  drops: {thornwood_weapon: 3, thornwood_charm: 3, thornwood_armour: 2, bent_coin: 2}
  moves:
    sceptre: {name: Sceptre, kind: attack, effects: [{do: damage, power: 90%}]}
    table_flip: {name: Table Flip, kind: attack, effects: [{do: damage, to: foes, power: 107%}]}
    pepper_pot:
      name: Pepper Pot
      text: Blinds everyone who does not Guard.
      kind: attack
      effects:
        - {do: damage, to: foes, power: 83%}
        - {do: status, to: foes, status: blinded, rounds: 2, when: target.guarding == 0}
    boast: {name: Boast, text: He lists his victories. It does not take long., kind: support, weight: 0}
    thrown_throne:
      name: Thrown Throne
      text: Its splinters make you Bleed, even through a Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 26%}
      effects: [{do: damage, power: 190%}, {do: status, status: bleed, flat: 2.5, rounds: 3}]
    royal_flop:
      name: Royal Flop
      text: Split among the heroes who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 4
      effects: [{do: damage, power: 240%, shared: true}]
    wheeze:
      name: Wheeze
      text: "Out of breath, he takes {exposed.taken} more this round."
      kind: defence
      weight: 0
      effects: [{do: status, to: self, status: exposed, rounds: 1}]
  script:
    - {move: thrown_throne, when: battle.round >= 3}
    - {move: royal_flop, when: battle.round >= 2}
  cycle: [sceptre, table_flip, boast, table_flip]
  phases:
    - name: A Royal Jig
      text: His piper's jig makes the whole court hit harder. Stop the piper first.
      below: 65%
      cycle: [sceptre, table_flip, sceptre, pepper_pot]
      effects: [{do: summon, enemy: goblin_piper}, {do: summon, enemy: cutpurse_stoat, when: self.allies < 2}]
    - name: Royal Tantrum
      text: He screams for help, and will soon be out of breath. Save your best skill for when he wheezes.
      below: 30%
      cycle: [table_flip, table_flip, wheeze, sceptre]
      effects: [{do: summon, enemy: potlid_goblin, when: self.allies < 2}]
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: cutpurse_stoat}]}

potlid_goblin:
  name: Potlid Goblin
  icon: 🥘
  text: Promoted from the kitchen, with the equipment.
  tip: Every third round he covers whoever is most hurt. Play your big skills while his lid is down.
  type: defensive
  follower: true
  alternates: true
  hp: 48
  attack: 8
  defence: 6
  speed: 7
  xp: 12
  gold: 6
  moves:
    ladle: {name: Ladle, kind: attack, effects: [{do: damage, power: 80%}]}
    lid_up:
      name: Lid Up
      text: "Covers a friend, and takes {power} off this round's blows."
      kind: defence
      weight: 0
      when: self.allies > 0
      cooldown: 2
      effects: [{do: status, to: ward, status: covered, rounds: 1}, {do: guard, power: 40%}]
  rules:
    - {move: lid_up}

cutpurse_stoat:
  name: Cutpurse Stoat
  icon: 🦦
  text: It was in your pack before you were on the road.
  tip: Its Ransack takes cards and MP, and a Guard does not help. Break it, or spend them first.
  follower: true
  alternates: true
  hp: 44
  attack: 11
  defence: 4
  speed: 16
  xp: 12
  gold: 6
  moves:
    ankle_bite: {name: Ankle Bite, kind: attack, effects: [{do: damage, power: 80%}]}
    ransack:
      name: Ransack
      text: "Every hero discards {count} cards and loses {count2} MP."
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 65%, heroes: 2}
      effects: [{do: discard, to: foes, count: 2}, {do: mp, to: foes, count: -3}]
  rules:
    - {move: ransack}

moss_granny:
  name: Moss Granny
  icon: 👵
  text: She thinks that everything in the wood looks too thin.
  tip: Her broth heals her most hurt friend by a lot. Break it, stop her first, or finish that friend before it boils.
  follower: true
  alternates: true
  hp: 22
  attack: 7
  defence: 3
  speed: 7
  xp: 16
  gold: 6
  moves:
    spoon_rap: {name: Spoon Rap, kind: attack, effects: [{do: damage, power: 100%}]}
    nettle_broth:
      name: Nettle Broth
      text: "Whoever is most hurt regains {power} of lost HP, and is Empowered for good."
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      uses: 3
      breaks: {damage: 65%, school: frost}
      effects: [{do: status, to: neediest, status: empowered}, {do: heal, power: 60%, of: missing_hp}]
  rules:
    - {move: nettle_broth, when: self.allies > 0}

strangle_vine:
  name: Strangle Vine
  icon: 🌿
  text: It has never once let go of a grudge, or an ankle.
  tip: Its Poison builds up unless you Guard, so cut it early. If it holds a friend, hit it to set them free.
  follower: true
  alternates: true
  hp: 22
  attack: 7
  defence: 3
  speed: 6
  dodge: 0
  xp: 12
  gold: 4
  moves:
    thorn_lash: {name: Thorn Lash, kind: attack, effects: [{do: damage, power: 100%}]}
    bitter_sap:
      name: Bitter Sap
      text: "Poisons for {rounds} rounds, unless you Guard."
      kind: attack
      weight: 0
      cooldown: 2
      effects: [{do: damage, power: 50%}, {do: status, status: poison, flat: 0.7, rounds: 4, when: target.guarding == 0}]
    entangle:
      name: Entangle
      text: Holds a hero until an ally hits the vine.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 8
      aim: loudest
      effects: [{do: damage, power: 60%}, {do: status, status: held, rounds: 2}]
  rules:
    - {move: entangle, when: battle.round >= 2}
    - {move: bitter_sap}
