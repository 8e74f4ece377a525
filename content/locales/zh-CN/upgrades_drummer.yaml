# Model-written.
upgrades:
  battle_hymn:
    name: 战斗颂歌
    text: 每第五拍使全员获得相当于各自生命 {power} 的护甲。
    brief: 鼓点为全员加护甲
  bronze_shell:
    name: 青铜鼓身
    text: 鼓声会贯穿到后方的敌人。
    brief: 鼓声贯穿
  canyon_echo:
    name: 峡谷回声
    text: 声浪伤害提高 {burst_bonus}。
    brief: 声浪更强
  crescendo:
    name: 渐强
    text: 每拍使伤害 +{per_beat}，最多十拍。
    brief: 伤害随鼓点增长
  double_stroke:
    name: 双击
    text: 每次鼓击多敲一槌。每击伤害降低 {penalty}。
    brief: 多敲一槌，但每槌变弱
  downbeat:
    name: 重拍
    text: 每满五拍，对所有敌人造成 {power} 普攻伤害。
    brief: 鼓点打击所有敌人
  grace_notes:
    name: 装饰音
    text: 每个技能额外加 {count} 拍。
    brief: 技能多加一拍
  great_drum:
    name: 巨鼓
    text: 一面与你齐高的大鼓：攻击 +{attack}，速度 -{speed}。
    brief: 攻击大增，但速度降低
  mountain_voice:
    name: 群山回响
    text: 群山回应每一槌，打向下一名敌人；若只有一名敌人，则仍打向它。每击伤害降低 {penalty}。
    brief: 每槌有回响，但每槌变弱
  oak_mallets:
    name: 橡木鼓槌
    text: 轰鸣伤害提高 {crash_damage}。
    brief: 轰鸣大幅增强
  ripples:
    name: 声浪
    text: 每一槌都荡开声浪，对目标及两侧的敌人造成 {burst} 伤害。
    brief: 声浪波及两侧敌人
  rolling_sticks:
    name: 滚奏
    text: 每次鼓击再多一槌。每击伤害降低 {penalty}。
    brief: 再多一槌，但每槌变弱
  rousing_chorus:
    name: 激昂合唱
    text: 每第五拍，全员在 {rounds} 回合内伤害提高 {roused.dealt}。
    brief: 鼓点激励全员
  shattering_note:
    name: 裂石之音
    text: 每第五拍使目标露出破绽，{rounds} 回合内受到的伤害提高 {exposed.taken}。
    brief: 鼓点使目标露出破绽
  soothing_rhythm:
    name: 舒缓节奏
    text: 每第五拍为最需要治疗的人恢复 {power} 生命。
    brief: 鼓点带来治疗
  taut_skin:
    name: 绷紧鼓皮
    text: 伤害 +{bonus}。
    brief: 伤害提高
  unbroken_rhythm:
    name: 鼓声不绝
    text: 鼓点达到 {when} 拍后，伤害提高 {dealt}。
    brief: 长鼓点增伤
  overture:
    name: 序曲
    text: 每场战斗第 {when} 回合开始时，全员获得 {count} 拍。
    brief: 全员前期多几拍
  road_songs:
    name: 旅途歌谣
    text: 生命上限 +{max_hp}。
    brief: 生命上限提高
  bouncing_sticks:
    name: 回弹鼓槌
    text: 轰鸣后若不足 {when} 拍，则加 {count} 拍。
    brief: 鼓点很快重启
  showstopper:
    name: 技惊四座
    text: 破招时为全员恢复 {power} 生命。
    brief: 破招治疗全员
  storm_in_the_drum:
    name: 鼓中风暴
    text: 每次轰鸣使你本场伤害提高 {thundering.dealt}，最多 {thundering.max_stacks} 次。
    brief: 每次轰鸣逐步增伤
  overwound_cords:
    name: 过紧的鼓绳
    text: 伤害提高 {dealt}。鼓点中断或轰鸣时，若生命高于 {when}，则损失 {power} 生命。
    brief: 增伤，但断鼓或轰鸣会受伤
  tapping_foot:
    name: 脚打拍子
    text: 格挡加 {count} 拍。
    brief: 格挡加拍
  thousand_miles:
    name: 千里之行
    text: 每第五拍使伤害提高 {in_stride.dealt}，最多 {in_stride.max_stacks} 次，直到鼓点中断或使用轰鸣。
    brief: 鼓点越久越强
  wire_brushes:
    name: 钢丝鼓刷
    text: 普攻伤害提高 {attack_damage}。
    brief: 普攻更强
  cut_in:
    name: 插拍
    text: 对即将攻击的敌人，伤害提高 {dealt}。
    brief: 惩罚出手的敌人
  left_right_left:
    name: 左右左
    text: 普攻额外加 {count} 拍。
    brief: 普攻多加一拍
  blur_of_sticks:
    name: 槌影纷飞
    text: 连续两回合使用技能，后一个的伤害提高 {stick_blur.skill_damage}。
    brief: 连用技能伤害更高
  bitter_lullaby:
    name: 苦涩摇篮曲
    text: 用技能或药水治疗后的几回合，每回合对所有敌人造成 {keening.power} 普攻伤害。
    brief: 治疗之后伤害所有敌人
  raw_hands:
    name: 磨破的双手
    text: 技能伤害提高 {skill_damage}，但每个技能消耗你当前生命的 {power}。
    brief: 技能更强，但消耗生命
  funeral_drum:
    name: 送葬鼓
    text: 每个技能还会对所有敌人造成 {power} 普攻伤害。
    brief: 技能攻击所有敌人
builds:
  thunderhead:
    name: 雷云
    text: 抢到第五拍，轰鸣，再从头来过。
  long_march:
    name: 长途行军
    text: 整场战斗只敲一段鼓点，不轰鸣，也不让它中断。
  patter:
    name: 碎点
    text: 用普攻连敲，把法力留到关键时刻。
  dirge:
    name: 挽歌
    text: 接连使用技能，以生命支付，再用治疗折磨敌人。
statuses:
  thundering:
    name: 雷动
    text: 每层使伤害提高 {dealt}，最多 {max_stacks} 层。
  in_stride:
    name: 步调正稳
    text: 每层伤害提高 {dealt}，最多 {max_stacks} 层。鼓点中断或使用轰鸣后消失。
  stick_blur:
    name: 槌影纷飞
    text: 技能伤害提高 {skill_damage}。
  keening:
    name: 哀歌
    text: 每回合开始时对所有敌人造成 {power} 普攻伤害。
