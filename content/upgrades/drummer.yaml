taut_skin:
  name: Taut Skin
  text: "+{bonus} damage."
  brief: more damage
  owner: drummer
  rarity: common
  repeatable: true
  tags: [single, boss, early]
  worth: 3%
  mods: {bonus: 15%}

crescendo:
  name: Crescendo
  text: "+{per_beat} damage for each beat of your drum, up to ten."
  brief: damage grows with your drum
  owner: drummer
  rarity: common
  build: long_march
  repeatable: true
  tags: [drum, boss, long]
  worth: 16%
  mods: {per_beat: 2.5%}

double_stroke:
  name: Double Stroke
  text: "One more stroke in each Drumbeat. Each hit deals {penalty} less."
  brief: an extra stroke, but each is weaker
  owner: drummer
  rarity: legendary
  build: patter
  tags: [single, boss, piece]
  worth: 7%
  mods: {shots: 1, penalty: 36%}

rolling_sticks:
  name: Rolling Sticks
  text: "Yet another stroke in each Drumbeat. Each hit deals {penalty} less."
  brief: another stroke, but each is weaker
  owner: drummer
  rarity: rare
  build: patter
  needs: [double_stroke]
  tags: [single, boss, piece, late]
  worth: -3%
  mods: {shots: 1, penalty: 10%}

ripples:
  name: Ripples
  text: "Each stroke ripples out for {burst} on the target and its neighbours."
  brief: strokes ripple to neighbours
  owner: drummer
  rarity: common
  tags: [crowd, dense, piece]
  worth: 3%
  mods: {burst: 6%}

canyon_echo:
  name: Canyon Echo
  text: "Ripples deal {burst_bonus} more."
  brief: stronger ripples
  owner: drummer
  rarity: common
  needs: [ripples]
  tags: [crowd, dense, late]
  worth: 2%
  mods: {burst_bonus: 85%}

grace_notes:
  name: Grace Notes
  text: "Each skill adds {count} more beat to your drum."
  brief: skills add another beat
  owner: drummer
  rarity: common
  build: thunderhead
  tags: [drum, piece, early]
  worth: 24%
  triggers:
    - {at: skill, effects: [{do: beats, count: 1}]}

downbeat:
  name: Downbeat
  text: "Every fifth beat strikes every enemy for {power} of an Attack."
  brief: your drum strikes every enemy
  owner: drummer
  rarity: common
  build: thunderhead
  tags: [drum, crowd, piece]
  worth: 19%
  triggers:
    - {at: drum, effects: [{do: strike, to: foes, power: 110%}]}

rousing_chorus:
  name: Rousing Chorus
  text: "Every fifth beat, everyone deals {roused.dealt} more for {rounds} rounds."
  brief: the drum rouses everyone
  owner: drummer
  rarity: common
  build: long_march
  needs: [grace_notes]
  tags: [drum, party, long]
  worth: 17%
  triggers:
    - {at: drum, effects: [{do: status, to: allies, status: roused, rounds: 2}]}

battle_hymn:
  name: Battle Hymn
  text: "Every fifth beat gives everyone armour worth {power} of their HP."
  brief: the drum armours everyone
  owner: drummer
  rarity: legendary
  build: dirge
  needs: [rousing_chorus, downbeat]
  tags: [drum, party, late]
  worth: 18%
  triggers:
    - {at: drum, effects: [{do: armour, to: allies, power: 10%, of: max_hp}]}

soothing_rhythm:
  name: Soothing Rhythm
  text: "Every fifth beat heals whoever needs it most for {power} of their HP."
  brief: your drum heals
  owner: drummer
  rarity: common
  build: dirge
  tags: [drum, sturdy, party]
  worth: 20%
  triggers:
    - {at: drum, effects: [{do: heal, power: 6%, of: max_hp}]}

unbroken_rhythm:
  name: Unbroken Rhythm
  text: "From {when} beats on your drum, deal {dealt} more."
  brief: a long drum hits harder
  owner: drummer
  rarity: common
  build: long_march
  tags: [drum, long]
  worth: 24%
  boosts:
    - {when: self.drum >= 7, dealt: 50%}

shattering_note:
  name: Shattering Note
  text: "Every fifth beat exposes your target: it takes {exposed.taken} more for {rounds} rounds."
  brief: the drum exposes your target
  owner: drummer
  rarity: common
  build: thunderhead
  tags: [single, boss, party]
  worth: 26%
  triggers:
    - {at: drum, effects: [{do: status, status: exposed, rounds: 3}]}

great_drum:
  name: Great Drum
  text: "A drum as tall as you are: +{attack} attack, and -{speed} speed."
  brief: much more attack, but slower
  owner: drummer
  rarity: rare
  level: 10
  tags: [single, boss, piece]
  worth: -2%
  mods: {attack: 20%, speed: -15%}

bronze_shell:
  name: Bronze Shell
  text: Your strokes ring on into the enemy behind.
  brief: strokes pierce
  owner: drummer
  rarity: common
  needs: [great_drum]
  tags: [crowd, boss, late]
  useless_in: [one_foe]
  mods: {pierce: 1}

oak_mallets:
  name: Oak Mallets
  text: "A Crash deals {crash_damage} more."
  brief: a far harder Crash
  owner: drummer
  rarity: rare
  build: thunderhead
  needs: [great_drum]
  tags: [drum, boss, late]
  mods: {crash_damage: 75%}

mountain_voice:
  name: Mountain Voice
  text: "The hills play every stroke back, at the next enemy or a lone one. Each hit deals {penalty} less."
  brief: strokes echo, but each is weaker
  owner: drummer
  rarity: legendary
  needs: [bronze_shell, oak_mallets]
  tags: [crowd, single, boss, late]
  mods: {projectiles: 1, penalty: 20%}

bouncing_sticks:
  name: Bouncing Sticks
  text: "If a Crash leaves you under {when} beats, you gain {count}."
  brief: the drum restarts fast
  owner: drummer
  rarity: common
  build: thunderhead
  tags: [drum, single, piece]
  worth: 18%
  triggers:
    # The condition keeps one Anthem from paying for the next.
    - {at: crash, when: self.drum < 2, effects: [{do: beats, count: 3}]}

showstopper:
  name: Showstopper
  text: "Breaking a move heals everyone for {power} of their HP."
  brief: breaks heal everyone
  owner: drummer
  rarity: common
  build: thunderhead
  useless_in: [duel]
  tags: [boss, sturdy, party]
  worth: 22%
  triggers:
    - {at: break, effects: [{do: heal, to: allies, power: 13%, of: max_hp}]}

storm_in_the_drum:
  name: Storm in the Drum
  text: "Each Crash makes you deal {thundering.dealt} more for the battle, up to {thundering.max_stacks} times."
  brief: each Crash builds power
  owner: drummer
  rarity: legendary
  build: thunderhead
  tags: [drum, boss, late]
  worth: 30%
  triggers:
    - {at: crash, effects: [{do: status, to: self, status: thundering}]}

overwound_cords:
  name: Overwound Cords
  text: "You deal {dealt} more. When your drum drops or you Crash, you lose {power} of your HP, if you have over {when}."
  brief: more damage; a drop or Crash hurts
  owner: drummer
  rarity: common
  build: long_march
  tags: [drum, single, boss]
  worth: -5%
  mods: {dealt: 20%}
  triggers:
    - {at: drop, when: &spare self.hp > 15%, effects: &snap [{do: recoil, power: 6%, of: max_hp}]}
    - {at: crash, when: *spare, effects: *snap}

tapping_foot:
  name: Tapping Foot
  text: "A Guard adds {count} beats to your drum."
  brief: a Guard adds beats
  owner: drummer
  rarity: common
  build: long_march
  tags: [drum, long, piece]
  worth: 21%
  triggers:
    - {at: guard, effects: [{do: beats, count: 2}]}

thousand_miles:
  name: A Thousand Miles
  text: "Every fifth beat you deal {in_stride.dealt} more, up to {in_stride.max_stacks} times, until your drum drops or you Crash."
  brief: grow as the drum goes on
  owner: drummer
  rarity: legendary
  build: long_march
  tags: [drum, boss, long, late]
  worth: 13%
  triggers:
    - {at: drum, effects: [{do: status, to: self, status: in_stride}]}

wire_brushes:
  name: Wire Brushes
  text: "Your Attack deals {attack_damage} more."
  brief: stronger Attacks
  owner: drummer
  rarity: common
  build: patter
  tags: [single, long]
  worth: -2%
  mods: {attack_damage: 60%}

cut_in:
  name: Cut In
  text: "Deal {dealt} more to an enemy that is about to strike."
  brief: punish whoever strikes
  owner: drummer
  rarity: rare
  build: patter
  useless_in: [duel]
  tags: [crowd, boss]
  worth: 16%
  boosts:
    - {when: target.striking > 0, dealt: 55%}

left_right_left:
  name: Left-Right-Left
  text: "Your Attack adds {count} more beat to your drum."
  brief: Attacks add another beat
  owner: drummer
  rarity: common
  build: patter
  tags: [single, drum, early]
  worth: 5%
  triggers:
    - {at: attack, effects: [{do: beats, count: 1}]}

blur_of_sticks:
  name: Blur of Sticks
  text: "A skill that follows a skill deals {stick_blur.skill_damage} more."
  brief: skills in a row hit harder
  owner: drummer
  rarity: legendary
  build: patter
  tags: [single, boss, long, late]
  worth: -3%
  triggers:
    - {at: skill, effects: [{do: status, to: self, status: stick_blur, rounds: 2}]}

bitter_lullaby:
  name: Bitter Lullaby
  text: "After you heal with a skill or potion, each round for a while strikes every enemy for {keening.power} of an Attack."
  brief: your heals go on to hurt all enemies
  owner: drummer
  rarity: common
  build: dirge
  skills: [heartbeat]
  tags: [crowd, sturdy, piece]
  worth: 16%
  triggers:
    - {at: heal, effects: [{do: status, to: self, status: keening, rounds: 4}]}

raw_hands:
  name: Raw Hands
  text: "Skills deal {skill_damage} more, but each costs {power} of the HP that you have."
  brief: stronger skills that cost HP
  owner: drummer
  rarity: common
  build: dirge
  tags: [single, boss, piece]
  worth: -11%
  mods: {skill_damage: 58%}
  triggers:
    - {at: skill, effects: [{do: recoil, power: 3%, of: max_hp, per: self.hp}]}

funeral_drum:
  name: Funeral Drum
  text: "Each skill also strikes every enemy for {power} of an Attack."
  brief: skills hit every enemy
  owner: drummer
  rarity: legendary
  build: dirge
  tags: [crowd, boss, late]
  worth: 18%
  triggers:
    - {at: skill, effects: [{do: strike, to: foes, power: 130%}]}
