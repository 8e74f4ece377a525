thunderhead: {name: Thunderhead, icon: ⛈️, text: "Race to the fifth beat, Crash, and start again."}
long_march: {name: Route March, icon: 🥾, text: "Keep one count going all battle, and never Crash or let it drop."}
patter: {name: Patter, icon: 🥢, text: "Patter away with free Attacks, and save your MP for the moment."}
dirge: {name: Dirge, icon: ⚰️, text: "Play skill after skill, pay for them in HP, and heal so that enemies suffer."}
