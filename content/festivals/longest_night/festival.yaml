# The winter festival, and the example to copy. All that it needs is in this folder.
# To turn it off, put this in a file in your own rules folder: life: {festivals: {turned_off: [longest_night]}}
longest_night:
  name: The Longest Night
  icon: 🏮
  text: Old Longnight has come down to the fair to put the lanterns out. If the last one goes, there will be no morning.
  zone: lantern_fair
  starts: 12-15
  ends: 12-31
  prizes:
    first_win: {gold: 200, items: [paper_lantern], title: lamplighter}
    top:
      - {places: 10, gold: 500, title: night_owl}
      - {places: 1, items: [first_light], title: toast_of_the_fair}
