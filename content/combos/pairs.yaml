# One for each pair of classes. A hero's half is the lesser of its first two strikes, or its skill of level 7.
# Effects happen once for each of the two heroes.

crossfire:
  name: Crossfire
  icon: 🏹
  text: "Each Ranger shoots again for {power} of an Attack, through defence."
  first: &ranger [flame_arrow, arrow_rain]
  second: *ranger
  effects:
    - {do: strike, power: 115%, ignore_defence: 100%}

hammer_and_nail:
  name: Hammer and Nail
  icon: 🔩
  text: "Each strikes again for {power} of an Attack, and the enemy is dented for {rounds} rounds."
  first: *ranger
  second: &warden [dawn_strike, denting_blow]
  effects:
    - {do: strike, power: 100%}
    - {do: status, status: dented, rounds: 3}

steam_burst:
  name: Steam Burst
  icon: ♨️
  text: "Each strikes the enemy again for {power} of an Attack, and scalds every other for {power2}."
  first: *ranger
  second: &mage [ice_lance, storm_chain]
  effects:
    - {do: strike, power: 100%}
    - {do: strike, to: other_foes, power: 45%}

whistling_shot:
  name: Whistling Shot
  icon: 🎵
  text: "Each strikes again for {power} of an Attack, and adds {count} beat."
  first: *ranger
  second: &drummer [storm_roll, war_chant]
  effects:
    - {do: strike, power: 100%}
    - {do: beats, count: 1}

shield_wall:
  name: Shield Wall
  icon: 🧱
  text: "Each Warden bashes again for {power} of an Attack, and gives everyone armour worth {power2} of their HP."
  first: *warden
  second: *warden
  effects:
    - {do: strike, power: 80%}
    - {do: armour, to: allies, power: 2%, of: max_hp}

shatterfrost:
  name: Shatterfrost
  icon: 💎
  text: "The enemy loses all its armour, and each strikes again for {power} of an Attack."
  first: *warden
  second: *mage
  effects:
    - {do: shatter}
    - {do: strike, power: 120%}

great_gong:
  name: Great Gong
  icon: 🔔
  text: "Each strikes again for {power} of an Attack, and the enemy is weakened for {rounds} rounds."
  first: *warden
  second: *drummer
  effects:
    - {do: strike, power: 90%}
    - {do: status, status: weakened, rounds: 2}

whiteout:
  name: Whiteout
  icon: 🌨️
  text: "Each Mage strikes again for {power} of an Attack, and chills every enemy for {rounds} rounds."
  first: *mage
  second: *mage
  effects:
    - {do: strike, power: 100%}
    - {do: status, to: foes, status: chilled, rounds: 3}

thunder_snow:
  name: Thundersnow
  icon: 🌩️
  text: "Each strikes again for {power} of an Attack, and gains {count} MP."
  first: *mage
  second: *drummer
  effects:
    - {do: strike, power: 90%}
    - {do: mp, count: 1}

call_and_answer:
  name: Call and Answer
  icon: 🪘
  text: "Each Drummer strikes again for {power} of an Attack, and heals whoever needs it most for {power2} of their HP."
  first: *drummer
  second: *drummer
  effects:
    - {do: strike, power: 85%}
    - {do: heal, power: 4%, of: max_hp}
