misers_toll:
  name: The Miser's Toll
  icon: 🪙
  text: A gate that opens only for the very rich.
  choices:
    show:
      name: Show your purse
      when: party.gold >= 1000000
      outcomes: [{text: The gate swings wide., heal: 50%}]
    climb:
      name: Climb over
      outcomes: [{text: You tear a sleeve., hurt: 5%}]
