marsh_walker: {name: Marsh Walker, omen: 2}
