# No class learns these. Any can be offered them in a draft.

pocket_sand:
  name: Pocket Sand
  text: "Strikes for {power} of an Attack, and takes {power2} off every enemy's blows of this round."
  brief: hinders every enemy
  kind: attack
  school: nature
  cost: 2
  worth: -15%
  effects:
    - {do: strike, power: 90%}
    - {do: blunt, to: foes, power: 45%}

wild_swing:
  name: Wild Swing
  text: "A gamble: {power} of an Attack, at -{hit} to hit."
  brief: a cheap, heavy gamble
  kind: attack
  school: physical
  cost: 3
  hit: -22%
  effects:
    - {do: strike, power: 420%}

blood_price:
  name: Blood Price
  text: "Strikes for {power} of an Attack, and costs you {power2} of the HP that you have."
  brief: a big strike that costs HP
  kind: attack
  school: shadow
  cost: 3
  worth: 10%
  effects:
    - {do: strike, power: 400%}
    - {do: recoil, power: 7%, of: max_hp, per: self.hp}

battle_cry:
  name: Battle Cry
  text: "Shouts for {power} of an Attack, and you deal {poised.dealt} more in the next round."
  brief: a shout, then a harder hit
  kind: support
  school: sound
  cost: 3
  worth: 1%
  effects:
    - {do: strike, power: 200%}
    - {do: status, to: self, status: poised, rounds: 2}
