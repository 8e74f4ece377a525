dented: {name: Dented, icon: 🥫, text: "Takes {taken} more, and has -{defence} defence.", harmful: true, worth: 35%, mods: {taken: 12%, defence: -30%}}
chilled: {name: Chilled, icon: 🥶, text: "For each of up to {max_stacks} stacks: takes {taken} more, and has -{speed} speed.", harmful: true, max_stacks: 3, worth: 12%, mods: {taken: 5%, speed: -8%}}
bristling:
  name: Bristling
  icon: 🌵
  text: "Answers every blow with {power} of an Attack, and sends {thorns} of the blow back."
  worth: 80%
  mods: {thorns: 25%}
  triggers:
    - {at: struck, effects: [{do: strike, power: 100%}]}
roused: {name: Roused, icon: 🎺, text: "Strikes gain +{per_beat} for each beat of the drum, up to ten, and +{crit} crit chance.", worth: 35%, mods: {per_beat: 14%, crit: 15%}}
singed: {name: Singed, icon: 🕯️, text: A Power Shot hits it far harder., harmful: true, worth: 15%}
dazzled: {name: Dazzled, icon: 🌟, text: "A Shield Slam hits it harder, and gives armour.", harmful: true, worth: 15%}
ringing: {name: Ringing, icon: 🛎️, text: "A Mighty Boom hits it harder, and adds a beat.", harmful: true, worth: 15%}
