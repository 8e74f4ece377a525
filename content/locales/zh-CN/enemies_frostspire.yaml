# Model-written.
enemies:
  cave_guardian:
    name: 洞穴守卫
    text: 它被雕来守一扇门。那扇门早已朽尽。
    tip: 它比看上去快，一身石头能扛下大半攻击。格挡塌方，剩下的交给战鼓。
    moves.stone_fist.name: 石拳
    moves.cave_in.name: 塌方
    moves.petrify.name: 石化
  ember_wisp:
    name: 余烬鬼火
    text: 女巫唯一的蜡烛。它和你一样怕冷。
    tip: 它的灼烧不强，但女巫一见灼烧就会放冰霜震击。先掐灭它，最后的余温会催快所有人的战鼓。
    moves.kindle.name: 引燃
    moves.flicker.name: 摇曳
    triggers.0.name: 余温
  frost_witch:
    name: 冰霜女巫
    text: 四百年前，她只求一个清静的冬天。
    tip: 数着她的霜气，格挡暴风雪。连用同一系别，对她的伤害会减半，要换着来。
    moves.blizzard.name: 暴风雪
    moves.frost_shock.name: 冰霜震击
    moves.frost_shock.text: 以粗暴的方式扑灭灼烧。
    moves.ice_wall.name: 冰墙
    moves.gather_cold.name: 凝聚寒气
    moves.gather_cold.text: 她在等待。接下来就是暴风雪。
    moves.ice_spike.name: 冰刺
  rime_wolf:
    name: 霜狼
    text: 能等到的猎物，它从来不追。
    tip: 它先让你减速，再咬向减速者的喉咙。格挡断筋，它就没有机会。
    moves.worry.name: 撕扯
    moves.hamstring.name: 断筋
    moves.hamstring.text: 使你减速，格挡可免。
    moves.throat_bite.name: 锁喉
  aurora_moth:
    name: 极光蛾
    text: 你舍不得用的每一点灵光，都在招引它。
    tip: 冷光预告时，你的法力越多，伤害越高。把法力花掉。
    moves.sip.name: 啜吸
    moves.sip.text: 吸走 {count} 点法力。
    moves.cold_light.name: 冷光
    moves.cold_light.text: 你的法力越多，伤害越高。
  snow_ogre:
    name: 雪人巨怪
    text: 几个孩子堆出了他，从此他一直在找他们。
    tip: 不格挡大雪球就会被冰冻，而他专踩冻住的人。
    moves.cuff.name: 巴掌
    moves.great_snowball.name: 大雪球
    moves.great_snowball.text: 将你冰冻，格挡可免。
  glacier_crab:
    name: 冰川巨蟹
    text: 它一年只挪一步，而且几乎全在最后一刻。
    tip: 连用同一系别，它的壳会减伤 {adapts}。每一击都换个系别。
    moves.claw.name: 钳击
    moves.refreeze.name: 再冻结
    moves.refreeze.text: 长出一层护甲。
    moves.calving.name: 冰崩
  pale_huntsman:
    name: 苍白猎手
    text: 他总让猎物先跑，一直跑到悬崖边。
    tip: 狼活着时他下手更重，所以先打狼。格挡冰矛，否则会白丢一回合。
    moves.whip.name: 鞭打
    moves.winter_horn.name: 凛冬号角
    moves.winter_horn.text: 夺走所有人 {count} 点法力。
    moves.ice_spear.name: 冰矛
    moves.ice_spear.text: 将你冰冻，格挡可免。
