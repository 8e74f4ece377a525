salt_lamp:
  name: Salt Lamp
  icon: 🧂
  text: "Each Crash gives {count} MP."
  rarity: rare
  triggers: [{at: crash, effects: [{do: mp, count: 2}]}]
