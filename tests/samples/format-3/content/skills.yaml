heavy_stone: {name: Heavy Stone, owner: slinger, kind: attack, school: physical, cost: 3, effects: [{do: strike, power: 230%}]}
duck: {name: Duck, owner: slinger, kind: defence, school: physical, cost: 1, effects: [{do: guard, power: 70%}]}
breather: {name: Breather, owner: slinger, kind: support, school: nature, cost: 2, effects: [{do: heal, power: 60%}]}
