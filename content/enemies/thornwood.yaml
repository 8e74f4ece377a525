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
  xp: 16
  gold: 18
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
  hp: 11
  attack: 3
  defence: 1
  speed: 13
  xp: 6
  gold: 7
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
  gold: 24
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
  tip: It hits harder the lower it gets. Build your drum early, and save your big skills to finish it.
  type: berserk
  rank: elite
  hp: 80
  attack: 10
  defence: 5
  speed: 8
  xp: 36
  gold: 42
  drop: 70%
  drops: {thornwood_armour: 3, thornwood_helm: 3, herb_tonic: 2, bent_coin: 2}
  moves:
    club: {name: Club, kind: attack, when: self.phase < 4, effects: [{do: damage, power: 100%}]}
    bellow: {name: Bellow, kind: support, weight: 12, sets_up: uproot}
    uproot: {name: Uprooted Tree, kind: attack, weight: 6, warn: 1, cooldown: 4, effects: [{do: damage, power: 260%}]}
    last_charge:
      name: Last Charge
      kind: attack
      weight: 0
      effects: [{do: damage, power: 100%}, {do: recoil, power: 3%, of: own_max_hp}]
  script:
    - {move: last_charge, when: self.phase >= 4}
  triggers:
    - name: Blood Rage
      at: round_end
      when: self.hp < 50%
      once: true
      special: true
      effects: [{do: status, to: self, status: blood_rage}]
  phases:
    - {name: Aggressive, text: It hits harder and goes for the weak., below: 70%, type: aggressive, mods: {attack_flat: 5}}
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
    big_swing: {name: Big Swing, kind: attack, effects: [{do: damage, power: 700%}]}
  cycle: [poke, big_swing, poke, poke, poke, poke]

puffcap:
  name: Puffcap
  icon: 🍄
  text: It holds its breath until somebody else regrets it.
  tip: It swells, then bursts over everyone. Guard the burst, and hit it while it is flat.
  type: environmental
  hp: 25
  attack: 5
  defence: 4
  speed: 5
  xp: 9
  gold: 10
  drop: 15%
  drops: {herb_tonic: 5, thornwood_charm: 2, bent_coin: 2}
  moves:
    bump: {name: Bump, kind: attack, effects: [{do: damage, power: 90%}]}
    swell: {name: Swell, text: It fills with spores. The burst is next., kind: support, weight: 0, then: spore_burst}
    spore_burst:
      name: Spore Burst
      kind: attack
      weight: 0
      effects: [{do: damage, to: foes, power: 260%}, {do: status, to: self, status: exposed, rounds: 2}]
  cycle: [bump, swell, bump]

briar_hog:
  name: Briar Hog
  icon: 🦔
  text: A hedge with a temper and four short legs.
  tip: Blows glance off while it is curled up, so keep your cards. Then it rolls at you, so Guard.
  type: defensive
  hp: 36
  attack: 7
  defence: 5
  speed: 8
  xp: 10
  gold: 10
  drop: 15%
  drops: {herb_tonic: 4, thornwood_armour: 2, bent_coin: 2}
  moves:
    nip: {name: Nip, kind: attack, effects: [{do: damage, power: 80%}]}
    curl_up:
      name: Curl Up
      text: "Takes {power} off this round's blows. It rolls next."
      kind: defence
      weight: 0
      cooldown: 3
      then: bowl_over
      effects: [{do: guard, power: 60%}]
    bowl_over: {name: Bowl Over, kind: attack, weight: 0, effects: [{do: damage, power: 240%}]}
  rules:
    - {move: curl_up, when: battle.round >= 2, chance: 70%}

goblin_piper:
  name: Goblin Piper
  icon: 🎺
  text: He knows one tune, and it makes everybody violent.
  tip: Each jig makes his friends hit harder for good. Press Target and stop him first.
  hp: 18
  attack: 3
  defence: 3
  speed: 15
  xp: 8
  gold: 10
  drop: 15%
  drops: {herb_tonic: 4, thornwood_charm: 2, bent_coin: 2}
  moves:
    war_jig:
      name: War Jig
      text: "His friends deal {empowered.dealt} more for the rest of the battle."
      kind: support
      weight: 0
      cooldown: 1
      uses: 2
      effects: [{do: status, to: other_allies, status: empowered}]
    pipe_whack: {name: Pipe Whack, kind: attack, effects: [{do: damage, power: 100%}]}
  rules:
    - {move: war_jig, when: self.allies > 0}

bracken_stag:
  name: Bracken Stag
  icon: 🦌
  text: It has carried the same thicket on its head for a hundred autumns.
  tip: It gathers armour, then charges. Break the armour in that one round and the charge is much weaker; if not, Guard.
  rank: elite
  hp: 90
  attack: 10
  defence: 4
  speed: 11
  xp: 36
  gold: 40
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
  cycle: [antler_jab, stamp, gather_thorns]

goblin_king:
  name: Goblin King
  icon: 🤴
  text: He won the crown at dice, and brought his own dice.
  tip: He always warns you before he throws the throne. Guard when it lands, and attack the rest of the time.
  rank: boss
  hp: 200
  attack: 10
  defence: 4
  speed: 9
  xp: 72
  gold: 80
  drop: 100%
  drops: {thornwood_weapon: 3, thornwood_charm: 3, thornwood_armour: 2, bent_coin: 2}
  moves:
    sceptre: {name: Sceptre, kind: attack, effects: [{do: damage, power: 55%}]}
    table_flip: {name: Table Flip, kind: attack, effects: [{do: damage, to: foes, power: 107%}]}
    pepper_pot:
      name: Pepper Pot
      text: Blinds everyone who does not Guard.
      kind: attack
      effects:
        - {do: damage, to: foes, power: 83%}
        - {do: status, to: foes, status: blinded, rounds: 2, when: target.guarding == 0}
    boast: {name: Boast, text: He lists his victories. It does not take long., kind: support, weight: 0}
    thrown_throne: {name: Thrown Throne, kind: attack, warn: 1, effects: [{do: damage, power: 170%}]}
    wheeze:
      name: Wheeze
      text: "Out of breath, he takes {exposed.taken} more this round."
      kind: defence
      weight: 0
      effects: [{do: status, to: self, status: exposed, rounds: 1}]
  cycle: [sceptre, table_flip, thrown_throne, boast, table_flip]
  phases:
    - name: A Royal Jig
      text: His piper makes him hit harder with every jig. Press Target and stop the piper first.
      below: 65%
      cycle: [sceptre, table_flip, thrown_throne, sceptre, pepper_pot]
      effects: [{do: summon, enemy: goblin_piper}]
    - name: Royal Tantrum
      text: The throne flies more often. Guard it, then play your best skill while he wheezes.
      below: 30%
      cycle: [thrown_throne, table_flip, wheeze, sceptre]
