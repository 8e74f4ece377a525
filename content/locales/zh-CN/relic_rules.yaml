# Model-written.
items:
  hares_foot_boots:
    rule.text: "每场战斗的前 {rounds} 回合，闪避 +{hare_start.dodge}。"
  slag_maul:
    rule.text: "轰鸣会在目标身上留下熔渣，每回合造成该次伤害的 {power}，持续 {rounds} 回合。"
  eelskin_cloak:
    rule.text: 格挡时，解除身上持续伤害类或有时限的负面状态。
  ferrymans_purse:
    rule.text: "每场战斗你的首次击杀会付清船钱：每位未倒下的英雄恢复 {power} 生命。"
  hermits_hood:
    rule.text: "每 {every} 回合额外获得 {count} 点法力。抢拍少消耗 {hurry_cost} 点法力，但不会免费。"
  flawfinder:
    rule.text: "暴击会标记目标，使其受到的所有伤害提高 {marked.taken}，持续 {rounds} 回合。"
  afterimage_shoes:
    rule.text: "每场战斗一次：受击后未倒下且生命低于 {when} 时，获得无敌，持续 {rounds} 回合（含本回合）。"
  bell_tongue:
    rule.text: "每逢第五拍鸣钟：对所有敌人造成 {power} 普攻伤害，其下一个意图的伤害降低 {weakened.dealt}。"
