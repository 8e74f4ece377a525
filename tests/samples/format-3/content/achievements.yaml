untouched_millionaire: {name: Thick Skin, icon: 🦏, when: battle.taken >= 2500000, gold: 10}
