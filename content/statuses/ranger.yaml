bow_rhythm:
  name: Bow Rhythm
  icon: 🎻
  text: "Deals +{dealt} for each of up to {max_stacks} stacks, until a Crash or a dropped drum."
  max_stacks: 6
  worth: 25%
  mods: {dealt: 50%}
  triggers:
    - {at: drop, effects: &lost [{do: clear, to: self, status: bow_rhythm}]}
    - {at: crash, effects: *lost}

taking_aim:
  name: Taking Aim
  icon: 🔭
  text: "The drum is steady. The next hit has +{hit} to hit and deals +{dealt}, which ends this."
  grants: steady_drum
  worth: 60%
  mods: {hit: 15%, dealt: 180%}
  triggers:
    - {at: hit, effects: [{do: clear, to: self, status: taking_aim}]}

lying_in_wait:
  name: Lying in Wait
  icon: ⏳
  text: "The next skill deals +{skill_damage} for each of up to {max_stacks} stacks, and spends them all."
  max_stacks: 5
  worth: 40%
  mods: {skill_damage: 90%}
  triggers:
    - {at: skill, effects: [{do: clear, to: self, status: lying_in_wait}]}

wary_prey:
  name: Wary
  icon: 👀
  text: "Takes less, not more, from a Ranger who has From the Flank."

rangers_quarry:
  name: Quarry
  icon: 🦌
  text: "A Ranger who has Open Season shoots it at the end of each round."
  harmful: true
  worth: 100%
