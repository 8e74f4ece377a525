firekeeper:
  name: Firekeeper
  icon: 🔥
  text: Light a fire with one big hit, then Guard while it burns or set it off with an Attack.

long_winter:
  name: Long Winter
  icon: ❄️
  text: Hoard your MP, keep enemies chilled, and spend only to break a move.

stormcaller:
  name: Stormcaller
  icon: ⚡
  text: Cast a skill every round, run your MP dry, and refill it by breaking moves.

blood_mage:
  name: Blood Mage
  icon: 🩸
  text: Pay for power in HP, and stay under half of it on purpose.
