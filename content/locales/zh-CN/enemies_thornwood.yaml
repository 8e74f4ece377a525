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
    tip: 它血越少，下手越重。尽早攒起鼓点，留着大招收尾。
    moves.club.name: 棒击
    moves.bellow.name: 咆哮
    moves.uproot.name: 倒拔巨树
    moves.last_charge.name: 亡命冲锋
    phases.0.name: 凶性大发
    phases.0.text: 它下手更重，专挑弱者。
    phases.1.name: 狂乱
    phases.1.text: 它的攻击现在无视你的防御。
    phases.2.name: 同归于尽
    phases.2.text: 它不要命地扑来，自己也会受伤。要么了结它，要么格挡。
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
    tip: 它蜷起来时打不动，先把牌留着。随后它会滚过来，记得格挡。
    moves.nip.name: 轻咬
    moves.curl_up.name: 蜷缩
    moves.curl_up.text: 本回合受到的伤害降低 {power}。接着就会滚过来。
    moves.bowl_over.name: 滚撞
  goblin_piper:
    name: 哥布林笛手
    text: 他只会一首曲子，谁听了都想打人。
    tip: 他每吹一曲，同伴的伤害就永久提高。按“目标”，先解决他。
    moves.war_jig.name: 战斗舞曲
    moves.war_jig.text: 本场战斗中，他的同伴伤害提高 {empowered.dealt}。
    moves.pipe_whack.name: 抡笛子
  bracken_stag:
    name: 蕨角雄鹿
    text: 同一丛灌木，它已在头上顶了一百个秋天。
    tip: 它先积攒护甲，再发起冲锋。趁那一回合打碎护甲，冲锋就会弱得多；打不碎就格挡。
    moves.antler_jab.name: 角刺
    moves.stamp.name: 践踏
    moves.gather_thorns.name: 聚拢荆棘
    moves.gather_thorns.text: 获得护甲。只要护甲还在，随后的冲锋就更猛。
    moves.thicket_charge.name: 荆丛冲锋
  goblin_king:
    name: 哥布林王
    text: 王冠是他掷骰子赢来的，骰子是他自带的。
    tip: 他扔王座前总会预告。砸下来时格挡，其余时候只管打。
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
    phases.0.text: 笛手每吹一曲，他就更凶一分。按“目标”，先解决笛手。
    phases.1.name: 大王撒泼
    phases.1.text: 王座飞得更勤了。格挡它，再趁他喘气时使出最强技能。
