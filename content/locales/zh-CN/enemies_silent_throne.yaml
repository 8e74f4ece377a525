# Model-written.
enemies:
  court_usher:
    name: 宫廷司仪
    text: 一根手指，竖在曾是嘴唇的地方。
    tip: 不格挡他的噤声，鼓点就会中断。他会提前一回合预告。
    moves.black_rod.name: 黑杖
    moves.hush.name: 噤声
    moves.hush.text: 打断所有未格挡者的鼓点。
  felt_knight:
    name: 毛毡骑士
    text: 裹了四十层衬垫，从没人听见他走近。
    tip: 他挺身而出时，所有单体攻击都会打在衬垫上。那回合先留着牌，之后再打他身后的家伙。
    moves.padded_mace.name: 包毡钉锤
    moves.step_in.name: 挺身而出
    moves.step_in.text: 本回合引走所有单体攻击，并减伤 {power}。
    moves.smother.name: 捂闷
  eavesdropper:
    name: 窃听者
    text: 它倒挂在房梁上，记下一个个名字。
    tip: 谁的鼓点到了两拍，它就扑向谁。格挡俯冲来保住鼓点，或者干脆靠出牌取胜。
    moves.wing_clip.name: 翼击
    moves.listen.name: 偷听
    moves.listen.text: 它一动不动地挂着，数你的拍子。
    moves.denounce.name: 告发
  veiled_mourner:
    name: 蒙纱哭丧女
    text: 她按钟点收费，提前为你哭丧。
    triggers.0.name: 最后的致意
    tip: 她的棺罩会让抢拍更费法力，死时还会诅咒击倒她的人。把她留到最后。
    moves.cold_hand.name: 冰冷之手
    moves.pall.name: 棺罩
  headsman:
    name: 刽子手
    text: 他发现，事后大家都安静多了。
    tip: 处决会落在鼓声最响的人头上，记得格挡。用掉鼓点打断他的砂轮，处决也会轻些。
    moves.haft.name: 斧柄击
    moves.clear_the_court.name: 清场
    moves.whet.name: 磨斧
    moves.whet.text: 他试了试斧刃。接下来就是处决。
    moves.sentence.name: 处决
    moves.sentence.text: 你的鼓点达到 {when} 拍时，伤害更高。
    moves.grindstone.name: 砂轮
    moves.grindstone.text: 他永久变强，火星还会点燃所有人。
    moves.to_the_block.name: 押上刑台
    moves.to_the_block.text: 困住一名英雄，直到队友击中施放者。
  tongueless_bell:
    name: 无舌之钟
    text: 它一摆动，万籁俱寂。
    tip: 它每五回合敲响一次，每响一次就更强。格挡能保住鼓点，但只有打断才能阻止它变强。
    moves.swing.name: 摆荡
    moves.dead_air.name: 凝滞
    moves.silent_toll.name: 无声丧钟
    moves.silent_toll.text: 打断所有未格挡者的鼓点，钟也会变得更强。
    moves.dead_weight.name: 千钧坠
    moves.dead_weight.text: 由所有格挡的英雄分担。
  silent_king:
    name: 寂静之王
    text: 他让天下的鼓都停了，免得听出自己胸中那面早已不响。
    tip: 先解决书记官，王座掩护时别放技能。格挡敕令，打断禁令。最后关头别让鼓声停下。
    moves.dismissal.name: 斥退
    moves.stillness.name: 死寂
    moves.decree.name: 敕令
    moves.decree.text: 打断你的鼓点，格挡可免。
    moves.curfew.name: 宵禁
    moves.last_silence.name: 终末寂静
    moves.last_silence.text: 打断所有未格挡者的鼓点。
    moves.falter.name: 动摇
    moves.falter.text: 他听见了自己的心跳，本回合受到的伤害提高 {exposed.taken}。
    phases.0.name: 群臣起立
    phases.0.text: 一名司仪也来让你噤声。先打司仪，每次噤声和敕令都要格挡。
    phases.1.name: 一声心跳
    phases.1.text: 现在，战鼓翻倍的每一击都会震裂他的王冠。格挡终末寂静保住鼓点，再趁他动摇时猛攻。若有空位，熄烛人也会到场。
    phases.1.triggers.0.name: 王冠开裂
    moves.interdict.name: 禁令
    moves.interdict.text: 诅咒并削弱所有人，格挡也没用。
    moves.name_a_traitor.name: 指认叛徒
    moves.name_a_traitor.text: 所有敌人都会瞄准这名英雄。嘲讽或掩护可以转移标记。
  court_scribe:
    name: 书记官
    text: 他只想知道你的名字怎么写。
    tip: 他的死刑令是一记重击外加诅咒。用火烧掉，用轰鸣打断，或者在他签字前打倒他。
    moves.nib.name: 笔尖
    moves.warrant.name: 死刑令
    moves.warrant.text: 一记重击，外加格挡不住的诅咒。
  candle_snuffer:
    name: 熄烛人
    text: 烛火实在太吵了。
    tip: 不格挡就会被他夺走法力并致盲。致盲时打空会中断鼓点，尽早解决他。
    moves.brass_pole.name: 铜杆
    moves.snuff.name: 掐灭
    moves.snuff.text: 夺走 {count} 点法力并致盲，格挡可免。
  embalmer:
    name: 入殓师
    text: 多年来，宫里谁都不许露出死相。
    tip: 防腐会治疗全体敌人并加上护甲。用神圣或轰鸣打断，或者先打倒她。
    moves.long_needle.name: 长针
    moves.preserve.name: 防腐
    moves.preserve.text: 治疗所有敌人，并给予护甲。
  walking_throne:
    name: 行走王座
    text: 它驮了他太久，对朝政都有了自己的看法。
    tip: 它每三回合掩护一名同伴，把大招留到其他回合。组队时，一起格挡它的践踏。
    moves.claw_foot.name: 兽爪椅脚
    moves.high_back.name: 高椅背
    moves.high_back.text: 掩护一名同伴，本回合受到的伤害降低 {power}。
    moves.trample.name: 践踏
    moves.trample.text: 由所有格挡的英雄分担。
