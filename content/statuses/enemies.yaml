agility: {name: Agility, icon: 💨, text: "For each stack: +{speed} speed, and specials come {specials} more often.", max_stacks: 2, mods: {speed: 25%, specials: 25%, dodge: 5%}}
entrenched: {name: Entrenched, icon: 🏰, text: "Dug in against a rush: takes {taken} less, and can siphon life.", mods: {taken: -15%}}
sundering: {name: Sundering, icon: 🪓, text: "Its attacks ignore {ignore_defence} of defence.", mods: {ignore_defence: 50%}}
blood_rage: {name: Blood Rage, icon: 💢, text: "+{attack_flat} attack and -{defence_flat} defence, for good.", mods: {attack_flat: 10, defence_flat: -5}}
frost: {name: Frost, icon: ❄️, text: "Gathers each round. At {max_stacks}, the Blizzard comes.", max_stacks: 5}
fog: {name: Poison Fog, icon: ☣️, text: "Hurts each round, for each stack. It only gets thicker.", harmful: true, ticks: damage, max_stacks: 12}
spiked_form: {name: Spiked Form, icon: 🔱, text: It attacks this round.}
shell_form: {name: Shell Form, icon: 🐚, text: It defends this round.}
mending_form: {name: Mending Form, icon: 💧, text: It heals this round.}
