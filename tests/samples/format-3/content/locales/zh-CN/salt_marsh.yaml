enemies.brine_crab.name: 盐蟹
