# Model-written.
enemies:
  lord_treasurer:
    name: 财政大臣
    text: 国王禁了鼓。财政大臣却发现，对它征税更划算。
    tip: 多选提升轰鸣、加快鼓点的强化。回合结束时鼓点达到 {when} 拍的人会受伤，所以要常用轰鸣，并用它打断每次查封。
    triggers.0.name: 鼓点税
    triggers.1.name: 附加条款
    moves.ledger.name: 账簿
    moves.poll_tax.name: 人头税
    moves.poll_tax.text: 你的鼓点越多，伤害越高。
    moves.final_demand.name: 最后催缴
    moves.final_demand.text: 重击鼓声最响的人，鼓点越多就越重。
    moves.foreclosure.name: 查封
    moves.foreclosure.text: 所有人受到诅咒并失去 {count} 点法力，格挡也没用。他永久获得力量。
    moves.joint_account.name: 联名账户
    moves.joint_account.text: 由所有格挡的英雄分担。
    phases.0.name: 紧急预算
    phases.0.text: 新的钱柜到场。回合结束时若有英雄的鼓点达到 {when} 拍，他就获得护甲，所以要更早轰鸣。
    phases.0.triggers.0.name: 附加税
    phases.1.name: 金库崩裂
    phases.1.text: 附加税取消，他的伤害提高 {dealt}。每回合开始时，不足 {when} 拍的鼓点增加 {count} 拍，放手连连轰鸣吧。
    phases.1.triggers.0.name: 散落的零钱
  iron_coffer:
    name: 铁钱柜
    text: 把耳朵贴上柜盖，就能听见历年没收的每一拍鼓点。
    tip: 它站得越久，分红的治疗越多。打断分红，或者砸开钱柜，让所有人的鼓点增加 {count} 拍。
    triggers.0.name: 退款
    triggers.1.name: 生息
    moves.snap_shut.name: 猛然合盖
    moves.dividend.name: 分红
    moves.dividend.text: 治疗其他所有敌人，利息层数越多，治疗越多。
  crown_bailiff:
    name: 王室执达吏
    text: 他从不敲门，那会弄出声响。
    tip: 鼓点达到 {when} 拍的英雄若不格挡，就会被他削弱。抢先轰鸣。击中他可以救出被困的队友。
    moves.tipstaff.name: 执法棍
    moves.seize_goods.name: 扣押财物
    moves.seize_goods.text: 使你虚弱 {rounds} 回合，格挡或刚用过轰鸣可免。
    moves.debtors_irons.name: 欠债镣铐
    moves.debtors_irons.text: 困住一名英雄，直到队友击中他。
statuses:
  tax_rebate:
    name: 退税
    text: 轰鸣伤害提高 {crash_damage}；之后若鼓点不超过 {when} 拍，则增加 {count} 拍。
  accrued_interest:
    name: 利息
    text: 每回合增加一层，最多 {max_stacks} 层。层数越多，分红的治疗越多。
