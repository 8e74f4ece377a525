# Model-written.
upgrades:
  battering_ram:
    name: 攻城槌
    text: 追加一次盾击，且盾击会撞上后方的敌人。伤害 -{penalty}。
    brief: 追加盾击并穿透，但每击变弱
  briar_hedge:
    name: 荆棘篱墙
    text: 伤害 +{bonus}。每次受击还会抽打随机一名敌人，造成 {power} 普攻伤害。
    brief: 增伤，受击抽打随机敌人
  ground_shaker:
    name: 撼地
    text: 每次盾击都会震动地面，额外对目标及两侧的敌人造成 {burst} 伤害。
    brief: 盾击波及两侧敌人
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
  siege_shield:
    name: 攻城巨盾
    text: 盾击时，再将防御的 {from_defence} 计入攻击。速度 -{speed}。
    brief: 防御再强化盾击，但速度降低
  stone_facing:
    name: 磐石盾面
    text: 防御 +{defence}。
    brief: 防御提高
  thorns:
    name: 荆棘
    text: 伤害 +{bonus}。每次受击都以 {power} 普攻伤害反击，并反弹 {thorns} 的伤害。
    brief: 增伤，受击时反击
  thrown_shield:
    name: 飞盾
    text: 伤害 +{bonus}，盾牌会弹向另一名敌人。
    brief: 增伤，盾牌会弹射
  walking_fortress:
    name: 移动堡垒
    text: 盾击时，再将防御的 {from_defence} 计入攻击；你受到的伤害降低 {taken}。
    brief: 盾击更强，受到的伤害降低
  weight_of_iron:
    name: 铁之重
    text: 盾击时，防御的 {from_defence} 计入攻击。
    brief: 防御越高，盾击越强
  broad_back:
    name: 虎背熊腰
    text: 生命上限 +{max_hp}，你给予或获得的护甲 +{armour_gain}。
    brief: 生命上限与护甲效果提高
  watchful_eye:
    name: 守望之眼
    text: 队伍中有人生命低于 {when} 时，你的伤害提高 {dealt}，且每挡下一击，就使最需要的人获得相当于其生命 {power} 的护甲。
    brief: 有人残血时增伤、给护甲
  long_grudge:
    name: 积怨
    text: 每次受击都使你的下一次普攻伤害提高 {grudging.attack_damage}，最多叠加 {grudging.max_stacks} 次。
    brief: 受击强化下一次普攻
  barbed_grip:
    name: 倒刺握柄
    text: 伤害提高 {dealt}，生命低于 {when2} 时再提高 {dealt2}。生命高于 {when} 时，每个技能消耗 {power} 生命。
    brief: 伤害大增，但技能消耗生命
  heart_of_briar:
    name: 荆棘之心
    text: 每次受击都抽打所有敌人，造成 {power} 普攻伤害。受到的伤害降低 {taken}；回合开始时若生命高于 {when}，则本回合嘲讽。
    brief: 持续嘲讽，受击抽打全体敌人
  coiled_arm:
    name: 蓄势之臂
    text: 选择格挡后，伤害提高 {coiled.dealt}，直到下回合结束。你的所有伤害降低 {dealt}。
    brief: 先格挡，再重击
  knock_on_the_shield:
    name: 叩盾
    text: 选择格挡时加 {count} 拍和 {count2} 点法力，并对目标造成 {power} 普攻伤害。
    brief: 格挡附带盾击、加拍、回法力
  anvil_stance:
    name: 铁砧架势
    text: 选择格挡后的下一回合，无论做什么都格挡 {anvil_set.power} 的伤害。每挡下一击，再以 {power} 普攻伤害反击。
    brief: 格挡延续，挡下即重击
  granite_slab:
    name: 花岗岩板
    text: 普攻伤害提高 {attack_damage}，并获得相当于自身生命 {power} 的护甲。技能伤害降低 {skill_damage}。
    brief: 普攻大增并给护甲，技能变弱
  iron_reserve:
    name: 铁的储备
    text: 回合结束时若法力不少于 {when} 点，获得相当于自身生命 {power} 的护甲。有护甲时伤害提高 {dealt}。
    brief: 留存法力换来护甲与伤害
  living_rampart:
    name: 血肉城墙
    text: 开场获得相当于自身生命 {power} 的护甲。盾击时，护甲的 {from_armour} 计入攻击。护甲效果 +{armour_gain}，治疗效果 -{healing}。
    brief: 厚甲强化盾击，治疗变弱
  foot_in_the_door:
    name: 抢门一步
    text: 对已预告招式的敌人伤害提高 {dealt}。打断招式时获得 {count} 拍、{count2} 点法力和相当于自身生命 {power} 的护甲。
    brief: 打断后加拍、回法力、得护甲
  burnished_face:
    name: 锃亮盾面
    text: 普攻使目标目眩 {rounds} 回合，为巨盾猛砸铺路。技能伤害提高 {skill_damage}。失手时加 {count} 拍，鼓点不断。
    brief: 普攻致目眩，失手也加拍
  shoulder_charge:
    name: 沉肩冲撞
    text: 轰鸣伤害提高 {crash_damage}，使目标眩晕，并获得相当于自身生命 {power} 的护甲。
    brief: 轰鸣更强，眩晕并给护甲
  down_come_the_walls:
    name: 城崩墙倒
    text: 技能伤害提高 {skill_damage}，并加 {count} 拍。普攻伤害降低 {attack_damage}。打断招式时对所有敌人造成 {power} 普攻伤害。
    brief: 技能加拍，打断重击全体
builds:
  briar:
    name: 荆棘丛
    text: 任凭攻击袭来，以残血作战，让攻击者每一下都付出更大代价。
  counterblow:
    name: 后发制人
    text: 这回合格挡，下回合把攒下的力量化作一记重击。
  ironclad:
    name: 铁甲
    text: 留住法力，堆起护甲，再用它的重量砸人。
  breacher:
    name: 破城
    text: 把猛砸和轰鸣留给预告的招式，从每次打断中获利。
statuses:
  grudging:
    name: 记仇
    text: 每层使下一次普攻伤害提高 {attack_damage}，最多 {max_stacks} 层。
  coiled:
    name: 蓄势
    text: 伤害提高 {dealt}。
  anvil_set:
    name: 稳如铁砧
    text: 回合开始时自动格挡，减免 {power} 的伤害。
