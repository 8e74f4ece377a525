# Model-written.
upgrades:
  battering_ram:
    name: 攻城槌
    text: 盾击会贯穿到后方的敌人。
    brief: 盾击贯穿
  briar_hedge:
    name: 荆棘篱墙
    text: 每次受击都对所有敌人造成 {power} 普攻伤害。
    brief: 受击时抽打所有敌人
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
    text: 命中后，目标在 {rounds} 回合内每回合燃烧该伤害的 {power}。
    brief: 命中造成燃烧
  iron_bands:
    name: 铁箍
    text: 防御 +{defence}。
    brief: 防御提高
  iron_bramble:
    name: 铁蒺藜
    text: 每格挡一次攻击，对所有敌人造成 {power} 普攻伤害。
    brief: 格挡时攻击所有敌人
  layered_plate:
    name: 层叠重甲
    text: 每场战斗开始时获得相当于生命 {power} 的护甲。
    brief: 开局获得护甲
  return_flight:
    name: 回旋飞盾
    text: 盾牌飞回时再命中一次。每击伤害降低 {penalty}。
    brief: 盾牌再命中，但每击变弱
  ringing_plate:
    name: 铮鸣铠甲
    text: 每第五拍使全员获得相当于各自生命 {power} 的护甲。
    brief: 鼓点为全员加护甲
  riposte:
    name: 还击
    text: 每格挡一次攻击，再以 {power} 普攻伤害反击。
    brief: 格挡时猛烈反击
  siege_shield:
    name: 攻城巨盾
    text: 盾击时，再将防御的 {from_defence} 计入攻击。速度 -{speed}。
    brief: 防御再强化盾击，但速度降低
  stone_facing:
    name: 磐石盾面
    text: 你给予或获得的护甲提高 {armour_gain}。
    brief: 护甲更厚
  thorns:
    name: 荆棘
    text: 每次受击都以 {power} 普攻伤害反击。
    brief: 受击时反击
  thrown_shield:
    name: 飞盾
    text: 盾击会弹向另一名敌人。
    brief: 盾牌会弹射
  walking_fortress:
    name: 移动堡垒
    text: 受到的伤害降低 {taken}。
    brief: 大幅减伤
  weight_of_iron:
    name: 铁之重
    text: 盾击时，防御的 {from_defence} 计入攻击。
    brief: 防御越高，盾击越强
  broad_back:
    name: 虎背熊腰
    text: 生命上限 +{max_hp}。
    brief: 生命上限提高
  watchful_eye:
    name: 守望之眼
    text: 你或队友的生命低于 {when} 时，伤害提高 {dealt}。
    brief: 有人残血时增伤
  long_grudge:
    name: 积怨
    text: 每次受击都使你的下一次普攻伤害提高 {grudging.attack_damage}，最多叠加 {grudging.max_stacks} 次。
    brief: 受击强化下一次普攻
  barbed_grip:
    name: 倒刺握柄
    text: 伤害提高 {dealt}，但每个技能消耗你当前生命的 {power}。
    brief: 增伤，但技能消耗生命
  heart_of_briar:
    name: 荆棘之心
    text: 你每受到两次攻击，战鼓加 {count} 拍。
    brief: 受击时加拍
  coiled_arm:
    name: 蓄势之臂
    text: 格挡后，直到下回合结束，伤害提高 {coiled.dealt}。
    brief: 先格挡，再重击
  knock_on_the_shield:
    name: 叩盾
    text: 格挡加一拍。
    brief: 格挡加拍
  anvil_stance:
    name: 铁砧架势
    text: 格挡后的下一回合，无论做什么都能挡下 {anvil_set.power}。
    brief: 格挡多持续一回合
  granite_slab:
    name: 花岗岩板
    text: 普攻使你获得相当于生命 {power} 的护甲。
    brief: 普攻获得护甲
  iron_reserve:
    name: 铁的储备
    text: 回合结束时若有至少 {when} 法力，获得相当于生命 {power} 的护甲。
    brief: 留着法力可得护甲
  living_rampart:
    name: 血肉城墙
    text: 有护甲时，伤害提高 {dealt}。
    brief: 有护甲时大幅增伤
  foot_in_the_door:
    name: 抢门一步
    text: 对已预告招式的敌人，伤害提高 {dealt}。
    brief: 惩罚预告招式的敌人
  burnished_face:
    name: 锃亮盾面
    text: 普攻使目标目眩，下回合受到的伤害提高 {dazzled.taken}。
    brief: 普攻为下一击铺路
  shoulder_charge:
    name: 沉肩冲撞
    text: 轰鸣使目标失去本次行动。
    brief: 轰鸣造成眩晕
  down_come_the_walls:
    name: 城崩墙倒
    text: 破招时对所有敌人造成 {power} 普攻伤害。
    brief: 破招时攻击所有敌人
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
