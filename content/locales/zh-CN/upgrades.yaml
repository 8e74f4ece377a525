# Model-written.
upgrades:
  advanced_multishot:
    name: 高级连射
    text: 再多射一轮。伤害 -{penalty}。
    brief: 再多射一轮，但每箭变弱
  archers_focus:
    name: 射手专注
    text: 每攻击同一敌人一次，攻速 +{focus}，最多叠加 {focus_stacks} 次。攻速会积攒能量，攒满即可额外射击一次。
    brief: 连攻同一敌人加攻速
  ball_lightning:
    name: 球状闪电
    text: 火花会爆开，对目标两侧的敌人造成 {shard_burst} 伤害。暴击率 +{crit}。
    brief: 火花爆开，暴击率提高
  battering_ram:
    name: 攻城槌
    text: 追加一次盾击，且盾击会撞上后方的敌人。伤害 -{penalty}。
    brief: 追加盾击并穿透，但每击变弱
  battle_hymn:
    name: 战斗颂歌
    text: 每满五拍，全员获得 {count} 点法力和 {count2} 张牌，且伤害提高 {empowered.dealt}，持续 {rounds} 回合。
    brief: 鼓点为全员回法力、抽牌、增伤
  briar_hedge:
    name: 荆棘篱墙
    text: 伤害 +{bonus}。每次受击还会抽打随机一名敌人，造成 {power} 普攻伤害。
    brief: 增伤，受击抽打随机敌人
  brittle_ice:
    name: 脆冰
    text: 对寒冷的敌人伤害提高 {dealt}。
    brief: 对寒冷的敌人增伤
  broad_back:
    name: 虎背熊腰
    text: 生命上限 +{max_hp}，你给予或获得的护甲 +{armour_gain}。
    brief: 生命上限与护甲效果提高
  bronze_shell:
    name: 青铜鼓身
    text: 攻击 +{attack}，鼓声会穿透到后方的敌人。
    brief: 攻击提高，鼓声穿透
  canyon_echo:
    name: 峡谷回声
    text: 声浪伤害 +{burst_bonus}，每一槌还会回荡到另一名敌人身上。
    brief: 声浪更强，每槌还会回荡
  chain_sparks:
    name: 连锁火花
    text: 法弹首次命中时迸出 {shards} 道火花，各造成法弹 {shard_power} 的伤害，飞向其他敌人；若只有一名敌人，则仍打向它。
    brief: 法弹命中迸出火花
  cinder_feast:
    name: 余烬盛宴
    text: 对灼烧中的敌人伤害提高 {dealt}。
    brief: 对灼烧中的敌人增伤
  crescendo:
    name: 渐强
    text: 伤害 +{bonus}，每有一拍鼓点再 +{per_beat}，最多计十拍。
    brief: 鼓点越多，伤害越高
  daggers:
    name: 飞刀
    text: 箭矢首次命中时掷出 {shards} 把飞刀，各造成箭矢 {shard_power} 的伤害，飞向其他敌人；若只有一名敌人，则仍打向它。
    brief: 箭矢命中掷出飞刀
  deep_freeze:
    name: 深度冻结
    text: 命中带有 {when} 层寒冷的敌人时，有 {chance} 的几率将其冰冻。
    brief: 有几率冰冻多层寒冷的敌人
  deep_well:
    name: 法力深泉
    text: 每回合多恢复 {mp_regen} 点法力，每次使用技能有 {chance} 的几率抽 {count} 张牌。
    brief: 多回法力，技能有几率抽牌
  double_stroke:
    name: 双击
    text: 每次鼓击多敲一槌。伤害 -{penalty}。
    brief: 多敲一槌，但每槌变弱
  downbeat:
    name: 重拍
    text: 每满五拍，对所有敌人造成 {power} 普攻伤害。
    brief: 鼓点打击所有敌人
  explosive_arrows:
    name: 爆裂箭
    text: 每次命中都会爆炸，对目标及两侧的敌人造成 {burst} 伤害。
    brief: 箭矢爆炸，波及两侧
  explosive_daggers:
    name: 爆裂飞刀
    text: 飞刀会爆炸，对目标两侧的敌人造成 {shard_burst} 伤害。
    brief: 飞刀爆炸，波及两侧
  extra_spring:
    name: 强力弹簧
    text: 伤害 +{bonus}，并多弹射一次。
    brief: 增伤，多弹射一次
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
  grace_notes:
    name: 装饰音
    text: 伤害 +{bonus}。每次命中有 {chance} 的几率额外加 {count} 拍。
    brief: 增伤，命中有几率加拍
  great_drum:
    name: 巨鼓
    text: 一面与你齐高的大鼓：攻击 +{attack}，速度 -{speed}。
    brief: 攻击大增，但速度降低
  ground_shaker:
    name: 撼地
    text: 每次盾击都会震动地面，额外对目标及两侧的敌人造成 {burst} 伤害。
    brief: 盾击波及两侧敌人
  heavy_explosives:
    name: 烈性炸药
    text: 箭矢的爆炸伤害 +{burst_bonus}。
    brief: 箭矢的爆炸伤害提高
  heavy_rim:
    name: 加重盾缘
    text: 伤害 +{bonus}。
    brief: 伤害提高
  hot_iron:
    name: 烙铁
    text: 盾击暴击时，每回合以该伤害的 {power} 灼烧目标，持续 {rounds} 回合。暴击率 +{crit}，对灼烧中的敌人伤害提高 {dealt}。
    brief: 暴击率提高，暴击会灼烧
  iron_bands:
    name: 铁箍
    text: 伤害 +{bonus}，防御 +{defence}。
    brief: 伤害与防御提高
  iron_bramble:
    name: 铁蒺藜
    text: 每次盾击射出 {shards} 枚倒刺，造成盾击 {shard_power} 的伤害，飞向另一名敌人；若只有一名敌人，则仍打向它。每挡下一击，加 {count} 拍。
    brief: 盾击射出倒刺，格挡加拍
  layered_plate:
    name: 层叠重甲
    text: 每场战斗开始时获得相当于自身生命 {power} 的护甲。盾击时，护甲的 {from_armour} 计入攻击。
    brief: 开场获得护甲，护甲强化盾击
  leaping_bolt:
    name: 跳跃法弹
    text: 伤害 +{bonus}，法弹会多跃向一名敌人。
    brief: 增伤，法弹多跳跃一次
  live_wire:
    name: 电流奔涌
    text: 伤害 +{bonus}，跳跃伤害 +{bounce_bonus}。
    brief: 增伤，跳跃伤害更高
  more_daggers:
    name: 更多飞刀
    text: 多掷出 {shards} 把飞刀。
    brief: 掷出更多飞刀
  mountain_voice:
    name: 群山回响
    text: 群山回应每一槌，打向下一名敌人；若只有一名敌人，则仍打向它。伤害 -{penalty}。
    brief: 每槌有回响，但每槌变弱
  multishot:
    name: 连射
    text: 紧接着多射一轮。伤害 -{penalty}。
    brief: 多射一轮，但每箭变弱
  oak_mallets:
    name: 橡木鼓槌
    text: 攻击 +{attack}，每有一拍鼓点，伤害 +{per_beat}，最多计十拍。
    brief: 攻击提高，鼓点越多越强
  overture:
    name: 序曲
    text: 每场战斗开始时，全员额外获得 {count} 拍和 {count2} 点法力。
    brief: 全员开场加拍、加法力
  piercing_arrows:
    name: 穿透箭
    text: 箭矢会穿透到后方的敌人，穿透时伤害 -{pierce_penalty}。
    brief: 箭矢穿透，穿透时伤害降低
  return_flight:
    name: 回旋飞盾
    text: 盾牌飞回时再命中一次。伤害 -{penalty}。
    brief: 盾牌再命中，但每击变弱
  ringing_plate:
    name: 铮鸣铠甲
    text: 伤害 +{bonus}。每满五拍，全员获得相当于各自生命 {power} 的护甲。
    brief: 增伤，鼓点给全员护甲
  riposte:
    name: 还击
    text: 伤害 +{bonus}。每挡下一击，再以 {power} 普攻伤害反击，并使攻击者破防 {rounds} 回合：受到的伤害提高 {dented.taken}，防御 -{dented.defence}。
    brief: 增伤，格挡时反击并破防
  ripples:
    name: 声浪
    text: 每一槌都荡开声浪，对目标及两侧的敌人造成 {burst} 伤害。
    brief: 声浪波及两侧敌人
  road_songs:
    name: 旅途歌谣
    text: 生命上限 +{max_hp}，你的治疗效果 +{healing}。
    brief: 生命上限与治疗效果提高
  rolling_sticks:
    name: 滚奏
    text: 每次鼓击多敲 {shots} 槌。伤害 -{penalty}。
    brief: 多敲几槌，但每槌变弱
  rousing_chorus:
    name: 激昂合唱
    text: 每满五拍，全员振奋 {rounds} 回合：暴击率 +{roused.crit}，且每有一拍鼓点，伤害 +{roused.per_beat}，最多计十拍。
    brief: 鼓点提高全员暴击与伤害
  scalding_steam:
    name: 滚烫蒸汽
    text: 命中同时处于灼烧和寒冷的敌人时将其烫伤，造成 {power} 普攻伤害。
    brief: 烫伤灼烧且寒冷的敌人
  sharp_arrows:
    name: 锋利箭矢
    text: 伤害 +{bonus}。
    brief: 伤害提高
  sharp_daggers:
    name: 锋利飞刀
    text: 飞刀伤害 +{shard_bonus}。
    brief: 飞刀伤害提高
  shattering_note:
    name: 裂石之音
    text: 伤害 +{bonus}。对寒冷的敌人伤害提高 {dealt}，对破防的敌人提高 {dealt2}。每满五拍，使目标破防 {rounds} 回合，受到的伤害提高 {dented.taken}。
    brief: 增伤，鼓点使目标破防
  siege_shield:
    name: 攻城巨盾
    text: 盾击时，再将防御的 {from_defence} 计入攻击。速度 -{speed}。
    brief: 防御再强化盾击，但速度降低
  soothing_rhythm:
    name: 舒缓节奏
    text: 伤害 +{bonus}。每满五拍，为最需要治疗的人恢复 {power} 生命。
    brief: 增伤，鼓点带来治疗
  spark_shower:
    name: 火花四溅
    text: 多迸出 {shards} 道火花。
    brief: 迸出更多火花
  spell_echo:
    name: 法术回响
    text: 每枚法弹都会再施放一次。伤害 -{penalty}。
    brief: 法弹再施放，但每枚变弱
  spring_arrows:
    name: 弹射箭
    text: 伤害 +{bonus}，箭矢会撞墙弹向另一名敌人。
    brief: 增伤，箭矢会弹射
  stoked_flames:
    name: 火上浇油
    text: 伤害 +{bonus}，你的灼烧伤害 +{over_time}。
    brief: 增伤，灼烧更强
  stone_facing:
    name: 磐石盾面
    text: 防御 +{defence}。
    brief: 防御提高
  taut_skin:
    name: 绷紧鼓皮
    text: 伤害 +{bonus}。
    brief: 伤害提高
  thorns:
    name: 荆棘
    text: 伤害 +{bonus}。每次受击都以 {power} 普攻伤害反击，并反弹 {thorns} 的伤害。
    brief: 增伤，受击时反击
  thrown_shield:
    name: 飞盾
    text: 伤害 +{bonus}，盾牌会弹向另一名敌人。
    brief: 增伤，盾牌会弹射
  trail_hardened:
    name: 久历风霜
    text: 生命上限 +{max_hp}，暴击率 +{crit}。
    brief: 生命上限与暴击率提高
  unbroken_rhythm:
    name: 鼓声不绝
    text: 抢拍少消耗 {hurry_cost} 点法力。每满五拍，此后 {rounds} 回合内，全员的鼓点都不会因噤声或未命中而中断。
    brief: 抢拍更省，稳住全员鼓点
  volley:
    name: 齐射
    text: 每轮多射一支箭，飞向下一名敌人；若只有一名敌人，则仍打向它。伤害 -{penalty}。
    brief: 多射一支箭，但每箭变弱
  walking_fortress:
    name: 移动堡垒
    text: 盾击时，再将防御的 {from_defence} 计入攻击；你受到的伤害降低 {taken}。
    brief: 盾击更强，受到的伤害降低
  warded_robes:
    name: 结界法袍
    text: 生命上限 +{max_hp}，每场战斗开始时获得相当于自身生命 {power} 的护甲。
    brief: 加生命上限，开场获得护甲
  watchful_eye:
    name: 守望之眼
    text: 队伍中有人生命低于 {when} 时，你的伤害提高 {dealt}，且每挡下一击，就使最需要的人获得相当于其生命 {power} 的护甲。
    brief: 有人残血时增伤、给护甲
  weight_of_iron:
    name: 铁之重
    text: 盾击时，防御的 {from_defence} 计入攻击。
    brief: 防御越高，盾击越强
  white_heat:
    name: 炽白烈焰
    text: 伤害 +{bonus}。
    brief: 伤害提高
  wildfire:
    name: 燎原
    text: 每次命中都会爆燃，对目标及两侧的敌人造成 {burst} 伤害。击杀时点燃所有敌人，每回合造成你攻击 {power} 的伤害，持续 {rounds} 回合。
    brief: 命中爆燃，击杀点燃全体敌人
