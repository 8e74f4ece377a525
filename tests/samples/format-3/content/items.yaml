salt_pearl: {name: Perle de Sel №1, icon: 🦪, type: treasure, price: 300}
