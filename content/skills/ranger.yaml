power_shot:
  name: Power Shot
  text: "Shoots for {power} of an Attack, which counts {breaking} toward a break. A kill gives {count} MP back."
  brief: a big shot; a kill gives MP back
  owner: ranger
  kind: attack
  school: physical
  cost: 4
  breaking: 200%
  worth: 6%
  effects:
    - {do: strike, power: 380%}
    - {do: mp, count: 2, when: target.hp == 0%}

flame_arrow:
  name: Flame Arrow
  text: "Shoots for {power} of an Attack. Until the end of the next round, the target takes {singed.taken} more."
  brief: the target takes more next round
  owner: ranger
  kind: attack
  school: fire
  cost: 3
  worth: -9%
  effects:
    - {do: strike, power: 210%}
    - {do: status, status: singed, rounds: 2}

tumble:
  name: Tumble
  text: "Your target's move misses you, and you deal {poised.dealt} more in the next round."
  brief: dodge one enemy, then hit harder
  owner: ranger
  kind: defence
  school: physical
  cost: 2
  effects:
    - {do: evade}
    - {do: status, to: self, status: poised, rounds: 2}

field_dressing:
  name: Field Dressing
  text: "Heals whoever needs it most for {power} of their HP, and ends their passing ailments."
  brief: heals and cleanses, once a battle
  owner: ranger
  kind: support
  school: nature
  cost: 2
  uses: 1
  effects:
    - {do: cleanse, to: neediest}
    - {do: heal, power: 20%, of: max_hp}

hunters_mark:
  name: Hunter's Mark
  text: "Shoots for {power} of an Attack. If the target falls within {rounds} rounds, every hero gains {rangers_quarry.count} MP."
  brief: if the target falls soon, all gain MP
  owner: ranger
  kind: support
  school: nature
  cost: 3
  level: 3
  worth: -2%
  effects:
    - {do: status, status: rangers_quarry, rounds: 3}
    - {do: strike, power: 200%}

arrow_rain:
  name: Arrow Rain
  text: "Strikes every enemy for {power} of an Attack, and takes {power2} off their blows of this round."
  brief: hits and hinders every enemy
  owner: ranger
  kind: attack
  school: physical
  cost: 4
  level: 7
  worth: 7%
  effects:
    - {do: strike, to: foes, power: 160%}
    - {do: blunt, to: foes, power: 25%}

pinning_shot:
  name: Pinning Shot
  text: "Shoots for {power} of an Attack, and puts the target's move off for a round."
  brief: puts an enemy's move off
  owner: ranger
  kind: attack
  school: frost
  cost: 3
  level: 10
  realm: 1
  worth: -8%
  effects:
    - {do: strike, power: 70%}
    - {do: status, status: delayed, rounds: 1}

quick_nock:
  name: Quick Nock
  text: "Shoots for {power} of an Attack, and adds {count} more beat to your drum."
  brief: a shot that adds a beat
  owner: ranger
  kind: attack
  school: storm
  cost: 3
  level: 15
  worth: 4%
  effects:
    - {do: strike, power: 220%}
    - {do: beats, count: 1}

heartseeker:
  name: Heartseeker
  text: "Shoots for {power2} of an Attack, and {power} more if the target is under {when} HP."
  brief: finishes a wounded enemy
  owner: ranger
  kind: attack
  school: shadow
  cost: 5
  level: 20
  realm: 2
  worth: 2%
  effects:
    - {do: strike, power: 290%, when: target.hp < 50%}
    - {do: strike, power: 360%}
