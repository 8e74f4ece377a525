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
    tip: 处决会落在鼓声最响的人头上，鼓点已翻倍的更是要命。格挡它，保住鼓点。
    moves.haft.name: 斧柄击
    moves.clear_the_court.name: 清场
    moves.whet.name: 磨斧
    moves.whet.text: 他试了试斧刃。接下来就是处决。
    moves.sentence.name: 处决
    moves.sentence.text: 你的鼓点达到 {when} 拍时，伤害更高。
  tongueless_bell:
    name: 无舌之钟
    text: 它一摆动，万籁俱寂。
    tip: 它每四回合敲响一次，不格挡的人鼓点都会中断。每响一次它就更强，别磨蹭。
    moves.swing.name: 摆荡
    moves.dead_air.name: 凝滞
    moves.silent_toll.name: 无声丧钟
    moves.silent_toll.text: 打断所有未格挡者的鼓点，钟也会变得更强。
  silent_king:
    name: 寂静之王
    text: 他让天下的鼓都停了，免得听出自己胸中那面早已不响。
    tip: 每道敕令都要格挡，否则鼓点会中断。最后关头要靠战鼓击垮他，别让鼓声停下。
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
    phases.1.text: 现在，战鼓翻倍的每一击都会震裂他的王冠。格挡终末寂静保住鼓点，再趁他动摇时猛攻。
    phases.1.triggers.0.name: 王冠开裂
