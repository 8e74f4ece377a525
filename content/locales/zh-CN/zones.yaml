# Model-written.
zones:
  drowned_fen:
    name: 沉溺沼泽
    text: 这里的东西都很难死透，连空气都向着它们。
  ember_crags:
    name: 余烬危崖
    text: 大山醒了，落下的火久久不熄。
  frostspire:
    name: 寒霜尖峰
    text: 一道冰阶，在这里丢回合比丢血更要命。
  glass_labyrinth:
    name: 琉璃迷宫
    text: 这里的回廊会看你如何战斗，然后学会。
  silent_throne:
    name: 寂静王座
    text: 世界尽头的宫廷，已下令禁鼓。
  thornwood:
    name: 荆棘林
    text: 哥布林的地盘。这里的家伙都会先说要干什么，然后照做。
