# Model-written.
enemies:
  wild_beast:
    name: 野兽
    text: 它被山火赶下了坡，正憋着一肚子气。
    tip: 它动作很快，但冲锋后会露出破绽。格挡冲锋，再用最重的技能回敬。
    moves.gore.name: 獠牙顶撞
    moves.charge.name: 冲锋
  flame_lord:
    name: 烈焰领主
    text: 大山的怒火，戴上了王冠。
    tip: 格挡烈焰风暴和地狱火。放完地狱火他会力竭一回合，留个大招等着。
    moves.flame_wave.name: 烈焰波
    moves.flame_wave.text: 引爆剩余的灼烧。
    moves.strike.name: 猛击
    moves.molten_plate.name: 熔岩甲
    moves.firestorm.name: 烈焰风暴
    moves.hellfire.name: 地狱火
    moves.exhausted.name: 力竭
    moves.exhausted.text: 他本回合什么也不做。
    phases.0.name: 暴怒
    phases.0.text: 他攻势更猛，还会提前两回合召唤烈焰风暴。落下时记得格挡。
    phases.1.name: 垂死挣扎
    phases.1.text: 他不再防御。地狱火将至，只提前一回合预告。务必格挡。
  cinder_imp:
    name: 余烬小鬼
    text: 它只是想和你分享。
    tip: 它的热炭砸着不疼，烧起来要命。格挡就不会被点着。
    moves.scratch.name: 抓挠
    moves.hot_coal.name: 热炭
    moves.hot_coal.text: 灼烧 {rounds} 回合，格挡可免。
  bellows_toad:
    name: 风箱蟾蜍
    text: 从前铁匠们爱养它，那时铁匠还经得起消耗。
    tip: 它一口气就能让灼烧瞬间爆发。先解决点火的家伙。
    moves.tongue_lash.name: 舌鞭
    moves.fan_the_flames.name: 煽风点火
    moves.fan_the_flames.text: 以 {power2} 的威力引爆剩余的灼烧。
    moves.belly_flop.name: 肚皮压顶
  powder_beetle:
    name: 火药甲虫
    text: 它以硫磺为食，努力不打嗝。
    triggers.0.name: 连环爆炸
    tip: 死掉一只，就会炸同伴一脸。趁引线没烧完，集火其中一只。
    moves.pinch.name: 夹击
    moves.backfire.name: 走火
  salamander:
    name: 火蜥蜴
    text: 它睡在岩浆里，还嫌漏风。
    triggers.1.name: 烫伤
    tip: 它白热时别打它，否则会被灼烧。它最重的一击也在那回合，正好格挡。
    moves.snap.name: 猛咬
    moves.stoke.name: 蓄热
    moves.stoke.text: 它下回合进入白热，谁打它谁就会被灼烧。
    moves.searing_tail.name: 炽热尾击
  slag_smith:
    name: 熔渣铁匠
    text: 铁早就用完了，他一直拿访客凑合。
    tip: 他越干活皮越硬。先攒着牌，格挡落锤，等他淬火时一口气打出去。
    moves.tongs.name: 火钳
    moves.spray_of_slag.name: 熔渣飞溅
    moves.drop_hammer.name: 落锤
    moves.quench.name: 淬火
    moves.quench.text: 他的硬壳崩落，本回合受到的伤害提高 {exposed.taken}。
  ash_roc:
    name: 灰烬巨鹏
    text: 她的蛋不用孵，站远点就行。
    tip: 她的蛋会定时爆炸。要么逐个砸碎、断掉鼓点，要么保住鼓点、格挡爆炸。
    moves.talons.name: 利爪
    moves.ash_gust.name: 灰烬狂风
    moves.stoop.name: 俯冲
    moves.lay_egg.name: 下蛋
    moves.lay_egg.text: 又一颗蛋冒起了烟。
  fire_egg:
    name: 火蛋
    text: 它在滴答作响。蛋不该这样。
    tip: 爆炸前它什么也不做。要么提前砸碎，要么在那回合格挡。
    moves.smoulder.name: 闷烧
    moves.smoulder.text: 蛋壳又亮了一些。
    moves.shell_burst.name: 蛋壳爆裂
