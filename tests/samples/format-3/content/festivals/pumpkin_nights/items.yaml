carved_charm:
  name: Carved Charm
  icon: 🧿
  text: It grins in the dark.
  type: gear
  slot: charm
  keepsake: true  # it cannot be sold or traded, and takes no room
  price: 100      # for gear, this sets what the forge asks
  perks: {gold: 5%}
