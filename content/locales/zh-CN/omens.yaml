# Model-written.
omens:
  cold_ashes: {name: 冷灰, text: "休息少回复 {rest}，商人要价高出 {prices}。"}
  last_words: {name: 遗言, text: "敌人倒下时，其余敌人获得力量，持续 {rounds} 回合。看准时机再下杀手。"}
  old_debt: {name: 旧债, text: 每位英雄出发时都带着一个诅咒。}
  dug_in: {name: 固守, text: "没有护甲的精英或首领，每 {every} 回合获得相当于其生命 {power} 的护甲。"}
  ringing_ears: {name: 耳鸣, text: "轰鸣或鼓点中断时，你失去 {count} 点法力。"}
  thick_hide: {name: 顽抗, text: "被打断的敌人以其攻击的 {power} 反击，并回复 {power2} 生命。"}
  bitter_dregs: {name: 苦渣, text: "喝药会使你虚弱 {rounds} 回合，并弃掉 {count} 张牌。"}
  scent_of_blood: {name: 血腥味, text: "敌人对生命低于 {when} 的英雄多造成 {dealt} 伤害。"}
  tired_arms: {name: 手臂酸软, text: "你每格挡 {every} 次，就会破防 {rounds} 回合。"}
  long_night: {name: 长夜, text: "从第 {when} 回合起，首领永久获得力量，此后每 {every} 回合再叠加一次。"}
