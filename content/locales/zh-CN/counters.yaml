# Model-written.
counters:
  crack_the_shell:
    name: 破壳
    text: 它的攻击现在无视你 {sundering.ignore_defence} 的防御。
    tip: 连续两次行动不用防御技能，即可破解。
  dig_in:
    name: 严阵以待
    text: 它转入防守，获得护甲，并开始汲取生命。
    tip: 连续两次行动不用攻击技能，即可破解。
    moves.counter_siphon.name: 生命汲取
  outpace:
    name: 先发制人
    text: 它变得又快又凶，要抢在你的大招之前出手。
    tip: 连续两次行动不用高消耗技能，即可破解。
