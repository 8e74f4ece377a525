frozen_knight:
  name: Frozen Knight
  icon: 🧊
  text: He stands in clear ice, a single round away from winning.
  zones: [frostspire]
  weight: 20
  choices:
    smash_the_ice:
      name: Smash the ice
      text: Take his kit. The noise may bring a fight.
      outcomes:
        - {text: He will not be needing it., loot: true}
        - {text: "Icicles fall all down the stair, and something looks up.", loot: true, hurt: 6%, fight: normal}
    thaw_him_gently:
      name: Thaw him gently
      text: "Your Mage frees him, and he teaches you: Whetted, at {hurt} HP."
      when: party.mage >= 1
      outcomes:
        - {text: "He finishes his swing, apologises and shows you how it is done.", hurt: 6%, boon: whetted}
    chip_off_his_tear:
      name: Chip off his tear
      text: Take a treasure to sell.
      outcomes:
        - {text: He had just seen what she was casting., item: frozen_tear}

stair_hermit:
  name: Stair Hermit
  icon: 🧘
  text: He sits in the snow in a hood and not much else, faintly steaming.
  zones: [frostspire]
  weight: 20
  choices:
    sit_with_him:
      name: Sit with him
      text: "Lose {hurt} HP to the cold, for his rare hood or a clear head."
      outcomes:
        - {text: At dawn he gives you the hood. You look away quickly., hurt: 15%, item: hermits_hood}
        - {weight: 2, text: "Somewhere past shivering, your thoughts line up.", hurt: 15%, boon: clear_headed}
    buy_his_soup:
      name: Buy his soup
      text: "Heal {heal}, and take some with you."
      cost: 1.3
      outcomes:
        - {text: So that is the secret., heal: 15%, item: camp_broth}
    warm_your_hands:
      name: Warm your hands
      text: "Heal {heal}."
      outcomes:
        - {text: He does not seem to mind being used as a stove., heal: 10%}

avalanche:
  name: Avalanche
  icon: 🏔️
  text: The slope above you clears its throat.
  zones: [frostspire]
  weight: 20
  choices:
    outrun_it:
      name: Outrun it
      text: "Become Light-Footed, or lose {hurt} HP."
      outcomes:
        - {weight: 3, text: You had no idea that you could move like that., boon: light_footed}
        - {weight: 2, text: It is faster than it looks., hurt: 16%}
    brace_the_shield:
      name: Brace the shield
      text: "Your Warden holds. Lose {hurt} HP, and become Weathered."
      when: party.warden >= 1
      outcomes:
        - {text: The mountain goes round., hurt: 8%, boon: weathered}
    duck_under_a_ledge:
      name: Duck under a ledge
      text: Wait it out, and pick up a little gold.
      outcomes:
        - {text: "It brings down a tent, a boot and somebody's savings.", gold: 0.5}

witchs_larder:
  name: The Witch's Larder
  icon: 🫙
  text: Shelves of jars are cut into the glacier, and a storm turns over in each.
  zones: [frostspire]
  weight: 20
  choices:
    steal_a_jar:
      name: Steal a jar
      text: Take a Bottled Winter. It may leak, and leave you Rattled.
      outcomes:
        - {weight: 2, text: The blizzard inside is fast asleep., item: bottled_winter}
        - {text: "The lid slips, and your teeth will not stop chattering.", item: bottled_winter, boon: rattled}
    smash_the_lot:
      name: Smash the lot
      text: "Become Whetted on the ice, and face an elite. Needs over {when} HP."
      when: [party.hp > 60%, party.step >= 3]
      outcomes:
        - {text: "Forty winters get out at once, and her housekeeper hears.", boon: whetted, fight: elite}
    eat_her_pickles:
      name: Eat her pickles
      text: "Heal {heal}."
      outcomes:
        - {text: Even a witch keeps an ordinary shelf., heal: 12%}
