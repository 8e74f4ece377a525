lamplighter: {name: Lamplighter}
night_owl: {name: Night Owl}
toast_of_the_fair: {name: Toast of the Fair}
