glass_curator:
  name: Glass Curator
  icon: 👁️
  text: He owns one of every clever move, and has never thought to collect a plain one.
  tip: Draft for the free Attack, which grows here until you play a skill. He punishes skills, so keep them for breaking Pin and Label.
  type: learner
  rank: boss
  hp: 170
  attack: 10
  defence: 4
  speed: 8
  xp: 4900
  gold: 1300
  drop: 100%
  drops: {mirrorsteel_weapon: 1, mirrorsteel_charm: 1, mirrorsteel_armour: 1, prism_shard: 3}
  moves:
    tweezers: {name: Tweezers, kind: attack, effects: [{do: damage, power: 80%}]}
    appraise:
      name: Appraise
      text: Hurts more for each skill that you played lately.
      kind: attack
      effects: [{do: damage, to: foes, power: 40%}, {do: damage, to: foes, power: 25%, per: target.recent_skills}]
    bell_jar:
      name: Bell Jar
      text: A heavy blow, and heavier for each skill that you played lately.
      kind: attack
      weight: 0
      warn: 1
      cooldown: 5
      aim: threat
      effects: [{do: damage, power: 230%}, {do: damage, power: 50%, per: target.recent_skills}]
    pin_and_label:
      name: Pin and Label
      text: Everyone bleeds and is no longer Unreadable, Guard or no Guard.
      kind: support
      weight: 0
      warn: 2
      cooldown: 5
      breaks: {damage: 22%, school: holy}
      effects: [{do: status, to: foes, status: bleed, flat: 3, rounds: 3}, {do: clear, to: foes, status: unreadable}]
    prize_exhibit:
      name: Prize Exhibit
      text: Every enemy aims at this hero. A taunt or a cover moves the mark.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: threat
      effects: [{do: damage, power: 45%}, {do: status, status: hunted, rounds: 3}]
  script:
    - {move: bell_jar, when: battle.round >= 3}
    - {move: pin_and_label, when: battle.round >= 5}
    - {move: prize_exhibit, when: battle.round >= 2}
  cycle: [tweezers, appraise]
  triggers:
    # Each round, since a hero who falls loses every status.
    - name: Take Notes
      at: round_start
      effects: [{do: status, to: foes, status: under_study, when: target.under_study == 0}]
    - {at: round_end, when: self.allies == 0, every: 2, effects: [{do: summon, enemy: specimen_jar}]}
  phases:
    - name: The Second Gallery
      text: "A new Jar comes. He gains armour whenever he is hit by a hero who has played {when} skills or more lately."
      below: 65%
      cycle: [appraise, tweezers]
      effects: [{do: summon, enemy: specimen_jar}]
      triggers:
        - {name: Seen It Before, at: struck, when: target.recent_skills >= 2, effects: [{do: armour, flat: 4}]}
    - name: The Complete Catalogue
      text: "He stops gaining armour, and deals {dealt} more to any hero who is not Unreadable. Finish him with free Attacks."
      below: 30%
      cycle: [tweezers, appraise]
      boosts:
        - {when: target.unreadable == 0, dealt: 40%}

specimen_jar:
  name: Specimen Jar
  icon: 🫙
  text: The label has your name on it, and a space for the date.
  tip: "It uncorks on everyone when a hero has played {when} skills or more lately. Space your skills out, and it only rattles."
  type: learner
  follower: true
  alternates: true
  hp: 24
  attack: 10
  defence: 2
  speed: 9
  xp: 250
  gold: 66
  drop: 5%
  drops: {golden_tonic: 1, prism_shard: 1}
  script:
    - {move: uncork, when: any_foe.recent_skills >= 2}
  moves:
    rattle: {name: Rattle, kind: attack, effects: [{do: damage, power: 50%}]}
    uncork:
      name: Uncork
      text: Hurts you for each skill that you played lately.
      kind: attack
      weight: 0
      cooldown: 1
      effects: [{do: damage, to: foes, power: 110%, per: target.recent_skills}]

velvet_rope:
  name: Velvet Rope
  icon: 🪢
  text: Nobody has ever stepped over it, and it has grown proud.
  tip: It Slows everyone, so the Curator acts first and you have less time to break him. Hit it to free a friend that it holds.
  type: defensive
  follower: true
  alternates: true
  hp: 28
  attack: 9
  defence: 3
  speed: 14
  xp: 250
  gold: 66
  drop: 5%
  drops: {golden_tonic: 1, prism_shard: 1}
  moves:
    brass_hook: {name: Brass Hook, kind: attack, effects: [{do: damage, power: 70%}]}
    form_a_queue:
      name: Form a Queue
      text: "Everyone is Slowed for {rounds} rounds."
      kind: attack
      weight: 0
      cooldown: 3
      effects: [{do: damage, to: foes, power: 60%}, {do: status, to: foes, status: slowed, rounds: 4}]
    rope_off:
      name: Rope Off
      text: Holds a hero until an ally hits the rope.
      kind: attack
      weight: 0
      when: battle.foes >= 2
      cooldown: 5
      aim: loudest
      effects: [{do: damage, power: 50%}, {do: status, status: held, rounds: 2}]
  script:
    - {move: form_a_queue}
    - {move: rope_off, when: battle.round >= 2}
