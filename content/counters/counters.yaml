outpace:
  name: Outpace
  against: control
  text: It turns aggressive and quick, to get in under your costly skills.
  tip: Two plays in a row that are not costly skills break it.
  type: aggressive
  status: agility
  stacks: 2

dig_in:
  name: Dig In
  against: rush
  text: It turns defensive, takes armour and starts to siphon life.
  tip: Two plays in a row that are not attack skills break it.
  type: defensive
  status: entrenched
  effects:
    - {do: armour, flat: 15}
  moves:
    counter_siphon:
      name: Life Siphon
      kind: attack
      weight: 18
      effects:
        - {do: damage, power: 100%}
        - {do: heal, to: self, power: 4%, of: own_max_hp}

crack_the_shell:
  name: Crack the Shell
  against: turtle
  text: "Its attacks now ignore {sundering.ignore_defence} of your defence."
  tip: Two plays in a row that are not defence skills break it.
  status: sundering
