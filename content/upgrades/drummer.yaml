taut_skin:
  name: Taut Skin
  text: "+{bonus} damage."
  brief: more damage
  owner: drummer
  rarity: common
  repeatable: true
  tags: [single, boss, early]
  mods: {bonus: 100%}

crescendo:
  name: Crescendo
  text: "+{bonus} damage, and +{per_beat} more for each beat of your drum, up to ten."
  brief: damage grows with your drum
  owner: drummer
  rarity: common
  build: long_march
  repeatable: true
  tags: [drum, boss, long]
  worth: 20%
  mods: {bonus: 30%, per_beat: 8%}

double_stroke:
  name: Double Stroke
  text: "One more stroke in each Drumbeat. -{penalty} damage."
  brief: an extra stroke, but each is weaker
  owner: drummer
  rarity: rare
  build: patter
  tags: [single, boss, piece]
  mods: {shots: 1, penalty: 20%}

rolling_sticks:
  name: Rolling Sticks
  text: "{shots} more strokes in each Drumbeat. -{penalty} damage."
  brief: more strokes, but each is weaker
  owner: drummer
  rarity: rare
  build: patter
  needs: [double_stroke]
  tags: [single, boss, piece, late]
  mods: {shots: 2, penalty: 20%}

ripples:
  name: Ripples
  text: "Each stroke ripples out for {burst} on the target and its neighbours."
  brief: strokes ripple to neighbours
  owner: drummer
  rarity: common
  tags: [crowd, dense, piece]
  mods: {burst: 30%}

canyon_echo:
  name: Canyon Echo
  text: "Ripples deal +{burst_bonus}, and each stroke echoes on into another enemy."
  brief: stronger ripples; strokes echo on
  owner: drummer
  rarity: common
  needs: [ripples]
  tags: [crowd, dense, late]
  mods: {burst_bonus: 130%, bounces: 1}

grace_notes:
  name: Grace Notes
  text: "+{bonus} damage. Each hit has a {chance} chance to add {count} more beat to your drum."
  brief: more damage; hits may add a beat
  owner: drummer
  rarity: common
  build: thunderhead
  tags: [drum, piece, early]
  worth: 19%
  mods: {bonus: 30%}
  triggers:
    - {at: hit, chance: 40%, effects: [{do: beats, count: 1}]}

downbeat:
  name: Downbeat
  text: "Every fifth beat strikes every enemy for {power} of an Attack."
  brief: your drum strikes every enemy
  owner: drummer
  rarity: common
  build: thunderhead
  tags: [drum, crowd, piece]
  worth: 31%
  triggers:
    - {at: drum, effects: [{do: strike, to: foes, power: 420%}]}

rousing_chorus:
  name: Rousing Chorus
  text: "Every fifth beat rouses everyone for {rounds} rounds: +{roused.crit} crit chance, and +{roused.per_beat} damage for each beat of their drum, up to ten."
  brief: drum lifts party crits and damage
  owner: drummer
  rarity: common
  build: long_march
  needs: [grace_notes]
  tags: [drum, party, long]
  worth: 32%
  triggers:
    - {at: drum, effects: [{do: status, to: allies, status: roused, rounds: 4}]}

battle_hymn:
  name: Battle Hymn
  text: "Every fifth beat gives everyone {count} MP and {count2} card, and they deal {empowered.dealt} more for {rounds} rounds."
  brief: drum gives all MP, cards and power
  owner: drummer
  rarity: legendary
  build: dirge
  needs: [rousing_chorus, downbeat]
  tags: [drum, party, late]
  worth: 20%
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
  rarity: common
  build: dirge
  tags: [drum, sturdy, party]
  worth: 23%
  mods: {bonus: 20%}
  triggers:
    - {at: drum, effects: [{do: heal, power: 10%, of: max_hp}]}

unbroken_rhythm:
  name: Unbroken Rhythm
  text: "+{per_beat} damage for each beat, and Hurry costs {hurry_cost} MP less. For {rounds} rounds from each fifth beat, nobody's drum can be hushed, or drop for want of a hit."
  brief: cheaper Hurry; steadies all drums
  owner: drummer
  rarity: common
  build: long_march
  tags: [drum, party, long]
  worth: 27%
  mods: {hurry_cost: -2, per_beat: 9%}
  triggers:
    - {at: drum, effects: [{do: status, to: allies, status: steady, rounds: 3}]}

shattering_note:
  name: Shattering Note
  text: "+{bonus} damage. Deals {dealt} more to chilled enemies, and {dealt2} more to dented ones. Every fifth beat dents your target for {rounds} rounds, so it takes {dented.taken} more."
  brief: more damage; drum dents your target
  owner: drummer
  rarity: common
  build: thunderhead
  tags: [single, boss, party]
  mods: {bonus: 75%}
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
  rarity: rare
  level: 10
  tags: [single, boss, piece]
  worth: -4%
  mods: {attack: 90%, speed: -15%}

bronze_shell:
  name: Bronze Shell
  text: "+{attack} attack, and strokes ring on into the enemy behind."
  brief: more attack; strokes pierce
  owner: drummer
  rarity: rare
  needs: [great_drum]
  tags: [crowd, boss, late]
  worth: 6%
  mods: {attack: 60%, pierce: 1}

oak_mallets:
  name: Oak Mallets
  text: "+{attack} attack, and +{per_beat} damage for each beat of your drum, up to ten."
  brief: more attack; beats add damage
  owner: drummer
  rarity: rare
  build: long_march
  needs: [great_drum]
  tags: [drum, boss, late]
  worth: 23%
  mods: {attack: 40%, per_beat: 5%}

mountain_voice:
  name: Mountain Voice
  text: "The hills play every stroke back, at the next enemy or a lone one. -{penalty} damage."
  brief: strokes echo, but each is weaker
  owner: drummer
  rarity: legendary
  needs: [bronze_shell, oak_mallets]
  tags: [crowd, single, boss, late]
  mods: {projectiles: 1, penalty: 20%}

bouncing_sticks:
  name: Bouncing Sticks
  text: "Your Crash deals {crash_damage} more. If it leaves you under {when} beats, you gain {count}."
  brief: bigger Crash; the drum restarts fast
  owner: drummer
  rarity: common
  build: thunderhead
  tags: [drum, single, piece]
  worth: 19%
  mods: {crash_damage: 90%}
  triggers:
    # The condition keeps one Anthem from paying for the next.
    - {at: crash, when: self.drum < 2, effects: [{do: beats, count: 3}]}

showstopper:
  name: Showstopper
  text: "Your damage counts {breaking} more toward a break. Breaking adds {count} beats, heals everyone {power}, and all deal {empowered.dealt} more for {rounds} rounds."
  brief: easier breaks heal and empower all
  owner: drummer
  rarity: rare
  build: thunderhead
  useless_in: [duel]
  tags: [boss, drum, party]
  worth: 71%
  mods: {breaking: 100%}
  triggers:
    - at: break
      effects:
        - {do: beats, count: 4}
        - {do: heal, to: allies, power: 12%, of: max_hp}
        - {do: status, to: allies, status: empowered, rounds: 4}

storm_in_the_drum:
  name: Storm in the Drum
  text: "Each Crash strikes every enemy for {power} of an Attack, and you deal {thundering.dealt} more for the battle, up to {thundering.max_stacks} times. Start with {count} more beats."
  brief: each Crash hits all and builds power
  owner: drummer
  rarity: legendary
  build: thunderhead
  tags: [drum, crowd, boss, late]
  worth: 38%
  triggers:
    - {at: crash, effects: [{do: strike, to: foes, power: 300%}, {do: status, to: self, status: thundering}]}
    - {at: battle_start, effects: [{do: beats, count: 2}]}

overwound_cords:
  name: Overwound Cords
  text: "You deal {dealt} more. When your drum drops or you Crash, you lose {power} of your HP, if you have over {when}."
  brief: more damage; a drop or Crash hurts
  owner: drummer
  rarity: common
  build: long_march
  tags: [drum, single, boss]
  worth: -19%
  mods: {dealt: 85%}
  triggers:
    - {at: drop, when: &spare self.hp > 15%, effects: &snap [{do: recoil, power: 6%, of: max_hp}]}
    - {at: crash, when: *spare, effects: *snap}

tapping_foot:
  name: Tapping Foot
  text: "A miss adds {count} beat, and choosing Guard adds {count2}, so the drum holds. From {when} beats, you deal {dealt} more."
  brief: Guard and misses add beats
  owner: drummer
  rarity: common
  build: long_march
  tags: [drum, long, piece]
  worth: 44%
  triggers:
    - {at: miss, effects: [{do: beats, count: 1}]}
    - {at: guard, effects: [{do: beats, count: 2}]}
  boosts:
    - {when: self.drum >= 6, dealt: 50%}

thousand_miles:
  name: A Thousand Miles
  text: "Your drum is always steady. Every fifth beat, you deal {in_stride.dealt} more and take {in_stride.taken} less, up to {in_stride.max_stacks} times, until it drops or you Crash."
  brief: steady drum; grow as it goes on
  owner: drummer
  rarity: legendary
  build: long_march
  tags: [drum, boss, long, late]
  worth: 41%
  triggers:
    - {at: battle_start, effects: [{do: status, to: self, status: steady}]}
    - {at: drum, effects: [{do: status, to: self, status: in_stride}]}

wire_brushes:
  name: Wire Brushes
  text: "Your Attack deals {attack_damage} more. You regain {mp_regen} MP less each round."
  brief: far stronger Attacks, but less MP
  owner: drummer
  rarity: common
  build: patter
  tags: [single, long]
  worth: -24%
  mods: {attack_damage: 210%, mp_regen: -1}

cut_in:
  name: Cut In
  text: "A new target keeps your drum. You deal {dealt} more to an enemy that has warned of a move, and breaking one strikes it for {power} of an Attack."
  brief: switch freely; punish warned moves
  owner: drummer
  rarity: rare
  build: patter
  useless_in: [duel]
  tags: [crowd, boss, drum]
  worth: 46%
  mods: {free_switch: 1}
  triggers:
    - {at: break, effects: [{do: strike, power: 700%}]}
  boosts:
    - {when: target.warnings > 0, dealt: 70%}

left_right_left:
  name: Left, Right, Left
  text: "Every {every} Attacks, you strike again for {power} of an Attack, and add {count} more beat."
  brief: Attacks earn extra strikes and beats
  owner: drummer
  rarity: common
  build: patter
  tags: [single, drum, early]
  worth: 23%
  triggers:
    - {at: attack, every: 2, effects: [{do: strike, power: 350%}, {do: beats, count: 1}]}

blur_of_sticks:
  name: Blur of Sticks
  text: "Each Attack gives +{stick_blur.attack_damage} Attack damage and +{stick_blur.dodge} dodge, up to {stick_blur.max_stacks} times. Playing a skill ends it all."
  brief: Attacks build up; a skill ends it
  owner: drummer
  rarity: legendary
  build: patter
  tags: [single, boss, long, late]
  worth: 62%
  triggers:
    - {at: attack, effects: [{do: status, to: self, status: stick_blur}]}

bitter_lullaby:
  name: Bitter Lullaby
  text: "Heal with a skill or potion to keen for {rounds} rounds: each new round strikes every enemy for {keening.power} of an Attack. +{healing} healing."
  brief: your heals go on to hurt all enemies
  owner: drummer
  rarity: common
  build: dirge
  skills: [heartbeat]
  tags: [crowd, sturdy, piece]
  worth: 25%
  mods: {healing: 25%}
  triggers:
    - {at: heal, effects: [{do: status, to: self, status: keening, rounds: 4}]}

raw_hands:
  name: Raw Hands
  text: "Skills deal {skill_damage} more. While you have over {when} HP, each costs {power} of your HP, and gives back {count} MP and {count2} card."
  brief: skills cost HP, return MP and a card
  owner: drummer
  rarity: rare
  build: dirge
  tags: [single, boss, piece]
  worth: -34%
  mods: {skill_damage: 155%}
  triggers:
    - at: skill
      when: self.hp > 25%
      effects: [{do: recoil, power: 2%, of: max_hp}, {do: mp, count: 1}, {do: draw, count: 1}]

funeral_drum:
  name: Funeral Drum
  text: "Every {every} skills, you strike every enemy for {power} of an Attack and heal whoever needs it most for {power2} of their HP. Attacks deal {attack_damage} less."
  brief: skills hit all and heal; weak Attack
  owner: drummer
  rarity: legendary
  build: dirge
  tags: [crowd, sturdy, boss, late]
  worth: 62%
  mods: {attack_damage: -30%}
  triggers:
    - {at: skill, every: 2, effects: [{do: strike, to: foes, power: 520%}, {do: heal, power: 5%, of: max_hp}]}
