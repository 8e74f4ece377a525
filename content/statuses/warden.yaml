grudging:
  name: Grudging
  icon: 😠
  text: "The next Attack deals {attack_damage} more for each of up to {max_stacks} stacks."
  max_stacks: 3
  worth: 20%
  mods: {attack_damage: 50%}
  triggers:
    - {at: attack, effects: [{do: clear, to: self, status: grudging}]}
coiled: {name: Coiled, icon: 🌀, text: "Deals {dealt} more.", worth: 90%, mods: {dealt: 45%}}
anvil_set:
  name: Set Like an Anvil
  icon: ⚒️
  text: "Starts the round with a Guard that takes {power} off its blows."
  worth: 60%
  triggers:
    - {at: round_start, effects: [{do: guard, power: 45%}]}
