snow_globe:
  name: Snow Globe
  icon: 🔮
  text: "When you break a move, gain {count} MP."
  brief: Breaks give MP
  tags: [boss]
  zones: [lantern_fair]
  weight: 30
  worth: 10%
  triggers:
    - {at: break, effects: [{do: mp, count: 4}]}

sleigh_bells:
  name: Sleigh Bells
  icon: 🔔
  text: "Your Attack adds {count} more beat to your drum."
  brief: Attacks add a beat
  tags: [drum]
  zones: [lantern_fair]
  weight: 30
  worth: 14%
  triggers:
    - {at: attack, effects: [{do: beats, count: 1}]}

hearth_cricket:
  name: Hearth Cricket
  icon: 🦗
  text: "When you Crash, everyone gains {power} of their HP as armour."
  brief: Your Crash armours everyone
  rarity: rare
  tags: [drum, party, sturdy]
  zones: [lantern_fair]
  weight: 30
  worth: 16%
  triggers:
    - {at: crash, effects: [{do: armour, to: allies, power: 10%, of: max_hp}]}
