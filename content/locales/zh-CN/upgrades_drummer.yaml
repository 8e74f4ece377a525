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
    text: 每拍伤害 +{per_beat}，抢拍少消耗 {hurry_cost} 点法力。每满五拍，此后 {rounds} 回合内，全员的鼓点都不会因噤声或未命中而中断。
    brief: 抢拍更省，稳住全员鼓点
  overture:
    name: 序曲
    text: 每场战斗开始时，全员额外获得 {count} 拍和 {count2} 点法力。
    brief: 全员开场加拍、加法力
  road_songs:
    name: 旅途歌谣
    text: 生命上限 +{max_hp}，你的治疗效果 +{healing}。
    brief: 生命上限与治疗效果提高
  bouncing_sticks:
    name: 回弹鼓槌
    text: 轰鸣伤害提高 {crash_damage}。轰鸣后若鼓点不足 {when} 拍，则加 {count} 拍。
    brief: 轰鸣更强，鼓点迅速重起
  showstopper:
    name: 技惊四座
    text: 你的伤害对打断的贡献提高 {breaking}。你打断招式时加 {count} 拍，全员恢复 {power} 生命，且伤害 +{empowered.dealt}，持续 {rounds} 回合。
    brief: 更易打断，打断后全员回血增伤
  storm_in_the_drum:
    name: 鼓中风暴
    text: 每次轰鸣对所有敌人造成 {power} 普攻伤害，且本场战斗伤害提高 {thundering.dealt}，最多 {thundering.max_stacks} 次。开场额外获得 {count} 拍。
    brief: 轰鸣打击全体，越轰越强
  overwound_cords:
    name: 过紧的鼓绳
    text: 伤害提高 {dealt}。鼓点中断或轰鸣时，若生命高于 {when}，则损失 {power} 生命。
    brief: 增伤，但断鼓或轰鸣会受伤
  tapping_foot:
    name: 脚打拍子
    text: 失手时加 {count} 拍，选择格挡时加 {count2} 拍，鼓点不断。达到 {when} 拍后，伤害提高 {dealt}。
    brief: 格挡和失手也加拍
  thousand_miles:
    name: 千里之行
    text: 你始终处于稳拍状态。每满五拍，伤害提高 {in_stride.dealt}，受到的伤害降低 {in_stride.taken}，最多 {in_stride.max_stacks} 次，直到鼓点中断或轰鸣。
    brief: 始终稳拍，越敲越强
  wire_brushes:
    name: 钢丝鼓刷
    text: 普攻伤害提高 {attack_damage}。每回合少恢复 {mp_regen} 点法力。
    brief: 普攻大增，但法力变少
  cut_in:
    name: 插拍
    text: 更换目标不会中断鼓点。对已预告招式的敌人伤害提高 {dealt}，打断招式时对其造成 {power} 普攻伤害。
    brief: 自由换目标，重创预告者
  left_right_left:
    name: 左右左
    text: 每 {every} 次普攻，追加一击，造成 {power} 普攻伤害，并额外加 {count} 拍。
    brief: 普攻带来追击与加拍
  blur_of_sticks:
    name: 槌影纷飞
    text: 每次普攻使普攻伤害 +{stick_blur.attack_damage}、闪避 +{stick_blur.dodge}，最多 {stick_blur.max_stacks} 次。使用技能后全部清空。
    brief: 普攻越打越强，用技能则清空
  bitter_lullaby:
    name: 苦涩摇篮曲
    text: 用技能或药水治疗后哀歌 {rounds} 回合：每个新回合对所有敌人造成 {keening.power} 普攻伤害。治疗效果 +{healing}。
    brief: 治疗之后持续伤害全体敌人
  raw_hands:
    name: 磨破的双手
    text: 技能伤害提高 {skill_damage}。生命高于 {when} 时，每个技能消耗 {power} 生命，并返还 {count} 点法力和 {count2} 张牌。
    brief: 技能耗生命，返还法力和牌
  funeral_drum:
    name: 送葬鼓
    text: 每 {every} 个技能，对所有敌人造成 {power} 普攻伤害，并为最需要治疗的人恢复 {power2} 生命。普攻伤害降低 {attack_damage}。
    brief: 技能打全体并治疗，普攻变弱
builds:
  thunderhead:
    name: 雷云
    text: 抢到第五拍，轰鸣，再从头来过。
  long_march:
    name: 长途行军
    text: 整场战斗只敲一段鼓点，不轰鸣，也不让它中断。
  patter:
    name: 碎点
    text: 不动手牌，哪里需要，就把普攻洒向哪里。
  dirge:
    name: 挽歌
    text: 接连使用技能，以生命支付，再用治疗折磨敌人。
statuses:
  thundering:
    name: 雷动
    text: 每层使伤害提高 {dealt}，最多 {max_stacks} 层。
  in_stride:
    name: 步调正稳
    text: 每层使伤害提高 {dealt}，受到的伤害降低 {taken}，最多 {max_stacks} 层。鼓点中断或轰鸣时结束。
  stick_blur:
    name: 槌影纷飞
    text: 每层使普攻伤害提高 {attack_damage}，闪避 +{dodge}，最多 {max_stacks} 层。使用技能后结束。
  keening:
    name: 哀歌
    text: 每回合开始时对所有敌人造成 {power} 普攻伤害。
