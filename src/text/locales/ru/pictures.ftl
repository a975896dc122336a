## The pictures of a picture password

picture-0 = солнце
picture-1 = яблоко
picture-2 = рыбка
picture-3 = дерево
picture-4 = дом
picture-5 = машина
picture-6 = кораблик
picture-7 = цветок
picture-8 = луна
picture-9 = зонтик
picture-10 = ракета
picture-11 = мороженое
