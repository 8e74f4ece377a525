# Model-written.
enemies:
  furnace_wyrm:
    name: 熔炉巨龙
    text: 这座山，从来只是它的被子。
    tip: 格挡熔炉吐息，就不会被点着。然后趁它喘息时猛攻。
    moves.rake.name: 爪扫
    moves.wingbeat.name: 振翅
    moves.furnace_breath.name: 熔炉吐息
    moves.furnace_breath.text: 灼烧 {rounds} 回合，格挡可免。
    moves.gasp.name: 喘息
    moves.gasp.text: 它咽喉大开，本回合受到的伤害提高 {exposed.taken}。
    phases.0.name: 彻底苏醒
    phases.0.text: 它喷火更早也更勤。格挡吐息，留个大招等它喘息。
    phases.1.name: 残焰将熄
    phases.1.text: 它的鳞片已经脱落，但灼烧增强了 {over_time}。一次格挡也别漏，其余回合全力输出。
  walking_mountain:
    name: 行走之山
    text: 地图画的时候还是对的。
    tip: 每个命中它的回合都会震开一道裂隙，山崩时全部合拢。赶在山崩前出牌，然后格挡。
    moves.boulder.name: 巨石
    moves.footfall.name: 踏落
    moves.landslide.name: 山崩
    moves.landslide.text: 合拢所有裂隙。
    phases.0.name: 山体松动
    phases.0.text: 每四回合一次山崩。尽早出牌，山崩落下时格挡。
    phases.1.name: 土崩瓦解
    phases.1.text: 它受到的伤害提高 {taken}，但攻击无视你的防御。格挡每次山崩，把它放倒。
  storm_herald:
    name: 风暴使者
    text: 它听见极远处的鼓声，特来应和。
    tip: 格挡它的霹雳可以加拍；硬吃则鼓点中断。
    moves.forked_bolt.name: 叉状闪电
    moves.hail.name: 冰雹
    moves.thunderclap.name: 霹雳
    moves.thunderclap.text: 格挡的人获得 {count} 拍，其余人鼓点中断。
    phases.0.name: 雷声滚滚
    phases.0.text: 它对战鼓已翻倍的英雄伤害提高 {dealt}。备好治疗，每次霹雳都要格挡。
    phases.1.name: 云散
    phases.1.text: 它正在消散，闪避提高 {dodge}。开启抢拍，失手也能稳住鼓点。
