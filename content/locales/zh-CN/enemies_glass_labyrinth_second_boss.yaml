# Model-written.
enemies:
  glass_curator:
    name: 琉璃馆长
    text: 天下的妙招他各藏一件，却从没想过收一招平常的。
    tip: 多选提升普攻的强化：在这里普攻会越打越强，直到你使用技能。他会惩罚技能，所以把技能留着打断钉上标签。
    triggers.0.name: 做笔记
    moves.tweezers.name: 镊子
    moves.appraise.name: 鉴定
    moves.appraise.text: 你最近用过的技能越多，伤害越高。
    moves.bell_jar.name: 玻璃钟罩
    moves.bell_jar.text: 一记重击，你最近用过的技能越多就越重。
    moves.pin_and_label.name: 钉上标签
    moves.pin_and_label.text: 所有人流血并失去难以捉摸，格挡也没用。
    moves.prize_exhibit.name: 镇馆之宝
    moves.prize_exhibit.text: 所有敌人都会瞄准这名英雄。嘲讽或掩护可以转移标记。
    phases.0.name: 第二展厅
    phases.0.text: 新的标本罐到场。最近用过至少 {when} 次技能的英雄每次击中他，他都会获得护甲。
    phases.0.triggers.0.name: 早就见过
    phases.1.name: 馆藏总目
    phases.1.text: 他不再获得护甲，但对没有难以捉摸的英雄伤害提高 {dealt}。用普攻了结他。
  specimen_jar:
    name: 标本罐
    text: 标签上写着你的名字，日期还空着。
    tip: 有英雄最近用过至少 {when} 次技能时，它就会对所有人拔塞。隔开使用技能，它就只会晃荡。
    moves.rattle.name: 晃荡
    moves.uncork.name: 拔塞
    moves.uncork.text: 按你最近用过的技能次数造成伤害。
  velvet_rope:
    name: 丝绒围绳
    text: 从没有人跨过它，它便骄傲起来。
    tip: 它会让所有人减速，馆长便能抢先行动，留给你打断的时间更少。击中它可以救出被困的队友。
    moves.brass_hook.name: 铜钩
    moves.form_a_queue.name: 请排队
    moves.form_a_queue.text: 所有人减速 {rounds} 回合。
    moves.rope_off.name: 围起来
    moves.rope_off.text: 困住一名英雄，直到队友击中围绳。
statuses:
  under_study:
    name: 被研究
    text: 每次普攻获得一层难以捉摸。使用任何技能都会将其清空。
  unreadable:
    name: 难以捉摸
    text: 每层使普攻伤害提高 {attack_damage}，最多 {max_stacks} 层，持续到你使用技能为止。
