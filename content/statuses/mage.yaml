peat_smoulder:
  name: Smouldering
  icon: 🟤
  text: "Loses HP at the end of each round, on top of any Burn."
  harmful: true
  ticks: damage

stolen_charge:
  name: Stolen Charge
  icon: 🔋
  text: "Deals +{dealt}."
  worth: 120%
  mods: {dealt: 65%}

tempest_static:
  name: Static
  icon: 🌩️
  text: "Skills deal +{skill_damage} for each of up to {max_stacks} stacks, until a round without a skill."
  max_stacks: 4
  worth: 40%
  mods: {skill_damage: 30%}

blood_up: {name: Blood Up, icon: 💓, text: "Deals {dealt} more.", worth: 100%, mods: {dealt: 35%}}

phoenix_fire: {name: Phoenix Fire, icon: 🦅, text: "Takes no damage.", grants: invulnerable}
