## Ways to a fact. Each is followed by a question, or by its answer.

way-lots = { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    } по { $size }
way-turn = { $a } × { $b } — столько же, сколько { $b } × { $a }.
way-one-lot = Это всего один раз по { $size }.
way-double = Это два раза по { $size }.
way-tens = Десять раз по { $size } — это { $size } { $size ->
        [one] десяток
        [few] десятка
       *[other] десятков
    }. Считай десятками.
way-half = Вспомни: { $first }, а { $lots } × { $size } вдвое меньше.
way-twice = Вспомни: { $first }, а { $lots } × { $size } вдвое больше.
way-from-lots = Вспомни: { $first }. { $way ->
        [more] Прибавь ещё
       *[fewer] Убери
    } { $lots }.
way-to-factor = Вспомни: { $first }. Считай { $way ->
        [on] дальше
       *[back] назад
    } по { $size } до { $product }. Сколько всего раз по { $size } в числе { $product }?
way-count-on = Начни с { $start } и отсчитай вперёд ещё { $by }.
way-count-back = Начни с { $start } и отсчитай назад { $by }.
way-take-away = Покажи { $start } { $start ->
        [one] палец
        [few] пальца
       *[other] пальцев
    } и загни { $by }.
way-count-up = Досчитай от { $start } до { $whole }.
way-ten-and = Это целый десяток и ещё { $more }.
way-make-ten = Сначала дополни до { $ten }:
way-down-to-ten = Сначала дойди до { $ten }:
way-jumps = Начни с { $start } и { $way ->
        [on] прибавь
       *[back] вычти
    } { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    } по { $size }.
way-how-many = Сколько выйдет?
way-what-is-half = Чему равна половина от { $whole }?
way-where = Какое число вышло?
way-how-many-left = Сколько осталось?
way-how-many-more = Сколько пришлось добавить?
way-that-makes = Выйдет { $step }.
way-so = Значит, { $step }.
way-undo = { $known }, значит, { $step }.

## Plain sums

sum-prompt = { $question }. Какое число пропущено?
sum-tried = С числом { $said } выходит { $sum } = { $makes }, а нужно { $wanted }.
sum-does-not-fit = Число { $said } здесь не подходит.
sum-hint-backwards = По обе стороны от «=» должно быть поровну. Иди от того, что известно.
sum-hint-steps = Считай по шагам: сначала скобки, потом умножение и деление, потом сложение и вычитание.
sum-hint-look = Представь себе { $step }. Сколько это?
sum-hint-times = Вспомни таблицу умножения: { $product }.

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
slip-one-away = { $said } — это совсем близко, разница всего в единицу.
slip-table-each-lot = Почти. { $made } — это { $near }. А нужно { $step }: каждый раз на 1 { $way ->
        [more] больше
       *[fewer] меньше
    }, а всего на { $lots }.
way-in-bits = Считай по частям:
way-close-by = Начни с примера попроще:
slip-is-instead = Не совсем: { $made } — это { $other }.
