# Model-written.
board:
  round: 第 {round} 回合
  round_of: 第 {round}/{last} 回合
  then: 随后{move}
  mp: "{mp} 法力"
  not_in_hand: 无牌
  cooling_down: 冷却中
  used_up: 已用尽
  fallen: 已倒下
  deadline: "截止：{time}"
  autopilot: 🤖 按任意按钮即可归队
  camp_vote: ⛺ {count}/{of} 人想扎营
  camped: "⛺ 已扎营。做出任意选择即可继续。"
  mercy: 你已连败两场，本场敌人下手会轻一些。
  frenzy: ⚠️ 从现在起，所有伤害逐回合提高。战斗最多打到第 {last} 回合。
  tuned: 管理员调整过这些敌人，本局不计入纪录。
  permission: 我无法在这里自动更新面板，缺少权限：{permissions}。可用 `/load` 把它移走。
  moved: 面板已移至别处。用 `/load` 把它调过来。
  camped_for_all: "⛺ 已扎营。所有人都按下按钮后才会重新计时。"
  shared: "由格挡者分摊"
  heroes_at_once: "{count} 人同回合命中"
  cheer: "普攻：借出一拍 · 格挡：削弱一击"
  either: "{first}或{second}"
  school_hit: "造成{what}伤害"
  both: "{first}和{second}"
  on: "{what} → {who}"
  you_chose: "✅ 你已选择：{what}"
  you_left: "你已不在其中。"
  cheers_attack: "借出一拍"
  cheers_guard: "削弱一击"
  combo_with: "**（与{who}连携）**"
  combo_elsewhere: "**（打{enemy}可连携）**"
  combo_open: "同一敌人可连携：{what}"
  anthem_open: "全员本回合轰鸣即可**合奏**！"
  not_counted: "尚未计入"
  if_it_hits: "{what}（若命中）"
  ally_deals: "对🎯造成 {share}"
  no_mp: "法力不足"
  no_beats: "🥁不足"
  beats: "{count} 🥁"
  for_drum: "{mp} 法力保🥁"
  mp_with_drum: "连保🥁 {mp} 法力"
  dealt_so_far: "累计伤害 {amount}"
  stunned: "{what}：{count} 回合无法行动"
  held_by: "{what}，击中{who}即可解救"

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
  beats: "{who} 🥁+{amount}"
  free_shot: "{who}获得一次额外射击"
  adapted: "{who}已适应{what}系：换个系别吧"
  drum: 🥁 **战鼓擂响！** {who}打到了第 {amount} 拍。
  drum_dropped: 🔇 {who}的鼓点断在第 {amount} 拍：{what}。
  phase: "**{who}：{what}！** {text}"
  countered: "**{who}看穿了{by}的牌组：{what}！** {text}"
  counter_broken: "连续两次变招，**{by}破解了{what}**。"
  counter_ended: "{who}放弃了{what}。"
  own.healed: 💚{amount}
  own.armoured: 🛡️+{amount}
  own.guarded: 格挡 {what}
  own.status: "{what}"
  own.cleared: 解除{what}
  own.drew: 🃏+{amount}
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
  own.mp_gained: "+{amount} 法力"
  own.mp_lost: "−{amount} 法力"
  mp_gained: "{who} +{amount} 法力"
  mp_lost: "{who} −{amount} 法力"
  fled: "{who}逃走了"
  evaded: "避开{who}"
  blunted: "使{who}的攻击减弱 {what}"
  fuse: "{who}稍后受到 {amount}"

cause:
  thorns: 荆棘
  recoil: 反噬
  detonate: "引爆"
  no_hit: 没有命中
  no_mp: 没有命中，也没法力抢拍
  switched: 换了目标
  hushed: 遭到噤声
  broken: "招式被打断"

details:
  title: 详情
  order: 行动顺序：{order}
  fighter: "**{name}** 生命 {hp}/{most}"
  build: 流派：{picks}
  no_log: 还什么都没发生。
  honed: "已磨炼：{skills}"
  see_codex: "各项说明见 `/codex`。"
  fixed: "新的等级已经记下，但属性在出发时就已固定，回到城镇后才会提升。"
  armour: "护甲 {amount}"
  cards: "{count} 张牌"
  hurry: "**抢拍：** 鼓点达到 {beats} 拍后，没有命中的回合会消耗 {cost} 法力补上一记轻击，稳住鼓点。消耗逐次增加。"

intent:
  hits_you: "对你造成 **{share}**"
  hits_all_and_you: "攻击全体，对你 **{share}**"
  hits: "对{who}造成 **{share}**"
  hits_all: "攻击全体，至多 **{share}**"
  lethal: "**致命**"
  misses: "会打空"
  harmless: "会攻击，但没有效果"
  idle: "本回合没有威胁"
  named: "{move}：{what}"
  swift: "迅捷，抢先：{what}"
  stunned: "{what}：本回合无法行动"
  stopped_dead: "还没出手就会倒下"
  stopped_broken: "它的招式将被打断"
  next_round: "下回合：**{move}**"
  in_rounds: "{count} 回合后：**{move}**"
  more_damage: "再削去它 {share}"
  a_crash: "轰鸣"
  counter: "正在反制{who}。{tip}"
  killable: "可击杀"
  breakable: "可打断"
  breaks_it: "打断方法：{ways}"
  lethal_to: "**对{who}致命**"
  prepares: "准备{move}"
  waits: "按兵不动"
  unbreakable: "无法打断"
  hits_some: "攻击{who}，最多 **{share}**"
  hits_some_and_you: "对你造成 **{share}**，波及他人"
  doomed: "（必倒）"
  hits_all_but: "攻击除{who}外的全员，最多 **{share}**"
  hits_others: "攻击其他人，最多 **{share}**"
  loses_anyway: "（将损失 {share}）"

danger:
  your_sum: "你一共会损失 **{share}**"
  sums: "合计：{what}"
  you_fall: "**你会损失 {share} 并倒下！**"
  would_fall: "**即将倒下：{who}！**"
  your_sum_with: "算上{what}，你共损失 **{share}**"
  you_end_at: "你最后会是 **{share}**"

option:
  free: "**{what}**："
  with_cost: "**{what}**，{cost}："
  crash: "**{what}**，耗尽🥁："
  wins: "获胜"
  kills: "击杀{who}"
  breaks: "打断{move}"
  combo: "与{who}连携"
  anthem: "合奏"
  offers_combo: "可发起连携"
  deals: "造成 {share}"
  deals_to: "对{who}造成 {share}"
  you_lose: "你损失 {share}"
  unhurt: "不受伤"
  you_fall: "**你会倒下**"
  saves: "救下{who}"
  spares: "{who}免伤"
  ally_falls: "**{who}会倒下**"
  drops_drum: "🥁中断"
  nothing: "此刻无效"
  gamble: "（命中率 {odds}）"
  gamble_life: "（命中率 {odds}，**落空你会倒下**）"
  cheer: "你已倒下，但还能帮忙：**普攻**借给队友一拍，**格挡**削弱一次攻击。"
  secret: "其他人的选择是保密的。以上假定他们不行动。"
  kills_late: "在{who}出手后将其击杀"
  kills_several: "击杀 {count} 个"
  all_gamble: "所有攻击命中率 {odds}"
  splash: "溅射"
  breaks_its: "打断其招式"
  only: "只损失 {share}"
  you_gain: "你净增 {share}"
  heals_to: "治疗后为 {share}"
  wins_indirectly: "靠附带效果获胜"
  foe_loses: "它损失 {share}"
  foe_loses_to: "{who}损失 {share}"
  heals_but: "治疗后仍损失 {share}"
  but_lose: "但你受到 {share}"
  plain_damage: "{share}"
  deals_unbroken: "造成 {share}，但来不及打断"
  misses: "会落空"
  healed_back: "其中 {share} 会被治回"
  guards_blind: "削弱来袭的攻击"

whom:
  you: "你"
  it: "目标"
  itself: "自己"
  all: "全体对手"
  own_side: "全体友方"

does:
  afflicts: "附加{what}"
  marks: "附加{what}"
  mends: "持续治疗{who}"
  strengthens: "强化{who}"
  weakens: "削弱{who}"
  protects: "保护{who}"
  exposes: "使{who}易伤"
  blinds: "致盲{who}"
  hides: "使{who}难被命中"
  thorns: "使{who}反弹伤害"
  quickens: "加速{who}"
  slows: "减速{who}"
  frozen: "冻结{who}"
  stunned: "击晕{who}"
  held: "缠住{who}，使其无法行动"
  hunted: "把{who}标为猎物"
  invulnerable: "使{who}无敌"
  taunt: "吸引所有攻击"
  cover: "掩护{who}"
  steady_drum: "稳住🥁"
  heals: "治疗{who} {share}"
  gains_armour: "获得 {share} 护甲"
  armours: "给{who} {share} 护甲"
  blocks: "格挡 {share} 的伤害"
  raises: "扶起{who}"
  summons: "召唤帮手"
  shatters: "击碎{who}的护甲"
  spends_armour: "用掉你的护甲"
  clears: "解除{what}"
  takes_card: "夺走手牌"
  draws: "抽 {count} 张牌"
  gives_mp: "恢复 {count} 法力"
  drains_mp: "吸走 {count} 法力"
  beats: "鼓点加 {count} 拍"
  hushes: "打断🥁"
  recoils: "自伤"
  delayed: "推迟{who}的行动"
  fuse: "{count} 回合后再造成 {share}"
  sets_up: "下一击 +{share}"
  evades: "闪避{who}"

told:
  own.hit: "你的{what}造成 {amount} 伤害。"
  own.crit: "你的{what}暴击，造成 {amount} 伤害！"
  own.killed: "你的{what}造成 {amount} 伤害，击杀：{slain}。"
  own.missed: "你的{what}落空了。"
  own.healed: "你的{what}治疗了 {amount}。"
  own.guarded: "你进行了格挡。"
  own.used: "你使用了{what}。"
  own.stunned: "你无法行动：{what}。"
  own.took: "{what}使你损失 {amount}。"
  own.dropped: "你的鼓点断了。"
  own.drum: "**战鼓擂响，伤害翻倍！**"
  own.stolen: "一张{what}被偷走了。"
  other.hit: "{who}的{what}造成 {amount} 伤害。"
  other.crit: "{who}的{what}暴击，造成 {amount} 伤害！"
  other.killed: "{who}造成 {amount} 伤害，击杀：{slain}。"
  other.missed: "{who}的{what}落空了。"
  other.healed: "{who}的{what}治疗了 {amount}。"
  other.guarded: "{who}进行了格挡。"
  other.used: "{who}使用了{what}。"
  other.took: "{what}使{who}损失 {amount}。"
  other.dropped: "{who}的鼓点断了。"
  other.drum: "**{who}的战鼓擂响！**"
  fell: "**{who}倒下了！**"
  broke: "**{move}被打断了！**"
  anthem: "**合奏响起！**"
  combo: "**连携：{what}！**"
  summoned: "{who}登场。"
  statuses: "新图标：{what}。"
  rounds: "已替不在场的人打了 {count} 回合。"
  rounds_held: "{who}无法行动期间过去了 {count} 回合。"
  last_blow: "{what}以 {amount} 伤害击倒了{who}。"
  own.killed_indirectly: "附带效果击杀了{slain}。"
  other.killed_indirectly: "附带效果击杀了{slain}。"
  fled: "{who}见大势已去，逃走了。"
  ran: "{who}重伤逃走了。"
  own.took_in_all: "你损失 {amount}，主要因{what}。"
  other.took_in_all: "{who}损失 {amount}，主要因{what}。"
  follow_up: "下一回合必胜，已替你打完：{what}以 {amount} 伤害了结了{who}。"
  slain: "{who}倒下了。"
  fuse: "{what}造成 {amount} 伤害。"
  own.soaked: "{amount} 点伤害大半由你的护甲承受。"
  other.soaked: "{amount} 点伤害大半由{who}的护甲承受。"

late:
  battle: "超时，自动格挡：{who}。"
  pick: "超时，自动选择第一项：{who}。"
  rest: "超时，自动疗伤：{who}。"
  vote: "超时，视为弃权：{who}。"

tutorial:
  intent: "💡 敌人名字下面写的就是**它接下来一定会做的事**。⚔️ 表示攻击，按你血条的比例计。上面每一行写着对应按钮的效果。按**普攻**。"
  warning: "💡 ⚠️ 预告的是之后才落下的招式。现在先进攻。"
  guard: "💡 这一击很重。看看按**格挡**能少损失多少。"
  try_skill: "💡 技能要消耗法力和一张牌，两者每回合都会补充。试试**{skill}**。"
  drum: "💡 🥁 是你连续命中的次数。接着打：从第五拍起，每次伤害都翻倍。"
  doubled: "💡 **翻倍！** 鼓点不断，每次命中都翻倍。用你最强的技能吧。"

lesson:
  target: "💡 🎯 是你的目标，按按钮切换。"
  crash: "💡 **轰鸣**耗尽 🥁，重击并打断招式。"
  breaking: "💡 打断 ⚠️ 招式，它就不会落下。"
  combo: "💡 能连携的两个技能同时命中一个敌人，威力大增。"
  hurry: "💡 没有命中时，会花法力稳住 🥁。"
  followers: "💡 首领一倒，随从就会逃走。"
  drum: "💡 连续命中到 🥁5，伤害翻倍。"
  cards: "💡 技能要用卡牌，每回合抽一张。"
  fleeing: "💡 重伤的随从会逃走。"
