dented: {name: Dented, icon: 🥫, text: "Takes {taken} more damage, and has -{defence} defence.", harmful: true, worth: 35%, mods: {taken: 15%, defence: -30%}}
chilled: {name: Chilled, icon: 🥶, text: "For each of up to {max_stacks} stacks: takes {taken} more, and has -{speed} speed.", harmful: true, max_stacks: 3, worth: 12%, mods: {taken: 14%, speed: -8%}}
bristling:
  name: Bristling
  icon: 🌵
  text: "Answers every blow with {power} of an Attack."
  worth: 80%
  triggers:
    - {at: struck, effects: [{do: strike, power: 80%}]}
roused: {name: Roused, icon: 🎺, text: "Deals {dealt} more.", worth: 60%, mods: {dealt: 35%}}
singed: {name: Singed, icon: 🕯️, text: "Takes {taken} more damage.", harmful: true, worth: 40%, mods: {taken: 40%}}
dazzled: {name: Dazzled, icon: 🌟, text: "Takes {taken} more damage.", harmful: true, worth: 40%, mods: {taken: 50%}}
ringing: {name: Ringing, icon: 🛎️, text: "Loses its next action.", harmful: true, grants: stunned}

poised: {name: Poised, icon: 🤸, text: "Deals {dealt} more.", worth: 45%, mods: {dealt: 50%}}

delayed: {name: Held Up, icon: ⏸️, text: "Its move comes a round later.", harmful: true, grants: delayed}

storm_cloud: {name: Storm Cloud, icon: ☁️, text: "Lightning strikes it as this runs out.", harmful: true, ticks: fuse}
