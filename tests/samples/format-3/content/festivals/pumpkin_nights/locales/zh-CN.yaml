festivals.pumpkin_nights.name: 南瓜之夜
titles.gourd_lord.name: 南瓜大王
