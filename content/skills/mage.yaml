thunderbolt:
  name: Thunderbolt
  text: "Strikes for {power} of an Attack. As the next round ends, lightning deals {power2} of that damage."
  brief: a huge blast that lands a round late
  owner: mage
  kind: attack
  school: storm
  cost: 4
  worth: 9%
  effects:
    - {do: strike, power: 130%}
    - {do: status, status: storm_cloud, power: 230%, of: last_hit, rounds: 2}

ice_lance:
  name: Ice Lance
  text: "Strikes for {power} of an Attack, and puts the target's move off for a round."
  brief: puts an enemy's move off
  owner: mage
  kind: attack
  school: frost
  cost: 3
  worth: -11%
  effects:
    - {do: strike, power: 70%}
    - {do: status, status: delayed, rounds: 1}

rime_veil:
  name: Rime Veil
  text: "Spend the round gathering {count} MP, with {power} off its blows."
  brief: blocks a little, and gathers MP
  owner: mage
  kind: defence
  school: frost
  cost: 1
  worth: -13%
  effects:
    - {do: mp, count: 3}
    - {do: guard, power: 55%}

cauterise:
  name: Cauterise
  text: "Heals whoever needs it most for {power} of their HP, and sets off every enemy's Burn at {power2}."
  brief: heals and sets off Burns, once
  owner: mage
  kind: support
  school: fire
  cost: 2
  uses: 1
  effects:
    - {do: heal, power: 20%, of: max_hp}
    - {do: detonate, to: foes, status: burn, power: 150%}

ignite:
  name: Ignite
  text: "Strikes for {power} of an Attack, and burns for {power2} of that each round, for {rounds} rounds."
  brief: a hot, slow Burn
  owner: mage
  kind: attack
  school: fire
  cost: 3
  level: 3
  worth: 1%
  effects:
    - {do: strike, power: 130%}
    - {do: status, status: burn, power: 55%, of: last_hit, rounds: 3}

storm_chain:
  name: Storm Chain
  text: "Strikes for {power} of an Attack, and every other enemy for {power2}, which takes {power3} off their blows."
  brief: leaps to the others, and jolts them
  owner: mage
  kind: attack
  school: storm
  cost: 4
  level: 7
  worth: 16%
  effects:
    - {do: strike, power: 230%}
    - {do: strike, to: other_foes, power: 80%}
    - {do: blunt, to: other_foes, power: 30%}

flash_freeze:
  name: Flash Freeze
  text: "Strikes for {power} of an Attack, and puts every enemy's move off for a round."
  brief: puts every move off
  owner: mage
  kind: attack
  school: frost
  cost: 4
  level: 10
  realm: 1
  worth: -5%
  effects:
    - {do: strike, power: 50%}
    - {do: status, to: foes, status: delayed, rounds: 1}

shadow_siphon:
  name: Shadow Siphon
  text: "Takes {power} off your target's blows of this round, and you deal {poised.dealt} more in the next."
  brief: drains a blow, to hit harder next
  owner: mage
  kind: defence
  school: shadow
  cost: 1
  level: 15
  worth: -5%
  effects:
    - {do: blunt, power: 100%}
    - {do: status, to: self, status: poised, rounds: 2}

pyre:
  name: Pyre
  text: "Strikes for {power} of an Attack, and sets off the target's Burn at {power2}."
  brief: a big bolt that sets off a Burn
  owner: mage
  kind: attack
  school: fire
  cost: 5
  level: 20
  realm: 2
  worth: 10%
  effects:
    - {do: strike, power: 320%}
    - {do: detonate, status: burn, power: 200%}
