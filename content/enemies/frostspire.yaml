cave_guardian:
  name: Cave Guardian
  icon: 🗿
  text: Carved to guard a door. The door has long since worn away.
  tip: Its rune makes it stronger, so smash that first. It has spares. Break the Cave-In with sound or a Crash, or else Guard.
  rank: elite
  hp: 880
  attack: 76
  defence: 52
  speed: 22
  crit: 12%
  xp: 180
  gold: 420
  drop: 15%
  drops: {rimeguard_armour: 1, rimeguard_gloves: 1, frozen_tear: 3}
  moves:
    stone_fist: {name: Stone Fist, kind: attack, weight: 12, sets_up: cave_in, effects: [{do: damage, power: 90%}]}
    cave_in:
      name: Cave-In
      text: Weakens everyone, even those who Guard.
      kind: attack
      warn: 2
      cooldown: 4
      breaks: {damage: 40%, school: sound}
      effects: [{do: damage, to: foes, power: 210%}, {do: status, to: foes, status: weakened, rounds: 2}]
    petrify: {name: Turn to Stone, kind: defence, cooldown: 3, effects: [{do: guard, power: 60%}]}
  rules:
    - {move: cave_in, when: battle.round >= 3}
  triggers:
    - {name: Second Lock, at: round_end, when: [self.hp < 60%, self.allies == 0], once: true, effects: [{do: summon, enemy: door_rune}]}
    - {at: round_end, when: self.allies == 0, every: 3, effects: [{do: summon, enemy: door_rune}]}

ember_wisp:
  name: Ember Wisp
  icon: 🕯️
  text: The Witch's one candle. It hates the cold as much as you do.
  tip: Its Burn is small, but the Witch answers any Burn with Frost Shock. Snuff it first, and its last warmth quickens every drum.
  follower: true
  alternates: true
  hp: 18
  attack: 5
  defence: 2
  speed: 16
  xp: 240
  gold: 58
  drop: 20%
  drops: {golden_tonic: 1, frozen_tear: 1}
  moves:
    kindle:
      name: Kindle
      kind: attack
      cooldown: 2
      effects: [{do: damage, power: 100%}, {do: status, status: burn, flat: 1, rounds: 2}]
    flicker: {name: Flicker, kind: attack, weight: 4, effects: [{do: damage, power: 100%}]}
  triggers:
    - {name: Last Warmth, at: death, effects: [{do: beats, to: foes, count: 3}]}

frost_witch:
  name: Frost Witch
  icon: 🧙‍♀️
  text: She asked for one quiet winter, four hundred years ago.
  tip: Count her Frost, and Guard the Blizzard. She takes half from a school used twice running, so alternate. She rings for a new maid twice.
  type: strategic
  rank: boss
  hp: 150
  attack: 8
  defence: 5
  speed: 13
  xp: 3200
  gold: 740
  drop: 100%
  drops: {rimeguard_weapon: 1, rimeguard_charm: 1, rimeguard_helm: 1, frozen_tear: 3}
  mods: {adapts: 50%}
  moves:
    blizzard:
      name: Blizzard
      kind: attack
      weight: 0
      effects:
        - {do: damage, to: foes, flat: 18}
        - {do: status, to: foes, status: frozen, rounds: 1}
        - {do: clear, to: self, status: frost}
    frost_shock:
      name: Frost Shock
      text: Puts out a Burn, violently.
      kind: attack
      weight: 0
      effects:
        - {do: damage, to: foes, flat: 9, when: target.burn > 0}
        - {do: clear, to: foes, status: burn}
    ice_wall: {name: Ice Wall, kind: defence, weight: 0, cooldown: 4, effects: [{do: armour, flat: 20}]}
    gather_cold: {name: Gather the Cold, text: She waits. The Blizzard is next., kind: support, weight: 0}
    ice_spike: {name: Ice Spike, kind: attack, effects: [{do: damage, power: 100%}, {do: status, status: slowed, rounds: 2}]}
  script:
    - {move: blizzard, when: self.frost >= 5}
  rules:
    - {move: frost_shock, when: any_foe.burn > 0}
    - {move: ice_wall, when: battle.threat > 15}
    - {move: gather_cold, when: self.frost == 4}
    - {move: ice_spike}
  triggers:
    - {at: round_start, effects: [{do: status, to: self, status: frost}]}
    - name: Ring for the Maid
      at: round_end
      when: [self.hp < 70%, self.allies < 2, battle.round >= 7]
      once: true
      effects: [{do: summon, enemy: ice_handmaid}]
    - name: Ring Again
      at: round_end
      when: [self.hp < 35%, self.allies < 2, battle.round >= 13]
      once: true
      effects: [{do: summon, enemy: ice_handmaid}]
    - {at: round_end, when: self.allies == 0, every: 3, effects: [{do: summon, enemy: ember_wisp}]}

rime_wolf:
  name: Rime Wolf
  icon: 🐺
  text: It has never run down anything that it could wait for.
  tip: It slows you, then goes for the throat of whoever is Slowed. Guard the Hamstring and it never gets the chance.
  type: aggressive
  alternates: true
  hp: 28
  attack: 9
  defence: 4
  speed: 15
  xp: 380
  gold: 90
  drop: 15%
  drops: {golden_tonic: 4, rimeguard_boots: 1, frozen_tear: 3}
  moves:
    worry: {name: Worry, kind: attack, effects: [{do: damage, power: 80%}]}
    hamstring:
      name: Hamstring
      text: Slows you, unless you Guard.
      kind: attack
      weight: 14
      cooldown: 3
      effects: [{do: damage, power: 70%}, {do: status, status: slowed, rounds: 2, when: target.guarding == 0}]
    throat_bite: {name: Throat Bite, kind: attack, weight: 0, cooldown: 3, effects: [{do: damage, power: 135%}]}
  rules:
    - {move: throat_bite, when: target.slowed > 0}

aurora_moth:
  name: Aurora Moth
  icon: 🦋
  text: It is drawn to any spark that you were saving for later.
  tip: Its Cold Light hurts more for each MP that you hold when it is announced. Spend your MP.
  type: strategic
  alternates: true
  hp: 26
  attack: 9
  defence: 3
  speed: 12
  xp: 380
  gold: 90
  drop: 15%
  drops: {golden_tonic: 4, rimeguard_charm: 1, frozen_tear: 3}
  moves:
    sip: {name: Sip, text: "Takes {count} MP.", kind: attack, effects: [{do: damage, power: 80%}, {do: mp, to: target, count: -1}]}
    cold_light:
      name: Cold Light
      text: Hurts more for each MP that you hold.
      kind: attack
      weight: 0
      cooldown: 1
      effects: [{do: damage, to: foes, power: 25%, per: target.mp}]
  rules:
    - {move: cold_light, when: any_foe.mp >= 3, chance: 80%}

snow_ogre:
  name: Snow Ogre
  icon: ☃️
  text: Some children built him, and he has been looking for them ever since.
  tip: The Great Snowball freezes you unless you Guard it, and he stamps on the frozen. Fire melts it before it lands.
  hp: 60
  attack: 10
  defence: 3
  speed: 5
  xp: 380
  gold: 90
  drop: 30%
  drops: {golden_tonic: 4, rimeguard_helm: 1, frozen_tear: 3}
  moves:
    cuff: {name: Cuff, kind: attack, effects: [{do: damage, power: 80%}]}
    great_snowball:
      name: Great Snowball
      text: Freezes you, unless you Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 55%, school: fire}
      effects: [{do: damage, power: 220%}, {do: status, status: frozen, rounds: 1, when: target.guarding == 0}]
  rules:
    - {move: great_snowball}
  boosts:
    - {when: target.frozen > 0, dealt: 80%}

glacier_crab:
  name: Glacier Crab
  icon: 🦀
  text: It moves a yard a year, nearly all of it at the last moment.
  tip: "Its shell takes {adapts} less from a school used twice running. Switch school with every blow, and leave it for last. Sound breaks the Calving."
  type: defensive
  hp: 50
  attack: 10
  defence: 7
  speed: 4
  xp: 380
  gold: 90
  drop: 30%
  drops: {golden_tonic: 4, rimeguard_armour: 1, frozen_tear: 3}
  mods: {adapts: 40%}
  moves:
    claw: {name: Claw, kind: attack, weight: 14, effects: [{do: damage, power: 80%}]}
    refreeze: {name: Refreeze, text: Grows a layer of armour., kind: defence, uses: 2, cooldown: 3, sets_up: calving, effects: [{do: armour, flat: 5}]}
    calving:
      name: Calving
      text: Chills everyone, even those who Guard.
      kind: attack
      weight: 15
      warn: 1
      cooldown: 4
      breaks: {damage: 50%, school: sound}
      effects: [{do: damage, to: foes, power: 190%}, {do: status, to: foes, status: chilled, stacks: 3, rounds: 3}]

pale_huntsman:
  name: Pale Huntsman
  icon: 🏇
  text: He gives everyone a head start, as far as the cliff.
  tip: He hits harder while a wolf lives, and he calls more. Break the call with sound or a Crash. Guard the Ice Spear or lose a round.
  type: strategic
  rank: elite
  hp: 80
  attack: 10
  defence: 4
  speed: 13
  xp: 1400
  gold: 330
  drop: 70%
  drops: {rimeguard_weapon: 1, rimeguard_boots: 1, golden_tonic: 2, frozen_tear: 3}
  boosts:
    - {when: self.allies > 0, dealt: 30%}
  moves:
    whip: {name: Whip, kind: attack, effects: [{do: damage, power: 80%}]}
    winter_horn:
      name: Winter Horn
      text: "Takes {count} MP from everyone."
      kind: attack
      weight: 0
      cooldown: 2
      effects: [{do: damage, to: foes, power: 100%}, {do: mp, to: foes, count: -1}]
    ice_spear:
      name: Ice Spear
      text: Freezes you, unless you Guard.
      kind: attack
      weight: 0
      warn: 1
      cooldown: 5
      effects: [{do: damage, power: 240%}, {do: status, status: frozen, rounds: 1, when: target.guarding == 0}]
    call_the_pack:
      name: Call the Pack
      text: Another wolf comes.
      kind: support
      weight: 0
      when: self.allies < 3
      warn: 2
      cooldown: 5
      uses: 3
      breaks: {damage: 40%, school: sound}
      effects: [{do: summon, enemy: rime_wolf}]
    name_the_quarry:
      name: Name the Quarry
      text: Every enemy aims at one hero. A taunt or a cover moves the mark.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: weakest
      effects: [{do: damage, power: 60%}, {do: status, status: hunted, rounds: 3}]
  rules:
    - {move: call_the_pack, when: battle.round >= 2}
    - {move: ice_spear, when: battle.round >= 5}
    - {move: name_the_quarry, when: battle.round >= 3}
    - {move: winter_horn, chance: 90%}

musk_ox:
  name: Musk Ox
  icon: 🐂
  text: It has decided that everything smaller than itself is a calf.
  tip: Every third round it covers the whole herd. Hit its friends in between, but beware, for it rages when left alone.
  type: defensive
  follower: true
  alternates: true
  hp: 30
  attack: 8
  defence: 6
  speed: 6
  xp: 110
  gold: 29
  boosts:
    - {when: self.allies == 0, dealt: 80%}
  moves:
    butt: {name: Butt, kind: attack, effects: [{do: damage, power: 80%}]}
    close_ranks:
      name: Close Ranks
      text: Takes every blow aimed at its friends, and softens them.
      kind: defence
      weight: 0
      cooldown: 2
      effects: [{do: status, to: other_allies, status: covered, rounds: 1}, {do: guard, power: 40%}]
  rules:
    - {move: close_ranks, when: [self.allies > 0, battle.round >= 2]}

snow_sprite:
  name: Snow Sprite
  icon: 🧚
  text: It thinks that this is a snowball fight, and that it is winning.
  tip: Fresh Snow heals its friends and makes them stronger for good. Break it, or swat the sprite before it falls.
  type: strategic
  follower: true
  alternates: true
  hp: 20
  attack: 8
  defence: 2
  speed: 17
  xp: 110
  gold: 29
  moves:
    pelt: {name: Pelt, kind: attack, effects: [{do: damage, power: 90%}]}
    numb_fingers:
      name: Numb Fingers
      text: "You discard {count} card."
      kind: attack
      weight: 14
      cooldown: 2
      effects: [{do: damage, power: 60%}, {do: discard, count: 1}]
    fresh_snow:
      name: Fresh Snow
      text: Its friends heal, and are Empowered for good.
      kind: support
      weight: 0
      warn: 2
      cooldown: 3
      uses: 2
      breaks: {damage: 60%, heroes: 2}
      effects: [{do: heal, to: other_allies, flat: 10}, {do: status, to: other_allies, status: empowered}]
  rules:
    - {move: fresh_snow, when: self.allies > 0}

door_rune:
  name: Door Rune
  icon: 💠
  text: It still says Keep Out, and it still means it.
  tip: Each Waking Word makes the Guardian stronger for good, so smash it early. In a party, Guard its Lintel Drop together.
  follower: true
  alternates: true
  hp: 260
  attack: 67
  defence: 24
  speed: 9
  xp: 1400
  gold: 200
  moves:
    glare: {name: Glare, kind: attack, effects: [{do: damage, power: 90%}]}
    waking_word:
      name: Waking Word
      text: The Guardian is Empowered, for good.
      kind: support
      weight: 0
      cooldown: 2
      uses: 3
      effects: [{do: status, to: other_allies, status: empowered}]
    lintel_drop:
      name: Lintel Drop
      text: Split among those who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 4
      effects: [{do: damage, power: 335%, shared: true}]
  rules:
    - {move: lintel_drop, when: battle.round >= 2}
    - {move: waking_word, when: [self.allies > 0, battle.round >= 3]}

ice_handmaid:
  name: Ice Handmaid
  icon: 👘
  text: She was carved to pour the tea. It has never once come out.
  tip: Cold Comfort heals the Witch and saps you. Break it with holy or a Crash, or shatter her first. Hit her to free a friend that she holds.
  type: strategic
  follower: true
  alternates: true
  hp: 36
  attack: 8
  defence: 3
  speed: 9
  xp: 120
  gold: 29
  moves:
    hatpin: {name: Hatpin, kind: attack, effects: [{do: damage, power: 60%}]}
    cold_comfort:
      name: Cold Comfort
      text: Heals her friends and Weakens you, even if you Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 60%, school: holy}
      effects:
        - {do: damage, to: foes, power: 125%}
        - {do: status, to: foes, status: weakened, rounds: 3}
        - {do: heal, to: other_allies, flat: 9}
    tight_laces:
      name: Tight Laces
      text: Holds a hero until an ally hits her.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 4
      aim: loudest
      effects: [{do: damage, power: 50%}, {do: status, status: held, rounds: 2}]
  rules:
    - {move: cold_comfort, when: battle.round >= 2}
    - {move: tight_laces, when: battle.round >= 2}
