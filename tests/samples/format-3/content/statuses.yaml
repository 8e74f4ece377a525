salted: {name: Salted, icon: 🧂, text: "Takes {taken} more.", harmful: true, mods: {taken: 10%}}
