shield_slam:
  name: Shield Slam
  text: "The whole shield for {power} of an Attack, at -{hit} to hit. On a dazzled target, {power2} more and armour worth {power3} of your HP, which ends that. Counts {breaking} toward a break."
  owner: warden
  kind: attack
  school: physical
  cost: 4
  hit: -15%
  breaking: 200%
  effects:
    - {do: strike, power: 320%}
    - {do: strike, power: 80%, when: target.dazzled > 0}
    - {do: armour, power: 4%, of: max_hp, when: target.dazzled > 0}
    - {do: clear, status: dazzled}

dawn_strike:
  name: Dawn Strike
  text: "A steady blow of holy light for {power} of an Attack. Dazzles the target for {rounds} rounds, for Shield Slam."
  owner: warden
  kind: attack
  school: holy
  cost: 3
  effects:
    - {do: strike, power: 200%}
    - {do: status, status: dazzled, rounds: 4}

hold_the_line:
  name: Hold the Line
  text: "Taunts for this round, takes {power} off its blows, and gains armour worth {power2} of your HP. Ready again after {cooldown} rounds."
  owner: warden
  kind: defence
  school: physical
  cost: 2
  cooldown: 6
  effects:
    - {do: status, to: self, status: taunting, rounds: 1}
    - {do: guard, power: 70%}
    - {do: armour, power: 4%, of: max_hp}

bind_wounds:
  name: Bind Wounds
  text: "Heals whoever needs it most for {power} of their HP. Works {uses} times a battle."
  owner: warden
  kind: support
  school: holy
  cost: 2
  uses: 2
  effects:
    - {do: heal, power: 20%, of: max_hp}

step_in:
  name: Step In
  text: "Covers the ally most in danger for {rounds} rounds, gains armour worth {power} of your HP, and bashes for {power2} of an Attack. Ready again after {cooldown} rounds."
  owner: warden
  kind: defence
  school: physical
  cost: 3
  level: 3
  cooldown: 3
  effects:
    - {do: status, to: ward, status: covered, rounds: 2}
    - {do: armour, power: 8%, of: max_hp}
    - {do: strike, power: 70%}

denting_blow:
  name: Denting Blow
  text: "Bashes for {power} of an Attack, which counts {breaking} toward a break. For {rounds} rounds the target is dented: it takes {dented.taken} more from everyone, and has -{dented.defence} defence."
  owner: warden
  kind: attack
  school: physical
  cost: 2
  level: 7
  breaking: 400%
  cooldown: 1
  effects:
    - {do: strike, power: 120%}
    - {do: status, status: dented, rounds: 3}

bell_ringer:
  name: Bell Ringer
  text: "Bashes for {power} of an Attack and stuns the target. Ready again after {cooldown} rounds."
  owner: warden
  kind: attack
  school: sound
  cost: 4
  level: 10
  realm: 1
  cooldown: 4
  effects:
    - {do: strike, power: 140%}
    - {do: status, status: stunned, rounds: 1}

bramble_stance:
  name: Bramble Stance
  text: "Takes {power} off this round's blows. For {rounds} rounds you taunt, answer every blow with {bristling.power} of an Attack, and send {bristling.thorns} of it back. Ready again after {cooldown} rounds."
  owner: warden
  kind: defence
  school: nature
  cost: 3
  level: 15
  cooldown: 4
  effects:
    - {do: guard, power: 50%}
    - {do: status, to: self, status: taunting, rounds: 3}
    - {do: status, to: self, status: bristling, rounds: 3}

falling_gate:
  name: Falling Gate
  text: "Bashes for {power} of an Attack, and gives everyone armour worth {power2} of their HP. Ready again after {cooldown} rounds."
  owner: warden
  kind: attack
  school: holy
  cost: 5
  level: 20
  realm: 2
  cooldown: 4
  effects:
    - {do: strike, power: 320%}
    - {do: armour, to: allies, power: 6%, of: max_hp}
