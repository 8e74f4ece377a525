there_and_back:
  name: There and Back
  icon: 🏕️
  text: Win an expedition.
  when: run.won == 1
  gold: 10

corks_in:
  name: Corks In
  icon: 🍾
  text: Win an expedition without using a potion.
  when: [run.potions == 0, run.won == 1, run.easy == 0]
  gold: 20

forced_march:
  name: Forced March
  icon: 🥾
  text: Win an expedition without taking a rest.
  when: [run.rests == 0, run.won == 1, run.easy == 0]
  gold: 15

trophy_hunter:
  name: Trophy Hunter
  icon: 🏆
  text: "Win an expedition that takes on {when} elites or more."
  when: [run.elites >= 3, run.won == 1, run.easy == 0]
  gold: 35

the_hard_way:
  name: The Hard Way
  icon: 🧗
  text: Win an expedition on Hard.
  when: [run.hard == 1, run.won == 1]
  gold: 35

dry_and_dauntless:
  name: Dry and Dauntless
  icon: 🌵
  text: Win an expedition on Hard without using a potion.
  when: [run.potions == 0, run.hard == 1, run.won == 1]
  gold: 65

good_company:
  name: Good Company
  icon: 👥
  text: Win an expedition with a friend.
  when: [run.party >= 2, run.won == 1]
  gold: 10

full_band:
  name: Full Band
  icon: 🎺
  text: "Win an expedition with {when} different classes in the party."
  when: [run.classes >= 4, run.won == 1]
  gold: 40

all_came_home:
  name: All Came Home
  icon: 🏡
  text: "Win on Hard in a party of {when} or more, without a fall."
  when: [run.party >= 3, run.falls == 0, run.hard == 1, run.won == 1]
  gold: 65

silence_broken:
  name: Silence Broken
  icon: 🔔
  text: Win an expedition to the Silent Throne.
  when: [run.zone == silent_throne, run.won == 1]
  gold: 85

the_last_word:
  name: The Last Word
  icon: 👑
  text: Win an expedition to the Silent Throne on Hard.
  when: [run.zone == silent_throne, run.hard == 1, run.won == 1]
  gold: 100
