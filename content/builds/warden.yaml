briar: {name: Briar, icon: 🌵, text: "Let the blows come, live on low HP, and make each one cost the attacker more."}
counterblow: {name: Counterblow, icon: 🤺, text: "Guard in one round, and spend what it saved on one great blow in the next."}
ironclad: {name: Ironclad, icon: 🏰, text: "Keep your MP, pile up armour, and hit with the weight of it."}
breacher: {name: Breacher, icon: 🐏, text: "Save Slams and Crashes for warned moves, and profit from every break."}
