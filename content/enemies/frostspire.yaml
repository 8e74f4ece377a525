cave_guardian:
  name: Cave Guardian
  icon: 🗿
  text: Carved to guard a door. The door has long since worn away.
  tip: It is faster than it looks, and its stone turns most blows. Guard the Cave-In, and let the drum do the rest.
  rank: elite
  hp: 880
  attack: 76
  defence: 52
  speed: 22
  crit: 12%
  xp: 180
  gold: 220
  drop: 15%
  drops: {rimeguard_armour: 3, rimeguard_gloves: 3}
  moves:
    stone_fist: {name: Stone Fist, kind: attack, weight: 12, sets_up: cave_in, effects: [{do: damage, power: 90%}]}
    cave_in: {name: Cave-In, kind: attack, warn: 2, cooldown: 4, effects: [{do: damage, to: foes, power: 260%}]}
    petrify: {name: Turn to Stone, kind: defence, cooldown: 3, effects: [{do: guard, power: 60%}]}

ember_wisp:
  name: Ember Wisp
  icon: 🕯️
  text: The Witch's one candle. It hates the cold as much as you do.
  tip: Its Burn is small, but the Witch answers any Burn with Frost Shock. Snuff it first.
  hp: 18
  attack: 2
  defence: 2
  speed: 16
  xp: 30
  gold: 30
  drop: 20%
  drops: {golden_tonic: 1}
  moves:
    kindle:
      name: Kindle
      kind: attack
      cooldown: 2
      effects: [{do: damage, power: 100%}, {do: status, status: burn, flat: 1, rounds: 2}]
    flicker: {name: Flicker, kind: attack, weight: 4, effects: [{do: damage, power: 100%}]}

frost_witch:
  name: Frost Witch
  icon: 🧙‍♀️
  text: She asked for one quiet winter, four hundred years ago.
  tip: Count her Frost, and Guard the Blizzard. She takes half from a school used twice running, so alternate.
  type: strategic
  rank: boss
  hp: 150
  attack: 8
  defence: 5
  speed: 13
  xp: 410
  gold: 410
  drop: 100%
  drops: {rimeguard_weapon: 3, rimeguard_charm: 3, rimeguard_helm: 2}
  mods: {adapts: 50%}
  moves:
    blizzard:
      name: Blizzard
      kind: attack
      weight: 0
      effects:
        - {do: damage, to: foes, flat: 18}
        - {do: status, to: foes, status: frozen, rounds: 1}
        - {do: clear, to: self, status: frost}
    frost_shock:
      name: Frost Shock
      text: Puts out a Burn, violently.
      kind: attack
      weight: 0
      effects:
        - {do: damage, to: foes, flat: 12, when: target.burn > 0}
        - {do: clear, to: foes, status: burn}
    ice_wall: {name: Ice Wall, kind: defence, weight: 0, cooldown: 3, effects: [{do: armour, flat: 20}]}
    gather_cold: {name: Gather the Cold, text: She waits. The Blizzard is next., kind: support, weight: 0}
    ice_spike: {name: Ice Spike, kind: attack, effects: [{do: damage, power: 100%}, {do: status, status: slowed, rounds: 2}]}
  script:
    - {move: blizzard, when: self.frost >= 5}
  rules:
    - {move: frost_shock, when: any_foe.burn > 0}
    - {move: ice_wall, when: battle.threat > 15}
    - {move: gather_cold, when: self.frost == 4}
    - {move: ice_spike}
  triggers:
    - {at: round_start, effects: [{do: status, to: self, status: frost}]}
