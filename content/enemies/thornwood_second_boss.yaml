hornet_dowager:
  name: Hornet Dowager
  icon: 🐝
  text: She has four thousand daughters, and not one has left home.
  tip: Draft upgrades that hit crowds, and keep your drum on her while they thin her hornets. Break the Royal Jelly, and Guard the Swarm Dive.
  type: swarm
  rank: boss
  hp: 250
  attack: 10
  defence: 4
  speed: 10
  xp: 270
  gold: 110
  drop: 100%
  drops: {thornwood_weapon: 3, thornwood_charm: 3, thornwood_armour: 2, bent_coin: 2}
  moves:
    hatpin: {name: Hatpin, kind: attack, effects: [{do: damage, power: 80%}]}
    call_the_brood:
      name: Call the Brood
      text: "Calls {count} hornets."
      kind: attack
      weight: 0
      when: self.allies < 2
      cooldown: 3
      uses: 5
      effects: [{do: damage, power: 30%}, {do: summon, enemy: hornet_daughter, count: 2}]
    rising_hum: {name: Rising Hum, text: The Swarm Dive follows. Thin out her followers now., kind: support, weight: 0, then: swarm_dive}
    swarm_dive:
      name: Swarm Dive
      text: "Hits for {power} of her attack, and {power2} more for each follower that stands when it is announced."
      kind: attack
      weight: 0
      effects: [{do: damage, to: foes, power: 140%}, {do: damage, to: foes, power: 60%, per: self.allies}]
    royal_jelly:
      name: Royal Jelly
      text: "She heals {power} of her HP for each follower, and her whole side is Empowered for good."
      kind: support
      weight: 0
      warn: 2
      cooldown: 5
      uses: 4
      breaks: {damage: 27%}
      effects: [{do: heal, to: self, power: 3%, of: own_max_hp, per: self.allies}, {do: status, to: allies, status: empowered}]
    venom_mist:
      name: Venom Mist
      text: "Poisons everyone for {rounds} rounds."
      kind: attack
      weight: 0
      effects: [{do: damage, to: foes, power: 30%}, {do: status, to: foes, status: poison, flat: 1, rounds: 3}]
    alarm_scent:
      name: Alarm Scent
      text: Marks a hero as Hunted. A taunt or a cover moves the mark.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: threat
      effects: [{do: damage, power: 60%}, {do: status, status: hunted, rounds: 3}]
  script:
    - {move: royal_jelly, when: battle.round >= 5}
    - {move: call_the_brood}
    - {move: alarm_scent, when: battle.round >= 2}
  cycle: [hatpin, hatpin, rising_hum, hatpin]
  phases:
    - name: The Larder Opens
      text: She sprays Poison, and brings out a honeycomb if there is room. Smash it and everyone heals.
      below: 65%
      cycle: [venom_mist, hatpin, rising_hum, hatpin]
      effects: [{do: summon, enemy: walking_honeycomb}]
    - name: The Last Swarm
      text: Hornets fill the row, and she dives more often. Each one that falls makes her take more damage.
      below: 30%
      cycle: [hatpin, rising_hum, venom_mist]
      effects: [{do: summon, enemy: hornet_daughter, count: 3}]

hornet_daughter:
  name: Hornet Daughter
  icon: 🪰
  text: She takes after her mother, mostly at the back.
  tip: Her sisters join in her Mob. When she falls, the rest panic and take more damage for a while.
  type: swarm
  follower: true
  alternates: true
  hp: 14
  attack: 5
  defence: 2
  speed: 15
  xp: 8
  gold: 3
  moves:
    sting: {name: Sting, kind: attack, effects: [{do: damage, power: 100%}]}
    mob: {name: Mob, text: Each other hornet adds a blow., kind: attack, effects: [{do: damage, power: 80%}, {do: echo, power: 60%}]}
  cycle: [mob, sting]
  triggers:
    - {name: Dying Shriek, at: death, effects: [{do: status, to: other_allies, status: swarm_panic, rounds: 3}]}

walking_honeycomb:
  name: Walking Honeycomb
  icon: 🍯
  text: Stolen from the bees, along with the bees who carry it.
  tip: Its wax gives the whole swarm armour. Smash it and every hero heals, so it is worth most when you are hurt.
  type: defensive
  follower: true
  alternates: true
  hp: 34
  attack: 6
  defence: 3
  speed: 4
  dodge: 0
  xp: 8
  gold: 6
  moves:
    sticky_drip:
      name: Sticky Drip
      text: "You are Slowed for {rounds} rounds."
      kind: attack
      effects: [{do: damage, power: 80%}, {do: status, status: slowed, rounds: 2}]
    wax_over:
      name: Wax Over
      text: Gives its friends armour.
      kind: defence
      weight: 0
      when: self.allies > 0
      cooldown: 2
      effects: [{do: armour, to: other_allies, flat: 4}]
  rules:
    - {move: wax_over, when: battle.round >= 2}
  triggers:
    - {name: Spilt Honey, at: death, effects: [{do: heal, to: foes, power: 10%, of: max_hp}]}
