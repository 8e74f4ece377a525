slow:
  mark: "🐢 慢速"
  lobby: "每个决定保留 {hours} 小时，每天来一两次就够了。城镇照常开放。你迟到时英雄会自己行动，但那不计入纪录和任务。"
  since: "**自你上次操作以来**（{time}）："
  passed: "队伍经过了 {what}"
  fought: "战斗了 {count} 回合"
  picked: "你获得了{what}。"
  all_done: "✅ 这次来访的事都做完了。其他人来过之后，队伍就会继续前进。"
  carry_on_note: "按“交给指令”可让常设指令替你打完这场或下一场战斗，别人就不必等你。"
  carrying_on: "📜 常设指令会替你打完这场或下一场战斗。战斗中按任意键即可收回。"
  your_turn: "⏳ **轮到你了**"
  done_ahead: "✅ 你接下来的选择已记下，这次来访的事都做完了。其他人还停在这一步。"

orders:
  intro: "你不在时英雄的打法：按下“交给指令”时、慢速远征中超时时，以及受雇时。"
  bold: "持续进攻，万不得已才格挡。"
  careful: "及早格挡和治疗。"
  helpful: "优先配合连携、合奏，并扶起倒下的同伴。"
  pay: "队伍里另有玩家时，按指令打的回合全额获得奖励，每天至多 {count} 回合；但不计入纪录、凶兆和任务。"
  absence: "若连续 {misses} 次错过期限，托管会接替常设指令，且没有任何奖励。"

stance:
  bold: "勇猛"
  careful: "谨慎"
  helpful: "互助"

which:
  load: "要把哪个面板发到这里？"
  save: "要在哪里扎营？"
  leave: "要退出哪一个？"

hire:
  intro: "同伴会免费补上你下一次远征或战斗的空位。他们在你之后选择，并会寻找连携。这样的一局不计入排行和凶兆。"
  choose: "选择同伴"
  mercenary: "佣兵"
  offered: "**{name}**已在本服务器的雇佣名单上。"
  terms: "你的英雄在这里受雇可得 {gold} 金币，每天至多 {count} 次。其间你仍可照常使用它。"
  job: "🤝 在{zone}受雇：获胜 {count} 场，造成 {damage} 伤害，连携 {combos} 次"
  more: "菜单里还有 {count} 位。"

prize:
  collect: "领取 {prize} 金币与经验"
  collected: "✅ {name}：+{xp} 经验，+{gold} 金币。"
  levelled: "✅ {name}：+{xp} 经验，+{gold} 金币。⬆️ **升到 {level} 级！**"
  collect_all: "领取奖励"
  gold: "✅ {name}：+{gold} 金币。"
  item: "✅ {name}：{entry} ×{count}。"
  title: "✅ 获得称号 *{entry}*，可在“称号”中佩戴。"
  missing: "⏳ 奖品“{word}”目前不在游戏中。它会一直为你保留，直到管理员将它恢复。"

quest:
  note: "亲自打的战斗才计数。奖励按你完成时的等级确定，会一直等你来领；漏掉一天也没有损失。"
  day: "**今日** · 每项 💰{prize} 及等量经验 · {time}刷新"
  week: "**本周** · 💰{prize} 及等量经验 · {time}刷新"
  swap: "更换一项（每天一次）"

errand:
  intro: "派**{name}**出门。其间你仍可照常游玩，差事越久，报酬越多。"
  hours: "{count} 小时"
  back: "{time}回来。故事会一直等着你。"
  reminds: "到时会提及你。"
  found: "你还带回了{entry}。"
  sold: "{entry}放不进背包，卖了 {gold} 金币。"

waiting:
  errand: "🧺 **差事办完了。** 请看“差事”。"
  fee: "🤝 **你的英雄受雇了**，赚到 {gold} 金币。请看“同伴”。"
  quest: "🎁 **任务已完成**，奖励等你来领。"
  band: "🎁 **战团达成了目标**，奖励等你来领。"
  festival: "🎁 **你赢得了节庆奖励，** 等你领取。"

titles_screen:
  note: "佩戴的称号会显示在档案、队伍和排行榜上。"
  none: "不佩戴称号"
  choose: "佩戴称号"
  omen: "通关凶兆 {amount}。"
  raid_tier: "参与击败第 {amount} 阶的讨伐首领。"
  band_level: "帮助 {amount} 级战团达成目标。"
  given: "由管理员授予"
  festival: "{what}的奖励"

band:
  intro: "战团由本服务器至多 {size} 名玩家组成，每周有一个共同目标。"
  none_yet: "本服务器还没有战团。"
  how_to_found: "`/warband found:` 可以用自己起的名字创建战团。"
  invitation: "✉️ {band} 邀请了你。"
  invites_you: "邀请了你"
  invited: "✅ 已邀请 {user}，对方可通过 `/warband` 加入。我不会提及对方，请自行转告。"
  open: "对所有人开放"
  closed: "仅限邀请"
  look: "查看战团"
  wins: "本周 {count} 胜"
  goal: "**本周：** {bar} 已胜 {done} / {goal} 场"
  terms: "在本服务器亲自打赢的战斗才计数。出过力的人每周可得一次奖励。下一个目标{time}开始。"
  next_level: "再达成 {count} 次目标即可升级并获得新旗帜。"
  banner: "选择旗帜"
  hand_over: "把团长交给"
  remove: "移除成员"
  leader_note: "你是团长：可用 `/warband invite:` 和 `/warband rename:`。"
  manager_note: "作为管理员，你可以用 `/warband band: rename:` 给它改名。"
  removed_you: "已将你移出，只能受邀回来"

seen:
  band: "战团：**{name}**"
  cleared: "已通关：{zones}"
  feats: "{count} 项成就"
  with: "同行：{who}"
  no_lobbies: "现在没有人在组队。`/explore party:True` 可以发起一支队伍。"

bulletin:
  clear: "🏆 **{name}**首次以{difficulty}难度通关了{zone}。"
  omen: "🌑 **{name}**在{zone}通关了凶兆 {amount}。"
  drum: "🥁 **{name}**创下本服务器的鼓点纪录：{amount}。"
  raid: "👑 第 {amount} 阶讨伐首领已被击败。"
  band: "🚩 **{name}**达成了本周目标，现为 {amount} 级。"
  more: "另有 {count} 条。"
  week: "每周战报"
  tiers: "击败的讨伐阶数：**{count}**"
  bands: "达成目标的战团：{who}"
  festival_opening: "{what}开幕了"
  festival_last_day: "{what}：最后一天"
  festival_results: "{what}：最终结果"

trouble:
  announce: "致管理员：我无法在公告频道发言。请允许我查看该频道并发送消息，或用 `/settings announce:` 另选一个。"
  lobby_role: "致管理员：我无法提及招募身份组。请允许任何人提及它，或用 `/settings lobby_role:` 另选一个。"
  ping: "致管理员：我无法在本服务器的某个频道里提醒玩家。凡是有人游玩的频道，我都需要查看频道和发送消息的权限。"

festival:
  none: "还没有举办过节庆。"
  open: "**{what}**正在{zone}举行，所有英雄都能参加，{time}结束。"
  ends: "{time}结束。"
  final: "这是最终排名。"
  returns: "下次于 {time} 开幕。"
  collect: "名次奖励已在 `/profile` 等候领取。"
  lent: "在这里，人人都以 {level} 级作战，药水由节庆出借，收益按自己的等级计算。"
  scoring: "按你最好的一次远征排名：看走了几步，获胜时还看剩余生命和速度。简单 ×{easy}，普通 ×{normal}，困难 ×{hard}。"
  first_win: "🎁 **首胜：** {what}"
  first_place: "🥇 **第一名：** {what}"
  top: "🏅 **前 {places} 名：** {what}"
  title: "称号 *{what}*"
  places: "名次按所有服务器合计，同分并列。"
  nobody: "这里没有人上榜。"
