pumpkin_nights:
  name: Pumpkin Nights
  icon: 🎃
  text: Bring in the harvest before it brings you in.
  zone: pumpkin_patch
  starts: 01-01
  ends: 01-07
  prizes:
    first_win: {gold: 100, items: [carved_charm]}
    top:
      - {places: 3, gold: 300}
      - {places: 1, title: gourd_lord}
