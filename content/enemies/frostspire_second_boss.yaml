drift_shepherd:
  name: Drift Shepherd
  icon: ⛄
  text: Every autumn he brings the snow down from the high pasture, all at once.
  tip: Draft blows that burst, bounce or pierce, for each sheep that falls wounds him. Thin the flock before the Avalanche, and break Counting Sheep.
  type: environmental
  rank: boss
  hp: 200
  attack: 10
  defence: 7
  speed: 7
  xp: 3200
  gold: 740
  drop: 100%
  drops: {rimeguard_weapon: 1, rimeguard_charm: 1, rimeguard_helm: 1, frozen_tear: 3}
  moves:
    crook: {name: Crook, kind: attack, effects: [{do: damage, power: 70%}]}
    sleet: {name: Sleet, kind: attack, effects: [{do: damage, power: 80%}]}
    whistle:
      name: Whistle
      text: "Up to {count} more ewes come."
      kind: attack
      weight: 0
      when: self.allies < 2
      cooldown: 3
      effects: [{do: damage, to: foes, power: 25%}, {do: summon, enemy: snow_ewe, count: 2}]
    avalanche:
      name: Avalanche
      text: Hurts more for each sheep that stands as its round opens.
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      effects: [{do: damage, to: foes, power: 150%}, {do: damage, to: foes, power: 60%, per: self.allies}]
    counting_sheep:
      name: Counting Sheep
      text: "Everyone is Frozen, Guard or no Guard, and he heals {power} of his HP."
      kind: support
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 16%, school: storm}
      effects: [{do: status, to: foes, status: frozen, rounds: 1}, {do: heal, to: self, power: 6%, of: own_max_hp}]
    hook_a_stray:
      name: Hook a Stray
      text: Holds a hero until an ally hits him.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: threat
      effects: [{do: damage, power: 40%}, {do: status, status: held, rounds: 2}]
  script:
    - {move: avalanche, when: battle.round >= 2}
    - {move: counting_sheep, when: battle.round >= 5}
    - {move: hook_a_stray, when: battle.round >= 5}
    - {move: whistle}
  cycle: [crook, sleet]
  phases:
    - name: The Flock Comes Down
      text: "Ewes fill the row, and another strays in every {every} rounds if there is room. Spread your blows."
      below: 65%
      cycle: [sleet, crook]
      effects: [{do: summon, enemy: snow_ewe, count: 3}]
      triggers:
        - {name: A Straggler, at: round_end, every: 3, effects: [{do: summon, enemy: snow_ewe}]}
    - name: Into the Fold
      text: "A Bellwether and ewes fill the gaps. He deals {dealt} more while {when} sheep or more stand, so keep the flock small."
      below: 30%
      cycle: [crook, sleet]
      effects: [{do: summon, enemy: rime_bellwether}, {do: summon, enemy: snow_ewe, count: 2}]
      boosts:
        - {when: self.allies >= 2, dealt: 30%}

snow_ewe:
  name: Snow Ewe
  icon: 🐑
  text: It is a snowdrift with legs, and it goes where the others go.
  tip: "When it falls, every other enemy loses {power} of its full HP, the Shepherd too. Catch it with blows that spread."
  type: swarm
  follower: true
  alternates: true
  hp: 8
  attack: 6
  defence: 1
  speed: 10
  xp: 64
  gold: 15
  triggers:
    - {name: Lost Sheep, at: death, effects: [{do: recoil, to: other_allies, power: 5%, of: max_hp}]}
  moves:
    jostle: {name: Jostle, kind: attack, effects: [{do: damage, power: 70%}, {do: echo, power: 25%}]}

rime_bellwether:
  name: Rime Bellwether
  icon: 🐏
  text: He has no idea where he is going, but he has the bell.
  tip: "His Huddle armours the rest against small hits. When he falls, every other enemy loses {power} of its full HP."
  type: defensive
  follower: true
  alternates: true
  hp: 20
  attack: 9
  defence: 3
  speed: 8
  xp: 230
  gold: 58
  drop: 20%
  drops: {golden_tonic: 1, frozen_tear: 1}
  triggers:
    - {name: The Bell Stops, at: death, effects: [{do: recoil, to: other_allies, power: 8%, of: max_hp}]}
  moves:
    curled_horn: {name: Curled Horn, kind: attack, effects: [{do: damage, power: 70%}]}
    huddle:
      name: Huddle
      text: Every other enemy gains armour.
      kind: support
      weight: 0
      when: self.allies > 0
      cooldown: 3
      effects: [{do: armour, to: other_allies, flat: 3}]
  script:
    - {move: huddle, when: battle.round >= 2}
