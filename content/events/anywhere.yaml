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
