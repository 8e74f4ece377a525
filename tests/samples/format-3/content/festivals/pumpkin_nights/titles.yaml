gourd_lord: {name: Gourd Lord}
