taut_skin:
  name: Taut Skin
  text: "+{bonus} damage."
  brief: more damage
  owner: drummer
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 60%}

crescendo:
  name: Crescendo
  text: "+{bonus} damage, and +{per_beat} more for each beat of your drum, up to ten."
  brief: damage grows with your drum
  owner: drummer
  repeatable: true
  tags: [drum, boss, long]
  worth: 13%
  mods: {bonus: 30%, per_beat: 8%}

double_stroke:
  name: Double Stroke
  text: "One more stroke in each Drumbeat. -{penalty} damage."
  brief: an extra stroke, but each is weaker
  owner: drummer
  tags: [single, boss, piece]
  mods: {shots: 1, penalty: 20%}

rolling_sticks:
  name: Rolling Sticks
  text: "{shots} more strokes in each Drumbeat. -{penalty} damage."
  brief: more strokes, but each is weaker
  owner: drummer
  needs: [double_stroke]
  tags: [single, boss, piece, late]
  mods: {shots: 2, penalty: 20%}

ripples:
  name: Ripples
  text: "Each stroke ripples out for {burst} on the target and its neighbours."
  brief: strokes ripple to neighbours
  owner: drummer
  tags: [crowd, dense, piece]
  mods: {burst: 30%}

canyon_echo:
  name: Canyon Echo
  text: "Ripples deal +{burst_bonus}, and each stroke echoes on into another enemy."
  brief: stronger ripples; strokes echo on
  owner: drummer
  needs: [ripples]
  tags: [crowd, dense, late]
  mods: {burst_bonus: 130%, bounces: 1}

grace_notes:
  name: Grace Notes
  text: "+{bonus} damage. Each hit has a {chance} chance to add {count} more beat to your drum."
  brief: more damage; hits may add a beat
  owner: drummer
  tags: [drum, piece, early]
  worth: 18%
  mods: {bonus: 30%}
  triggers:
    - {at: hit, chance: 40%, effects: [{do: beats, count: 1}]}

downbeat:
  name: Downbeat
  text: "Every fifth beat strikes every enemy for {power} of an Attack."
  brief: your drum strikes every enemy
  owner: drummer
  tags: [drum, crowd, piece]
  worth: 20%
  triggers:
    - {at: drum, effects: [{do: strike, to: foes, power: 250%}]}

rousing_chorus:
  name: Rousing Chorus
  text: "Every fifth beat rouses everyone for {rounds} rounds: +{roused.crit} crit chance, and +{roused.per_beat} damage for each beat of their drum, up to ten."
  brief: drum lifts party crits and damage
  owner: drummer
  needs: [grace_notes]
  tags: [drum, party, long]
  worth: 20%
  triggers:
    - {at: drum, effects: [{do: status, to: allies, status: roused, rounds: 4}]}

battle_hymn:
  name: Battle Hymn
  text: "Every fifth beat gives everyone {count} MP and {count2} card, and they deal {empowered.dealt} more for {rounds} rounds."
  brief: drum gives all MP, cards and power
  owner: drummer
  needs: [rousing_chorus, downbeat]
  tags: [drum, party, late]
  worth: 35%
  triggers:
    - at: drum
      effects:
        - {do: mp, to: allies, count: 2}
        - {do: draw, to: allies, count: 1}
        - {do: status, to: allies, status: empowered, rounds: 3}

soothing_rhythm:
  name: Soothing Rhythm
  text: "+{bonus} damage. Every fifth beat heals whoever needs it most for {power} of their HP."
  brief: more damage; your drum heals
  owner: drummer
  tags: [drum, sturdy, party]
  worth: 12%
  mods: {bonus: 20%}
  triggers:
    - {at: drum, effects: [{do: heal, power: 4%, of: max_hp}]}

unbroken_rhythm:
  name: Unbroken Rhythm
  text: "Hurry costs {hurry_cost} MP less. For {rounds} rounds from each fifth beat, nobody's drum can be hushed, or drop for want of a hit."
  brief: cheaper Hurry; steadies all drums
  owner: drummer
  tags: [drum, party, long]
  worth: 15%
  mods: {hurry_cost: -1}
  triggers:
    - {at: drum, effects: [{do: status, to: allies, status: steady, rounds: 3}]}

shattering_note:
  name: Shattering Note
  text: "+{bonus} damage. Deals {dealt} more to chilled enemies, and {dealt2} more to dented ones. Every fifth beat dents your target for {rounds} rounds, so it takes {dented.taken} more."
  brief: more damage; drum dents your target
  owner: drummer
  tags: [single, boss, party]
  worth: 15%
  mods: {bonus: 25%}
  triggers:
    - {at: drum, effects: [{do: status, status: dented, rounds: 3}]}
  boosts:
    - {when: target.chilled > 0, dealt: 15%}
    - {when: target.dented > 0, dealt: 15%}

great_drum:
  name: Great Drum
  text: "A drum as tall as you are: +{attack} attack, and -{speed} speed."
  brief: much more attack, but slower
  owner: drummer
  level: 10
  tags: [single, boss, piece]
  mods: {attack: 90%, speed: -15%}

bronze_shell:
  name: Bronze Shell
  text: "+{attack} attack, and strokes ring on into the enemy behind."
  brief: more attack; strokes pierce
  owner: drummer
  needs: [great_drum]
  tags: [crowd, boss, late]
  mods: {attack: 60%, pierce: 1}

oak_mallets:
  name: Oak Mallets
  text: "+{attack} attack, and +{per_beat} damage for each beat of your drum, up to ten."
  brief: more attack; beats add damage
  owner: drummer
  needs: [great_drum]
  tags: [drum, boss, late]
  worth: 10%
  mods: {attack: 40%, per_beat: 5%}

mountain_voice:
  name: Mountain Voice
  text: "The hills play every stroke back, at the next enemy or a lone one. -{penalty} damage."
  brief: strokes echo, but each is weaker
  owner: drummer
  needs: [bronze_shell, oak_mallets]
  tags: [crowd, single, boss, late]
  mods: {projectiles: 1, penalty: 20%}
