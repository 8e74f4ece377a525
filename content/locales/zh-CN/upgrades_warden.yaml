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
