# All pay is in ordinary fights' worth of the hero's own zone.
life:
  slow:
    hours: 24          # for the lobby, and for each decision
    at_once: 3         # slow expeditions that one user may be in
    paid_rounds: 70    # on orders, for each user and day
    ping_hours: 4      # between two pings to one user
    visit_minutes: 10  # whoever pressed this lately is taken to be still there
  bands:
    size: 20
    leader_days: 30      # a leader who is away this long hands over
    active_days: 14      # a member who has played within these counts toward the size of the goal
    wins_per_member: 12  # battles, each week
    least_members: 2
    reward: 1.5
    levels: [1, 2, 4, 7, 11, 16, 22]  # the weekly goals that levels 2 and up take
    banners: [🏳️, 🚩, 🏴, 🐺, 🦅, 🐻, 🦁, 🐉]  # one for each level
  festivals:
    turned_off: []   # the ids of those that never open
    grace_hours: 48  # how long the results wait for runs that were under way at the close
    scores: {easy: 1, normal: 2, hard: 3}  # a run scores as the daily does, times this
  hire_fee: 0.1
  paid_hires: 3  # each day
  errand_pay: 0.03
  errand_pay_per_hour: 0.022
  daily_quests: 3
  quest_pay: {day: 0.24, week: 1.2}
  # What each raid tier adds to the first. Its rules are those of these omens, one more for each tier.
  tier_hp: 50%
  tier_attack: 5%
  tier_rules: [ringing_ears, scent_of_blood, tired_arms, bitter_dregs]
  announce_minutes: 10
  lobby_ping_minutes: 30
  week_of_play: 50  # what a week brings in, at an expedition a day
  large_grant: 3    # `/admin grant` asks before it gives more weeks of play than this
  barred_words: []  # no hero's or band's name may hold one, whatever its case, accents, spaces or punctuation
  rename_days: 30   # after `/admin rename`, in which that player can choose no name
