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
    tip: 先解决他的祭司。打断或格挡烈焰风暴。地狱火无法打断，先格挡，再趁他力竭时猛攻。
    moves.flame_wave.name: 烈焰波
    moves.flame_wave.text: 引爆剩余的灼烧。
    moves.strike.name: 猛击
    moves.molten_plate.name: 熔岩甲
    moves.firestorm.name: 烈焰风暴
    moves.hellfire.name: 地狱火
    moves.exhausted.name: 力竭
    moves.exhausted.text: 他本回合什么也不做。
    phases.0.name: 暴怒
    phases.0.text: 他攻势更猛，还会提前两回合召唤烈焰风暴。打断或格挡。若有仆从倒下，一名祭司会来补位。
    phases.1.name: 垂死挣扎
    phases.1.text: 他不再防御。地狱火将至，只提前一回合预告。务必格挡。若有仆从倒下，一座铁砧会来补位。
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
    tip: 它一口气就能让灼烧瞬间爆发。别让它和点火的家伙同时留在场上。打断它的肚皮压顶。
    moves.tongue_lash.name: 舌鞭
    moves.fan_the_flames.name: 煽风点火
    moves.fan_the_flames.text: 以 {power2} 的威力引爆剩余的灼烧。
    moves.belly_flop.name: 肚皮压顶
    moves.belly_flop.text: 使所有人虚弱，格挡也免不了。
  powder_beetle:
    name: 火药甲虫
    text: 它以硫磺为食，努力不打嗝。
    triggers.0.name: 连环爆炸
    tip: 死掉一只，就会炸同伴一脸。集火引线已点着的那只。冰霜能熄灭引线。
    moves.pinch.name: 夹击
    moves.backfire.name: 走火
    moves.backfire.text: 灼烧所有人，格挡也免不了。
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
    tip: 蟾蜍会引爆他点的灼烧，先解决它。打断落锤，或者格挡下来，等他淬火时一口气出牌。
    moves.tongs.name: 火钳
    moves.spray_of_slag.name: 熔渣飞溅
    moves.drop_hammer.name: 落锤
    moves.quench.name: 淬火
    moves.quench.text: 他的硬壳崩落，本回合受到的伤害提高 {exposed.taken}。
    moves.drop_hammer.text: 使你破防，格挡也免不了。只有落锤砸下，他才会淬火。
  ash_roc:
    name: 灰烬巨鹏
    text: 她的蛋不用孵，站远点就行。
    tip: 她的蛋会定时爆炸。要么逐个砸碎，要么格挡爆炸。打断她的俯冲，否则会流血。
    moves.talons.name: 利爪
    moves.ash_gust.name: 灰烬狂风
    moves.stoop.name: 俯冲
    moves.lay_egg.name: 下蛋
    moves.lay_egg.text: 又一颗蛋冒起了烟。
    moves.stoop.text: 使你流血，格挡也免不了。
    moves.snatch.name: 攫取
    moves.snatch.text: 抓住一名英雄，直到队友击中她。
  fire_egg:
    name: 火蛋
    text: 它在滴答作响。蛋不该这样。
    tip: 爆炸前它什么也不做。要么提前砸碎，要么在那回合格挡。
    moves.smoulder.name: 闷烧
    moves.smoulder.text: 蛋壳又亮了一些。
    moves.shell_burst.name: 蛋壳爆裂
  ash_drover:
    name: 灰烬赶兽人
    text: 他只剩一头牲口了，每天早上都要跟它念叨一遍。
    triggers.0.name: 无人驱使
    tip: 他的烙铁会让野兽的伤害永久大增，务必打断。若他先倒下，野兽会陷入虚弱。
    moves.whip.name: 鞭打
    moves.branding_iron.name: 烙铁
    moves.branding_iron.text: 本场战斗中，他的野兽获得 {stacks} 层力量。
  soot_bat:
    name: 煤烟蝙蝠
    text: 它住在烟囱里，靠吃灵光一闪过活。
    tip: 它会吸走法力，煤烟云还会致盲并毁掉手牌。打断烟云，或者先拍死它。
    moves.sip.name: 啜吸
    moves.sip.text: 吸走 {count} 点法力，格挡可免。
    moves.soot_cloud.name: 煤烟云
    moves.soot_cloud.text: 每名英雄被致盲，并弃 {count} 张牌。
  walking_anvil:
    name: 行走铁砧
    text: 它挨了一辈子打，渐渐把这当成了天职。
    tip: 它每三回合掩护一次伤得最重的同伴，并获得护甲，那时先留着大招。组队时，一起格挡它的倾倒。
    moves.stub.name: 砸脚趾
    moves.step_in.name: 挺身而出
    moves.step_in.text: 掩护一名同伴，并获得护甲。
    moves.topple.name: 倾倒
    moves.topple.text: 由格挡的英雄分摊。
  kiln_priest:
    name: 窑火祭司
    text: 他宣扬人人都该进窑烧一烧。
    tip: 他的仪式会治疗伤得最重的敌人，并点燃一颗火蛋。打断它，或者抢先解决他。
    moves.censer.name: 香炉
    moves.kiln_rite.name: 窑火仪式
    moves.kiln_rite.text: 治疗伤得最重者，并点燃一颗火蛋。
    moves.denounce.name: 声讨
    moves.denounce.text: 使一名英雄被追猎。嘲讽或掩护可转移标记。
