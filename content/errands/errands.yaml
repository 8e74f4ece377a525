# Gold and XP are shares of what an errand's length pays. Each choice is worth 200% in all, on average.

millers_goose:
  name: The Miller's Goose
  icon: 🦢
  hours: 1
  text: "The miller wants his goose back, and would rather not go himself."
  story: "You find the goose holding the footbridge against all comers. A queue has formed, and some of it has started leaving coins. The miller did not say how soon he wanted her."
  choices:
    collect_the_tolls:
      name: Collect the tolls
      text: Mostly gold.
      outcomes:
        - {text: "You split the takings, and she eats her half.", gold: 160%, xp: 40%}
    take_the_bridge:
      name: Take the bridge
      text: Mostly XP.
      outcomes:
        - {text: "You win on the third attempt, with a new respect for the low attack.", gold: 40%, xp: 160%}

letter_by_hand:
  name: A Letter by Hand
  icon: 💌
  hours: 1
  text: "The baker needs a letter taken across the square, and not read."
  story: "The smith reads it twice, turns red and spends most of an hour on his reply. It says 'Yes, bread.' He asks whether you think it needs anything."
  choices:
    deliver_it_as_it_is:
      name: Deliver it as it is
      text: Gold and XP alike.
      outcomes:
        - {text: "She says it is the longest speech he has ever made, and pays you in a daze.", gold: 100%, xp: 100%}
    add_some_poetry:
      name: Add some poetry
      text: "A gamble: much gold, or a little."
      outcomes:
        - {text: "She weeps, and tips you out of the wedding fund.", gold: 300%}
        - {text: She corrects the spelling and pays for the postage., gold: 100%}

rats_in_the_cellar:
  name: Rats in the Cellar
  icon: 🐀
  hours: 1
  text: "The innkeeper has rats in her cellar, and hears that heroes like that sort of thing."
  story: "There is one rat, and he is very old. He has seen off forty heroes, and sleeps on what fell out of their pockets. He looks at you, sighs and begins to get up."
  choices:
    give_him_his_fight:
      name: Give him his fight
      text: XP only.
      outcomes:
        - {text: "You are the forty-first, but you see how he does it.", xp: 200%}
    help_him_to_retire:
      name: Help him to retire
      text: Gold only.
      outcomes:
        - {text: "He leaves for the country in your hat, and you keep the bedding.", gold: 200%}

noon_bell:
  name: The Noon Bell
  icon: 🔔
  hours: 1
  text: "The bell-ringer has a bad shoulder, and noon will not ring itself."
  story: "You climb two hundred steps and ring eleven good strokes. Before the twelfth, a pigeon settles on the clapper. Below, the whole town waits with its spoon in the air."
  choices:
    shout_the_last_stroke:
      name: Shout the last stroke
      text: Mostly XP.
      outcomes:
        - {text: "You find lungs that you never knew you had, and lunch goes ahead.", gold: 40%, xp: 160%}
    let_it_stay_eleven:
      name: Let it stay eleven
      text: Mostly gold.
      outcomes:
        - {text: "The foreman gets another hour out of everyone, and quietly sends up a purse.", gold: 160%, xp: 40%}

cheese_judge:
  name: The Cheese Judge
  icon: 🧀
  hours: 1
  text: The fair needs a cheese judge with no family in the district.
  story: "It comes down to two. The mayor's tastes of candle, and has a coin under the rind. The shepherd's is magnificent, and has twice had to be fetched back to the table."
  choices:
    crown_the_mayors:
      name: Crown the mayor's
      text: Gold only.
      outcomes:
        - {text: "On a second tasting, you detect notes of several more coins.", gold: 200%}
    crown_the_shepherds:
      name: Crown the shepherd's
      text: Mostly XP.
      outcomes:
        - {text: Pinning the rosette on it teaches you a good deal about wrestling., gold: 40%, xp: 160%}
    call_it_a_draw:
      name: Call it a draw
      text: "A gamble: either gold or XP."
      outcomes:
        - {text: Both sides pay you to say in private that they won., gold: 200%}
        - {text: "Both sides unite at last, and you learn the back way out of town.", xp: 200%}

down_the_well:
  name: Down the Well
  icon: 🪣
  hours: 1
  text: Somebody has to go down the wishing well and fetch the bucket.
  story: "The bucket is at the bottom, and so is a toad with a ledger. He is sixty years behind with the wishes. He asks whether you could spare ten minutes, or would rather be paid to have seen nothing."
  choices:
    help_with_the_wishes:
      name: Help with the wishes
      text: Mostly XP.
      outcomes:
        - {text: "You approve a pony for a woman of seventy, and feel the wiser for it.", gold: 40%, xp: 160%}
    see_nothing:
      name: See nothing
      text: Mostly gold.
      outcomes:
        - {text: He pays you out of the wishes that were never going to happen., gold: 160%, xp: 40%}

relief_scarecrow:
  name: Relief Scarecrow
  icon: 🌾
  hours: 4
  text: A farmer needs someone to stand in a field while the scarecrow is mended.
  story: "By the second hour the crows have accepted you. By the third they are discussing, on your arms, where they keep the shiny things. Then the eldest starts on the barley, looking you in the eye."
  choices:
    do_your_job:
      name: Do your job
      text: Mostly XP.
      outcomes:
        - {text: You perfect a roar that clears three fields and the farmer., gold: 40%, xp: 160%}
    keep_still_and_listen:
      name: Keep still and listen
      text: "A gamble: much gold, or a little."
      outcomes:
        - {text: The hollow elm holds twenty years of other people's earrings., gold: 300%}
        - {text: "To a crow, it turns out, a spoon is a fortune.", gold: 100%}

late_tenant:
  name: The Late Tenant
  icon: 👻
  hours: 4
  text: A landlord wants a word had with a tenant who died in spring and has not left.
  story: "The ghost makes you tea and shows you the lease, which says nothing about breathing. He taught fencing once, and misses the company. Downstairs, the landlord is jingling a purse."
  choices:
    find_him_a_castle:
      name: Find him a castle
      text: Gold only.
      outcomes:
        - {text: "He takes to the battlements at once, and both landlords pay you.", gold: 200%}
    stay_for_a_lesson:
      name: Stay for a lesson
      text: XP only.
      outcomes:
        - {text: "You run him through six times, and he finds fault with every one.", xp: 200%}
    renegotiate_the_rent:
      name: Renegotiate the rent
      text: Gold and XP alike.
      outcomes:
        - {text: "After a hard hour's law, he agrees to keep the larder cold.", gold: 100%, xp: 100%}

moving_the_bees:
  name: Moving the Bees
  icon: 🐝
  hours: 4
  text: "A beekeeper wants six hives carried over the hill, very smoothly."
  story: "Five hives travel well. The sixth comes out to see what is going on, and settles on your chin as a beard. The road home lies through the market, where people pay to see less."
  choices:
    show_the_market:
      name: Show the market
      text: "A gamble: much gold, or a little."
      outcomes:
        - {weight: 3, text: "You ask softly for money, and nobody cares to refuse.", gold: 240%}
        - {text: "You sneeze, and the market closes early.", gold: 80%}
    talk_them_back_in:
      name: Talk them back in
      text: Mostly XP.
      outcomes:
        - {text: You reach a calm that monks take thirty years over., gold: 40%, xp: 160%}

minding_the_ferry:
  name: Minding the Ferry
  icon: ⛴️
  hours: 4
  text: "The ferryman is off to a wedding, and the river will not wait."
  story: "All goes well until a man turns up with a wolf, a goat and a cabbage. The boat takes you and one of them at a time. He says that he has been on this bank since Tuesday."
  choices:
    work_it_out:
      name: Work it out
      text: Mostly XP.
      outcomes:
        - {text: It comes to you at last that the goat can go backwards., gold: 40%, xp: 160%}
    charge_by_the_crossing:
      name: Charge by the crossing
      text: Mostly gold.
      outcomes:
        - {text: "It could be done in seven, and you do it in nineteen.", gold: 160%, xp: 40%}

overdue_book:
  name: The Overdue Book
  icon: 📚
  hours: 4
  text: "The library wants a book back from a wizard, who has had it for ninety years."
  story: "The wizard is sorry, and has nearly finished it. You find it under the short leg of his tower. He offers to pay the fine and keep it, unless you care to pull."
  choices:
    take_the_fine:
      name: Take the fine
      text: Gold only.
      outcomes:
        - {text: "It comes in nine kinds of coin, and your share is still legal tender.", gold: 200%}
    pull:
      name: Pull
      text: "A gamble: much XP, or a little."
      outcomes:
        - {text: "The tower only leans, and the book is good all the way home.", xp: 300%}
        - {text: "The book is about foundations, and you now know chapter one by sight.", xp: 100%}

understudy:
  name: The Understudy
  icon: 🎭
  hours: 4
  text: The players are short of a dragon's back half for this afternoon.
  story: "You give two acts of quiet, truthful tail. In the third the front half faints, just before the great speech. The knight is waiting, and so are three hundred people."
  choices:
    speak_from_the_rear:
      name: Speak from the rear
      text: "A gamble: much gold, or a little."
      outcomes:
        - {text: "It is called a bold new reading, and it rains coins.", gold: 300%}
        - {text: "It rains turnips, which you sell.", gold: 100%}
    fight_the_knight:
      name: Fight the knight
      text: Mostly XP.
      outcomes:
        - {text: "Blind and backwards, you fight the best bout of your life.", gold: 40%, xp: 160%}

apothecarys_pot:
  name: The Apothecary's Pot
  icon: 🕯️
  hours: 8
  text: "The apothecary needs a pot watched all night, and on no account talked to."
  story: "The pot says nothing until three, when it asks how you have been. It seems really to want to know. The apothecary is snoring upstairs, and pays extra for silence."
  choices:
    keep_stirring:
      name: Keep stirring
      text: Mostly gold.
      outcomes:
        - {text: "It boils down in a huff, and you are paid to the penny.", gold: 160%, xp: 40%}
    tell_it_everything:
      name: Tell it everything
      text: "Mostly XP, and a slim chance of a potion."
      outcomes:
        - {weight: 7, text: "Its advice is sound, if a little thick by morning.", gold: 40%, xp: 160%}
        - {text: "It is so moved that it runs over, and you have a bottle handy.", gold: 40%, xp: 160%, potion: true}

salt_caravan:
  name: The Salt Caravan
  icon: 🐫
  hours: 8
  text: A salt caravan wants a guard who looks expensive to fight.
  story: "Nothing happens for twenty miles, and then one bandit does. It is his first day, and his mother has packed him a lunch. There is a small price on his head, which he put there himself."
  choices:
    turn_him_in:
      name: Turn him in
      text: "Mostly gold, and a slim chance of a potion."
      outcomes:
        - {weight: 7, text: "He is thrilled, and asks to keep the poster.", gold: 160%, xp: 40%}
        - {text: "His mother thanks you for getting him indoors, and gives you his tonic.", gold: 160%, xp: 40%, potion: true}
    show_him_how:
      name: Show him how
      text: Mostly XP.
      outcomes:
        - {text: "In explaining the ambush, you finally understand it.", gold: 40%, xp: 160%}

wandering_hill:
  name: The Wandering Hill
  icon: 🗺️
  hours: 8
  text: A mapmaker wants to know why one hill is never where she drew it.
  story: "You sit on the hill all day, and toward evening it puts out its head and eats a hedge. It has been on its way to the sea for six hundred years. It is going the wrong way."
  choices:
    turn_it_round:
      name: Turn it round
      text: XP only.
      outcomes:
        - {text: "It takes a long lever, a cabbage and everything that you know.", xp: 200%}
    tell_the_mapmaker:
      name: Tell the mapmaker
      text: Gold only.
      outcomes:
        - {text: "She sees that she can sell a new edition every year, and pays accordingly.", gold: 200%}
    search_the_slopes:
      name: Search the slopes
      text: "Gold and XP alike, and a slim chance of a potion."
      outcomes:
        - {weight: 7, text: Six centuries of picnics have left small change and some history., gold: 100%, xp: 100%}
        - {text: Among the lost coins and diaries is a bottle that has aged well., gold: 100%, xp: 100%, potion: true}

trolls_baby:
  name: The Troll's Baby
  icon: 🍼
  hours: 8
  text: "Two trolls would like an evening out, and the baby is hardly any trouble."
  story: "The baby is the size of a hay cart, and teething. By midnight it has been through a gate, an anvil and all the songs that you know. Now it is reaching for the family strongbox."
  choices:
    take_it_away:
      name: Take it away
      text: Mostly XP.
      outcomes:
        - {text: No battle will ever frighten you again., gold: 40%, xp: 160%}
    let_it_chew:
      name: Let it chew
      text: "A gamble: much gold, or a little."
      outcomes:
        - {text: "The parents lost the key years ago, and give you a share.", gold: 300%}
        - {text: "Your wages were in there, and the rest will follow in a day or two.", gold: 100%}

lighthouse:
  name: The Lighthouse
  icon: 🏮
  hours: 8
  text: "The keeper wants one night's sleep, and someone to mind the lamp."
  story: "At midnight something very large rises from the sea and gazes at the lamp. It has been courting the lighthouse for years, and has brought a shipwreck. It seems to be waiting for an answer."
  choices:
    wink_the_lamp:
      name: Wink the lamp
      text: "A long shot: a little gold, or now and then a heap."
      outcomes:
        - {weight: 4, text: "It flees, blushing, and leaves you a wet cargo of buttons.", gold: 125%}
        - {text: "It sets the wreck on the rocks, and it is the one with the payroll.", gold: 500%}
    let_it_down_gently:
      name: Let it down gently
      text: Mostly XP.
      outcomes:
        - {text: "You talk until dawn, and hear much about the deep and its disappointments.", gold: 40%, xp: 160%}

pear_tree_case:
  name: The Pear Tree Case
  icon: ⚖️
  hours: 8
  text: Two villages need a stranger to settle who owns a pear tree.
  story: "You hear eighty witnesses, and three generations of insults. At dusk you go to see the tree, and find that it is a walnut. Both villages are waiting in the hall, in their best clothes."
  choices:
    tell_them:
      name: Tell them
      text: "A gamble: much XP, or a little."
      outcomes:
        - {text: "In the long silence that follows, you understand people completely.", xp: 300%}
        - {text: "They agree, for the first time ever, that you know nothing about pears.", xp: 100%}
    adjourn_for_a_year:
      name: Adjourn for a year
      text: Gold only.
      outcomes:
        - {text: "Everyone is greatly relieved, and you are booked in advance.", gold: 200%}
    divide_the_pears:
      name: Divide the pears
      text: Gold and XP alike.
      outcomes:
        - {text: "Each side gets half of none, and your wisdom is widely admired.", gold: 100%, xp: 100%}
