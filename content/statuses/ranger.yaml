bow_rhythm:
  name: Bow Rhythm
  icon: 🎻
  text: "Deals +{dealt} for each of up to {max_stacks} stacks, until a Crash or a dropped drum."
  max_stacks: 6
  worth: 25%
  mods: {dealt: 55%}
  triggers:
    - {at: drop, effects: &lost [{do: clear, to: self, status: bow_rhythm}]}
    - {at: crash, effects: *lost}

taking_aim:
  name: Taking Aim
  icon: 🔭
  text: "The next hit deals {dealt} more."
  worth: 60%
  mods: {dealt: 75%}
  triggers:
    - {at: hit, effects: [{do: clear, to: self, status: taking_aim}]}

lying_in_wait:
  name: Lying in Wait
  icon: ⏳
  text: "The next skill deals +{skill_damage} for each of up to {max_stacks} stacks, and spends them all."
  max_stacks: 5
  worth: 40%
  mods: {skill_damage: 70%}
  triggers:
    - {at: skill, effects: [{do: clear, to: self, status: lying_in_wait}]}

wary_prey: {name: Wary, icon: 👀, text: "A Ranger who has From the Flank gains nothing against it.", harmful: true}

rangers_quarry:
  name: Quarry
  icon: 🦌
  text: "When it falls, every hero gains {count} MP."
  harmful: true
  worth: 15%
  triggers:
    - {at: death, effects: [{do: mp, to: foes, count: 4}]}
