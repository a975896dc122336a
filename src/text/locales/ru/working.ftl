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
way-half = А { $lots } × { $size } вдвое меньше.
way-twice = А { $lots } × { $size } вдвое больше.
way-from-lots = { $way ->
        [more] Прибавь ещё
       *[fewer] Убери
    } { $lots }.
way-to-factor = Считай { $way ->
        [on] дальше
       *[back] назад
    } по { $size } до { $product }.
way-how-many-lots = Сколько всего раз по { $size } в числе { $product }?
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
way-use = Вспомни: { $first }.
way-still = { $way ->
        [add] Осталось прибавить { $rest }.
       *[take] Осталось вычесть { $rest }.
    }
way-put-together = Сложи обе части.
way-count-all = Положи всё вместе и сосчитай.
way-add-nothing = Было { $start }, и ничего не дали. Ничего не изменилось.
way-take-nothing = Было { $start }, и ничего не забрали. Ничего не изменилось.
way-take-all = Было { $start }, и всё забрали.
way-tens-and = Десятков в числе { $number } — { $tens }. На место единиц поставь { $ones }.
way-two-fives = { $number } — это 5 и ещё { $more }. Сложи пятёрки:
way-ones-first = Десятки оставь, а вычитай из единиц:
way-add-to-ones = Десятки оставь, а прибавляй к единицам:
way-from-last-ten = { $kept } оставь, а вычитай из последнего десятка:
way-split-both = Разбей каждое число на десятки и единицы.
way-break-a-ten = Из { $have } вычесть { $need } не выйдет. Займи десяток: { $number } — это { $tens } и { $ones }.
way-the-tens = Сначала десятки:
way-the-ones = Теперь единицы:
way-new-ten = Из десяти единиц вышел новый десяток.
way-from-to = От { $from } до { $to }:
way-lots-of-nothing = Тарелок { $lots }, и на каждой пусто.
way-no-lots = Число { $size } не взяли ни разу.
way-groups = { $a } × { $b } — это { $lots }. Считай по { $b }.
way-split = Разбей { $number } на { $one } и { $other }.
way-round-number = { $number } — это { $parts }. Начни с малого:
way-move-left = При умножении на { $by } каждая цифра сдвигается влево на { $places ->
        [1] один разряд
       *[other] { $places } разряда
    }. На пустое место ставят 0.
way-move-right = При делении на { $by } каждая цифра сдвигается вправо на { $places ->
        [1] один разряд
       *[other] { $places } разряда
    }.
way-count-groups = Разложи { $whole } на кучки по { $size }. Сосчитай кучки.
way-share = Разложи { $whole } поровну на { $groups } { $groups ->
        [one] кучку
        [few] кучки
       *[many] кучек
    }. Сосчитай, сколько в одной.

## Columns

column-set-out = Запиши единицы под единицами, а десятки под десятками.
column-next = { $place ->
        [0] Начни с единиц.
        [1] Теперь десятки.
        [2] Теперь сотни.
        [3] Теперь тысячи.
       *[other] Теперь следующий разряд.
    }
column-exchange = Из { $have } вычесть { $need } не выйдет. Займи { $place ->
        [1] десяток
        [2] сотню
        [3] тысячу
       *[other] единицу слева
    }.
column-past-zero = Каждый 0 по пути станет девяткой.
column-now = Теперь здесь { $count }.
column-write = Пишем { $digit }.
column-carry = Пишем { $digit }, а { $carried } переносим.
column-go-on = Так же считай остальные разряды.
column-read = Прочитай ответ под чертой.

## Plain sums

sum-prompt = { $question }. Какое число пропущено?
sum-tried = С числом { $said } выходит { $sum } = { $makes }, а нужно { $wanted }.
sum-does-not-fit = Число { $said } здесь не подходит.
sum-hint-backwards = По обе стороны от «=» должно быть поровну. Иди от того, что известно.
sum-hint-steps = Считай по шагам: сначала скобки, потом умножение и деление, потом сложение и вычитание.
sum-hint-look = Представь себе { $step }. Сколько это?
sum-hint-times = Вспомни таблицу умножения: { $product }.
sum-hint-remainder = Собери как можно больше полных кучек. Что в кучку не вошло — остаток.
sum-hint-share = Раздели { $total } поровну на { $groups }. Сколько достанется каждому?
sum-prompt-left = { $sum } — это { $groups } с остатком. Какой остаток?
sum-prompt-groups = В примере { $sum } остаток { $left }. Сколько вышло полных кучек по { $size }?
slip-brackets = { $said } выходит без скобок. А то, что в скобках, считают первым.
slip-remainder-to-next = { $said } — столько не хватает до новой кучки. А нужно, сколько осталось.
slip-remainder-groups = { $said } — это число кучек. А нужно, сколько осталось.
slip-times-zero = { $said } — это один раз по { $said }. А при умножении на 0 считать нечего.
slip-zero-changes-nothing = У тебя 0. Но если ничего не прибавить и не забрать, останется сколько было.
slip-all-gone = Было { $said }, но потом всё забрали.
slip-places-moved = В числе { $said } цифры верные, но не на своих местах. С числом { $by } они сдвигаются на { $places ->
        [1] один разряд
       *[other] { $places } разряда
    }.
slip-ones-not-multiplied = { $said } выходит, если умножить только десятки. Единицы тоже нужно: { $ones } × { $small }.
slip-carry-written = У тебя { $said }. Единиц и правда { $ones }, но десять из них уходят к десяткам.
slip-side-by-side = { $said } — это { $tens } и { $ones } рядом. А { $ones } встаёт на место нуля.
slip-ones-as-tens = { $said } выходит, если { $ones } — десятки. А это единицы, поэтому смотри на единицы.
slip-tens-as-ones = { $said } выходит, если менять единицы. А { $number } — это десятки, поэтому смотри на десятки.

## Counting

count-prompt = Сколько здесь значков?
count-there-are = Здесь { $count } { $count ->
        [one] значок
        [few] значка
       *[many] значков
    }.
count-not = Их не { $said }.
count-each-once = Дотронься до каждого значка один раз и считай вслух. Последнее число и есть ответ.
count-left-out = { $said } — это ещё не все. Считай до последней карты.
count-so-far = Да, пока { $count }. Считай дальше на следующей карте.
count-pattern = { $pips ->
        [4] Смотри: два сверху и два снизу.
        [5] Смотри: четыре по углам и один в середине.
       *[other] Смотри: три сверху и три снизу.
    }
count-in-a-row = Вот те же значки в ряд. Сосчитай их по порядку.
count-on-from = На первой карте { $count }. Считай от { $count } дальше на следующей карте.
count-start-at-one = Начни с 1. Есть ли ещё значок?
count-with-me = Считай со мной: { $numbers }. А дальше ты.
count-all = Сосчитаем: { $numbers }.
spoken-pip = значок
spoken-pips = Карта: { $pips }.

## Worked examples, and puzzles that are done together

walk-first = Сначала:
walk-then = Потом:
walk-look-at-table = Посмотри на стол и на свои карты.
walk-last-two = Сложи два последних числа ряда.
walk-try-cards = Попробуем такие карты: { $cards }.
teach-watch = Сначала посмотри
teach-watch-again = Давай разберём ещё раз
teach-together = Давай решим вместе.
teach-alone = Теперь попробуй без меня.
teach-can-skip = Если ты это уже знаешь, напиши «пропустить».
teach-enter = Нажми Enter, чтобы идти дальше.
teach-step-is = { $step }. Идём дальше.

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
