# Model-written.
curses:
  leaden_guard:
    name: 铅重之盾
    text: "格挡时失去 {count} 点法力。"
  splintered_sticks:
    name: 扎手鼓槌
    text: "生命高于 {when} 时，轰鸣会使你损失生命上限的 {power}。"
  butterfingers:
    name: 手滑
    text: "使用技能后，随机弃 {count} 张牌。"
  thin_blood:
    name: 血气稀薄
    text: "你施加的治疗降低 {healing}。休息少恢复 {rest} 生命。"
  cracked_cup:
    name: 漏底之杯
    text: "回合结束时若还剩至少 {when} 点法力，失去 {count} 点。"
  stage_fright:
    name: 怯场
    text: "鼓点中断时（主动耗尽除外），失去 {count} 点法力，且伤害降低 {weakened.dealt}，持续 {rounds} 回合。"
  guttering_wick:
    name: 风中残烛
    text: "从第 {when} 回合起，若生命高于 {when2}，每回合结束时损失生命上限的 {power}。"
  tender_hide:
    name: 细皮嫩肉
    text: "每受到一次未挡下的攻击，受到的伤害提高 {tender_bruise.taken}，最多 {tender_bruise.max_stacks} 层，格挡后清空。"
  blood_feud:
    name: 血仇
    text: "你击杀敌人后，其余敌人伤害提高 {feud_fury.dealt}，持续 {rounds} 回合，从下一个意图起生效。"
  beggars_mark:
    name: 乞丐印记
    text: "每场战斗后损失 {after_win} 生命，不会因此倒下。商人的价格提高 {prices}。"
  faint_nerve:
    name: 胆怯
    text: "对已预告招式的敌人，伤害降低 {dealt}。"
  loud_heart:
    name: 心跳如雷
    text: "回合开始时若鼓点达到 {when} 拍，该回合受到的伤害提高 {overheard.taken}。"
