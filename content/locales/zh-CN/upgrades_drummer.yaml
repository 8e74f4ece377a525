# Model-written.
upgrades:
  battle_hymn:
    name: 战斗颂歌
    text: 每满五拍，全员获得 {count} 点法力和 {count2} 张牌，且伤害提高 {empowered.dealt}，持续 {rounds} 回合。
    brief: 鼓点为全员回法力、抽牌、增伤
  bronze_shell:
    name: 青铜鼓身
    text: 攻击 +{attack}，鼓声会穿透到后方的敌人。
    brief: 攻击提高，鼓声穿透
  canyon_echo:
    name: 峡谷回声
    text: 声浪伤害 +{burst_bonus}，每一槌还会回荡到另一名敌人身上。
    brief: 声浪更强，每槌还会回荡
  crescendo:
    name: 渐强
    text: 伤害 +{bonus}，每有一拍鼓点再 +{per_beat}，最多计十拍。
    brief: 鼓点越多，伤害越高
  double_stroke:
    name: 双击
    text: 每次鼓击多敲一槌。伤害 -{penalty}。
    brief: 多敲一槌，但每槌变弱
  downbeat:
    name: 重拍
    text: 每满五拍，对所有敌人造成 {power} 普攻伤害。
    brief: 鼓点打击所有敌人
  grace_notes:
    name: 装饰音
    text: 伤害 +{bonus}。每次命中有 {chance} 的几率额外加 {count} 拍。
    brief: 增伤，命中有几率加拍
  great_drum:
    name: 巨鼓
    text: 一面与你齐高的大鼓：攻击 +{attack}，速度 -{speed}。
    brief: 攻击大增，但速度降低
  mountain_voice:
    name: 群山回响
    text: 群山回应每一槌，打向下一名敌人；若只有一名敌人，则仍打向它。伤害 -{penalty}。
    brief: 每槌有回响，但每槌变弱
  oak_mallets:
    name: 橡木鼓槌
    text: 攻击 +{attack}，每有一拍鼓点，伤害 +{per_beat}，最多计十拍。
    brief: 攻击提高，鼓点越多越强
  ripples:
    name: 声浪
    text: 每一槌都荡开声浪，对目标及两侧的敌人造成 {burst} 伤害。
    brief: 声浪波及两侧敌人
  rolling_sticks:
    name: 滚奏
    text: 每次鼓击多敲 {shots} 槌。伤害 -{penalty}。
    brief: 多敲几槌，但每槌变弱
  rousing_chorus:
    name: 激昂合唱
    text: 每满五拍，全员振奋 {rounds} 回合：暴击率 +{roused.crit}，且每有一拍鼓点，伤害 +{roused.per_beat}，最多计十拍。
    brief: 鼓点提高全员暴击与伤害
  shattering_note:
    name: 裂石之音
    text: 伤害 +{bonus}。对寒冷的敌人伤害提高 {dealt}，对破防的敌人提高 {dealt2}。每满五拍，使目标破防 {rounds} 回合，受到的伤害提高 {dented.taken}。
    brief: 增伤，鼓点使目标破防
  soothing_rhythm:
    name: 舒缓节奏
    text: 伤害 +{bonus}。每满五拍，为最需要治疗的人恢复 {power} 生命。
    brief: 增伤，鼓点带来治疗
  taut_skin:
    name: 绷紧鼓皮
    text: 伤害 +{bonus}。
    brief: 伤害提高
  unbroken_rhythm:
    name: 鼓声不绝
    text: 抢拍少消耗 {hurry_cost} 点法力。每满五拍，此后 {rounds} 回合内，全员的鼓点都不会因噤声或未命中而中断。
    brief: 抢拍更省，稳住全员鼓点
  overture:
    name: 序曲
    text: 每场战斗开始时，全员额外获得 {count} 拍和 {count2} 点法力。
    brief: 全员开场加拍、加法力
  road_songs:
    name: 旅途歌谣
    text: 生命上限 +{max_hp}，你的治疗效果 +{healing}。
    brief: 生命上限与治疗效果提高
