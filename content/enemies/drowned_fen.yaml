undead_knight:
  name: Undead Knight
  icon: ⚰️
  text: He swore to hold this ford, and nobody has told him that it moved.
  tip: He blocks after a big round, and wards himself once at half HP. Cut the root first, and rush his last third. Holy breaks his Grave Cleave.
  type: defensive
  rank: elite
  hp: 50
  attack: 6
  defence: 10
  speed: 7
  xp: 730
  gold: 200
  drop: 70%
  drops: {fenwalker_armour: 1, fenwalker_helm: 1, red_tonic: 2, bog_pearl: 3}
  moves:
    rusted_blade: {name: Rusted Blade, kind: attack, weight: 14, sets_up: grave_cleave, effects: [{do: damage, power: 100%}]}
    grave_cleave: {name: Grave Cleave, kind: attack, warn: 1, cooldown: 4, breaks: {damage: 35%, school: holy}, effects: [{do: damage, power: 300%}]}
    bone_plate: {name: Bone Plate, kind: defence, weight: 0, cooldown: 2, effects: [{do: armour, flat: 6}]}
    shield_block: {name: Shield Block, kind: defence, weight: 0, effects: [{do: guard, power: 60%}]}
    life_siphon:
      name: Life Siphon
      kind: attack
      weight: 0
      effects: [{do: damage, power: 100%}, {do: heal, to: self, flat: 2}]
  rules:
    - {move: life_siphon, when: self.hp < 30%}
    - {move: bone_plate, when: self.armour < 10, chance: 80%}
    - {move: shield_block, when: battle.threat > 10, chance: 60%}
  triggers:
    - name: Undead Ward
      at: round_end
      when: self.hp < 50%
      once: true
      special: true
      effects: [{do: status, to: self, status: invulnerable, rounds: 1}]
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: strangle_root}]}

slime_king:
  name: Slime King
  icon: 👑
  text: The crown is the only part that keeps its shape.
  tip: It takes a new form each round. Guard the spikes, and strike hard while it mends. Its friends should fall first.
  type: shapeshifter
  hp: 60
  attack: 12
  defence: 3
  speed: 6
  xp: 210
  gold: 58
  drop: 30%
  drops: {red_tonic: 4, fenwalker_charm: 1, bog_pearl: 3}
  moves:
    skewer: {name: Skewer, kind: attack, effects: [{do: damage, power: 140%}]}
    harden: {name: Harden, kind: defence, effects: [{do: guard, power: 60%}]}
    reform: {name: Reform, kind: support, effects: [{do: heal, flat: 4}]}
  script:
    - {move: skewer, when: self.spiked_form > 0}
    - {move: harden, when: self.shell_form > 0}
    - {move: reform, when: self.mending_form > 0}
  triggers:
    - {at: round_start, effects: [{do: shift, among: [spiked_form, shell_form, mending_form]}]}

bog_horror:
  name: Bog Horror
  icon: 🦑
  text: Most of it is under the water. Most of the water is it.
  tip: The fog thickens every round that it lives, and no Guard keeps it out. Go past the others and race it down.
  type: environmental
  hp: 60
  attack: 6
  defence: 4
  speed: 5
  xp: 210
  gold: 56
  drop: 30%
  drops: {red_tonic: 4, fenwalker_boots: 1, bog_pearl: 3}
  moves:
    tendril: {name: Tendril, kind: attack, weight: 14, effects: [{do: damage, power: 100%}]}
    sink: {name: Sink, kind: defence, cooldown: 3, effects: [{do: guard, power: 50%}]}
  triggers:
    - {name: Thickening Fog, at: round_start, effects: [{do: status, to: foes, status: fog, flat: 0.8}]}

marsh_adder:
  name: Marsh Adder
  icon: 🐍
  text: The bite is nothing, it says, and waits.
  tip: Its Poison stacks, and each bite renews it. Guard the Deep Fangs and none of theirs gets in, or break them with frost.
  type: aggressive
  alternates: true
  hp: 30
  attack: 8
  defence: 3
  speed: 16
  xp: 180
  gold: 49
  drop: 15%
  drops: {red_tonic: 4, fenwalker_gloves: 1, bog_pearl: 3}
  moves:
    bite:
      name: Bite
      kind: attack
      effects: [{do: damage, power: 60%}, {do: status, status: poison, flat: 0.6, rounds: 3, when: target.guarding == 0}]
    deep_fangs:
      name: Deep Fangs
      text: "Gives {stacks} stacks of Poison, unless you Guard."
      kind: attack
      warn: 1
      cooldown: 4
      breaks: {damage: 65%, school: frost}
      effects: [{do: damage, power: 150%}, {do: status, status: poison, flat: 0.6, stacks: 3, rounds: 3, when: target.guarding == 0}]

bloat_leech:
  name: Bloat Leech
  icon: 🪱
  text: It was the size of a thumb this morning.
  tip: Every drink swells it, and it spits the lot back after two. Guard a drink and it gets nothing.
  hp: 34
  attack: 6
  defence: 3
  speed: 7
  xp: 170
  gold: 46
  drop: 15%
  drops: {red_tonic: 5, fenwalker_armour: 1, bog_pearl: 3}
  moves:
    drink:
      name: Drink
      text: It swells and heals a little, unless you Guard.
      kind: attack
      effects:
        - {do: damage, power: 80%}
        - {do: status, to: self, status: gorged, when: target.guarding == 0}
        - {do: heal, to: self, flat: 0.5, when: [target.guarding == 0, battle.round <= 8]}
    disgorge:
      name: Disgorge
      kind: attack
      weight: 0
      effects: [{do: damage, to: foes, power: 200%}, {do: clear, to: self, status: gorged}]
  script:
    - {move: disgorge, when: self.gorged >= 2}

reed_hag:
  name: Reed Hag
  icon: 🧹
  text: She has a cure for everything, and it is always mud.
  tip: She patches up whatever you hurt, and saps your arm. Leave her friends and go for her.
  type: strategic
  follower: true
  alternates: true
  hp: 24
  attack: 8
  defence: 4
  speed: 10
  xp: 170
  gold: 46
  drop: 20%
  drops: {red_tonic: 5, fenwalker_charm: 1, bog_pearl: 3}
  moves:
    ladle: {name: Ladle, kind: attack, effects: [{do: damage, power: 100%}]}
    mud_poultice:
      name: Mud Poultice
      text: Heals her friends, but never herself.
      kind: support
      weight: 0
      uses: 2
      cooldown: 1
      effects: [{do: heal, to: other_allies, flat: 6}]
    marsh_ague:
      name: Marsh Ague
      kind: attack
      special: true
      weight: 12
      cooldown: 3
      effects: [{do: damage, to: foes, power: 80%}, {do: status, to: foes, status: weakened, rounds: 2}]
  rules:
    - {move: mud_poultice, when: [self.allies > 0, any_ally.hp < 75%]}

old_snapjaw:
  name: Old Snapjaw
  icon: 🐊
  text: The ferryman thinks that it is a jetty.
  tip: Shoot the bird first. Break the Gaping Maw with storm or a Crash. Nothing hurts it under water, and it comes up in a Death Roll, so Guard.
  type: aggressive
  rank: elite
  hp: 90
  attack: 10
  defence: 6
  speed: 8
  xp: 610
  gold: 170
  drop: 70%
  drops: {fenwalker_boots: 1, fenwalker_weapon: 1, red_tonic: 2, bog_pearl: 3}
  moves:
    foul_bite:
      name: Foul Bite
      kind: attack
      weight: 12
      sets_up: tail_wave
      effects: [{do: damage, power: 70%}, {do: status, status: poison, flat: 1, rounds: 3}]
    tail_wave: {name: Tail Wave, kind: attack, weight: 14, cooldown: 1, effects: [{do: damage, to: foes, power: 100%}]}
    submerge:
      name: Submerge
      text: Takes no damage this round. The Death Roll is next.
      kind: defence
      weight: 0
      cooldown: 5
      then: death_roll
      effects: [{do: status, to: self, status: invulnerable, rounds: 1}]
    death_roll: {name: Death Roll, kind: attack, weight: 0, effects: [{do: damage, power: 270%}]}
    gaping_maw:
      name: Gaping Maw
      text: It heals, and you Bleed even if you Guard.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 42%, school: storm}
      effects: [{do: damage, power: 220%}, {do: status, status: bleed, flat: 3, rounds: 3}, {do: heal, to: self, flat: 8}]
  rules:
    - {move: gaping_maw}
    - {move: submerge, when: battle.round >= 4}
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: marsh_adder}]}

mother_mire:
  name: Mother Mire
  icon: 🪷
  text: Everything that sinks here is hers, and she is sure that you will.
  tip: Clear her hag and her root first. She sows Poison, then reaps it and heals. Break the Reaping, or Guard it to wash the Poison off.
  type: environmental
  rank: boss
  hp: 130
  attack: 16
  defence: 4
  speed: 7
  xp: 1500
  gold: 410
  drop: 100%
  drops: {fenwalker_weapon: 1, fenwalker_charm: 1, fenwalker_helm: 1, bog_pearl: 3}
  moves:
    root_lash: {name: Root Lash, kind: attack, effects: [{do: damage, power: 90%}]}
    black_pollen:
      name: Black Pollen
      kind: attack
      effects: [{do: damage, to: foes, power: 28%}, {do: status, to: foes, status: poison, flat: 1.3, rounds: 4}]
    reaping:
      name: The Reaping
      text: Heals her, and sets off your Poison. A Guard washes the Poison off.
      kind: attack
      warn: 2
      breaks: {damage: 28%}
      effects:
        - {do: damage, power: 259%}
        - {do: clear, to: foes, status: poison, when: target.guarding > 0}
        - {do: detonate, to: foes, status: poison}
        - {do: heal, to: self, flat: 6}
    midge_cloud:
      name: Midge Cloud
      kind: attack
      effects: [{do: damage, power: 45%}, {do: status, status: blinded, rounds: 2}]
    drink_deep:
      name: Drink Deep
      text: She draws the fen up through her roots, and heals.
      kind: support
      weight: 0
      uses: 2
      effects: [{do: heal, to: self, flat: 4}]
    sinkhole:
      name: Sinkhole
      text: Split among those who Guard.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      effects: [{do: damage, power: 350%, shared: true}]
  script:
    - {move: sinkhole, when: battle.round >= 3}
  cycle: [black_pollen, root_lash, reaping, black_pollen, root_lash, root_lash]
  phases:
    - name: Her Little One
      text: A leech has come to feed, and she can heal. Target the leech before it swells, and keep a Crash for the Reaping.
      below: 65%
      cycle: [drink_deep, black_pollen, reaping, midge_cloud, root_lash, root_lash]
      effects: [{do: summon, enemy: bloat_leech}]
    - name: The Fen Rises
      text: A new root rises, and a fog that no Guard keeps out thickens every round. Spend everything and finish her.
      below: 30%
      cycle: [root_lash, root_lash, reaping, root_lash, black_pollen, root_lash]
      effects: [{do: summon, enemy: strangle_root}]
      triggers:
        - {name: Rising Fog, at: round_start, effects: [{do: status, to: foes, status: fog, flat: 0.6}]}
  triggers:
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: swamp_bubble}]}

drowned_squire:
  name: Drowned Squire
  icon: 🚪
  text: He lost the shield, so he brought the door.
  tip: Every other round he covers his most hurt friend. Save your big cards for the rounds between.
  type: defensive
  follower: true
  alternates: true
  hp: 22
  attack: 5
  defence: 5
  speed: 6
  xp: 61
  gold: 17
  moves:
    door_slam: {name: Door Slam, kind: attack, effects: [{do: damage, power: 110%}]}
    bar_the_way:
      name: Bar the Way
      text: Takes the blows aimed at his most hurt friend, and softens them.
      kind: defence
      weight: 0
      cooldown: 1
      effects: [{do: status, to: ward, status: covered, rounds: 1}, {do: guard, power: 40%}]
  rules:
    - {move: bar_the_way, when: [self.allies > 0, battle.round >= 2]}

swamp_bubble:
  name: Swamp Bubble
  icon: 🎈
  text: It has been on its way up for a hundred years.
  tip: It bursts on everyone, and no Guard stops the Poison. Pop it in time. Breaking the Burst only puts it off.
  follower: true
  alternates: true
  hp: 20
  attack: 4
  defence: 1
  speed: 4
  xp: 61
  gold: 17
  moves:
    seep: {name: Seep, kind: attack, effects: [{do: damage, power: 40%}]}
    burst:
      name: Burst
      text: Poisons everyone, and is the end of it.
      kind: attack
      weight: 0
      warn: 3
      cooldown: 4
      breaks: {damage: 60%, school: frost}
      effects:
        - {do: damage, to: foes, power: 380%}
        - {do: status, to: foes, status: poison, flat: 0.8, stacks: 3, rounds: 3}
        - {do: recoil, power: 100%, of: own_max_hp}
  rules:
    - {move: burst}

tooth_plover:
  name: Tooth Plover
  icon: 🐦
  text: It has the safest job in the fen, so long as it is quick.
  tip: Each cleaning makes its friends bite harder, for good. Bring it down early. A taunt or a cover moves its mark.
  type: strategic
  follower: true
  alternates: true
  hp: 24
  attack: 7
  defence: 2
  speed: 18
  xp: 61
  gold: 17
  moves:
    peck: {name: Peck, kind: attack, effects: [{do: damage, power: 100%}]}
    clean_teeth:
      name: Clean Teeth
      text: Its friends are Empowered, for good.
      kind: support
      weight: 0
      cooldown: 2
      uses: 3
      effects: [{do: status, to: other_allies, status: empowered}]
    shrill_cry:
      name: Shrill Cry
      text: Every enemy aims at one hero.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 4
      aim: weakest
      effects: [{do: damage, power: 60%}, {do: status, status: hunted, rounds: 3}]
  rules:
    - {move: shrill_cry}
    - {move: clean_teeth, when: [self.allies > 0, battle.round >= 2]}

strangle_root:
  name: Strangle Root
  icon: 🌿
  text: It only wants you to stay.
  tip: Drag Under costs you cards and strength, even if you Guard. Break it with fire. Hit the root to free a friend that it holds.
  follower: true
  alternates: true
  hp: 30
  attack: 9
  defence: 3
  speed: 6
  xp: 61
  gold: 17
  moves:
    scrape: {name: Scrape, kind: attack, effects: [{do: damage, power: 70%}]}
    drag_under:
      name: Drag Under
      text: "You discard {count} cards and are Weakened, even if you Guard."
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 55%, school: fire}
      effects: [{do: damage, power: 175%}, {do: discard, count: 2}, {do: status, status: weakened, rounds: 3}]
    entwine:
      name: Entwine
      text: Holds a hero until an ally hits the root.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: loudest
      effects: [{do: damage, power: 60%}, {do: status, status: held, rounds: 2}]
  rules:
    - {move: drag_under}
    - {move: entwine, when: battle.round >= 2}
