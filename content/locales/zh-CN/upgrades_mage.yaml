# Model-written.
upgrades:
  ball_lightning:
    name: 球状闪电
    text: 火花会爆开，对目标两侧造成 {shard_burst} 伤害。
    brief: 火花爆开
  brittle_ice:
    name: 脆冰
    text: 对寒冷的敌人伤害提高 {dealt}。
    brief: 对寒冷的敌人增伤
  chain_sparks:
    name: 连锁火花
    text: 法弹首次命中时迸出 {shards} 道火花，各造成法弹 {shard_power} 的伤害，飞向其他敌人；若只有一名敌人，则仍打向它。
    brief: 法弹命中迸出火花
  cinder_feast:
    name: 余烬盛宴
    text: 对灼烧中的敌人伤害提高 {dealt}。
    brief: 对灼烧中的敌人增伤
  deep_freeze:
    name: 深度冻结
    text: 命中带有 {when} 层寒冷的敌人时，有 {chance} 的几率将其冰冻。
    brief: 有几率冰冻多层寒冷的敌人
  eye_of_the_storm:
    name: 风暴之眼
    text: 火花伤害提高 {shard_bonus}。
    brief: 火花更强
  forked_bolt:
    name: 分叉法弹
    text: 法弹分叉，飞向下一名敌人；若只有一名敌人，则仍打向它。每击伤害降低 {penalty}。
    brief: 法弹分叉，但每枚变弱
  frostbite:
    name: 冻伤
    text: 每次命中使目标寒冷 {rounds} 回合：受到的伤害提高 {chilled.taken}，最多 {chilled.max_stacks} 层。
    brief: 命中造成寒冷，受伤更多
  leaping_bolt:
    name: 跳跃法弹
    text: 法弹会多跳向一名敌人。
    brief: 法弹会跳跃
  live_wire:
    name: 电流奔涌
    text: 跳跃的伤害提高 {bounce_bonus}。
    brief: 跳跃更强
  scalding_steam:
    name: 滚烫蒸汽
    text: 命中同时处于灼烧和寒冷的敌人时将其烫伤，造成 {power} 普攻伤害。
    brief: 烫伤灼烧且寒冷的敌人
  spark_shower:
    name: 火花四溅
    text: 多迸出 {shards} 道火花。
    brief: 迸出更多火花
  spell_echo:
    name: 法术回响
    text: 每枚法弹都会再施放一次。每击伤害降低 {penalty}。
    brief: 法弹再施放，但每枚变弱
  stoked_flames:
    name: 火上浇油
    text: 燃烧和延迟的落雷伤害提高 {over_time}。
    brief: 燃烧与落雷更强
  white_heat:
    name: 炽白烈焰
    text: 伤害 +{bonus}。
    brief: 伤害提高
  wildfire:
    name: 燎原
    text: 击杀使所有敌人燃烧 {rounds} 回合，每回合为你攻击力的 {power}。
    brief: 击杀点燃所有敌人
  deep_well:
    name: 法力深泉
    text: 每回合多恢复 {mp_regen} 法力。
    brief: 法力更多
  warded_robes:
    name: 结界法袍
    text: 生命上限 +{max_hp}。
    brief: 生命上限提高
  tend_the_fire:
    name: 看守炉火
    text: 格挡时对所有燃烧的敌人造成 {power} 普攻伤害。
    brief: 格挡时攻击燃烧的敌人
  peat_fire:
    name: 泥炭火
    text: 伤害降低 {dealt}，但命中后目标阴燃 {rounds} 回合，每回合为该伤害的 {power}。
    brief: 命中变弱，但持续阴燃
  flashover:
    name: 轰燃
    text: 普攻会以 {power} 的威力引爆目标剩余的燃烧。
    brief: 普攻引爆燃烧
  frozen_reservoir:
    name: 冰封水库
    text: 支付本次行动后若仍有 {when} 法力，伤害提高 {dealt}。
    brief: 留有法力时增伤
  killing_frost:
    name: 肃杀寒霜
    text: 每个技能都使目标本回合的攻击减弱 {power}。
    brief: 技能削弱目标的攻击
  endless_snowfall:
    name: 无尽落雪
    text: 回合开始时若有至少 {when} 法力，所有敌人的攻击减弱 {power}。
    brief: 留有法力可削弱所有攻击
  last_spark:
    name: 最后的火花
    text: 技能使你的法力不高于 {when} 时，再造成 {power} 普攻伤害。
    brief: 耗尽法力时再放一弹
  open_conduit:
    name: 敞开的导管
    text: 技能伤害提高 {skill_damage}，但普攻伤害降低 {attack_damage}。
    brief: 技能变强，普攻变弱
  stolen_thunder:
    name: 窃雷
    text: 破招后，{rounds} 回合内伤害提高 {stolen_charge.dealt}。
    brief: 破招后增伤
  gathering_tempest:
    name: 风暴渐起
    text: 连续使用技能，每次使技能伤害提高 {tempest_static.skill_damage}，最多 {tempest_static.max_stacks} 次。
    brief: 连用技能逐步增伤
  red_ink:
    name: 血墨
    text: "技能伤害 +{skill_damage}，但每次使用都会失去当前生命的 {power}。"
    brief: 技能更强，但消耗生命
  racing_pulse:
    name: 脉搏狂跳
    text: 回合开始时生命低于 {when}，则伤害提高 {blood_up.dealt}。
    brief: 残血时增伤
  unclosed_wound:
    name: 不愈之伤
    text: "伤害 +{dealt}，但你的技能和药水的治疗量降低 {healing}。"
    brief: 伤害大增，但治疗大减
  phoenix_hour:
    name: 凤凰时刻
    text: 每战一次：回合开始时生命低于 {when}，则 {rounds} 回合内不受伤害。
    brief: 残血时短暂无敌
builds:
  firekeeper:
    name: 守火
    text: "用一记重击点火，然后格挡着等它燃烧，或用普攻将其引爆。"
  long_winter:
    name: 长冬
    text: "囤积法力，让敌人持续寒冷，只在打断招式时才动用。"
  stormcaller:
    name: 唤雷
    text: "每回合都用技能，把法力用光，再靠打断招式补满。"
  blood_mage:
    name: 血法
    text: "以生命换取力量，并有意让生命保持在一半以下。"
statuses:
  peat_smoulder:
    name: 阴燃
    text: "每回合结束时损失生命，可与灼烧并存。"
  stolen_charge:
    name: 窃来的雷力
    text: "伤害 +{dealt}。"
  tempest_static:
    name: 静电
    text: "每层技能伤害 +{skill_damage}，最多 {max_stacks} 层，一回合不用技能即结束。"
  blood_up:
    name: 血气上涌
    text: 伤害提高 {dealt}。
  phoenix_fire:
    name: 凤凰之火
    text: 不受任何伤害。
