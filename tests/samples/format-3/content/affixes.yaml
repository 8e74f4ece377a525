briny: {name: Briny, perk: defence, low: 1%, high: 3%}
