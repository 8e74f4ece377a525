swarm_panic: {name: Swarm Panic, icon: 😱, text: "Takes {taken} more damage for each of up to {max_stacks} stacks.", harmful: true, max_stacks: 3, mods: {taken: 20%}}
shell_crack: {name: Shell Crack, icon: 🧩, text: "Takes {taken} more damage for each of up to {max_stacks} stacks, until a mason fills them.", max_stacks: 3, mods: {taken: 25%}}
working_passage:
  name: Working Passage
  icon: 🚣
  text: "Your free Attack deals {attack_damage} more, but each skill adds a stack of Fare Owed."
  mods: {attack_damage: 50%}
  triggers:
    - {at: skill, effects: [{do: status, to: self, status: fare_owed}]}
fare_owed:
  name: Fare Owed
  icon: 🎫
  text: "For each of up to {max_stacks} stacks, your skills deal {skill_damage} less and Fares, Please hits you harder."
  harmful: true
  max_stacks: 4
  worth: 20%
  mods: {skill_damage: -15%}
