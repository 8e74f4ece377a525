agility: {name: Agility, icon: 💨, text: "For each stack: +{speed} speed, and specials come {specials} more often.", max_stacks: 2, mods: {speed: 25%, specials: 25%, dodge: 5%}}
entrenched: {name: Entrenched, icon: 🏰, text: "Dug in against a rush: takes {taken} less, and can siphon life.", mods: {taken: -40%}}
sundering: {name: Sundering, icon: 🪓, text: "Its attacks ignore {ignore_defence} of defence.", mods: {ignore_defence: 50%}}
blood_rage: {name: Blood Rage, icon: 💢, text: "+{attack_flat} attack and -{defence_flat} defence, for good.", mods: {attack_flat: 10, defence_flat: -5}}
frost: {name: Frost, icon: ❄️, text: "Gathers each round. At {max_stacks}, the Blizzard comes.", max_stacks: 5}
fog: {name: Poison Fog, icon: ☣️, text: "Hurts each round, for each stack. It only gets thicker.", harmful: true, ticks: damage, max_stacks: 12}
spiked_form: {name: Spiked Form, icon: 🔱, text: It attacks this round.}
shell_form: {name: Shell Form, icon: 🐚, text: It defends this round.}
mending_form: {name: Mending Form, icon: 💧, text: It heals this round.}
stoked: {name: Stoked, icon: 🌋, text: It will be White Hot next round.}
white_hot: {name: White Hot, icon: 🌡️, text: Whoever hits it this round catches fire.}
slag_crust: {name: Slag Crust, icon: 🪨, text: "Takes {taken} less damage for each stack, until it quenches.", max_stacks: 3, mods: {taken: -12%}}
gorged: {name: Gorged, icon: 🎈, text: "Swells with each drink. At {max_stacks}, it spits the lot at everyone.", max_stacks: 2}
glass_spines: {name: Glass Spines, icon: 💎, text: "Sends back {thorns} of each blow.", mods: {thorns: 8%}}
muffled: {name: Muffled, icon: 🔇, text: "-{hit} to hit, and Hurry costs {hurry_cost} more MP.", harmful: true, worth: 20%, mods: {hit: -10%, hurry_cost: 1}}
cracked_crown: {name: Cracked Crown, icon: ⚡, text: "Takes {taken} more damage for each of up to {max_stacks} stacks.", max_stacks: 5, mods: {taken: 8%}}
fault: {name: Fault, icon: 🕳️, text: "Takes {taken} more damage for each of up to {max_stacks} stacks, until the Landslide.", max_stacks: 4, mods: {taken: 12%}}
trembling: {name: Trembling, icon: 〰️, text: No other Fault can open this round.}
