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
