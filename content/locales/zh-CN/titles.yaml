# Model-written.
titles:
  back_for_more:
    name: 意犹未尽
  back_in_one_piece:
    name: 平安归来
  brawler:
    name: 拳头说话
  crows_company:
    name: 与鸦同行
  dawnbringer:
    name: 破晓者
  dragon_bannered:
    name: 龙旗之下
  fates_nuisance:
    name: 命运的眼中钉
  giantsbane:
    name: 屠巨者
  good_shepherd:
    name: 全员领路人
  in_a_hurry:
    name: 赶时间的
  messmate:
    name: 同灶战友
  monsters_bad_dream:
    name: 巨兽的噩梦
  not_dead_yet:
    name: 命不该绝
  not_even_muddy:
    name: 衣不染尘
  not_superstitious:
    name: 不信邪
  raider:
    name: 讨伐者
  regular_as_dawn:
    name: 风雨无阻
  siegebreaker:
    name: 摧城者
  silencebreaker:
    name: 破寂者
  standard_bearer:
    name: 掌旗手
  sung_in_taverns:
    name: 酒馆传唱
  teetotaller:
    name: 药石不进
  thunderhand:
    name: 雷霆之手
  toe_tapper:
    name: 初识鼓点
