# Model-written.
achievements:
  all_came_home:
    name: 一个都不少
    text: 以至少 {when} 人的队伍在困难难度获胜，且无人倒下。
  answer_the_call:
    name: 应召出征
    text: 向讨伐首领出击一次。
  bare_knuckles:
    name: 赤手空拳
    text: 不用技能击败一名精英。
  by_a_thread:
    name: 命悬一线
    text: 在生命不高于 {when} 且未倒下时击败首领。
  change_of_tune:
    name: 改弦更张
    text: 破解敌人的反制并获胜。
  clean_sweep:
    name: 一扫而空
    text: 一次行动击倒 {when} 名敌人。
  corks_in:
    name: 瓶塞未动
    text: 不用药剂赢得一次远征。
  creature_of_habit:
    name: 习惯成自然
    text: 连续 {when} 天参加每日挑战。
  dry_and_dauntless:
    name: 滴药不沾
    text: 不用药剂赢得一次困难远征。
  finding_the_beat:
    name: 找到节奏
    text: 在一场战斗中打到 {when} 拍。
  first_blood:
    name: 旗开得胜
    text: 赢得一场战斗。
  forced_march:
    name: 急行军
    text: 不休息赢得一次远征。
  full_band:
    name: 乐队齐奏
    text: 以包含 {when} 种不同职业的队伍赢得一次远征。
  get_behind_me:
    name: 站我身后
    text: 在一场战斗中替队友承受 {when} 次攻击并获胜。
  giant_feller:
    name: 巨人克星
    text: 击倒一名讨伐首领。
  good_company:
    name: 良伴同行
    text: 与朋友一起赢得一次远征。
  hardly_winded:
    name: 面不改色
    text: 不用药剂击败首领，且剩余生命不低于 {when}。
  hold_still:
    name: 不许动
    text: 在一场战斗中冰冻或眩晕敌人 {when} 次并获胜。
  honour_satisfied:
    name: 不负荣誉
    text: 赢得一场决斗。
  just_in_time:
    name: 恰在拍上
    text: 在一场战斗中用抢拍稳住鼓点 {when} 次并获胜。
  living_legend:
    name: 在世传奇
    text: 达到 {when} 级。
  not_a_scratch:
    name: 毫发无伤
    text: 不损失生命赢得一场战斗。
  rolling_thunder:
    name: 雷声滚滚
    text: 在一场战斗中打到 {when} 拍。
  saw_it_coming:
    name: 早有预料
    text: 在一场战斗中挡下 {when} 次攻击并获胜。
  seize_the_day:
    name: 只争朝夕
    text: 赢得一次每日挑战。
  short_work:
    name: 速战速决
    text: 在 {when} 回合内击败困难难度的首领。
  silence_broken:
    name: 打破寂静
    text: 赢得一次寂静王座的远征。
  the_hard_way:
    name: 迎难而上
    text: 赢得一次困难远征。
  the_last_word:
    name: 一锤定音
    text: 在困难难度赢得一次寂静王座的远征。
  there_and_back:
    name: 去而复归
    text: 赢得一次远征。
  through_the_fire:
    name: 浴火而出
    text: 首次突破到新境界。
  through_the_ice:
    name: 破冰而行
    text: 第二次突破到新境界。
  trophy_hunter:
    name: 精英猎手
    text: 赢得一次远征，途中至少迎战 {when} 名精英。
  unbroken:
    name: 一鼓作气
    text: 击败首领，且战斗中鼓点曾达到 {when} 拍。
  untouchable:
    name: 片叶不沾
    text: 不损失生命击败一名精英。
  week_of_drums:
    name: 七日鼓声
    text: 连续 {when} 天参加每日挑战。
