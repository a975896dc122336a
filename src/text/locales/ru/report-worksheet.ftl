worksheet-label = { $which ->
        [name] Имя
        [date] Дата
        [yes] Да
        [no] Нет
        [key] Ответы
       *[any-order] Ход можно записать в любом порядке и со скобками.
    }
worksheet-stamp = sumdeck · { $id } · вариант { $seed }
# What to change in a built-in lesson's teaching so that it suits paper: “screen > paper”, a line each.
worksheet-paper-words =
    Вместо знака × пиши букву х. >
    3 х 4 > 3 × 4
worksheet-rule-colours = Карты со знаком «+» чёрные: их прибавляют. Карты со знаком «−» красные: их вычитают. Каждую карту можно взять один раз.
worksheet-rule-once = Каждую карту можно взять один раз.

## Prompts

worksheet-make = Собери { $first } или другое кратное { $multiple }.
worksheet-make-or-none = Собери кратное { $multiple } или напиши «нет».
worksheet-best = Собери самое большое кратное { $multiple }.
worksheet-total = Сколько получится?
worksheet-sum = Какое число вписать в окошко?
worksheet-columns = Реши столбиком.
worksheet-remainder = { $sum } делится с остатком. Какое число вписать в окошко?
worksheet-missing = Какую карту вписать в окошко?
worksheet-twelve-referee = { $claim }. Засчитать такой ход?
worksheet-base = Какая карта может быть основой?
worksheet-place = Какую карту можно положить и куда?
worksheet-or-draw = Если никакую, напиши «беру».
worksheet-clear = Выложи все карты. Запиши по порядку, какую и куда.
worksheet-gap = Впиши пропущенное число. Каждое — сумма двух чисел перед ним.
worksheet-fibonacci-referee = Игрок кладёт «{ $claim }». Так можно?

## The key

worksheet-key-none = Нет: с этими картами хода нет
worksheet-key-draw = Беру: ни одна карта не подходит
worksheet-key-or = { $rest }; { $next }
worksheet-key-then = { $first }, { $next }
worksheet-key-others = Тоже верно: { $others }{ $more ->
        [0] .
       *[other] , и ещё { $more }.
    }
worksheet-key-other-orders = Есть и другие способы. Верен любой порядок, при котором все карты выложены по правилам.
