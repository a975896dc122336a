## Telling a child what to tap. Each is one line, for the scripts.

page-too-old = Этот браузер слишком старый для sumdeck. Попроси взрослого обновить его: подойдут Safari 15, Chrome 100, Firefox 102 и новее.
page-are-you = Ты { $name }?
page-it-is-me = Да, это я
page-someone-else = Нет, выйти
page-ready = Начнём?
page-listen = Слушать
page-tap-play = Нажми на большую жёлтую кнопку.
page-tap-your-age = Нажми на своё число.
page-read-on = Ещё
page-alike = Таких у тебя: { $count }.
page-comes-before = Перед ней идёт

## Why a key did nothing

page-needs-cards = Сначала нажми на нужные карты.
page-needs-total = Теперь набери, сколько дают твои карты. Потом нажми зелёную галочку.
page-needs-number = Сначала набери число. Потом нажми зелёную галочку.
page-needs-missing = Сначала нажми на карту, которой не хватает.
page-needs-value = Сначала набери число, которое заменяет твоя { $card }.

## A board being shown

page-my-turn = Теперь я
page-show-first = Сначала посмотри.
page-show-watch = Смотри, как играть
page-show-make = Собери { $total }
page-show-number = Набери ответ.
page-show-cards = Нажми на нужные карты.
page-show-times = Нажми на карту, потом на ×, потом на другую карту.
page-show-total = Теперь набери, сколько вышло.
page-show-tick = Потом нажми зелёную галочку.
page-show-missing = Нажми на карту, которой не хватает.
page-show-referee = Если всё верно, нажми «Да». Если нет, нажми «Нет».
page-show-card = Нажми на карту.
page-show-place = Потом нажми на её место.
