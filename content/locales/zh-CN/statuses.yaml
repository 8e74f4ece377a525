# Model-written.
statuses:
  agility:
    name: 迅捷
    text: 每层速度 +{speed}，绝招频率提高 {specials}。
  bleed:
    name: 流血
    text: 每回合按层数损失生命，最多 {max_stacks} 层。
  blinded:
    name: 致盲
    text: 命中 -{hit}，失手会断鼓点，除非用抢拍稳住。
  blood_rage:
    name: 血怒
    text: 永久攻击 +{attack_flat}，防御 -{defence_flat}。
  bristling:
    name: 棘刺
    text: 每次受击都以 {power} 普攻伤害反击。
  burn:
    name: 灼烧
    text: 每回合结束时损失生命。格挡和防御均无效。
  chilled:
    name: 寒冷
    text: 每层使受到的伤害提高 {taken}，速度 -{speed}，最多 {max_stacks} 层。
  clear_headed:
    name: 神清气爽
    text: 每场战斗开始时额外获得 {count} 点法力和 {count2} 张牌。
  covered:
    name: 受掩护
    text: 瞄准此人的攻击由一名同伴代为承受。
  cracked_crown:
    name: 王冠裂痕
    text: 每层使受到的伤害提高 {taken}，最多 {max_stacks} 层。
  cursed:
    name: 诅咒
    text: 每回合结束时，暗影会蚕食生命。
  dented:
    name: 破防
    text: 受到的伤害提高 {taken}，防御 -{defence}。
  empowered:
    name: 力量
    text: 每层使伤害提高 {dealt}。
  entrenched:
    name: 固守
    text: 严防速攻：受到的伤害降低 {taken}，并能汲取生命。
  exposed:
    name: 破绽
    text: 受到的伤害提高 {taken}。放大招就趁现在。
  fault:
    name: 裂隙
    text: 每层使受到的伤害提高 {taken}，最多 {max_stacks} 层，持续到山崩为止。
  fog:
    name: 毒雾
    text: 每回合按层数造成伤害。雾只会越来越浓。
  footsore:
    name: 腿脚酸痛
    text: 每层速度 -{speed}，闪避 -{dodge}。
  frost:
    name: 霜气
    text: 每回合不断凝聚。达到 {max_stacks} 层时，暴风雪降临。
  frozen:
    name: 冰冻
    text: 失去下一次行动。鼓点不会中断。
  glass_spines:
    name: 琉璃刺
    text: 每次受击反弹 {thorns} 的伤害。
  gorged:
    name: 饱血
    text: 每吸一口就胀大一圈。达到 {max_stacks} 层时，全数喷向所有人。
  ill_starred:
    name: 厄运缠身
    text: 每层使受到的伤害提高 {taken}。
  invulnerable:
    name: 无敌
    text: 不受伤害。击中它仍能稳住鼓点，所以用普攻就好，把牌留着。
  light_footed:
    name: 身轻如燕
    text: 每层速度 +{speed}，闪避 +{dodge}。
  marked:
    name: 标记
    text: 受到的伤害提高 {taken}。
  mending_form:
    name: 愈合形态
    text: 它本回合会治疗。
  muddled:
    name: 昏头昏脑
    text: 每场战斗开始时少 {count} 点法力，抢拍多消耗 {hurry_cost} 点。
  muffled:
    name: 消音
    text: 命中 -{hit}，抢拍多消耗 {hurry_cost} 点法力。
  owl_eyed:
    name: 目光如炬
    text: 每层暴击率 +{crit}，命中 +{hit}。
  poison:
    name: 中毒
    text: 每回合按层数损失生命，最多 {max_stacks} 层。
  rattled:
    name: 心神不宁
    text: 每层使伤害降低 {dealt}。
  regrowth:
    name: 再生
    text: 每回合结束时恢复生命。
  roused:
    name: 振奋
    text: 伤害提高 {dealt}。
  shell_form:
    name: 甲壳形态
    text: 它本回合会防御。
  slag_crust:
    name: 熔渣硬壳
    text: 每层使受到的伤害降低 {taken}，持续到淬火为止。
  slowed:
    name: 减速
    text: 速度 -{speed}，行动更靠后。
  spiked_form:
    name: 尖刺形态
    text: 它本回合会攻击。
  steady:
    name: 稳拍
    text: 鼓点不会因未命中或噤声而中断。
  stoked:
    name: 蓄热
    text: 它下回合会进入白热状态。
  stunned:
    name: 眩晕
    text: 失去下一次行动。
  sundering:
    name: 贯穿
    text: 它的攻击无视 {ignore_defence} 的防御。
  taunting:
    name: 嘲讽
    text: 把瞄准同伴的单体攻击全部引向自己。
  trembling:
    name: 余震
    text: 本回合不会再出现新的裂隙。
  war_song:
    name: 战歌
    text: 每场战斗开始时自带 {count} 拍鼓点。
  watched_over:
    name: 庇佑
    text: 每场战斗开始时获得相当于生命上限 {power} 的护甲。
  weakened:
    name: 虚弱
    text: 伤害降低 {dealt}。
  weathered:
    name: 皮糙肉厚
    text: 每层使受到的伤害降低 {taken}。
  well_fed:
    name: 酒足饭饱
    text: 每层生命上限 +{max_hp}。
  whetted:
    name: 锋芒毕露
    text: 每层使伤害提高 {dealt}。
  white_hot:
    name: 白热
    text: 本回合谁打它，谁就会着火。
  broken:
    name: 破招
    text: 它失去了一个招式，受到的伤害提高 {taken}。
  held:
    name: 被擒
    text: 无法行动，直到队友击中擒拿者，或擒拿自行解除。
  hunted:
    name: 被追猎
    text: 敌人都会瞄准这里，受到的伤害提高 {taken}。嘲讽或掩护可以转移此标记。
  singed:
    name: 焦灼
    text: 受到的伤害提高 {taken}。
  dazzled:
    name: 目眩
    text: 受到的伤害提高 {taken}。
  ringing:
    name: 鸣响
    text: 失去下一次行动。
