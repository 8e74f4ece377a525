power_shot:
  name: Power Shot
  text: "A full draw for {power} of an Attack, at -{hit} to hit, and {power2} more on a singed target, which ends that. Counts {breaking} toward a break."
  owner: ranger
  kind: attack
  school: physical
  cost: 4
  hit: -15%
  breaking: 200%
  effects:
    - {do: strike, power: 320%}
    - {do: strike, power: 140%, when: target.singed > 0}
    - {do: clear, status: singed}

flame_arrow:
  name: Flame Arrow
  text: "A steady shot of fire for {power} of an Attack. Singes the target for {rounds} rounds, for Power Shot."
  owner: ranger
  kind: attack
  school: fire
  cost: 3
  effects:
    - {do: strike, power: 200%}
    - {do: status, status: singed, rounds: 4}

tumble:
  name: Tumble
  text: "Roll clear: takes {power} off this round's blows, and draws {count} cards."
  owner: ranger
  kind: defence
  school: physical
  cost: 2
  cooldown: 6
  effects:
    - {do: guard, power: 80%}
    - {do: draw, count: 2}

field_dressing:
  name: Field Dressing
  text: "Heals whoever needs it most for {power} of their HP. Works {uses} times a battle."
  owner: ranger
  kind: support
  school: nature
  cost: 2
  uses: 2
  effects:
    - {do: heal, power: 22%, of: max_hp}

hunters_mark:
  name: Hunter's Mark
  text: "Shoots for {power} of an Attack. The target takes {marked.taken} more from everyone for {rounds} rounds."
  owner: ranger
  kind: support
  school: nature
  cost: 2
  level: 3
  effects:
    - {do: strike, power: 100%}
    - {do: status, status: marked, rounds: 4}

arrow_rain:
  name: Arrow Rain
  text: "Strikes every enemy for {power} of an Attack."
  owner: ranger
  kind: attack
  school: physical
  cost: 4
  level: 7
  effects:
    - {do: strike, to: foes, power: 150%}

pinning_shot:
  name: Pinning Shot
  text: "Shoots for {power} of an Attack and stuns the target. Ready again after {cooldown} rounds."
  owner: ranger
  kind: attack
  school: frost
  cost: 4
  level: 10
  realm: 1
  cooldown: 4
  effects:
    - {do: strike, power: 120%}
    - {do: status, status: stunned, rounds: 1}

quick_nock:
  name: Quick Nock
  text: "A snap shot for {power} of an Attack that adds {count} more beat to the drum."
  owner: ranger
  kind: attack
  school: storm
  cost: 2
  level: 15
  effects:
    - {do: strike, power: 130%}
    - {do: beats, count: 1}

heartseeker:
  name: Heartseeker
  text: "Shoots through defence for {power} of an Attack, and for {power2} more if the target is under {when} HP."
  owner: ranger
  kind: attack
  school: shadow
  cost: 5
  level: 20
  realm: 2
  cooldown: 3
  effects:
    - {do: strike, power: 280%, ignore_defence: 100%}
    - {do: strike, power: 160%, ignore_defence: 100%, when: target.hp < 35%}
