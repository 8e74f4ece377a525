# Model-written.
upgrades:
  ball_lightning:
    name: 球状闪电
    text: 火花会爆开，对目标两侧的敌人造成 {shard_burst} 伤害。暴击率 +{crit}。
    brief: 火花爆开，暴击率提高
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
    text: 火花伤害 +{shard_bonus}；每满五拍，获得 {count} 点法力。
    brief: 火花更强，鼓点恢复法力
  forked_bolt:
    name: 分叉法弹
    text: 法弹分叉，飞向下一名敌人；若只有一名敌人，则仍打向它。伤害 -{penalty}。
    brief: 法弹分叉，但每枚变弱
  frostbite:
    name: 冻伤
    text: 伤害 +{bonus}。每次命中施加寒冷 {rounds} 回合：目标速度降低，受到的所有伤害提高 {chilled.taken}，最多 {chilled.max_stacks} 层。
    brief: 增伤，命中施加寒冷
  leaping_bolt:
    name: 跳跃法弹
    text: 伤害 +{bonus}，法弹会多跃向一名敌人。
    brief: 增伤，法弹多跳跃一次
  live_wire:
    name: 电流奔涌
    text: 伤害 +{bonus}，跳跃伤害 +{bounce_bonus}。
    brief: 增伤，跳跃伤害更高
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
    text: 每枚法弹都会再施放一次。伤害 -{penalty}。
    brief: 法弹再施放，但每枚变弱
  stoked_flames:
    name: 火上浇油
    text: 伤害 +{bonus}，你的灼烧伤害 +{over_time}。
    brief: 增伤，灼烧更强
  white_heat:
    name: 炽白烈焰
    text: 伤害 +{bonus}。
    brief: 伤害提高
  wildfire:
    name: 燎原
    text: 每次命中都会爆燃，对目标及两侧的敌人造成 {burst} 伤害。击杀时点燃所有敌人，每回合造成你攻击 {power} 的伤害，持续 {rounds} 回合。
    brief: 命中爆燃，击杀点燃全体敌人
  deep_well:
    name: 法力深泉
    text: 每回合多恢复 {mp_regen} 点法力，每次使用技能有 {chance} 的几率抽 {count} 张牌。
    brief: 多回法力，技能有几率抽牌
  warded_robes:
    name: 结界法袍
    text: 生命上限 +{max_hp}，每场战斗开始时获得相当于自身生命 {power} 的护甲。
    brief: 加生命上限，开场获得护甲
  tend_the_fire:
    name: 看守炉火
    text: "格挡会加 {count} 拍，并对所有灼烧中的敌人造成 {power} 普攻伤害。"
    brief: 格挡加拍，并打击灼烧的敌人
  peat_fire:
    name: 泥炭火
    text: "伤害 -{dealt}，但命中会使目标阴燃：每回合造成该次伤害的 {power}，持续 {rounds} 回合。再次命中会刷新时间，并保留最高伤害。"
    brief: 命中变弱，但会持续阴燃
  flashover:
    name: 轰燃
    text: "每次命中都施加灼烧，每回合造成该次伤害的 {power}，持续 {rounds} 回合。普攻会引爆全部灼烧，造成其 {power2} 的伤害，再重新点燃。"
    brief: 普攻引爆灼烧
  frozen_reservoir:
    name: 冰封水库
    text: "伤害 +{dealt}，但法力低于 {when} 点时要再减去 {dealt2}。技能先扣法力，再造成伤害。"
    brief: 法力充足时强，不足时弱
  killing_frost:
    name: 肃杀寒霜
    text: "伤害计入打断进度时 +{breaking}。打断招式时冰冻该敌人、施加 {stacks} 层寒冷，并获得相当于自身生命 {power} 的护甲。"
    brief: 更易打断，打断后冰冻并得护甲
  endless_snowfall:
    name: 无尽落雪
    text: "每回合结束时，对所有敌人施加寒冷 {rounds} 回合；你每持有一点法力，就对其造成 {power} 普攻伤害。"
    brief: 未用的法力每回合打击全体
  last_spark:
    name: 最后的火花
    text: "施放技能后法力不多于 {when} 点时，追加一击，造成 {power} 普攻伤害，并加 {count} 拍。"
    brief: 耗尽法力时追击并加拍
  open_conduit:
    name: 敞开的导管
    text: "每回合多恢复 {mp_regen} 点法力，技能伤害 +{skill_damage}，但普攻伤害 -{attack_damage}，且格挡会流失 {count} 点法力。"
    brief: 法力大增，但普攻变弱
  stolen_thunder:
    name: 窃雷
    text: "打断招式时，获得 {count} 点法力、{count2} 张牌和 {count3} 拍，且伤害 +{stolen_charge.dealt}，持续 {rounds} 回合。"
    brief: 打断得法力、牌、鼓点和增伤
  gathering_tempest:
    name: 风暴渐起
    text: "每回合多恢复 {mp_regen} 点法力。每次使用技能抽 {count} 张牌，并使技能伤害 +{tempest_static.skill_damage}，最多 {tempest_static.max_stacks} 层。一回合不用技能即全部失去。"
    brief: 每回合连用技能，叠加增伤
  red_ink:
    name: 血墨
    text: "技能伤害 +{skill_damage}，但每次使用都会失去当前生命的 {power}。"
    brief: 技能更强，但消耗生命
  racing_pulse:
    name: 脉搏狂跳
    text: "回合开始时若生命低于 {when}，本回合伤害 +{blood_up.dealt}，受到的伤害降低 {blood_up.taken}，并稳住鼓点。"
    brief: 低生命时更凶猛、更耐打
  unclosed_wound:
    name: 不愈之伤
    text: "伤害 +{dealt}，但你的技能和药水的治疗量降低 {healing}。"
    brief: 伤害大增，但治疗大减
  phoenix_hour:
    name: 凤凰时刻
    text: "每场战斗一次，回合开始时若生命低于 {when}：无敌 {rounds} 回合，获得 {count} 拍，此后伤害 +{phoenix_fire.dealt}。"
    brief: 低生命时无敌并增伤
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
    text: "伤害 +{dealt}，受到的伤害降低 {taken}，并稳住鼓点。"
  phoenix_fire:
    name: 凤凰之火
    text: "本场战斗余下时间内伤害 +{dealt}。"
