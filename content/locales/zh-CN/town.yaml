# Model-written.
start:
  title: 选择你的英雄
  intro: 个个都能独当一面，结伴同行则更强。你最多可拥有三名。
  welcome: "{kind} {name}"
  next: "**教学**只是一场简短的战斗。也可以直接去**远征**。"

town:
  level: "{level} 级"
  realm: 第 {realm} 重境界
  xp: "{bar} {xp} / {needed} 经验"
  top_level: 你已达到最高等级。
  gate: 击败{zone}的首领即可突破。在此之前，经验照常保留。
  gold: 💰 {gold} 金币
  gear: 装备：{gear}
  belt: 腰带：{belt}
  better_gear: ▲ 背包里有更好的装备。
  record: 战绩 {won} 胜 {lost} 负 · 最高 🥁{drum} · 决斗积分 {rating}
  away: 你正在{what}中。
  not_easy: 简单难度不计。
  is_worn: 已穿戴
  against_worn: 对比当前装备：{changes}
  no_change: 无变化
  switched: ✅ 已切换为{name}。
  retired: ✅ {name}已退役。
  bought: ✅ 花费 {gold} 金币，买下{entry} ×{count}。
  bought_and_worn: ✅ 花费 {gold} 金币，买下并穿戴了{entry}。
  sold: ✅ 卖出{entry} ×{count}，获得 {gold} 金币。
  forged: ✅ 花费 {gold} 金币，{entry}已锻造至 +{level}。
  worn: ✅ 已穿戴{entry}。
  best_worn: ✅ 已更换 {count} 件装备。
  best_already: 你身上已经是能穿的最好装备了。
  belt_set: ✅ 下次会照此装填腰带。
  skills_set: ✅ 已保存。下次出发时会带上这些技能。

heroes:
  empty: 空
  missing: 游戏中暂无此职业
  choose_retire: 让一名英雄退役
  retire: 要让 {level} 级的 **{name}** 退役吗？这名英雄及其金币和装备将永远消失。

skill:
  attack: 攻击
  defence: 防御
  support: 辅助
  choose: 选择你的技能
  note: 可装备 {least} 至 {most} 个。技能越少，每个就越容易抽到。

style:
  balanced: "**均衡**牌组：没有敌人能反制它。"
  control: "**控制**牌组，多为高消耗技能：精英和首领会加速抢攻。"
  rush: "**速攻**牌组，以攻击为主：精英和首领会转入固守。"
  turtle: "**龟甲**牌组，偏重防御：精英和首领会穿透你的防御。"

bag:
  empty: 背包空空如也。敌人会掉落物品，商店里也有卖。
  space: 已用 {used}/{size} 格。▲ 表示比身上的更好。
  choose: 查看物品
  belt_note: 腰带会在出发时自动装填；若未另行指定，会带上最强的治疗药剂。

shop:
  note: 按一次买一件。出售请到背包。
  owned: 持有 {count}
  empty: 这里暂时没有东西出售。

forge:
  note: 提升身上的装备。已累计锻造 {count} 次。
  done: 已锻至极限
  empty: 你身上还没有可锻造的装备。

options:
  language: 语言
  auto: 跟随我的 Discord 语言
  pings_on: 队伍出发或进入托管时，会提醒你。
  pings_off: 不会向你发送任何提醒。
  note: 队伍面板使用队长的语言。

top:
  xp: "{xp} 经验"
  you: 你
  own: 你：第 {place} 名，{score}
  empty: 榜上还空无一人，来拔头筹吧。

yard:
  count: 🥁 {count} · 最高 {best}
  begin: 敲响战鼓，别停手。
  hit: 你打出 {hit} 点伤害。
  doubled: 你打出 **{hit}** 点伤害，翻倍！
  drum: "**战鼓擂响！**"
  dropped: 太慢了：鼓点断在第 {count} 拍。
  rule: 两次击鼓间隔超过 {seconds} 秒，鼓点就会中断。

replay:
  choose: 另一场战斗
  number: 回放 {number}
  unreadable: "⚠️ 无法读取的回放"

help:
  start: |-
    Wardrum 是一款一至四人的合作肉鸽游戏。
    **怎么开始？** 输入 `/explore`，选个职业就能上路。下方的“教学”只需一分钟。
    **目标是什么？** 撑过 {steps} 步，击败区域首领。每走一步都能三选一获得强化，效果全部叠加。
    **输了会怎样？** 经验、金币和战利品全部保留，只会失去强化。
    **我的英雄在哪？** `/profile` 就是城镇广场，所有功能都有按钮直达。
    **面板不见了。** 在任意频道用 `/load` 就能找回。`/leave` 随时可以退出。
  battle: |-
    **敌人会做什么？** 它下方那行怎么写，它就怎么做。❗ 是重击，⚠️ 是几回合后才落下的重击。
    **普攻**没有消耗，还能抽一张牌 🃏。
    **格挡**使本回合受到的伤害降低 {guard}，同样能抽牌。
    **技能**要消耗一张对应的牌和一些法力；每回合恢复 {regen} 点法力。百分数是它的命中率。
    **技能为什么是灰的？** 缺牌或缺法力，技能那一行会写明。
    **我打的是谁？** 标有 ◂ 的敌人。按“目标”可以切换，不占回合。
    **图标是什么意思？** 🛡️ 是护甲，会先行吸收伤害。其余的请看“详情”。
  drum: |-
    每个命中的回合都会加一拍 🥁。从第 {beats} 拍起，**你的所有攻击伤害翻倍**。
    **鼓点为什么断了？** 你有一回合没命中，或是上一个目标还活着就打了新目标。
    **怎样能稳住？** 用格挡挡下攻击、被冰冻，或击中无敌的敌人，鼓点都不会断。
    **抢拍是什么？** 一个开关。开启后，没有命中的回合会消耗法力补上一记轻击来稳住鼓点，治疗或失手都不怕。消耗逐次增加。
    想找找节奏感，就去 `/drum` 练鼓场。
  party: |-
    `/explore party:True` 可开设最多四人的房间。等级差多少都能一起玩。
    **哪个按钮是我的？** 按钮人人共用。按下数字，就会使出你名字下方对应的技能。
    **能改主意吗？** 能，只要还有英雄没选完。
    **有人走开了怎么办？** 时间一到会自动格挡。超时 {misses} 次后转为托管，直到本人按下任意按钮。
    **还能一起玩：** `/duel`、每周的 `/raid`、每天的 `/daily`，以及 `/trade` 和 `/top`。
  growth: |-
    英雄最高可升到 {top} 级。每击败一位首领就会开启下一区域，其中两位还通往新境界。
    **为什么总是输？** 对照区域推荐看看自己的等级和装备，或改选简单难度。`/codex` 里有每个敌人的打法。
    **金币有什么用？** 在 `/shop` 买药剂和装备，或用于 `/forge`。药剂会自动装上腰带。
    **新技能怎么用？** 用 `/skills` 装备它。
    **能试试别的职业吗？** 用 `/start` 另建英雄，用 `/load slot:` 切换。
  more: |-
    **需要手动存档吗？** 不用。每次操作都先保存再显示，重启也不会丢。
    **想歇一会儿怎么办？** 用 `/save` 扎营。组队时，全员扎营后计时就会停止。
    **各服务器的英雄是同一个吗？** 是的，只要是这个机器人所在的地方。
    `/replay` 可翻看已结束的战斗。`/options` 可设置语言和提醒。
    `/data export` 可导出你的全部数据，`/data delete` 则会将其删除。
