## Cards

twelve-card = { $style ->
        [words] { $name } { $suit }
       *[symbols] { $rank }{ $symbol }
    }
twelve-suit = { $suit ->
        [S] пик
        [C] треф
        [H] червей
       *[D] бубен
    }
twelve-rank = { $rank ->
        [J] В
        [Q] Д
        [K] К
        [A] Т
       *[other] { $rank }
    }
twelve-rank-name = { $rank ->
        [J] валет
        [Q] дама
        [K] король
        [A] туз
       *[other] { $rank }
    }
twelve-hand-not-a-card = «{ $piece }» — не карта. Напишите достоинство (от 2 до 10, J, Q, K, A) и масть (S, C, H, D), например "7S 10H QD".
twelve-hand-repeated = Карта { $card } названа дважды, а в колоде она одна. Смените масть.
twelve-hand-size = В руке бывает от 2 до 5 карт, а здесь их { $count }. Пример: "7S 8C 4S".

## Verdicts

twelve-scored = { $total } — это { $points } { $points ->
        [one] дюжина
        [few] дюжины
       *[other] дюжин
    }: { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
twelve-running-equals = Совет: по обе стороны от «=» должно быть поровну. Лучше писать так: { $line }.
twelve-type-a-play = Напиши свои карты, а между ними +, − или ×. Вместо × подойдёт буква х.
twelve-division = В этой игре не делят. Можно только +, − и ×.
twelve-only-a-total = Карты { $piece } у тебя нет. Покажи, из каких карт это получается: поставь между ними знак, например +.
twelve-card-not-held = Карты { $piece } у тебя нет. Бери только те карты, которые видишь.
twelve-ace-is = Туз здесь стоит { $value }.
twelve-card-used-up = Таких карт, как { $piece }, у тебя только { $held }. Каждую карту можно взять один раз.
twelve-red-added = { $card } — красная карта, а в этой игре красные вычитают. Нужно − { $value }, а не + { $value }.
twelve-black-subtracted = { $card } — чёрная карта, а в этой игре чёрные прибавляют. Нужно + { $value }, а не − { $value }.
twelve-mixed-product = { $red } — красная карта, а { $black } — чёрная. В этой игре красную на чёрную не умножают.
twelve-three-card-product = В записи { $piece } умножается слишком много карт. В этой игре умножают только две.
twelve-product-of-sum = В этой игре сумму не умножают. Сначала умножь две карты, а потом прибавляй или вычитай.
twelve-product-subtracted = { $a } × { $b } — это пара, а в этой игре пару прибавляют. Поставь перед ней +, а не −.
twelve-too-few-cards = { $piece } — только одна карта. Для хода нужны хотя бы две.
twelve-between = Получается { $total }, а это число не делится на { $multiple }. Оно стоит между { $below } и { $above }.
twelve-too-small = Получается { $total }, а это мало. Нужно хотя бы { $multiple }.
twelve-too-big = Получается { $total }, а это много. Больше { $largest } нельзя.

## Puzzles

make-prompt-target = Собери { $total }.
make-prompt-any = Собери { $first } или другое кратное { $multiple }, до { $largest }.
make-prompt-or-none = { $input ->
        [typed] Собери кратное { $multiple }. Если никак нельзя, напиши «нет».
       *[any] Собери кратное { $multiple }. Если никак нельзя, ответь «нет».
    }
make-prompt-best = Собери самое большое кратное { $multiple }, но не больше { $largest }.
make-none-right = Да! Из этих карт кратное { $multiple } не собрать. Вот это внимательность!
make-play-is-there = В этих картах есть ход. Поищи ещё.
make-target-is-there = Из этих карт можно собрать { $total }. Поищи ещё.
make-wrong-target = Посчитано верно: выходит { $total }. Но это на { $by } { $way ->
        [many] больше
       *[few] меньше
    }, чем { $target }.
make-not-best = { $total } — хороший ход, это { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }. Но из этих карт можно собрать ещё больше.
total-prompt = Сколько будет { $sum }?
missing-prompt = { $sum } = { $total }. Какая карта вместо «?»
missing-wrong = С числом { $said } выходит { $sum }. А нужно { $total }. Возьми карту { $size ->
        [bigger] побольше
       *[smaller] поменьше
    }.
twelve-referee-prompt = { $input ->
        [typed] Игрок говорит: { $claim }. Засчитать такой ход? Напиши «да» или «нет».
       *[any] Игрок говорит: { $claim }. Засчитать такой ход?
    }
referee-work-it-out = Посчитай { $sum } по шагам.
referee-not-that = Значит, { $said } не получается.
referee-count-twelves = Посчитай по { $multiple } до { $largest }. Проверь, встретится ли { $total }.

## Hints

hint-card-count = Хватит { $count } карт.
hint-only-add = Их нужно просто сложить.
hint-add-and-take = Сложи чёрные, а красным убери лишнее.
hint-black-pair = Начни с умножения двух чёрных карт.
hint-red-pair = Начни с умножения двух красных карт.
hint-two-products = Поищи две пары для умножения.
hint-good-start = { $start } — хорошее начало. Сколько от { $value } до { $total }?
hint-fewer-cards = Уже близко. Попробуй тот же ход, но возьми меньше карт.
hint-cards-are-right = Карты выбраны верно. Теперь посчитай по шагам, сколько получится.
hint-use-cards = Вот нужные карты: { $cards }. Из них выйдет { $total }.
hint-start-with = Карты такие: { $cards }. Начни с { $first }.
hint-try = Попробуй { $sum }.
hint-one-step = Здесь всего один шаг. Посмотри на знак между числами.
hint-steps = Здесь { $count } { $count ->
        [one] шаг
        [few] шага
       *[other] шагов
    }. Иди слева направо.
hint-steps-product-first = Здесь { $count } { $count ->
        [one] шаг
        [few] шага
       *[other] шагов
    }. Сначала умножай.
hint-none-nudge = Ход есть не всегда. Попробуй каждую пару одного цвета: близко ли получается?
hint-none-cards = Посмотри на карты: { $cards }. Проверь, выходит ли из них ровно { $first } и так далее.
hint-none-closest = Ближе всего выходит { $sum }. За это число очков не дают.
hint-none-answer = Как ни складывай эти карты, кратного { $multiple } от { $multiple } до { $largest } не выйдет. Значит, ответ: нет
missing-hint-nudge = Иди от конца, от числа { $total }. Чему должно быть равно { $piece }?
missing-hint-cards = Уже есть: { $cards }. Не хватает { $colour ->
        [red] красной
       *[black] чёрной
    } карты.
missing-hint-undone = { $step }. Значит, { $piece } должно дать { $size }.
missing-hint-count = Считай по { $other } до { $size }. Сколько вышло шагов?
missing-hint-difference = Остальные карты дают { $others }, а нужно { $total }. Сколько будет { $step }?
missing-hint-answer = Не хватало карты { $card }. Значит, ответ: { $value }
twelve-referee-nudge = Проверь три вещи: цвета карт, счёт и делится ли ответ на { $multiple }.
referee-look-at = Присмотрись к картам: { $cards }.
referee-colour-rules = В этой игре чёрные прибавляют, а красные вычитают. Пара одного цвета, и её прибавляют. Теперь проверь: { $cards }.

## check and solve

check-could-score = Лучший ход с этими картами даёт { $best }.
check-is-best = Больше с этими картами не набрать.
solve-plays = { $count ->
        [0] С этими картами хода нет.
        [one] Есть { $count } ход:
        [few] Есть { $count } хода, сначала лучшие:
       *[other] Есть { $count } ходов, сначала лучшие:
    }
solve-play = { $play } ({ $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    })
batch-line = Строка { $line }: { $why }
batch-refused = Строк, в которых не рука: { $count }. В выводе на их месте стоит «error».

## The rules

rules-twelve-aim = Возьми две карты или больше и собери { $first } и так далее, до { $largest }. За каждые { $multiple } дают очко. Каждую карту можно взять один раз.
rules-twelve-colours = Чёрные карты прибавляют. Красные вычитают.
rules-twelve-pictures = Картинки и тузы — тоже числа:
rules-twelve-products = Можно умножить две чёрные карты или две красные. Пару потом прибавляют, даже красную. Пар может быть две.
rules-twelve-never = Нельзя умножать красную на чёрную, три карты сразу или сумму. Делить тоже нельзя.
rules-twelve-game = В игре у каждого по пять карт, и ходят оба одновременно. Покажи ход и добери карты или обменяй одну-две. Раз за игру джокер даёт 1 очко и, если хочешь, новые карты. Когда колода кончится, победит тот, у кого больше очков.
rules-twelve-challenge = Следи за соперником. Поймаешь ошибку — он теряет 1 очко. Оспоришь верный ход — очко теряешь ты.
rules-twelve-credit = Эту игру придумал Джек Бётчер.
twelve-other-table = Здесь ход должен дать кратное { $multiple }, не больше { $largest }.
twelve-scored-lots = { $total } — это { $points } × { $multiple }: { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
rules-twelve-example = { $sum }.{ $points ->
        [0] {""}
        [one] {" "}Это { $points } очко.
        [few] {" "}Это { $points } очка.
       *[other] {" "}Это { $points } очков.
    }
hint-cards-and-step = Карты такие: { $cards }. Сколько будет { $step }?
missing-below-zero = С числом { $said } вычитать не из чего. Возьми карту { $size ->
        [bigger] побольше
       *[smaller] поменьше
    }.
missing-hint-others = Уже есть: { $cards }. Подставь по очереди остальные карты.
missing-how-many-lots = Сколько раз нужно взять по { $size }, чтобы вышло { $total }?
missing-lots-of-what = Разложи { $total } поровну на { $lots } { $lots ->
        [one] кучку
        [few] кучки
       *[other] кучек
    }. Сколько будет в каждой?
missing-how-many-more = Есть { $have }. Сколько нужно добавить до { $total }?
missing-how-many-before = Забрали { $taken }, и осталось { $total }. Сколько было сначала?
missing-how-many-gone = Было { $had }, а осталось { $total }. Сколько забрали?
missing-hint-same-as = Пропущенное число — это { $step }.
missing-hint-turn = { $other } × ? — столько же, сколько ? × { $other }.
