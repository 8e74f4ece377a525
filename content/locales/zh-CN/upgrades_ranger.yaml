# Model-written.
upgrades:
  archers_focus:
    name: 射手专注
    text: 每攻击同一敌人一次，攻速 +{focus}，最多叠加 {focus_stacks} 次。攻速会积攒能量，攒满即可额外射击一次。
    brief: 连攻同一敌人加攻速
  trail_hardened:
    name: 久历风霜
    text: 生命上限 +{max_hp}，暴击率 +{crit}。
    brief: 生命上限与暴击率提高
  advanced_multishot:
    name: 高级连射
    text: 再多射一轮。伤害 -{penalty}。
    brief: 再多射一轮，但每箭变弱
  daggers:
    name: 飞刀
    text: 箭矢首次命中时掷出 {shards} 把飞刀，各造成箭矢 {shard_power} 的伤害，飞向其他敌人；若只有一名敌人，则仍打向它。
    brief: 箭矢命中掷出飞刀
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
  heavy_explosives:
    name: 烈性炸药
    text: 箭矢的爆炸伤害 +{burst_bonus}。
    brief: 箭矢的爆炸伤害提高
  more_daggers:
    name: 更多飞刀
    text: 多掷出 {shards} 把飞刀。
    brief: 掷出更多飞刀
  multishot:
    name: 连射
    text: 紧接着多射一轮。伤害 -{penalty}。
    brief: 多射一轮，但每箭变弱
  piercing_arrows:
    name: 穿透箭
    text: 箭矢会穿透到后方的敌人，穿透时伤害 -{pierce_penalty}。
    brief: 箭矢穿透，穿透时伤害降低
  sharp_arrows:
    name: 锋利箭矢
    text: 伤害 +{bonus}。
    brief: 伤害提高
  sharp_daggers:
    name: 锋利飞刀
    text: 飞刀伤害 +{shard_bonus}。
    brief: 飞刀伤害提高
  spring_arrows:
    name: 弹射箭
    text: 伤害 +{bonus}，箭矢会撞墙弹向另一名敌人。
    brief: 增伤，箭矢会弹射
  volley:
    name: 齐射
    text: 每轮多射一支箭，飞向下一名敌人；若只有一名敌人，则仍打向它。伤害 -{penalty}。
    brief: 多射一支箭，但每箭变弱
