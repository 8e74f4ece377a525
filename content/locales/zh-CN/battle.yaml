# Model-written.
board:
  round: 第 {round} 回合
  round_of: 第 {round}/{last} 回合
  all: 全体
  copied: "{move}：{skill}"
  then: 随后{move}
  warning: ⚠️ {rounds} 回合后：**{move}**
  warning_next: ⚠️ 下回合：**{move}**
  counter: 🧠 正在反制{who}。{tip}
  mp: "{mp} 法力"
  hurry: ⏩ {cost} 法力
  cost: "{cost} 法力 · 🃏{cards}"
  not_in_hand: 无牌
  no_mp: 需 {cost} 法力
  cooling_down: 冷却中
  used_up: 已用尽
  fallen: 已倒下
  deadline: 截止：{time}
  autopilot: 🤖 按任意按钮即可归队
  camp_vote: ⛺ {count}/{of} 人想扎营
  camped: "⛺ 已扎营。做出任意选择即可继续。"
  mercy: 你已连败两场，本场敌人下手会轻一些。
  frenzy: ⚠️ 从现在起，所有伤害逐回合提高。战斗最多打到第 {last} 回合。
  tuned: 管理员调整过这些敌人，本局不计入纪录。
  permission: 我无法在这里自动更新面板，缺少权限：{permissions}。可用 `/load` 把它移走。
  moved: 面板已移至别处。用 `/load` 把它调过来。
  camped_for_all: "⛺ 已扎营。所有人都按下按钮后才会重新计时。"
  sets_off: "引爆{what}，造成 {amount}"
  shared: "由格挡者分摊"
  heroes_at_once: "{count} 人同回合命中"
  in_time: "{ways}（{who}，或轰鸣）"
  too_late: "来不及了"
  anthem: "🎺 **合奏！** 全员本回合轰鸣：伤害 +{bonus}，并治疗全员。"
  combo_on: "✨ 需打 {enemy}"
  cheer: "普攻：借出一拍 · 格挡：削弱一击"
  cheer_attack: "✅ 借出一拍"
  cheer_guard: "✅ 削弱一击"
  either: "{first}或{second}"
  curses: "（诅咒 {icons}）"
  ready_in: "{count} 回合后可用"
  on_itself: "自身{what}"
  school_hit: "{what}伤害"

brief:
  recoil: 自伤
  detonate: 引爆
  heal: 💚{amount}
  revive: 复活
  armour: 🛡️+{amount}
  shatter: 击碎护甲
  guard: 格挡 {share}
  shift: 变形
  clear: 移除状态
  cleanse: 净化
  dispel: 驱散
  draw: 🃏+{cards}
  steal: 偷一张牌
  mp: "{count} 法力"
  beats: 🥁{count}
  hush: 🔇 打断鼓点
  summon: 召唤帮手
  hurt: "−{amount} 生命"
  discard: "🃏−{cards}"
  switch: "🔇 换目标"
  to_others: "对其他目标 {amount}"

log:
  acted: "{who}：{what}"
  triggered: "{who}：{what}"
  hurried: ⏩ {who}消耗 {amount} 法力稳住鼓点
  hit: → {target} **{amount}**
  hit_with: → {target} **{amount}**（{marks}）
  targets: "{count} 个目标"
  hits: "{count} 连击"
  crit: 暴击
  doubled: 🥁 翻倍
  blocked: 格挡 {amount}
  soaked: 护甲吸收 {amount}
  missed: 未命中{who}
  immune: "{who}处于无敌状态"
  fell: 💀 {who}倒下了
  left: "{who}离开了。"
  prevented: "{who}无法行动：{what}"
  target_gone: "{who}早已倒下"
  taunted: "{who}替{what}引开了攻击"
  covered: "{who}掩护了{what}"
  summoned: "{who}登场"
  healed: "{who} 💚{amount}"
  revived: "{who}以 {amount} 生命重新站起"
  armoured: "{who} 🛡️+{amount}"
  shattered: "{who}失去 🛡️{amount}"
  guarded: "{who}格挡 {what}"
  hurt: "{what}：{who} −{amount}"
  status: "{who} {what}"
  resisted: "{who}抵抗了{what}"
  cleared: "{who}的{what}消失了"
  drew: "{who} 🃏+{amount}"
  stolen: 偷走了{who}的{what}
  mp: "{who} {what} 法力"
  beats: "{who} 🥁+{amount}"
  free_shot: "{who}获得一次额外射击"
  adapted: "{who}已适应{what}系：换个系别吧"
  drum: 🥁 **战鼓擂响！** {who}打到了第 {amount} 拍。
  drum_dropped: 🔇 {who}的鼓点断在第 {amount} 拍：{what}。
  phase: 📢 **{who}：{what}！** {text}
  countered: 🧠 **{who}看穿了{by}的牌组：{what}！** {text}
  counter_broken: 🧠 连续两次变招，**{by}破解了{what}**。
  counter_ended: 🧠 {who}放弃了{what}。
  own.healed: 💚{amount}
  own.armoured: 🛡️+{amount}
  own.guarded: 格挡 {what}
  own.status: "{what}"
  own.cleared: 解除{what}
  own.drew: 🃏+{amount}
  own.mp: "{what} 法力"
  own.beats: 🥁+{amount}
  own.free_shot: 额外射击
  target_left: "{who} 已离开"
  enemies_shrank: "敌人已按 {count} 人队伍调弱。"
  discarded: "{who} 🃏−{amount}"
  drum_held: "鼓点未断"
  shared: "由 {amount} 人分摊"
  broke: "🔨 **{who}的{what}被打断了！**"
  combined: "✨ **{what}！** {who}"
  anthem: "🎺 **合奏响起！**"
  cheered: "👻 {who} 在助威"

cause:
  thorns: 荆棘
  recoil: 反噬
  detonate: 引爆
  no_hit: 没有命中
  no_mp: 没有命中，也没法力抢拍
  switched: 换了目标
  hushed: 遭到噤声
  broken: "招式被打断"

tutorial:
  intent: 💡 每个敌人下方写的，**就是它本回合要做的事**。戳一下不痛不痒：按**普攻**吧。
  guard: 💡 ❗ 表示重击。快按**格挡**。成功挡下攻击，还能保住你的 🥁 鼓点。
  skill: 💡 **技能**要消耗一张对应的牌 🃏 和一些法力，威力也大得多。试试蓝色按钮。
  drum: 💡 每个命中的回合都会加一拍 🥁。接着打：到第五拍，伤害翻倍。
  doubled: "💡 **×2！** 鼓点不断，每次命中都翻倍。现在用你最强的技能。"
  cards: "💡 灰色技能缺牌 🃏 或缺法力。每回合都会抽一张牌，并恢复少量法力。"
  hurry: "💡 **抢拍** ⏩ 已开启：没有命中的回合会消耗法力稳住鼓点。继续命中：第五拍伤害翻倍。"

chooser:
  item: 用哪瓶药剂？使用药剂会占用本回合。
  target: 要打谁？切换目标不占回合，但上一个目标还活着就打新目标，鼓点会中断。
  hurry: 开启抢拍后，没有命中的回合会消耗 {cost} 法力补上一记轻击，稳住鼓点。消耗逐次增加。

details:
  title: 详情
  order: 行动顺序：{order}
  fighter: "**{name}** 生命 {hp}/{most}"
  build: 流派：{picks}
  no_log: 还什么都没发生。
  honed: "已磨炼：{skills}"
  see_codex: "各项说明见 `/codex`。"
  fixed: "新的等级已经记下，但属性在出发时就已固定，回到城镇后才会提升。"

lesson:
  crash: "💡 **轰鸣**会耗尽鼓点，打出必中的一击，还能打断带 🔨 的招式。也可以留着继续翻倍。"
  breaking: "💡 🔨 标明怎样在招式落下前**打断**它。被打断的敌人会失去该招式，并受到更多伤害。"
  combo: "💡 ✧ 是**连携**的一半。两半在同一回合命中同一个敌人，威力大增 ✨。"
