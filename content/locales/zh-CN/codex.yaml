# Model-written.
codex:
  intro: 游戏里的一切，以及打法和用法，都在这里。用 `/codex entry:` 可直达某一页。
  shelf: 选择分类
  choose: 翻开一页
  base: "基础数值（下同）：{stats}"
  tip: 💡 {tip}
  warned: 提前 {count} 回合预告
  rule: "{when} → {what}（{odds}）"
  cycle: 依次使用：{moves}
  always: 必定
  once: 仅一次
  otherwise: 其他情况
  phase: 📢 低于 {share} 时，**{name}**：{text}
  drops: 有 {odds} 的几率掉落：{items}
  repeatable: 可重复选择
  needs: 前置：{what}
  opens: 可解锁：{what}
  harmful: 💡 减益。在英雄身上时，若它会持续发作或自行消退，就能被净化。
  helpful: 💡 增益。在敌人身上时，若它会自行消退，就能被驱散；也可以等它结束。
  from: 来源：{what}
  shop_price: "商店售价 {gold} 金币"
  sells: 可卖 {gold} 金币
  use_attack: 💡 你的强化和战鼓都对它生效。留到战鼓翻倍时最划算。
  use_defence: 💡 它先于一切攻击生效。用来应对重击。
  use_support: "💡 若它不造成命中，就得靠抢拍稳住鼓点。趁鼓点低时使用，或留足两者的法力。"
  use_potion: 💡 使用会占用一回合。在背包里选择“始终携带”，它就一定会在你的腰带上。
  use_gear: 💡 在背包里穿上它，再去锻造提升。
  use_treasure: 💡 可在背包里出售。
  use_satchel: 💡 购买后立即生效。
  in_zone: "在{zone}单人普通难度：生命 **{hp}**，每点基础伤害在计算防御前为 **{factor}**。"
  half_of: "✨ 可组成连携：{what}"
  use_combo: "💡 两位英雄在同一回合各以一半命中同一个敌人即可，先后不限。"
  unbreakable: "无法打断"
  share_of_hp: "其生命的 {share}"
  use_totem: "💡 图腾来自精英、事件和商人，在本次远征中持续生效。"
  use_curse: "💡 休息或商人可以解除它。"
  use_omen: "💡 `/explore omen:` 会让它和之前所有凶兆一同生效。"
  every: "每 {count} 次"
  drafted_only: "任何职业都可能在抉择中获得，仅限本次远征。"

shelf:
  enemies: 敌人
  rules: 规则
  skills: 技能
  upgrades: 强化
  statuses: 状态
  items: 物品
  classes: 职业
  counters: 反制
  zones: 区域
  combos: "连携"
  builds: "流派"
  totems: "图腾"
  curses: "诅咒"
  omens: "凶兆"

type:
  plain: 普通型
  aggressive: 猛攻型
  defensive: 防守型
  strategic: 谋略型
  berserk: 狂暴型
  swarm: 群聚型
  shapeshifter: 变形型
  learner: 学习型
  environmental: 环境型

tag_note:
  single: 最适合对付单个敌人。
  boss: 在首领战中见真章。
  crowd: 最适合对付多个敌人。
  dense: 敌人并排站时最有效。
  long: 战斗越久越强。
  piece: 能被其他强化成倍放大。
  early: 帮你撑过前几步。
  late: 成型流派的核心。
  sturdy: 让你屹立不倒。
  party: 队友也能受益。
  drum: 积攒或稳住鼓点。

effect:
  damage: 对{whom}造成 {amount} 伤害
  echo: 每个同类追加 {amount} 伤害
  recoil: "{whom}：损失 {amount}"
  detonate: 引爆{whom}身上的{what}
  heal: 为{whom}恢复 {amount}
  revive: 复活并恢复 {amount}
  armour: "{whom}获得 {amount} 护甲"
  shatter: 击碎{whom}的护甲
  guard: 为{whom}格挡 {share}
  status: 对{whom}施加{what}
  shift: 变为{what}之一
  clear: 移除{whom}的{what}
  cleanse: 净化{whom}
  dispel: 驱散{whom}的增益
  draw: 抽 {count} 张牌
  steal: 从{whom}手中偷走 {count} 张牌
  mp: 吸走{whom} {count} 点法力
  beats: 鼓点加 {count} 拍
  hush: 打断{whom}的鼓点，格挡可免
  summon: 召唤{what}
  per: "{amount} × {gauge}"
  noted: "{text}（{notes}）"
  discard: "弃掉{whom}的 {count} 张手牌"
  blunt: "使{whom}的攻击减弱 {share}"
  evade: "避开{whom}"

basis:
  defence: 自身防御的 {share}
  armour: 自身护甲的 {share}
  own_max_hp: 自身生命上限的 {share}
  max_hp: 其生命上限的 {share}
  missing_hp: 其已损生命的 {share}
  last_hit: 该次伤害的 {share}

whom:
  self: 自身
  target: 目标
  foes: 所有英雄
  other_foes: 其他英雄
  random_foe: 随机一名英雄
  allies: 己方全体
  other_allies: 其同伴
  neediest: 己方伤势最重者
  ward: 一名同伴
  fallen: 一名倒下的同伴

moment:
  battle_start: 战斗开始时
  round_start: 回合开始时
  round_end: 回合结束时
  hit: 命中时
  crit: 暴击时
  kill: 击倒英雄时
  skill: 使用技能时
  heal: 治疗时
  struck: 受击时
  block: 挡下攻击时
  drum: 战鼓擂响时
  death: 倒下时
  attack: "攻击时"
  guard: "格挡时"
  crash: "轰鸣时"
  potion: "喝药时"
  miss: "未命中时"
  drop: "鼓点中断时"
  break: "打断招式时"
  broken: "被打断时"
  combo: "连携时"

subject:
  self: 自身{gauge}
  target: 目标的{gauge}
  any_foe: 任一英雄的{gauge}
  any_ally: 任一同伴的{gauge}
  battle: "{gauge}"
  party: "{gauge}"

has:
  self: 自身有{gauge}
  target: 目标有{gauge}
  any_foe: 任一英雄有{gauge}
  any_ally: 任一同伴有{gauge}
  party: 队伍中有{gauge}

lacks:
  self: 自身没有{gauge}
  target: 目标没有{gauge}
  any_foe: 任一英雄没有{gauge}
  any_ally: 任一同伴没有{gauge}
  party: 队伍中没有{gauge}

gauge:
  hp: 生命
  armour: 护甲
  mp: 法力
  hand: 手牌
  drum: 鼓点
  allies: 同伴
  guarding: 格挡
  phase: 阶段
  recent_skills: 近期技能
  round: 回合
  threat: 威胁
  foes: 存活英雄数
  size: 英雄数
  step: 步数
  gold: 金币
  level: 等级
  potions: 药剂
  curses: "诅咒"
  warnings: "预警招式"
  rank: "等阶"
  striking: "已预告的攻击"

limit:
  cooldown: "冷却 {count} 回合。"
  uses: "每场战斗可用 {count} 次。"
  hit: "命中 {share}。"

rule:
  attack: "普攻"
  attack_text: "免费攻击你的目标。每个命中的回合都会为战鼓加一拍。"
  guard: "格挡"
  guard_text: "本回合受到的攻击伤害降低 {guard}。挡下攻击时战鼓不会中断。"
  drum: "战鼓"
  drum_text: "每个命中的回合加一拍。从第 {beats} 拍起，你的所有命中造成双倍伤害。一整个回合没有出手，鼓点就会中断。"
  hurry: "抢拍"
  hurry_text: "一个开关。从第 {hurry_from} 拍起，没有命中的回合会消耗 MP 轻击一下，保住鼓点。每次的消耗都会增加。"
  crash: "轰鸣"
  crash_text: "从第 {beats} 拍起，可以耗尽鼓点打出必中的一击：每拍相当于普攻的 {crash}，最多 {most} 拍。它能打断任何可打断的招式。"
  break: "打断"
  break_text: "多数预警招式可以在落下前被阻止：靠伤害、特定属性、多位英雄同回合命中，或一次轰鸣。面板上会写明方法。"
  armour: "护甲"
  armour_text: "先于生命承受伤害。它计入血条，所以血条可以超过 100%。"
  mp: "MP"
  mp_text: "施放技能除了手牌之外的消耗。每回合回复 {regen} 点。"
  anthem: "合奏"
  anthem_text: "队伍中所有英雄在同一回合轰鸣：伤害更高，获得治疗，下一轮战鼓也会提前起拍。"
  help_up: "扶起"
  help_up_text: "花掉你的回合，让一位倒下的队友以 {help_up} 生命站起来。每人每场战斗只能被扶起一次。"
