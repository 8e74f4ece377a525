found_elixir:
  name: An Unlabelled Flask
  icon: ⚗️
  text: It stands upright in the middle of the path, still warm. Nobody is in sight.
  choices:
    drink:
      name: Drink it
      text: It will probably heal you.
      outcomes:
        - {weight: 3, text: It tastes of summer. Old aches let go., heal: 30%}
        - {weight: 1, text: It tastes of boot. It was boot polish., hurt: 10%}
    keep:
      name: Cork it for later
      text: Take a potion.
      outcomes:
        - {text: It settles into something that you recognise., item: herb_tonic}

travelling_merchant:
  name: Travelling Merchant
  icon: 🐴
  text: A mule comes round the bend under a whole shop, and its owner is already talking.
  choices:
    see_the_wares:
      name: See the wares
      text: Shop, with a cup of tea thrown in.
      outcomes:
        - {text: The mule unfolds into a counter and two shelves., heal: 5%, merchant: true}
    buy_a_sealed_crate:
      name: Buy a sealed crate
      text: Cheap, and it may hold gear, a potion or straw.
      cost: 1
      outcomes:
        - {weight: 3, text: Under the straw is something worth having., loot: true}
        - {text: Under the straw is more straw.}
    mend_the_harness:
      name: Mend the harness
      text: A little gold, and no risk.
      outcomes:
        - {text: "She pays you, and only counts it twice.", gold: 0.5}

ambush:
  name: Ambush
  icon: 🪤
  text: The path narrows, and one of the rocks ahead has just sneezed.
  choices:
    charge_them:
      name: Charge them
      text: "A fight, and you learn to strike first: Light-Footed."
      outcomes:
        - {text: They had not planned for you to be the surprise., boon: light_footed, fight: normal}
    stalk_their_camp:
      name: Stalk their camp
      text: Your Ranger may rob them unseen, or start a fight.
      when: party.ranger >= 1
      outcomes:
        - {weight: 2, text: "Every eye is on the path, and none on the strongbox.", gold: 1.5}
        - {text: They did leave a lookout after all., fight: normal}
    hire_their_scout:
      name: Hire their scout
      text: "Pay to pass, and learn what to watch for: Owl-Eyed."
      cost: 1.5
      outcomes:
        - {text: "He shows you all the best hiding places, with some pride.", boon: owl_eyed}
    go_the_long_way:
      name: Go the long way
      text: "No fight, and time to heal {heal}."
      outcomes:
        - {text: You leave them to get cramp., heal: 5%}

hidden_cave:
  name: Hidden Cave
  icon: 🕳️
  text: Cold air breathes from a crack in the rock, and something glints a long way in.
  choices:
    go_all_the_way_in:
      name: Go all the way in
      text: Loot, or whatever guards it.
      when: party.step >= 4
      outcomes:
        - {weight: 2, text: The owner of this hoard is long past minding., loot: true, gold: 1}
        - {text: "Your hand closes on the prize, and the back wall stands up.", loot: true, fight: elite}
    reach_for_the_glint:
      name: Reach for the glint
      text: "Gold, but the roof may cost you {hurt} HP."
      outcomes:
        - {text: "A smuggler's purse, and no smuggler.", gold: 1.2}
        - {text: The purse was holding up the roof., gold: 1.2, hurt: 12%}
    doze_in_the_mouth:
      name: Doze in the mouth
      text: "Heal {heal}."
      outcomes:
        - {text: "It is dry, and nothing comes out.", heal: 10%}

old_drillmaster:
  name: Old Drillmaster
  icon: 🎖️
  text: She has one eye, one stick and a low opinion of your stance.
  when: party.step >= 3
  weight: 6
  choices:
    spar_with_her:
      name: Spar with her
      text: "Lose {hurt} HP and gain a random upgrade. Needs over {when} HP."
      when: party.hp > 60%
      outcomes:
        - {text: "You learn a great deal, mostly from the ground.", hurt: 20%, upgrade: true}
    pay_for_a_lesson:
      name: Pay for a lesson
      text: "Learn to take a blow: Weathered."
      cost: 1.5
      outcomes:
        - {text: It is all in the knees., boon: weathered}
    carry_her_pack:
      name: Carry her pack
      text: A little gold, and no bruises.
      outcomes:
        - {text: "She pays, and tells you that you carry badly too.", gold: 0.5}

wayside_shrine:
  name: Wayside Shrine
  icon: ⛩️
  text: A small god of roads sits behind a bowl of other people's coins.
  choices:
    leave_an_offering:
      name: Leave an offering
      text: "Pay to be Watched Over: armour in every battle."
      cost: 1
      outcomes:
        - {text: The candle leans after you as you go., boon: watched_over}
    empty_the_bowl:
      name: Empty the bowl
      text: Good gold, and an even chance of a curse.
      outcomes:
        - {text: The god appears to be out., gold: 1.8}
        - {text: The god has a good memory for faces., gold: 1.8, boon: ill_starred}
    sweep_the_step:
      name: Sweep the step
      text: "Heal {heal}."
      outcomes:
        - {text: Your feet stop hurting. It is only a small god., heal: 10%}

buried_drum:
  name: Buried Drum
  icon: 🥁
  text: The rim of a war drum, wide as a millstone, shows through the ground.
  choices:
    beat_it_hard:
      name: Beat it hard
      text: Gain War Song, a head start on the drum. Something will come to fight.
      outcomes:
        - {text: "The beat gets into your bones, and into everything else for a mile.", boon: war_song, fight: normal}
    tune_it:
      name: Tune it
      text: "Your Drummer gains you War Song, at {hurt} HP for the digging."
      when: party.drummer >= 1
      outcomes:
        - {text: "Blistered hands, one soft tap, and the hills hum.", boon: war_song, hurt: 6%}
    prise_off_the_studs:
      name: Prise off the studs
      text: A little gold.
      outcomes:
        - {text: "Good brass, and it comes away without a sound.", gold: 0.6}

short_straw:
  name: The Short Straw
  icon: 🎲
  text: A masked stranger holds out a fist of straws, and will deal with only one of you.
  when: party.size >= 2
  weight: 8
  choices:
    draw_straws:
      name: Draw straws
      text: "One hero loses {hurt} HP, and probably gains an upgrade."
      outcomes:
        - {weight: 2, text: "The stranger whispers a secret, and it leaves a mark.", to: one, hurt: 20%, upgrade: true}
        - {text: The lesson is that one should not draw straws with strangers., to: one, hurt: 20%}
    buy_the_whole_fist:
      name: Buy the whole fist
      text: Everyone pays, and everyone is Clear-Headed.
      cost: 1
      outcomes:
        - {text: They were all short. You feel much wiser., boon: clear_headed}
    stand_together:
      name: Stand together
      text: "Everyone heals {heal}."
      outcomes:
        - {text: The stranger bows. It seems that was an answer too., heal: 10%}

fire_for_one:
  name: A Fire for One
  icon: 🏕️
  text: Another lone traveller shifts along the log without a word.
  when: party.size == 1
  choices:
    take_the_night_watch:
      name: Take the night watch
      text: "Lose {hurt} HP to the cold, and become Owl-Eyed."
      outcomes:
        - {text: By dawn you can count the moths., hurt: 10%, boon: owl_eyed}
    play_at_dice:
      name: Play at dice
      text: Stake some gold, with an even chance to more than double it.
      cost: 0.8
      outcomes:
        - {text: "The dice like you, and the traveller likes you less.", gold: 2}
        - {text: You begin to see why he travels alone.}
    sleep:
      name: Sleep
      text: "Heal {heal}."
      outcomes:
        - {text: "You wake alone, under a second blanket.", heal: 15%}

field_surgeon:
  name: Field Surgeon
  icon: 🩹
  text: He looks you over and starts, happily, to unroll his knives.
  when: party.hp < 50%
  weight: 20
  choices:
    pay_for_the_best:
      name: Pay for the best
      text: "Heal {heal}."
      cost: 1
      outcomes:
        - {text: "Small, neat stitches, and he even washes first.", heal: 30%}
    try_his_new_method:
      name: Try his new method
      text: "Heal {heal} for nothing, but you may be left Muddled."
      outcomes:
        - {text: It works. He seems more surprised than you., heal: 30%}
        - {text: "The wounds have gone, and so has most of Tuesday.", heal: 30%, boon: muddled}
    beg_a_bandage:
      name: Beg a bandage
      text: "Heal {heal}."
      outcomes:
        - {text: It has hardly been used., heal: 12%}

overturned_cart:
  name: Overturned Cart
  icon: 🛒
  text: An apothecary sits among her rolling bottles, watching one wheel spin.
  choices:
    lift_the_cart:
      name: Lift the cart
      text: "Lose {hurt} HP, and earn a potion and some gold."
      outcomes:
        - {text: "Something in your back goes, but so does the cart.", hurt: 8%, gold: 0.5, item: ironbark_sap}
        - {text: "She hands you your reward very, very gently.", hurt: 8%, gold: 0.5, item: firepot}
    show_an_empty_belt:
      name: Show an empty belt
      text: "She pities a hero with no potions: take one, and heal {heal}."
      when: party.potions == 0
      outcomes:
        - {text: "She scolds you, doses you and fills your hand.", heal: 10%, item: spark_water}
    gather_the_bottles:
      name: Gather the bottles
      text: Keep a small potion.
      outcomes:
        - {text: She lets you keep the one with the chipped lip., item: gamblers_tea}
        - {text: She lets you keep the one that is fizzing., item: spark_water}
