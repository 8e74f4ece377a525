under_study:
  name: Under Study
  icon: 🔎
  text: Each free Attack makes you more Unreadable. Any skill ends that.
  triggers:
    - {at: attack, effects: [{do: status, to: self, status: unreadable}]}
    - {at: skill, effects: [{do: clear, to: self, status: unreadable}]}
unreadable:
  name: Unreadable
  icon: 🎭
  text: "The free Attack deals {attack_damage} more for each of up to {max_stacks} stacks, until you play a skill."
  max_stacks: 3
  worth: 20%
  mods: {attack_damage: 40%}
tax_rebate:
  name: Tax Rebate
  icon: 🧾
  text: "A Crash deals {crash_damage} more, and then adds {count} beats if your drum has {when} or fewer."
  mods: {crash_damage: 80%}
  triggers:
    # The limit keeps other sources of beats from allowing a Crash in every round.
    - {at: crash, effects: [{do: beats, count: 2, when: self.drum <= 2}]}
accrued_interest: {name: Interest, icon: 🪙, text: "Grows each round, up to {max_stacks}. The Dividend heals more for each stack.", max_stacks: 6}
