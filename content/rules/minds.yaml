minds:
  par: 10          # the threat of a hero who is on course for intended_rounds
  memory: 3        # rounds that a learner remembers
  focus: 60%       # how often a type follows its aim; otherwise the target is random
  finish: 60%      # what an attack's score gains against a target near death
  threat: 50%      # what a defence or support move's score gains at twice par, or loses at none
  survival: 250%   # the weight of missing HP for heals, and half of it for defences
  redundant: 15%   # what is left of the score of a move that would change nothing
  predicted: 160%  # the score of a move that answers the predicted action
  intended_rounds: {normal: 5, elite: 9, boss: 17}
  types:
    plain: {aim: random, weights: {attack: 100%, defence: 70%, support: 80%}}
    aggressive: {aim: weakest, weights: {attack: 150%, defence: 50%, support: 60%}}
    defensive: {aim: threat, weights: {attack: 100%, defence: 110%, support: 90%}}
    strategic: {aim: loudest, weights: {attack: 100%, defence: 80%, support: 120%}}
    berserk: {aim: threat, weights: {attack: 180%, defence: 20%, support: 50%}}
    swarm: {aim: random, weights: {attack: 130%, defence: 60%, support: 80%}}
    shapeshifter: {aim: random, weights: {attack: 100%, defence: 100%, support: 100%}}
    learner: {aim: threat, weights: {attack: 110%, defence: 90%, support: 90%}}
    environmental: {aim: healthiest, weights: {attack: 90%, defence: 80%, support: 130%}}
  # A deck is Control, Rush or Turtle above these, in this order.
  control_cost: 3
  rush_share: 60%
  turtle_share: 40%
  counter_after: 2
  counter_breaks: 2

difficulties:
  easy:
    best_move: 20%
    attack: 0.8
    hp: 0.9
    defence: 0.7
    crit: 0.8
    seconds: 60
    reward: 0.8
    gentle_start: true
    mercy_after: 2
    mercy_attack: 0.9
    party_attack: [1, 0.873, 0.809, 0.794]  # by party size: the party table expects teamwork, and Easy does not
  normal:
    best_move: 50%
    attack: 1
    hp: 1
    defence: 1
    crit: 1
    seconds: 45
    reward: 1
    counters: true
  hard:
    best_move: 80%
    attack: 1.2
    hp: 1.15
    defence: 1.1
    crit: 1.2
    seconds: 30
    reward: 1.5
    specials: 1.3
    phase_heal: 10%
    switch_drops: true  # a new target drops the drum, while the last one lives
    counters: true
    predicts: true
    chains: true
