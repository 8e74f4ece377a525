dusk: {name: Dusk, icon: 🌆, text: "Deals {dealt} more for each of up to {max_stacks} stacks. A freed lantern lifts it.", max_stacks: 6, mods: {dealt: 12%}}
brandy_flames: {name: Brandy Flames, icon: 🥃, text: "Takes {taken} more, but sends back {thorns} of each blow.", mods: {taken: 50%, thorns: 4%}}
