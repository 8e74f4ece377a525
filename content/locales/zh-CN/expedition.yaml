# Model-written.
lobby:
  title: 队伍 {count}/{size}
  leader: 队长
  awaited: ⏳ {user}
  note: 不限等级，人人可加入。队伍将于{time}自动出发。
  lapses: "{time}失效"
  kick: 移出队员（仅限队长）
  levelled: "-# 组队时，英雄以 {least} 至 {most} 级的实力作战，装备不低于推荐水平，收益按自身等级计算。"
  one_level: "-# 所有人都以 {level} 级实力和借用的装备作战，收益按自身等级计算。"
  enemy: "对手：**{entry}**"
  any_enemy: "对手：**{entry}**的普通敌人"

closed:
  cancelled: 已取消，双方均无得失。
  declined: 已拒绝，双方均无得失。
  expired: 已超时，无人回应。
  traded: 已成交
  abandoned: "已提前结束。大家已获得的一切都会保留。"

zone:
  choose: 选择区域
  recommended: 推荐：{kit}
  kit: "{level} 级，穿齐商店的 {gear_level} 级装备（{piece}等）"
  kit_forged: "{level} 级，穿齐商店的 {gear_level} 级装备（{piece}等），共锻造 +{forge}"
  easy_attack: "此处简单难度下，敌人攻击再 ×{factor}"
  next: "🔒 击败{last}的首领后开启{zone}。"
  you: "你现在是 {level} 级。"

draft:
  title: 选择一项强化
  more: 还有 {count} 项强化可选
  victory: 🏆 **胜利！**
  gain: ⚔️ {before} → {after}
  gain_in_crowd: ⚔️ 对三敌 {before} → {after}
  note: "⚔️ 是一次普攻的伤害，未计入敌人防御、鼓点和暴击。"
  totem: "选择图腾"
  for_all: "对全队生效。"
  cursed: "**附带诅咒：{what}。** {text}"
  with_curse: "**附带诅咒**"
  build_held: "{build}（已有 {count} 个）"
  skill: "新技能"
  replaces: "替换{what}。"
  honed: "已磨炼：效果提高 {share}。"
  your_strike: "💡 {what}就是你的攻击，多数技能也用它出手。"

path:
  title: 选择道路
  vote: 投票
  fight: 战斗
  elite: 精英
  event: 奇遇
  rest: 休息
  merchant: 商人
  boss: 首领
  fight_note: 经验、金币和战利品。
  elite_note: "**凶险，但能多得一项强化**"
  event_note: 一次抉择，吉凶难料。
  merchant_note: "用金币购买热汤、药水等货品。"
  boss_note: 路的尽头。
  elite_totem: "**危险，但有图腾和更稀有的强化**"
  rest_choice: "疗伤、磨炼技能，或解除诅咒。"
  all_alike: "每条路上等着的都一样，看看更远处再选。"

event:
  needs: "需要{what}。"

merchant:
  note: "每位英雄每样限购一件，各付各的。装备要到下次出发才能穿上。"
  tonic: 热炖菜
  tonic_note: 立即恢复 {share} 生命。
  belt_full: "**{who}：腰带已满，会放进背包。**"
  no_better: "**不如身上的装备：{who}**"
  totem: "图腾"
  lift_note: "解除你最早的诅咒。"
  no_room: "**腰带已满。**"

news:
  healed: "{who} 💚 恢复 {share}"
  hurt: "{who} −{share} 生命"
  upgrade: "{who}：**{what}**。{text}"
  boon: "{who}：本次远征获得**{what}**。{text}"
  stood_up: 重新站了起来：{who}
  elite: 精英留下了一项额外强化。
  cursed: "{who}：受到诅咒**{what}**。{text}"
  lifted: "{who}：🕊️ **{what}**已解除。"
  honed: "{who}：🗡️ **{what}**已磨炼。"
  leader_decided: "票数持平，由队长{who}决定。"
  tie: "票数持平，采用其中靠前的一项。"
  party_totem: "{who}为全队买下了**{what}**。"
  left: "已离队：{who}"

spoil:
  xp: "+{amount} 经验"
  gold: 💰{change}
  item: "{what}"
  sold: 背包装不下{what}，已卖得 {amount} 金币
  capped: 钱袋已满，{amount} 金币没能装下
  level: ⬆️ **升到 {amount} 级！**
  realm: 🌟 **突破！** 踏入新境界：实力大增，解锁新技能和新装备
  skill: 📖 新技能：**{what}**（`/skills`）
  milestone: ⭐ {what}
  zone: "**{what}**已开启"
  achievement: 🏅 {what}
  record: 🥁 新纪录：{amount}
  rating: 积分 {what}（{change}）
  unrated: 不计积分：所有英雄均达到 {amount} 级，决斗才会计分
  damage: ⚔️ {amount} 伤害
  kill: 👑 击杀分成：经验和金币各 {amount}
  score: "**得分 {amount}**"
  streak: 🔥 连续 {amount} 天
  unscored: 练习局，不计排名
  part_paid: "🤖 只获得一场战斗 {what} 的奖励：托管的回合没有收益"
  autopilot_damage: "🤖 托管另造成 {amount}，不计排名和奖励"
  omen: "🌑 **凶兆 {amount} 已通关**"
  orders_unpaid: "📜 这场战斗只获得 {what} 的奖励：指令只在有其他玩家时有收益，且每日有上限"
  quest: "📜 {what} {amount}/{goal}"
  quest_done: "📜 {what} ✅ `/quests`"
  band_goal: "🚩 你的战团达成了目标"
  companion_gone: "你勾选的一位同伴没能同行。"
  uncounted_practice: "这是一次试玩，不计入纪录、任务和凶兆。"
  uncounted_autopilot: "首领是自动战斗击败的，因此不开启区域或凶兆，也不计入任务。"
  uncounted_orders: "本局有常设指令代打，因此整局不计入凶兆、任务和纪录。"
  uncounted_companions: "有同伴同行，本局不计入凶兆和排行。"
  uncounted_guest: "你是以客人身份参加的，因此不会为你开启区域或凶兆。"
  prize: "🎁 本次节庆的首胜！奖励已在 `/profile` 等候领取。"
  unranked: "本次远征有托管、指令或管理员介入，不计入排名。"
  too_late: "节庆结果已经公布，本次远征不计入排名。"

recap:
  won: 🏆 胜利！
  cleared: 🏆 首领已被击败！
  lost: 💀 战败。所得全部保留。
  drawn: 平局。
  duel_won: 🏆 {who}获胜！
  sortie: 本次出击结束。
  raid_won: 👑 讨伐首领倒下了！
  best_drum: 最高 🥁{count}
  left_early: "中途离开。"
  has_left: "已离开"
  raid_too_late: "{user} 的队伍抢先击杀了首领。"
  late_pay: "这次出击按伤害计酬并计入排行，但不参与击杀分成。"

save:
  title: ⛺ 已保存
  hero: "{name}，栏位 {slot}：{level} 级，{xp}，{gold} 金币。"
  camped: 你已扎营。在有人按下按钮之前，一切都会暂停。
  waiting: 等其他队友也使用 `/save`，计时就会停止。
  note: 其实每次操作都会自动保存。`/load` 可把面板调到任意频道。
  life: "{count} 天无人操作的远征会自动结束。"

duel:
  size: "{each} 对 {each}"
  rules: 所有人统一为 {level} 级，不带装备，先选 {picks} 项强化再开战。手牌公开，出招保密。
  side0: ☀️ 日队
  side1: 🌙 月队
  open: 人人可应战
  rated: "所有英雄都达到 {amount} 级时计入积分。"

trade:
  gives: "**{name}** 给出"
  note: 双方须确认同一份报价。一有改动，双方都要重新确认。
  stall: "每选一次物品，就多给出一件。要指定数量，请用 `/trade gold:` 或 `/trade item: count:`。"
  add: 添加物品

raid:
  rules: "全服务器共用一条血，击败后会出现更强的一阶。每次出击持续 {rounds} 回合，按伤害发放奖励。今日剩余出击：**{left}**。首领{time}离开。"
  slain: 👑 本服已将其斩杀。下一位首领将于{time}降临。
  tier: "第 {tier} 阶"
  bands: "各战团占比：{shares}"

daily:
  rules: 人人同走一条路：统一 {level} 级，使用初始技能和借来的腰带。走得越远越好；若能通关，就比谁更快、伤得更少。
  next: 下一场将于{time}开启。
  tried: 你今天的计分机会已经用过了。
  totem: "今日图腾：**{what}**。{text}"

map:
  boss: "👑 终点：{boss}"
  key: "⚔️战斗 💀精英 ❓事件 🏕️休息 💰商人。每一步可直行，或上下移一条路。"

rest:
  title: "休息"
  heal: "💚 **疗伤**：回复 {share} 生命。"
  hone: "🗡️ 或**磨炼**一个技能：本次远征中伤害、治疗与护甲提高 {share}。"
  hone_mp: "还会返还 {mp} 点法力。"
  lift: "🕊️ 或**解除**你最早的诅咒。"
  unhurt: "💚 **疗伤**：你的生命已满，不会再回复。"

omen:
  title: "凶兆 {omen}"
  also: "另有：{what}。"
  terms: "以困难难度进行，实力不超过推荐值，遗物规则不生效；经验与金币多 {share}。"
  record: "你的{kind}在此处的最高纪录：**{omen}** / {top}。获胜即可在任何区域开启下一级。"
  choose: "选择凶兆"

cost:
  unguarded: "**{what}**有 {count} 次未被格挡，共造成 {amount} 伤害。遇到重击请格挡。"
  unbroken: "**{what}**造成了 {amount} 伤害，本可以打断。"
  over_time: "**{what}**夺走了 {amount} 生命。先解决它的来源，或将其净化。"
  drum: "鼓点中断了 {count} 次。盯住一个目标，并留些法力维持鼓点。"
  potions: "腰带上还剩 {count} 瓶药水没喝。"
  wounded: "开战时已损失 {share} 生命。休息或找商人可以回复。"
  worn_down: "**{what}**一点点磨掉了 {amount} 生命。伤害再高些就能更早结束战斗。"

picture:
  banner: "{zone}：{heroes}对阵{foes}。"
  map: "{zone}的地图，按路线排列：{lanes}"
  card: "{zone}的战绩卡：{heroes}，{rounds}。"
