burn: {name: Burn, icon: 🔥, text: "Loses HP at the end of each round. Guard and defence do not help.", harmful: true, ticks: damage}
poison: {name: Poison, icon: 🧪, text: "Loses HP each round, for each of up to {max_stacks} stacks.", harmful: true, ticks: damage, max_stacks: 5}
bleed: {name: Bleed, icon: 🩸, text: "Loses HP each round, for each of up to {max_stacks} stacks.", harmful: true, ticks: damage, max_stacks: 3}
cursed: {name: Cursed, icon: 💀, text: Shadow eats HP at the end of each round., harmful: true, ticks: damage}
frozen: {name: Frozen, icon: 🧊, text: Loses its next action. The drum holds., harmful: true, grants: frozen}
stunned: {name: Stunned, icon: 💫, text: Loses its next action., harmful: true, grants: stunned}
slowed: {name: Slowed, icon: 🐌, text: "-{speed} speed, so it acts later.", harmful: true, worth: 5%, mods: {speed: -40%}}
weakened: {name: Weakened, icon: 🥀, text: "Deals {dealt} less.", harmful: true, worth: 40%, mods: {dealt: -25%}}
marked: {name: Marked, icon: 🎯, text: "Takes {taken} more damage.", harmful: true, worth: 45%, mods: {taken: 20%}}
exposed: {name: Exposed, icon: 💔, text: "Takes {taken} more damage. Now is the time for the big skill.", harmful: true, worth: 90%, mods: {taken: 50%}}
blinded: {name: Blinded, icon: 🌫️, text: "-{hit} to hit, and a miss drops the drum unless Hurry holds it.", harmful: true, worth: 45%, mods: {hit: -20%}}
empowered: {name: Empowered, icon: 💪, text: "Deals {dealt} more for each stack.", max_stacks: 3, worth: 45%, mods: {dealt: 25%}}
regrowth: {name: Regrowth, icon: 🌱, text: Heals at the end of each round., ticks: heal}
invulnerable: {name: Invulnerable, icon: ✨, text: "Takes no damage. Hitting it holds the drum, so Attack and save your cards.", grants: invulnerable}
taunting: {name: Taunting, icon: 📣, text: Draws every blow that is aimed at one ally., grants: taunt}
covered: {name: Covered, icon: 🤝, text: An ally takes the blows that are aimed here., grants: cover}
steady: {name: Steady, icon: 🪘, text: "The drum cannot drop for want of a hit, nor be hushed.", grants: steady_drum, worth: 25%}
broken: {name: Broken, icon: 💥, text: "It has lost a move, and takes {taken} more.", harmful: true, worth: 90%, mods: {taken: 50%}}
held: {name: Held, icon: ⛓️, text: "Cannot act until an ally hits the holder, or the hold wears off.", harmful: true, grants: held}
hunted: {name: Hunted, icon: 👁️, text: "Enemies aim here, and it takes {taken} more. A taunt or a cover moves the mark.", harmful: true, grants: hunted, mods: {taken: 25%}}
