thundering: {name: Thundering, icon: ⛈️, text: "Deals {dealt} more for each of up to {max_stacks} stacks.", max_stacks: 4, worth: 45%, mods: {dealt: 65%}}
in_stride:
  name: In Stride
  icon: 🥾
  text: "Deals {dealt} more for each of up to {max_stacks} stacks. A dropped drum or a Crash ends it."
  max_stacks: 4
  worth: 45%
  mods: {dealt: 32%}
  triggers:
    - {at: drop, effects: &halt [{do: clear, to: self, status: in_stride}]}
    - {at: crash, effects: *halt}
stick_blur:
  name: Blur of Sticks
  icon: 🥢
  text: "Skills deal {skill_damage} more."
  worth: 45%
  mods: {skill_damage: 80%}
keening:
  name: Keening
  icon: 😭
  text: "Strikes every enemy for {power} of an Attack at the start of each round."
  worth: 160%
  triggers:
    - {at: round_start, effects: [{do: strike, to: foes, power: 100%}]}
