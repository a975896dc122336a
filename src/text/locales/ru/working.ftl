## Ways to a fact. Each ends in a question.

way-lots = { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    } по { $size }
way-turn = { $a } × { $b } — столько же, сколько { $b } × { $a }.
way-one-lot = Это всего один раз по { $size }. Сколько это?
way-double = Это два раза по { $size }. Сколько будет { $size } + { $size }?
way-tens = Десять раз по { $size } — это { $size } { $size ->
        [one] десяток
        [few] десятка
       *[other] десятков
    }. Считай десятками. Сколько выйдет?
way-half = Вспомни: { $first }, а { $lots } × { $size } вдвое меньше. Чему равна половина от { $whole }?
way-twice = Вспомни: { $first }, а { $lots } × { $size } вдвое больше. Сколько будет { $next }?
way-from-lots = Вспомни: { $first }. { $way ->
        [more] Прибавь ещё
       *[fewer] Убери
    } { $lots }. Сколько будет { $next }?
way-to-factor = Вспомни: { $first }. Считай { $way ->
        [on] дальше
       *[back] назад
    } по { $size } до { $product }. Сколько всего раз по { $size } в числе { $product }?
way-count-on = Начни с { $start } и отсчитай вперёд ещё { $by }. Какое число вышло?
way-count-back = Начни с { $start } и отсчитай назад { $by }. Какое число вышло?
way-take-away = Покажи { $start } { $start ->
        [one] палец
        [few] пальца
       *[other] пальцев
    } и загни { $by }. Сколько осталось?
way-count-up = Досчитай от { $start } до { $whole }. Сколько пришлось добавить?
way-ten-and = Это целый десяток и ещё { $more }. Сколько всего?
way-make-ten = Сначала дополни до { $ten }:
way-down-to-ten = Сначала дойди до { $ten }:
way-jumps = Начни с { $start } и { $way ->
        [on] прибавь
       *[back] вычти
    } { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    } по { $size }. Какое число вышло?

## What a step means

hint-means-lots = { $a } × { $b } — это { $lots }.
hint-means-add = Знак «+» значит «сложить». Было { $a }, и дали ещё { $b }.
hint-means-take = Знак «−» значит «вычесть». Было { $a }, а { $b } забрали.

## Following the child's working

working-true = Да, { $step }.
working-now = А теперь сколько будет { $next }?
working-first = Давай по шагам. Сначала: сколько будет { $first }?
working-first-way = Давай по шагам. Начнём с { $first }.
working-not = { $sum } — это не { $said }.
working-check-step = В одном шаге ошибка. Проверь, поровну ли по обе стороны от «=».
working-so-far = Пока у тебя { $total }. Продолжай от { $total }: возьми ещё карту.
working-so-far-target = Пока у тебя { $total }, а нужно { $target }. Продолжай от { $total }.
working-so-far-scores = За это дают очки, но можно собрать больше. Продолжай от { $total }.
working-reds = Эти карты красные, поэтому { $total } нужно вычесть из остальных.
working-now-play = Теперь покажи свой ход: карты и знаки между ними.
working-card-twice = Так одна карта выходит дважды. Каждую карту можно взять один раз.
working-which-card = Какая же карта вместо «?»
working-piece-is = Значит, { $piece } должно дать { $size }.
working-now-lay = Какую же карту ты положишь?
working-now-call = Что же ты скажешь: да или нет?
slip-near = Почти. { $step } — это не { $made }.
slip-one-away = Совсем близко, разница всего в единицу.
slip-table-each-lot = Почти. { $made } — это { $near }. А нужно { $step }: каждый раз на 1 { $way ->
        [more] больше
       *[fewer] меньше
    }, а всего на { $lots }.
way-in-bits = Считай по частям:
way-close-by = Начни с примера попроще:
