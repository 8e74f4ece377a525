word:
  language: Deutsch
  rounds.one: 1 Runde
  rounds: "{count} Runden"
button: {attack: Angriff, guard: Deckung, details: Einzelheiten, explore: Erkunden}
enemies.brine_crab: {name: Salzkrabbe, moves.pinch.name: Kneifen}
zones.thornwood.name: Dornenwald
