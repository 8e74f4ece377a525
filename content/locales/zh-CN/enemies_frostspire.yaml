# Model-written.
enemies:
  cave_guardian:
    name: 洞穴守卫
    text: 它被雕来守一扇门。那扇门早已朽尽。
    tip: 符文会让它越来越强，先砸符文。它还有备用的。用音波或轰鸣打断塌方，否则就格挡。
    moves.stone_fist.name: 石拳
    moves.cave_in.name: 塌方
    moves.petrify.name: 石化
    moves.cave_in.text: 使所有人虚弱，格挡也不例外。
    triggers.0.name: 第二道锁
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
    tip: 数着她的霜气，格挡暴风雪。连用同一系别，对她的伤害会减半，要换着来。她会两次摇铃唤来新侍女。
    moves.blizzard.name: 暴风雪
    moves.frost_shock.name: 冰霜震击
    moves.frost_shock.text: 以粗暴的方式扑灭灼烧。
    moves.ice_wall.name: 冰墙
    moves.gather_cold.name: 凝聚寒气
    moves.gather_cold.text: 她在等待。接下来就是暴风雪。
    moves.ice_spike.name: 冰刺
    triggers.1.name: 摇铃唤侍女
    triggers.2.name: 再次摇铃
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
    tip: 不格挡大雪球就会被冰冻，而他专踩冻住的人。火焰能让雪球提前融化。
    moves.cuff.name: 巴掌
    moves.great_snowball.name: 大雪球
    moves.great_snowball.text: 将你冰冻，格挡可免。
  glacier_crab:
    name: 冰川巨蟹
    text: 它一年只挪一步，而且几乎全在最后一刻。
    tip: 连用同一系别，它的壳会减伤 {adapts}。每一击都换个系别，把它留到最后。音波能打断冰崩。
    moves.claw.name: 钳击
    moves.refreeze.name: 再冻结
    moves.refreeze.text: 长出一层护甲。
    moves.calving.name: 冰崩
    moves.calving.text: 使所有人受寒，格挡也不例外。
  pale_huntsman:
    name: 苍白猎手
    text: 他总让猎物先跑，一直跑到悬崖边。
    tip: 有狼活着时他下手更重，他还会唤来更多。用音波或轰鸣打断呼唤。格挡冰矛，否则会白丢一回合。
    moves.whip.name: 鞭打
    moves.winter_horn.name: 凛冬号角
    moves.winter_horn.text: 夺走所有人 {count} 点法力。
    moves.ice_spear.name: 冰矛
    moves.ice_spear.text: 将你冰冻，格挡可免。
    moves.call_the_pack.name: 呼唤狼群
    moves.call_the_pack.text: 又一头狼赶来。
    moves.name_the_quarry.name: 指定猎物
    moves.name_the_quarry.text: 所有敌人都瞄准同一位英雄。嘲讽或掩护能转移标记。
  musk_ox:
    name: 麝牛
    text: 它认定，凡是比自己小的都是牛犊。
    tip: 它每三回合掩护一次全群。趁空当打它的同伴，但要小心，它落单后会发狂。
    moves.butt.name: 顶撞
    moves.close_ranks.name: 围成一圈
    moves.close_ranks.text: 替所有同伴承受攻击，并减轻伤害。
  snow_sprite:
    name: 雪精灵
    text: 它以为这是在打雪仗，而且自己快赢了。
    tip: 新雪会治疗并永久强化它的同伴。打断它，或在雪落下之前拍掉精灵。
    moves.pelt.name: 丢雪团
    moves.numb_fingers.name: 冻僵手指
    moves.numb_fingers.text: 你弃 {count} 张牌。
    moves.fresh_snow.name: 新雪
    moves.fresh_snow.text: 治疗并永久强化它的同伴。
  door_rune:
    name: 门上符文
    text: 它至今写着“禁止入内”，也至今说到做到。
    tip: 每句唤醒咒都会永久强化守卫，尽早砸碎它。组队时，一起格挡门楣坠落。
    moves.glare.name: 强光
    moves.waking_word.name: 唤醒咒
    moves.waking_word.text: 永久强化守卫。
    moves.lintel_drop.name: 门楣坠落
    moves.lintel_drop.text: 由格挡的人分摊。
  ice_handmaid:
    name: 冰雕侍女
    text: 她被雕来斟茶，可茶一次也没倒出来过。
    tip: 冰冷慰藉会治疗女巫，并让你虚弱。用神圣或轰鸣打断，或者先打碎她。攻击她，可救出被束缚的队友。
    moves.hatpin.name: 帽针
    moves.cold_comfort.name: 冰冷慰藉
    moves.cold_comfort.text: 治疗她的同伴；即使格挡，你也会虚弱。
    moves.tight_laces.name: 勒紧束带
    moves.tight_laces.text: 束缚一位英雄，直到队友击中她。
