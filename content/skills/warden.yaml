shield_slam:
  name: Shield Slam
  text: "Slams for {power} of an Attack. If you have armour, you spend it all for {power2} more."
  brief: a slam that spends your armour
  owner: warden
  kind: attack
  school: physical
  cost: 4
  worth: 8%
  effects:
    - {do: strike, power: 310%}
    - {do: strike, power: 260%, when: self.armour > 0}
    - {do: shatter, to: self}

dawn_strike:
  name: Dawn Strike
  text: "A parry: strikes for {power} of an Attack, and takes {power2} off the target's blows of this round."
  brief: strikes, and parries one enemy
  owner: warden
  kind: attack
  school: holy
  cost: 3
  worth: -6%
  effects:
    - {do: strike, power: 130%}
    - {do: blunt, power: 80%}

hold_the_line:
  name: Hold the Line
  text: "Gain armour worth {power} of your HP, which lasts until it is spent, and draw this round's blows."
  brief: lasting armour; draws the blows
  owner: warden
  kind: defence
  school: physical
  cost: 3
  worth: -1%
  effects:
    - {do: armour, power: 15%, of: max_hp}
    - {do: status, to: self, status: taunting, rounds: 1}

bind_wounds:
  name: Bind Wounds
  text: "Heals whoever needs it most for {power2} of their HP, and gives them {power} as armour."
  brief: heals and armours, once a battle
  owner: warden
  kind: support
  school: holy
  cost: 2
  uses: 1
  effects:
    - {do: armour, to: neediest, power: 6%, of: max_hp}
    - {do: heal, power: 18%, of: max_hp}

step_in:
  name: Step In
  text: "Covers the ally most in danger, takes {power} off this round's blows, and bashes for {power2} of an Attack."
  brief: covers an ally, blocks and bashes
  owner: warden
  kind: defence
  school: physical
  cost: 2
  level: 3
  effects:
    - {do: status, to: ward, status: covered, rounds: 1}
    - {do: guard, power: 55%}
    - {do: strike, power: 50%}

denting_blow:
  name: Denting Blow
  text: "Bashes for {power} of an Attack, which counts {breaking} toward a break. For {rounds} rounds the target takes {dented.taken} more."
  brief: breaks moves, and dents
  owner: warden
  kind: attack
  school: physical
  cost: 3
  level: 7
  breaking: 300%
  worth: 5%
  effects:
    - {do: strike, power: 200%}
    - {do: status, status: dented, rounds: 3}

bell_ringer:
  name: Bell Ringer
  text: "Bashes for {power} of an Attack, and the target loses its move."
  brief: stuns an enemy
  owner: warden
  kind: attack
  school: sound
  cost: 4
  level: 10
  realm: 1
  worth: -10%
  effects:
    - {do: strike, power: 70%}
    - {do: status, status: stunned, rounds: 1}

bramble_stance:
  name: Bramble Stance
  text: "Takes {power} off this round's blows. For {rounds} rounds you draw every blow, and answer each with {bristling.power} of an Attack."
  brief: draws blows, and answers each
  owner: warden
  kind: defence
  school: nature
  cost: 2
  level: 15
  worth: -10%
  effects:
    - {do: guard, power: 60%}
    - {do: status, to: self, status: taunting, rounds: 2}
    - {do: status, to: self, status: bristling, rounds: 2}

falling_gate:
  name: Falling Gate
  text: "Bashes for {power} of an Attack, and gives everyone armour worth {power2} of their HP."
  brief: a big bash that armours everyone
  owner: warden
  kind: attack
  school: holy
  cost: 5
  level: 20
  realm: 2
  worth: 7%
  effects:
    - {do: strike, power: 290%}
    - {do: armour, to: allies, power: 6%, of: max_hp}
