## The pictures of a picture password

picture-0 = sun
picture-1 = apple
picture-2 = fish
picture-3 = tree
picture-4 = house
picture-5 = car
picture-6 = boat
picture-7 = flower
picture-8 = moon
picture-9 = umbrella
picture-10 = rocket
picture-11 = ice cream
