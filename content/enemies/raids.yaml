# A raid boss's HP is a whole server's pool, so nothing here heals, summons or gains armour, which would grow with it.
furnace_wyrm:
  name: Furnace Wyrm
  icon: 🐉
  text: The mountain was only ever its blanket.
  tip: Guard the Furnace Breath and its Burn never catches. Then strike while it gasps.
  type: aggressive
  rank: boss
  hp: 200
  attack: 10
  defence: 4
  speed: 9
  xp: 970
  gold: 360
  drop: 100%
  drops: {cinder_weapon: 3, cinder_armour: 3, red_tonic: 2, fire_opal: 2}
  moves:
    rake: {name: Rake, kind: attack, effects: [{do: damage, power: 85%}]}
    wingbeat: {name: Wingbeat, kind: attack, effects: [{do: damage, to: foes, power: 170%}]}
    furnace_breath:
      name: Furnace Breath
      text: "Burns for {rounds} rounds, unless you Guard."
      kind: attack
      warn: 1
      then: gasp
      effects: [{do: damage, power: 250%}, {do: status, status: burn, flat: 3, rounds: 3, when: target.guarding == 0}]
    gasp:
      name: Gasp
      text: "Its throat lies open, and it takes {exposed.taken} more this round."
      kind: defence
      weight: 0
      effects: [{do: status, to: self, status: exposed, rounds: 1}]
  cycle: [rake, wingbeat, furnace_breath, rake]
  phases:
    - name: Wide Awake
      text: It breathes fire sooner and more often. Guard the breath, and keep a big skill for the gasp.
      below: 60%
      cycle: [rake, furnace_breath, wingbeat]
    - name: Guttering
      text: "Its scales have fallen, but its Burn is {over_time} fiercer. Never miss a Guard, and spend everything else."
      below: 25%
      mods: {defence: -50%, over_time: 60%}
      cycle: [rake, furnace_breath, wingbeat]

walking_mountain:
  name: Walking Mountain
  icon: ⛰️
  text: The maps were right when they were drawn.
  tip: Each round that you hit it opens a Fault, and they all close in a Landslide. Play your cards just before it, then Guard.
  type: defensive
  rank: boss
  hp: 200
  attack: 10
  defence: 6
  speed: 2
  dodge: 0
  xp: 970
  gold: 360
  drop: 100%
  drops: {cinder_helm: 3, cinder_boots: 3, red_tonic: 2, fire_opal: 2}
  moves:
    boulder: {name: Boulder, kind: attack, effects: [{do: damage, power: 80%}]}
    footfall: {name: Footfall, kind: attack, effects: [{do: damage, to: foes, power: 90%}]}
    landslide:
      name: Landslide
      text: Closes every Fault.
      kind: attack
      warn: 2
      effects: [{do: damage, power: 260%}, {do: clear, to: self, status: fault}]
  cycle: [boulder, footfall, landslide, boulder, footfall]
  triggers:
    - {at: struck, when: self.trembling == 0, effects: [{do: status, to: self, status: fault}, {do: status, to: self, status: trembling, rounds: 1}]}
  phases:
    - name: Loose Ground
      text: Landslides come every fourth round. Play your cards early, and Guard when one lands.
      below: 60%
      cycle: [footfall, landslide, boulder, footfall]
    - name: Crumbling
      text: "It takes {taken} more, and its blows ignore your defence. Guard each Landslide and bring it down."
      below: 25%
      mods: {taken: 15%, ignore_defence: 100%}
      cycle: [footfall, landslide, boulder, footfall]

storm_herald:
  name: Storm Herald
  icon: ⛈️
  text: It heard a drum from very far away, and has come to answer.
  tip: Guard its Thunderclap and you gain beats. Take it unguarded and your drum drops.
  type: strategic
  rank: boss
  hp: 200
  attack: 10
  defence: 3
  speed: 18
  xp: 970
  gold: 360
  drop: 100%
  drops: {cinder_charm: 3, cinder_gloves: 3, red_tonic: 2, fire_opal: 2}
  moves:
    forked_bolt: {name: Forked Bolt, kind: attack, effects: [{do: damage, power: 40%, hits: 2}]}
    hail: {name: Hail, kind: attack, effects: [{do: damage, to: foes, power: 100%}]}
    thunderclap:
      name: Thunderclap
      text: "Everyone who Guards gains {count} beats. Every other drum drops."
      kind: attack
      warn: 1
      effects:
        - {do: damage, power: 190%}
        - {do: damage, to: foes, power: 50%}
        - {do: hush, to: foes}
        - {do: beats, to: foes, count: 2, when: target.guarding > 0}
  cycle: [forked_bolt, thunderclap, hail, forked_bolt]
  phases:
    - name: Rolling Thunder
      text: "It deals {dealt} more to a hero whose drum is doubled. Keep a heal ready, and Guard each Thunderclap."
      below: 60%
      boosts: [{when: target.drum >= 5, dealt: 20%}]
      cycle: [forked_bolt, thunderclap, hail, forked_bolt]
    - name: Scattering
      text: "It is coming apart, and dodges {dodge} more. Switch Hurry on to hold your drum through a miss."
      below: 25%
      mods: {dodge: 12%}
      cycle: [forked_bolt, thunderclap, hail, forked_bolt]
