goblin_toll:
  name: Goblin Toll
  icon: 🚧
  text: The sign says PAY OR WE HIT YOU, and the goblin under it nods.
  zones: [thornwood]
  weight: 20
  choices:
    refuse:
      name: Refuse
      text: A fight, and the toll box is yours.
      outcomes:
        - {text: You take the box. They do exactly what the sign said., gold: 1, fight: normal}
    pay_the_toll:
      name: Pay the toll
      text: "It comes with a hot dinner: Well Fed."
      cost: 1
      outcomes:
        - {text: Nobody has ever paid before. They make a feast of it., boon: well_fed}
    fix_their_spelling:
      name: Fix their spelling
      text: Earn a trinket to sell.
      outcomes:
        - {text: The goblin bites a coin for luck and hands it over., item: bent_coin}

snared_hare:
  name: Snared Hare
  icon: 🐇
  text: A hare in four tiny boots hangs from a snare, deep in the brambles.
  zones: [thornwood]
  weight: 20
  choices:
    push_through:
      name: Push through
      text: "Lose {hurt} HP. The hare repays you with boots or with speed."
      outcomes:
        - {text: "It kicks off a pair, and they grow to fit.", hurt: 12%, item: hares_foot_boots}
        - {text: "It shows you, once and slowly, how to jink.", hurt: 12%, boon: light_footed}
    shoot_the_cord:
      name: Shoot the cord
      text: Your Ranger will probably free it. A miss brings the trapper.
      when: party.ranger >= 1
      outcomes:
        - {weight: 2, text: "The hare lands running, and your feet take the hint.", boon: light_footed}
        - {text: The arrow finds the trapper's dinner bell., fight: normal}
    pick_blackberries:
      name: Pick blackberries
      text: "Heal {heal}."
      outcomes:
        - {text: "By the time your hands are purple, it has chewed itself free.", heal: 10%}

honey_oak:
  name: Honey Oak
  icon: 🐝
  text: The oak drips gold, and hums a very clear warning.
  zones: [thornwood]
  weight: 20
  choices:
    climb_for_the_comb:
      name: Climb for the comb
      text: "Become Well Fed, and probably lose {hurt} HP to stings."
      outcomes:
        - {weight: 3, text: The bees keep their promise. It is still worth it., hurt: 14%, boon: well_fed}
        - {text: "The bees are all out, stinging a goblin.", boon: well_fed}
    bottle_the_drips:
      name: Bottle the drips
      text: Take a potion.
      outcomes:
        - {text: "With a few leaves in it, it is medicine.", item: herb_tonic}
    lick_the_bark:
      name: Lick the bark
      text: "Heal {heal}."
      outcomes:
        - {text: "Undignified, and delicious.", heal: 12%}

bandits_grindstone:
  name: Bandit's Grindstone
  icon: ⚙️
  text: The camp is empty, the stew is warm and the grindstone is still turning.
  zones: [thornwood]
  weight: 20
  choices:
    use_the_stone:
      name: Use the stone
      text: Become Whetted. It is loud, and the owners may come back.
      outcomes:
        - {text: "Sparks fly, and nobody comes.", boon: whetted}
        - {weight: 2, text: A thrown ladle announces the owners., boon: whetted, hurt: 5%, fight: normal}
    search_the_bedrolls:
      name: Search the bedrolls
      text: Gold, or a trap that leaves you Footsore.
      outcomes:
        - {weight: 2, text: Bandits do not trust banks., gold: 1.5}
        - {text: "Bandits do not trust each other, either.", boon: footsore}
    eat_the_stew:
      name: Eat the stew
      text: "Heal {heal}."
      outcomes:
        - {text: "It needs salt, but you do not leave a note.", heal: 12%}
