# Events of any zone that give totems, each at a price.

blind_carver:
  name: The Blind Carver
  icon: 🔪
  text: She finds the animal in each log by touch, and she is not careful with the knife.
  weight: 30
  choices:
    pay_her_price:
      name: Pay her price
      text: Pay, and pick a totem.
      cost: 1.5
      outcomes:
        - {text: "She bites the coin, then lets you feel along the shelf.", totem: true}
    hold_the_log:
      name: Hold the log
      text: "Lose {hurt} HP and pick a totem. Needs over {when} HP."
      when: party.hp > 35%
      outcomes:
        - {text: She says that the red brings out the grain., hurt: 25%, totem: true}
    sweep_the_shavings:
      name: Sweep the shavings
      text: A little gold, and no totem.
      outcomes:
        - {text: "She pays you, and points out the bit that you missed.", gold: 0.5}

bargaining_well:
  name: The Bargaining Well
  icon: ⛲
  text: A voice at the bottom has several nice things, and would like to know your name.
  weight: 30
  choices:
    tell_it_your_name:
      name: Tell it your name
      text: Take a random curse, and pick a totem.
      outcomes:
        - {text: "The bucket comes up full. Below, something is practising your voice.", curse: true, totem: true}
    drop_in_a_coin:
      name: Drop in a coin
      text: "Pay a little: an even chance of a totem, or else heal {heal}."
      cost: 0.7
      outcomes:
        - {text: "It sighs, and says that it is robbing itself.", totem: true}
        - {text: "For that money, it says, you get water.", heal: 10%}
    only_draw_water:
      name: Only draw water
      text: "Heal {heal}."
      outcomes:
        - {text: "The water is cold and good, and mutters a little.", heal: 10%}

watched_cairn:
  name: The Watched Cairn
  icon: ⛰️
  text: A carving sits on a heap of stones. The bones around it all point away.
  weight: 30
  choices:
    take_the_top_one:
      name: Take the top one
      text: Win a fight, then pick a totem.
      outcomes:
        - {text: It lifts easily. So does the ground behind you., fight: normal, totem: true}
    dig_to_the_bottom:
      name: Dig to the bottom
      text: Beat an elite, then pick a totem on top of the elite's own.
      when: party.step >= 3
      outcomes:
        - {text: The stones were there to keep something in., fight: elite, totem: true}
    add_a_stone:
      name: Add a stone
      text: "No fight, and heal {heal}."
      outcomes:
        - {text: Whatever is watching looks elsewhere for a while., heal: 8%}

curse_eater:
  name: The Curse-Eater
  icon: 🍲
  text: A stout man with a napkin under his chin asks if you are carrying anything nasty.
  weight: 30
  choices:
    buy_him_dinner:
      name: Buy him dinner
      text: Everyone pays. Each cursed hero loses their oldest curse.
      when: party.curses > 0
      cost: 0.5
      outcomes:
        - {text: "He has it with mustard, and asks who made it.", lift: true}
    finish_his_plate:
      name: Finish his plate
      text: "Take a random curse, heal {heal} and pick a totem."
      outcomes:
        - {text: "It is filling, and there is something carved at the bottom of the bowl.", heal: 10%, curse: true, totem: true}
    carry_his_leftovers:
      name: Carry his leftovers
      text: Take a random curse, for a lot of gold.
      outcomes:
        - {text: "He pays well, and tells you not to let it get warm.", gold: 3, curse: true}
    wash_his_spoons:
      name: Wash his spoons
      text: Earn a potion.
      outcomes:
        - {text: He gives you what he takes for his digestion., item: herb_tonic}

scouring_falls:
  name: The Scouring Falls
  icon: 🌊
  text: The water hits hard enough to take off anything. What it took from others lies in the pool.
  weight: 30
  choices:
    stand_under_it:
      name: Stand under it
      text: "All lose {hurt} HP. Each cursed hero loses their oldest curse."
      when: party.curses > 0
      outcomes:
        - {text: "Something lets go of you, and so does some skin.", hurt: 10%, lift: true}
    dive_in_the_pool:
      name: Dive in the pool
      text: "Pick a totem, and lose {hurt} or {hurt2} HP at even odds. Needs over {when} HP."
      when: party.hp > 40%
      outcomes:
        - {text: "You come up blue, with both hands full.", hurt: 10%, totem: true}
        - {text: The pool shows you each of its rocks before it lets you go., hurt: 35%, totem: true}
    soak_your_feet:
      name: Soak your feet
      text: "Heal {heal}."
      outcomes:
        - {text: Several miles wash off., heal: 12%}

odd_pawnshop:
  name: The Odd Pawnshop
  icon: ⚖️
  text: The broker has no use for gold. He is looking at things that you did not know came off.
  weight: 30
  choices:
    pawn_your_luck:
      name: Pawn your luck
      text: "Pick a totem, but take {ill_starred.taken} more damage for this expedition. No rest lifts it."
      outcomes:
        - {text: He puts it in a very small jar., boon: ill_starred, totem: true}
    pawn_your_wits:
      name: Pawn your wits
      text: "Pick a totem, but start each battle with {muddled.count} less MP, and pay more to hold your drum. No rest lifts it."
      outcomes:
        - {text: "It seems an excellent bargain, especially afterwards.", boon: muddled, totem: true}
    sell_a_bad_dream:
      name: Sell a bad dream
      text: A little gold, and nothing lost.
      outcomes:
        - {text: "He has that one already, but not with the geese.", gold: 0.5}

leaning_pole:
  name: The Leaning Pole
  icon: 🌲
  text: Forty carved faces lean over the road. The good ones are at the top.
  weight: 30
  choices:
    climb_it:
      name: Climb it
      text: "An even chance: pick a totem, or fall for {hurt} HP and get none. Needs over {when} HP."
      when: party.hp > 30%
      outcomes:
        - {text: "You tread on thirty-nine noses, and reach the top.", totem: true}
        - {text: The twentieth face sneezes., hurt: 20%}
    chop_it_down:
      name: Chop it down
      text: Pick a totem and take some gold, but also a random curse.
      outcomes:
        - {text: The eyes are silver. All eighty watch you prise them out., gold: 1, curse: true, totem: true}
    sit_in_its_shade:
      name: Sit in its shade
      text: "Heal {heal}."
      outcomes:
        - {text: "It creaks, but it has been about to fall for years.", heal: 10%}

masked_dance:
  name: The Masked Dance
  icon: 👺
  text: Dancers in animal masks circle a fire. There are more masks than dancers, and all of them move.
  weight: 30
  choices:
    dance_until_dawn:
      name: Dance until dawn
      text: "Pick a totem, but lose {hurt} HP and be Footsore: slower, and easier to hit."
      outcomes:
        - {text: "At sunrise you are alone, with no soles and a present.", hurt: 12%, boon: footsore, totem: true}
    snatch_a_mask:
      name: Snatch a mask
      text: Pick a totem, at the price of a fight or a random curse, at even odds.
      outcomes:
        - {text: The music stops. Every mask turns round., fight: normal, totem: true}
        - {text: "Nobody stops you. They only laugh, for a long time.", curse: true, totem: true}
    tip_the_drummer:
      name: Tip the drummer
      text: "Pay for War Song: start each battle with {war_song.count} beats."
      cost: 1.2
      outcomes:
        - {text: "He plays it once, slowly, and it never leaves you.", boon: war_song}
    watch_from_the_dark:
      name: Watch from the dark
      text: "Heal {heal}."
      outcomes:
        - {text: You wake with your foot still tapping., heal: 8%}

heirless_king:
  name: The Heirless King
  icon: 👑
  text: A dead king sits at the door of his barrow, holding out a will with a gap in it.
  weight: 30
  choices:
    sign_as_his_heir:
      name: Sign as his heir
      text: "Everyone picks a totem. One hero, at random, inherits a curse and loses {hurt} HP."
      outcomes:
        - {text: The estate comes with the family complaint., to: one, hurt: 8%, curse: true, totem: true}
    settle_his_debts:
      name: Settle his debts
      text: "Pay dearly to pick a totem and heal {heal}."
      cost: 2.2
      outcomes:
        - {text: "He lies down at last, and leaves you the good chair.", heal: 20%, totem: true}
    witness_the_will:
      name: Witness the will
      text: A small fee, and no totem.
      outcomes:
        - {text: "He leaves it all to a passing beetle, and pays you for your time.", gold: 0.5}
