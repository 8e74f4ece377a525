thundering: {name: Thundering, icon: ⛈️, text: "Deals {dealt} more for each of up to {max_stacks} stacks.", max_stacks: 4, worth: 45%, mods: {dealt: 25%}}
in_stride:
  name: In Stride
  icon: 🥾
  text: "For each of up to {max_stacks} stacks: deals {dealt} more, and takes {taken} less. A dropped drum or a Crash ends it."
  max_stacks: 4
  worth: 45%
  mods: {dealt: 70%, taken: -12%}
  triggers:
    - {at: drop, effects: &halt [{do: clear, to: self, status: in_stride}]}
    - {at: crash, effects: *halt}
stick_blur:
  name: Blur of Sticks
  icon: 🥢
  text: "For each of up to {max_stacks} stacks: Attacks deal {attack_damage} more, and +{dodge} dodge. Playing a skill ends it."
  max_stacks: 4
  worth: 45%
  mods: {attack_damage: 150%, dodge: 5%}
  triggers:
    - {at: skill, effects: [{do: clear, to: self, status: stick_blur}]}
keening:
  name: Keening
  icon: 😭
  text: "Strikes every enemy for {power} of an Attack at the start of each round."
  worth: 160%
  triggers:
    - {at: round_start, effects: [{do: strike, to: foes, power: 180%}]}
