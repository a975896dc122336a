## Whole games in the browser

games-carry-on = Продолжить партию
games-play-computer = Играть с компьютером
games-more-choices = Ещё настройки
games-which-multiple = За кратные какого числа даём очки?
games-play-friend = Играть с другом
games-guest = Гость рядом
games-invites-you = { $name } зовёт тебя в игру «{ $game }».
games-no-game = Этой партии больше нет. Твоя работа сохранена. Выбери новую игру.
games-over = Эта партия уже кончилась, поэтому ход не считается. Начни новую.
games-no-invitation = Это приглашение уже не действует. Позови друга ещё раз.
games-not-a-multiple = В «multiple» нужно число от 2 до 12.
games-not-a-pace = В «pace» нужно relaxed, auto или число секунд от 1 до { $most }.
games-friend-and-computer = «friend» нужен для игры двух учеников. Уберите его или укажите соперника «friend».

## For the scripts. Each is one line.

page-game-games = Игры
page-game-back = Назад
page-game-where = Где будет играть { $name }?
page-game-own-device = На другом планшете
page-game-this-device = Здесь, со мной
page-game-pictures = { $name }, нажми свои три картинки.
page-game-invited = Ждём, когда { $name } откроет главную страницу или «Игры» и ответит.
page-game-declined = { $name } сейчас не может играть.
page-game-accept = Играем!
page-game-decline = Не сейчас

page-game-points = Очки:
page-game-cards = Карт:
page-game-reserve = Карт в колоде:
page-game-deck = Карт в колоде:
page-game-discards = Сброс
page-game-shown = Показанные карты
page-game-make = Собери кратное { $multiple }
page-game-make-named = { $name }, собери кратное { $multiple }
page-game-go-next = Ходит { $name }
page-game-is-it-right = { $name } ходит так. Всё верно?
page-game-has-shown = { $name } ходит. Посмотри!
page-game-checking = { $name } проверяет…
page-game-right = Верно
page-game-challenge = Оспорить
page-game-swap = Обмен
page-game-joker = Джокер
page-game-calc = Посчитать
page-game-joker-how = Джокер даёт 1 очко. Взять ещё и новые карты?
page-game-joker-keep = Оставить мои карты
page-game-joker-new = Пять новых карт
page-game-your-turn = Твой ход
page-game-their-turn = Ходит { $name }
page-game-pass-it = Теперь планшет берёт { $name }
page-game-show-cards = Открыть мои карты
page-game-how-call = Проверь цвета и посчитай. Оспаривай, только если есть ошибка.
page-game-how-wait = Следи за столом.
page-game-away = { $name } не на связи. Ждём три минуты. Можно подождать или закончить партию.
page-game-stop = Закончить партию
page-game-stop-sure = Закончить эту партию? Твоя работа сохранена.
page-game-review = О твоей игре
page-game-reserve-empty = Колода кончилась, а с ней и партия.
page-game-thanks = Спасибо за игру!
page-game-again = Ещё раз
page-game-cannot-play = Эту партию нельзя продолжить

## Rules, each told when it first matters

page-game-rule-play = Собирай { $multiple }, { $twice }, { $thrice } и так далее: каждые { $multiple } — очко. Чёрные карты прибавляют, красные вычитают. Нет хода? Выбери одну-две карты и нажми «Обмен».
page-game-rule-multiply = Две чёрные или две красные карты можно перемножить. Нажми × между ними. Произведение всегда прибавляют.
page-game-rule-challenge = Проверяй каждый ход! Оспоришь неверный — он не считается и стоит сопернику очка. Оспоришь верный — очко потеряешь ты.
page-game-rule-joker = У тебя один джокер. Он даёт 1 очко, а если хочешь — и пять новых карт.
page-game-rule-reserve = Колода кончается. Когда она опустеет, победит тот, у кого больше очков. Если поровну, играют ещё раз.
page-game-rule-turn = Положи одну карту или возьми из колоды. Побеждает тот, у кого кончатся карты.
page-game-rule-base = На пустой стол кладут 2, 3, джокера или 6 вместо нуля.
page-game-rule-lines = От первой карты растут два ряда. В каждом идут 2, 3, 5, 8.
page-game-rule-closed = 8 или 7 закрывает ряд. Когда закрыты оба ряда, карты со стола убирают.
page-game-rule-four = Твоя 4 заменяет любую карту, которая подходит в ряд.
page-game-rule-six = Твоя 6 заменяет 3 или 5 в ряду, а на пустом столе — 0.
page-game-rule-seven = Твоя 7 — это «стоп». Она закрывает любой начатый ряд.
page-game-rule-jester = Джокера кладут только на пустой стол. После него идёт 2 или 3.
page-game-rule-deck = Колода пуста. Если будешь брать, закрытые ряды перемешают в новую. А если их нет, ты пропустишь ход.
ended-by-update = sumdeck только что обновился, поэтому начнём заново. Всё, что уже сделано, сохранено.
games-how-to-play = Как играть
page-game-under-way = У тебя идёт партия.
page-game-carry-on = Продолжить её
page-game-end-it = Закончить и начать новую
page-game-is-it-right-named = { $name } ходит так. { $judge }, всё верно?
page-game-lost-touch = Нет связи
page-game-time-to-judge = Ход верный? Осталось секунд: { $seconds }.
