## Cards

fibonacci-joker = джокер
fibonacci-joker-letter = Дж
fibonacci-standing-for = { $card } как { $value }
fibonacci-line = { $line ->
        [across] вправо
       *[down] вниз
    }
fibonacci-hand-not-a-card = «{ $piece }» — не карта игры «Фибоначчи». Пишите числа от 2 до 8 или J для джокера, например "5 7 4 J 8".
fibonacci-hand-size = В руке бывает от 1 до 26 карт, а здесь их { $count }. Пример: "5 7 4 J 8".
fibonacci-table-unreadable = Не удалось прочитать стол. Напишите "empty" или основу, ряд вправо и ряд вниз, например "6=0 | 2 4=3 5 | -".
fibonacci-table-out-of-place = Такого стола не бывает: { $card } не может лежать на этом месте. Основа — это J, 2, 3 или 6=0, а ряд идёт так: 2, 3, 5, 8.

## Why a card fits

fibonacci-bases = Основой может быть 2, 3, джокер или 6 вместо нуля.
fibonacci-is-base = Основой может быть { $card }. От неё пойдут два ряда.
fibonacci-after-nothing = После джокера или нуля ряд начинают с 2 или 3.
fibonacci-sum = { $a } + { $b } = { $sum }, значит, дальше идёт { $sum }.
fibonacci-seven-stops = Семёрка — это стоп. Она закрывает ряд, в котором после основы уже есть карта.
fibonacci-stands-for = Карта { $card } лежит вместо { $value }.
fibonacci-eight-closes = Восьмёрка закрывает ряд.
fibonacci-cross-finished = Оба ряда закрыты, и стол снова пуст.
fibonacci-question = Ряд { $line } кончается на { $end }. Перед { $end } идёт { $before }. Сколько будет { $before } + { $end }?
fibonacci-worked = Ряд { $line } кончается на { $end }, а { $before } + { $end } = { $sum }. Значит, нужно { $sum }.
fibonacci-card-rule = { $card ->
        [J] Посмотри на джокера. Он бывает только основой.
       *[other] Посмотри на карту { $card }.
    } { $rule }
fibonacci-number-rule = { $number ->
        [4] Она заменяет любую карту в ряду, но не бывает основой.
        [6] Она заменяет 3 или 5 в ряду либо 0 в основе.
        [7] Это стоп, ей нужен ряд, который можно закрыть.
        [0] Проверь, пуст ли стол.
       *[other] Она значит только своё число. Проверь, нужно ли это число.
    }

## Refusals

fibonacci-type-a-base = { $input ->
        [typed] Напиши, какую карту кладёшь.
       *[any] Выбери, какую карту кладёшь.
    }
fibonacci-type-a-placement = { $input ->
        [typed] Напиши карту, а потом «вправо» или «вниз».
       *[any] Выбери карту, а потом «вправо» или «вниз».
    }
fibonacci-card-not-held = Карты { $piece } у тебя нет. Клади только свои карты.
fibonacci-not-a-base = { $card } не может быть основой.
fibonacci-line-closed = Ряд { $line } кончается на { $end }, он закрыт. Туда больше не кладут.
fibonacci-not-next = { $value } туда не подходит.
fibonacci-joker-only-base = Джокер бывает только основой. Прибереги его для пустого стола.
fibonacci-seven-too-soon = Семёрка закрывает только открытый ряд, в котором после основы уже есть карта.
fibonacci-seven-only-after-five = Здесь семёрку кладут только после 5.
fibonacci-six-does-not-fit = В ряду шестёрка заменяет только 3 или 5.
fibonacci-six-cannot = Шестёрка не может здесь заменить { $value }. Она заменяет 3 или 5 в ряду либо 0 в основе.
fibonacci-plain-cannot = { $card } не может заменить { $value }. Другие числа заменяют только 4 и 6.
fibonacci-which-line = Подходит к обоим рядам. Напиши «{ $card } вправо» или «{ $card } вниз».
fibonacci-which-value = Карту { $card } можно положить по-разному. Напиши, вместо чего и куда: «{ $card } как … вправо» или «{ $card } как … вниз».

## Puzzles

place-prompt = Сложи числа, узнай следующее и положи эту карту.
place-prompt-base = Положи основу.
place-prompt-and-how = { $input ->
        [typed] { $task } { $how }
       *[any] { $task }
    }
place-prompt-wild = Для карты { $card } скажи, вместо чего она: «{ $card } как … вниз».
place-prompt-or-draw = { $input ->
        [typed] Если ничего не подходит, напиши «беру».
       *[any] Если ничего не подходит, бери карту.
    }
place-draw-right = Да! Ни одна карта не подходит, значит, нужно брать.
place-has-placement = Одна из твоих карт всё же подходит.
clear-prompt = { $count ->
        [1] Выложи свою карту.
       *[other] Выложи все карты по одной. Их у тебя { $count }. Сначала подумай!
    }
clear-next = Какую карту дальше?
clear-done = Все карты выложены!
clear-no-draw = Брать не нужно. Все твои карты можно выложить, если найти верный порядок.
clear-dead-end = «{ $placement }» подходит, но тогда на руках останется: { $cards }. Заберём карту обратно. Попробуй иначе.
fibonacci-referee-prompt = { $input ->
        [typed] Игрок кладёт «{ $claim }». Так можно? Напиши «да» или «нет».
       *[any] Игрок кладёт «{ $claim }». Так можно?
    }
gap-prompt = Каждое число — сумма двух предыдущих. Какое пропущено?
gap-rule-forwards = Сложи два числа, которые стоят прямо перед пропуском.
gap-rule-backwards = Пропущенное число и { $known } вместе дают { $total }.
gap-work-out = Сколько будет { $sum }?

## Hints

place-hint-base = Стол пуст. Вспомни, какие карты бывают основой.
place-hint-close = Ряд не обязательно продолжать. Поищи карту, которая его закроет.
place-hint-can-close = Ряд { $line } открыт, и после основы в нём есть карта. Значит, его можно закрыть.
place-hint-card = Посмотри на свою карту: { $card }.
place-hint-card-and-line = Посмотри на свою карту { $card } и на ряд { $line }.
place-hint-each-card = Примерь карты по очереди: { $cards }.
place-hint-draw = Ни одна карта не подходит. Значит, ответ: беру
clear-hint-then = (А потом: { $placements }.)
gap-hint-numbers = Возьми { $a } и { $b }.

## check and solve

check-may-draw = Взять карту можно всегда.
solve-no-placement = Ни одну из этих карт положить нельзя.
solve-placements = Можно положить: { $placements }.
solve-longest = В самой длинной цепочке { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }: { $placements }.

## The rules

rules-fibonacci-numbers = Каждое число Фибоначчи — сумма двух чисел перед ним: 0, 1, 1, 2, 3, 5, 8, 13, 21 и так далее.
rules-fibonacci-cross = Первая карта на столе — основа. От неё растут два ряда: вправо и вниз. Каждый ряд идёт по числам: 2, 3, 5, 8.
rules-fibonacci-example = Здесь 3 + 5 = 8, значит, можно положить «8 вправо». А 2 + 3 = 5, значит, можно и «5 вниз».
rules-fibonacci-wild = Четвёрка заменяет любую карту в ряду: «4 как 3 вправо». Шестёрка заменяет 3 или 5 в ряду либо 0 в основе. Джокер бывает только основой.
rules-fibonacci-closed = Восьмёрка тоже закрывает ряд. Когда закрыты оба ряда, стол очищают.
rules-fibonacci-game = В игре каждому дают по пять карт. В свой ход положи одну карту или возьми одну. Побеждает тот, у кого раньше кончатся карты.
rules-fibonacci-credit = Эту игру придумали Эрик Тредуэлл и Т. Дж. Хайли.
place-hint-look-at-end = Посмотри на последнюю карту в ряду { $line }.
place-hint-first-card = Эта основа считается нулём. Вспомни, с каких чисел от неё начинают ряд.
place-hint-bases = Начать можно только так: 2, 3, джокер или 6 как 0.
place-hint-closed = Ряд { $line } закрыт, и карты туда не кладут.
place-hint-two-or-three = В ряд { $line } сначала нужно положить 2 или 3.
place-hint-needs = { $sum }, это число и нужно в ряду { $line }.
place-prompt-any = Положи карту, которая подходит.
gap-does-not-fit = { $said } не подходит.
