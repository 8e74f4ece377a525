# Model-written.
combos:
  call_and_answer:
    name: 一呼一应
    text: 两位鼓手各追加 {power} 普攻伤害，并为最需要治疗的人恢复 {power2} 生命。
  crossfire:
    name: 交叉火力
    text: 两位游侠各追加 {power} 普攻伤害，无视防御。
  great_gong:
    name: 洪钟巨响
    text: 两人各追加 {power} 普攻伤害，并使敌人虚弱 {rounds} 回合。
  hammer_and_nail:
    name: 锤钉相合
    text: 两人各追加 {power} 普攻伤害，并使敌人破防 {rounds} 回合。
  shatterfrost:
    name: 碎冰
    text: 敌人失去全部护甲，两人各追加 {power} 普攻伤害。
  shield_wall:
    name: 盾墙
    text: 两人各追加 {power} 普攻伤害，并使全员获得相当于 {power2} 生命的护甲。
  steam_burst:
    name: 蒸汽爆发
    text: 两人各对该敌人追加 {power} 普攻伤害，并对其他敌人造成 {power2}。
  thunder_snow:
    name: 雷雪
    text: 两人各追加 {power} 普攻伤害，并获得 {count} 点法力。
  whistling_shot:
    name: 鸣镝
    text: 两人各追加 {power} 普攻伤害，并增加 {count} 拍。
  whiteout:
    name: 漫天风雪
    text: 两位法师各追加 {power} 普攻伤害，并使所有敌人寒冷 {rounds} 回合。
