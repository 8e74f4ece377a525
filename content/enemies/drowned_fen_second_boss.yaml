fen_ferryman:
  name: Fen Ferryman
  icon: 🧟
  text: He has never reached the other side, and has never given a refund.
  tip: Draft upgrades for your free Attack, since he charges for every skill. Keep skills to break the Capsize, and Guard when he collects.
  rank: boss
  hp: 220
  attack: 10
  defence: 4
  speed: 7
  xp: 1500
  gold: 410
  drop: 100%
  drops: {fenwalker_weapon: 1, fenwalker_charm: 1, fenwalker_helm: 1, bog_pearl: 3}
  moves:
    punt_pole: {name: Punt Pole, kind: attack, effects: [{do: damage, power: 90%}]}
    bilge_water: {name: Bilge Water, kind: attack, effects: [{do: damage, to: foes, power: 70%}]}
    open_palm: {name: Open Palm, text: He counts what you owe. Then he collects., kind: support, weight: 0, then: fares_please}
    fares_please:
      name: Fares, Please
      text: "Hits everyone for {power} of his attack, and {power2} more for each stack of their Fare Owed, which ends that."
      kind: attack
      weight: 0
      effects:
        - {do: damage, to: foes, power: 150%}
        - {do: damage, to: foes, power: 60%, per: target.fare_owed}
        - {do: clear, to: foes, status: fare_owed}
    capsize:
      name: Capsize
      text: "Everyone is Poisoned and Weakened for {rounds} rounds, even through a Guard."
      kind: attack
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 22%}
      effects:
        - {do: damage, to: foes, power: 70%}
        - {do: status, to: foes, status: poison, flat: 2.5, rounds: 4}
        - {do: status, to: foes, status: weakened, rounds: 4}
    boat_hook:
      name: Boat Hook
      text: "Hits for {power} of his attack, and {power2} more for each stack of your Fare Owed."
      kind: attack
      weight: 0
      aim: threat
      effects: [{do: damage, power: 40%}, {do: damage, power: 20%, per: target.fare_owed}]
    overboard:
      name: Overboard
      text: Holds a hero under until an ally hits him.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: loudest
      effects: [{do: damage, power: 60%}, {do: status, status: held, rounds: 2}]
  script:
    - {move: capsize, when: battle.round >= 6}
    - {move: overboard, when: battle.round >= 2}
  cycle: [punt_pole, bilge_water, punt_pole, open_palm]
  triggers:
    # Each round, so that a hero who is helped up is a passenger again.
    - name: All Aboard
      at: round_start
      effects: [{do: status, to: foes, status: working_passage, when: target.working_passage == 0}]
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: tally_lantern}]}
  phases:
    - name: Midstream
      text: His Boat Hook hurts more for each Fare Owed, so keep to your Attack. A new lantern replaces a fallen follower.
      below: 65%
      cycle: [boat_hook, bilge_water, open_palm, punt_pole]
      effects: [{do: summon, enemy: tally_lantern, when: self.allies < 2}]
    - name: The Fare Goes Up
      text: "Everyone gains {stacks} stacks of Fare Owed, and he soon collects. Guard it. A bailer replaces a fallen follower."
      below: 30%
      cycle: [boat_hook, open_palm, bilge_water, punt_pole]
      effects: [{do: status, to: foes, status: fare_owed, stacks: 2}, {do: summon, enemy: bilge_bailer, when: self.allies < 2}]

tally_lantern:
  name: Tally Lantern
  icon: 🏮
  text: It lights the way, and that is extra.
  tip: Its Surcharge adds to what you owe, and no Guard stops it. Break it, or put the lantern out first.
  type: strategic
  follower: true
  alternates: true
  hp: 36
  attack: 8
  defence: 3
  speed: 12
  xp: 170
  gold: 46
  drop: 20%
  drops: {red_tonic: 5, fenwalker_charm: 1, bog_pearl: 3}
  moves:
    marsh_flame: {name: Marsh Flame, kind: attack, effects: [{do: damage, power: 80%}]}
    surcharge:
      name: Surcharge
      text: "Every hero gains {stacks} stacks of Fare Owed."
      kind: support
      weight: 0
      warn: 2
      cooldown: 4
      breaks: {damage: 65%, heroes: 2}
      effects: [{do: status, to: foes, status: fare_owed, stacks: 2}]
  rules:
    - {move: surcharge, when: self.allies > 0}

bilge_bailer:
  name: Bilge Bailer
  icon: 🪣
  text: He could not pay, and is nearly a tenth of the way through working it off.
  tip: Every third round he washes off whatever your skills left on his friends, and heals them a little.
  follower: true
  alternates: true
  hp: 36
  attack: 8
  defence: 4
  speed: 6
  xp: 61
  gold: 17
  moves:
    bucket: {name: Bucket, kind: attack, effects: [{do: damage, power: 80%}]}
    bail_out:
      name: Bail Out
      text: His friends shed passing ailments, and heal a little.
      kind: support
      weight: 0
      when: self.allies > 0
      cooldown: 2
      uses: 5
      effects: [{do: cleanse, to: other_allies}, {do: heal, to: other_allies, flat: 4}]
  rules:
    - {move: bail_out, when: battle.round >= 2}
