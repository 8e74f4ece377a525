thunderbolt:
  name: Thunderbolt
  text: "Lightning for {power} of an Attack, at -{hit} to hit. It arcs to every chilled enemy for {power2} more. Counts {breaking} toward a break."
  owner: mage
  kind: attack
  school: storm
  cost: 4
  hit: -15%
  breaking: 200%
  effects:
    - {do: strike, power: 320%}
    - {do: strike, to: foes, power: 90%, when: target.chilled > 0}

ice_lance:
  name: Ice Lance
  text: "A steady spear of frost for {power} of an Attack. Chills the target for {rounds} rounds: it slows, takes {chilled.taken} more from everyone, and draws Thunderbolt."
  owner: mage
  kind: attack
  school: frost
  cost: 3
  effects:
    - {do: strike, power: 200%}
    - {do: status, status: chilled, rounds: 4}

rime_veil:
  name: Rime Veil
  text: "Takes {power} off this round's blows, chills every enemy for {rounds} rounds, and draws {count} card. Ready again after {cooldown} rounds."
  owner: mage
  kind: defence
  school: frost
  cost: 2
  cooldown: 6
  effects:
    - {do: guard, power: 80%}
    - {do: status, to: foes, status: chilled, rounds: 3}
    - {do: draw, count: 1}

cauterise:
  name: Cauterise
  text: "Heals whoever needs it most for {power} of their HP, and ends their bleeding. Works {uses} times a battle."
  owner: mage
  kind: support
  school: fire
  cost: 2
  uses: 2
  effects:
    # First, since the heal may change who needs it most.
    - {do: clear, to: neediest, status: bleed}
    - {do: heal, power: 22%, of: max_hp}

ignite:
  name: Ignite
  text: "Strikes for {power} of an Attack, and burns for {power2} of the damage each round, for {rounds} rounds. A hotter Burn keeps its heat. Ready again after {cooldown} rounds."
  owner: mage
  kind: attack
  school: fire
  cost: 2
  level: 3
  cooldown: 3
  effects:
    - {do: strike, power: 100%}
    - {do: status, status: burn, power: 45%, of: last_hit, rounds: 3}

storm_chain:
  name: Storm Chain
  text: "Strikes for {power} of an Attack, then leaps to every other enemy for {power2}."
  owner: mage
  kind: attack
  school: storm
  cost: 4
  level: 7
  effects:
    - {do: strike, power: 200%}
    - {do: strike, to: other_foes, power: 120%}

flash_freeze:
  name: Flash Freeze
  text: "Strikes for {power} of an Attack, freezes the target, and chills it {stacks} times for {rounds2} rounds. Ready again after {cooldown} rounds."
  owner: mage
  kind: attack
  school: frost
  cost: 4
  level: 10
  realm: 1
  cooldown: 4
  effects:
    - {do: strike, power: 100%}
    - {do: status, status: frozen, rounds: 1}
    - {do: status, status: chilled, stacks: 2, rounds: 3}

shadow_siphon:
  name: Shadow Siphon
  text: "Takes {power} off this round's blows, gains {count} MP, and draws {count2} card. Ready again after {cooldown} rounds."
  owner: mage
  kind: defence
  school: shadow
  cost: 1
  level: 15
  cooldown: 3
  effects:
    - {do: guard, power: 60%}
    - {do: mp, count: 4}
    - {do: draw, count: 1}

pyre:
  name: Pyre
  text: "Strikes for {power} of an Attack, and sets off what is left of the target's Burn for {power2} of its damage. Ready again after {cooldown} rounds."
  owner: mage
  kind: attack
  school: fire
  cost: 5
  level: 20
  realm: 2
  cooldown: 3
  effects:
    - {do: strike, power: 300%}
    - {do: detonate, status: burn, power: 200%}
