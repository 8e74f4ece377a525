# Model-written.
enemies:
  goblin_warrior:
    name: 哥布林战士
    text: 一身瘦骨，披着偷来的铁片。它闻得到伤口。
    tip: 它死咬生命不足一半的英雄，还专偷牌多的人。把牌打出去。
    moves.slash.name: 劈砍
    moves.cower.name: 抱头蹲防
    moves.sneak_attack.name: 偷袭
  goblin_pack:
    name: 哥布林团伙
    text: 三个哥布林，一个主意。
    tip: 只要活着，它们就会跟着同伴补刀。尽快放倒一个，整伙的伤害都会降低。
    moves.stab.name: 捅刺
    moves.scatter.name: 四散
  mountain_bandit:
    name: 山贼
    text: 他有买路钱要收，也有收钱用的斧子。
    tip: 他举斧之后就是当头劈。格挡住，鼓点就不会断。
    moves.hack.name: 乱砍
    moves.heft.name: 举斧
    moves.chop.name: 当头劈
  berserk_troll:
    name: 狂暴巨魔
    text: 它这辈子只弄懂过一件事：疼。
    triggers.0.name: 血怒
    tip: 它血越少，下手越重，所以先解决治疗它的人。打断或格挡巨树，留着大招收尾。
    moves.club.name: 棒击
    moves.bellow.name: 咆哮
    moves.uproot.name: 倒拔巨树
    moves.last_charge.name: 亡命冲锋
    phases.0.name: 凶性大发
    phases.0.text: 它下手更重，专挑弱者。若身边没有同伴，它会跺醒一根藤蔓。
    phases.1.name: 狂乱
    phases.1.text: 它的攻击现在无视你的防御。
    phases.2.name: 同归于尽
    phases.2.text: 它不要命地扑来，自己也会受伤。要么了结它，要么格挡。
    moves.uproot.text: 使你虚弱，格挡也免不了。
  straw_sergeant:
    name: 稻草教官
    text: 一个操练用的假人，手拿扫帚，满腹怨气。
    tip: 它的招式和顺序从来不变。格挡大力横扫。
    moves.poke.name: 戳
    moves.big_swing.name: 大力横扫
  puffcap:
    name: 胀气菇
    text: 它一直憋着气，直到别人后悔。
    tip: 它先膨胀，再炸所有人一身。格挡爆发，趁它瘪着时打。
    moves.bump.name: 顶撞
    moves.swell.name: 膨胀
    moves.swell.text: 它灌满了孢子，马上就要爆了。
    moves.spore_burst.name: 孢子爆发
  briar_hog:
    name: 荆棘刺猬
    text: 一丛长了四条短腿的暴脾气树篱。
    tip: 它蜷起来时会掩护同伴，又打不动，先把牌留着。随后它会滚过来，记得格挡。
    moves.nip.name: 轻咬
    moves.curl_up.name: 蜷缩
    moves.curl_up.text: 掩护一名同伴，本回合受到的伤害降低 {power}。接着就会滚过来。
    moves.bowl_over.name: 滚撞
  goblin_piper:
    name: 哥布林笛手
    text: 他只会一首曲子，谁听了都想打人。
    tip: 他的舞曲会让同伴的伤害永久提高。趁他还没吹响，打断舞曲或解决他。
    moves.war_jig.name: 战斗舞曲
    moves.war_jig.text: 本场战斗中，他的同伴获得 {stacks} 层力量。
    moves.pipe_whack.name: 抡笛子
  bracken_stag:
    name: 蕨角雄鹿
    text: 同一丛灌木，它已在头上顶了一百个秋天。
    tip: 在它冲锋前打碎护甲，否则就格挡。打断疯长，不然它会回血，还会再长出一根藤蔓。
    moves.antler_jab.name: 角刺
    moves.stamp.name: 践踏
    moves.gather_thorns.name: 聚拢荆棘
    moves.gather_thorns.text: 获得护甲。只要护甲还在，随后的冲锋就更猛。
    moves.thicket_charge.name: 荆丛冲锋
    moves.wild_growth.name: 疯长
    moves.wild_growth.text: 治疗自己，并长出一根新藤蔓。
    moves.stare_down.name: 逼视
    moves.stare_down.text: 使一名英雄被追猎。嘲讽或掩护可转移标记。
  goblin_king:
    name: 哥布林王
    text: 王冠是他掷骰子赢来的，骰子是他自带的。
    tip: 先削减他的随从，留个大招或攒足鼓点来打断王座。格挡能减伤，但仍会流血。
    moves.sceptre.name: 权杖
    moves.table_flip.name: 掀桌
    moves.pepper_pot.name: 胡椒罐
    moves.pepper_pot.text: 致盲所有未格挡的人。
    moves.boast.name: 吹嘘
    moves.boast.text: 他历数自己的胜仗。没花多久。
    moves.thrown_throne.name: 飞掷王座
    moves.wheeze.name: 喘粗气
    moves.wheeze.text: 他上气不接下气，本回合受到的伤害提高 {exposed.taken}。
    phases.0.name: 御前舞曲
    phases.0.text: 笛手的舞曲会让满朝上下更凶。先解决笛手。
    phases.1.name: 大王撒泼
    phases.1.text: 他尖叫着求援，很快就会喘不上气。把最强技能留到他喘气时。
    moves.thrown_throne.text: 碎木使你流血，格挡也免不了。
    moves.royal_flop.name: 御体压顶
    moves.royal_flop.text: 由格挡的英雄分摊。
  potlid_goblin:
    name: 锅盖哥布林
    text: 从厨房提拔上来的，家伙也一并带来了。
    tip: 他每三回合掩护一次伤得最重的同伴。趁他放下锅盖时再出大招。
    moves.ladle.name: 汤勺
    moves.lid_up.name: 举锅盖
    moves.lid_up.text: 掩护一名同伴，本回合受到的伤害降低 {power}。
  cutpurse_stoat:
    name: 扒手白鼬
    text: 你还没上路，它就在你包里了。
    tip: 它的洗劫会夺走手牌和法力，格挡也没用。打断它，或者抢先用掉。
    moves.ankle_bite.name: 咬脚踝
    moves.ransack.name: 洗劫
    moves.ransack.text: 每名英雄弃 {count} 张牌，并失去 {count2} 点法力。
  moss_granny:
    name: 苔藓婆婆
    text: 她觉得林子里的东西个个都太瘦。
    tip: 她的汤会给伤得最重的同伴大量回血。打断它，先解决她，或者趁汤没开了结那个同伴。
    moves.spoon_rap.name: 敲勺子
    moves.nettle_broth.name: 荨麻汤
    moves.nettle_broth.text: 伤得最重者恢复已损失生命的 {power}，并永久获得力量。
  strangle_vine:
    name: 绞杀藤
    text: 旧仇和脚踝，它一样都没放开过。
    tip: 不格挡的话，它的毒会越积越多，尽早砍掉。它缠住同伴时，打它就能救人。
    moves.thorn_lash.name: 棘鞭
    moves.bitter_sap.name: 苦汁
    moves.bitter_sap.text: 中毒 {rounds} 回合，格挡可免。
    moves.entangle.name: 缠绕
    moves.entangle.text: 缠住一名英雄，直到队友击中藤蔓。
