admin:
  reloaded: Content reloaded
  added: "**Added {count}:** {entries}"
  changed: "**Changed {count}:** {entries}"
  removed: "**Removed {count}:** {entries}"
  kept: Activities under way keep the content that they began with.
  unchanged: Nothing has changed.
  faults: "Nothing was reloaded, and the old content stays live. Faults: {count}."
  status: Status
  latency: "Latency: gateway {gateway} ms; answers {median} ms, and {worst} ms for the slowest one in a hundred."
  live: "Live battles and other activities: {battles}, with {players} players. Profiles: {profiles}."
  live.one: "Live battles and other activities: {battles}, with {players} player. Profiles: {profiles}."
  errors: "Errors since {time}: {count}. Latest reference: {last}"
  granted: "Granted: {given}. {name} is level {level}, with {gold} gold."
  renamed: "That hero is now {name}."
  unstuck: "They are out of their activities, and keep all that they had won. A duel is called off for everyone."
  banned: "Banned. All that they own is kept, and `/admin unban` lifts it."
  unbanned: The ban is lifted.
  log: Latest admin acts
  replay: "`wardrum replay FILE` plays this battle again and checks its result."
  sim: "The skilled policy won **{rate}** of {runs} runs (95% interval {low} to {high}), with {hp} HP left on average. Rounds: {rounds}."
  set_aside: "⚠️ {count} stored records could not be read and are set aside. The log names each."
  set_aside.one: "⚠️ {count} stored record could not be read and is set aside. The log names it."
  warnings: "**Warnings: {count}**"
  backup_failing: "⚠️ **Scheduled backups are failing.** {cause}"
  exported: "All that is held on that user. Pass it on to them alone."
  deleted: "That user's data is deleted. Backups hold it until they expire, and a ban stays."
  outliving: "**Gone from the files, but kept for those who won them ({count}):** {entries}"
  holders: "{count} players own or are in `{entry}`"
  holders.one: "{count} player owns or is in `{entry}`"
  turnout: "Turnout"
  turnout_line: "{zone}: players {players} · runs {runs} · wins {wins}"
  turnout_note: "Expeditions in all servers, by the UTC day on which they set out."
  no_turnout: "Nobody has set out yet."

settings:
  title: Server settings
  channels: "Boards may open in: {channels}"
  anywhere: any channel
  threads: "A thread for each expedition: {state}"
  private: "Solo boards are private: {state}"
  language: "Default language: {language}"
  note: "The default is for announcements, and for players whose Discord language has no translation. Change channels, the role and the language with this command's options."
  nowhere: "no channel"
  closed: "Closed: {channels}"
  announce: "Announcements: {channel}"
  lobby_role: "Open lobbies ping: {role}"
  pictures: "Pictures: {state}"

minds:
  title: Enemy minds
  note: Changing anything here makes this run count for no record.
  chose: "**{enemy}**: {move} ({why}; threat {threat})"
  attack: Attack
  defence: Defence
  special: Specials
  counters: Counters
  predicts: Prediction
  exported: "Decisions: {count}. A score is flagged when it is more than two standard deviations from this battle's mean."
  differs: "This battle comes out differently when it is played again, so the reasons cannot be shown. These are its stored moves."

reason:
  warning: "lands, as announced"
  follow_up: follows its last move
  script: "forced by script {number}"
  cycle: next in its cycle
  rule: "by rule {number}"
  chain: set up by its last move
  best: best score
  draw: drawn by score
  announced: "announced, to land in {count} rounds; {why}"
  announced.one: "announced, to land next round; {why}"
  stored: "as stored"

factor:
  weight: weight
  type: type
  tendency: tendency
  phase: phase
  finish: hurt target
  big_hit: big hit
  survival: survival
  threat: threat
  redundant: already done
  predicted: predicted

csv: {round: Round, enemy: Enemy, move: Move, target: Target, chosen: Chosen, score: Score, flag: Flag, threat: Threat, factors: Factors, high: unusually high, low: unusually low, day: Day, zone_id: Zone id, zone: Zone, players: Players, runs: Runs, wins: Wins}

act:
  someone: "someone"
  grant: "{admin} gave to {player}"
  rename: "{admin} renamed the hero of {player}"
  unstick: "{admin} took {player} out of an activity"
  ban: "{admin} banned {player}"
  unban: "{admin} lifted the ban on {player}"
  reload: "{admin} reloaded the content"
  tune: "{admin} tuned a battle's enemies"
  export: "{admin} exported the data of {player}"
  delete: "{admin} deleted the data of {player}"

given:
  gold: "🎁 An admin gave you {amount} gold."
  xp: "🎁 An admin gave you {amount} XP."
  items: "🎁 An admin gave you {entry} ×{amount}."
  titles: "🎁 An admin gave you the title {entry}."

taken:
  gold: "An admin took back {amount} gold."
  xp: "An admin took back {amount} XP."
  items: "An admin took back {entry} ×{amount}."
  titles: "An admin took back the title {entry}."
