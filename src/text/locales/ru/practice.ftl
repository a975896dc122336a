## Answers

yes = Да!
ask-total = Сколько получится?
commands = ? подсказка   дальше   выход
commands-spoken = В любой момент можно написать «подсказка», «дальше» или «выход».
offer-hint = { $input ->
        [typed] Может, подсказку? Напиши «?».
       *[any] Может, подсказку?
    }
hint-rung = Подсказка { $rung } из 4: { $hint }
hint-answer = Значит, ответ: { $answer }
shown = Задача трудная, а ты не сдаёшься. Вот как она решается.
skipped = Пропускаем. Ничего страшного.
mastered = Урок «{ $title }» освоен! Твои старания не прошли зря.
example = Пример: { $example }
referee-look-again = Посмотри ещё раз.
referee-agreed = Верно! Так можно.
referee-caught = Верно подмечено!
referee-answer = Значит, ответ: { $answer ->
        [yes] да
       *[no] нет
    }
house-ace-one = Здесь туз стоит 1.
house-red-pairs = Здесь красную пару можно и прибавить, и вычесть.
house-seven = Здесь семёрку кладут только после 5. Она закрывает ряд.

## Working

working-step = { $step }.
working-begun = { $first }. А теперь сколько будет { $next }?
working-two-minuses = Минус на минус даёт плюс. Сколько же будет { $next }?

## Slips. None of these may say what the right total is.

slip-none = { $sum } — это не { $said }. Не спеши и посчитай ещё раз.
slip-none-steps = { $said } не получается. Считай по шагам, начиная с { $first }.
slip-table-one-more = Почти. { $made } — это { $near }. А нужно { $step }: прибавь ещё { $size }.
slip-table-one-fewer = Почти. { $made } — это { $near }. А нужно { $step }: на { $size } меньше.
slip-added-instead = { $made } — это { $a } + { $b }. А здесь { $a } × { $b }, то есть { $lots }.
slip-left-to-right = { $made } выходит, если считать слева направо. Но умножение идёт первым: начни с { $step }.
slip-carry = Почти. В примере { $step } сумма { $a } + { $b } доходит до { $place }. Не забудь перенести эти { $place }.
slip-carry-product = Почти. В примере { $step } потерялись десятки. Посчитай { $tens } × { $small } и прибавь { $ones } × { $small } целиком.
slip-borrow = Почти. В примере { $step } из { $a } не вычесть { $b }. Займи десяток, и тогда десятков станет на один меньше.
slip-sign-added = { $made } выходит, если { $b } прибавить. А здесь { $b } нужно вычесть.
slip-sign-subtracted = { $made } выходит, если { $b } вычесть. А здесь { $b } нужно прибавить.
slip-digits-swapped = Почти. { $step } — это не { $made }, но цифры те же. Проверь их порядок.
slip-off-by-one = Совсем близко, разница всего в единицу. Пересчитай { $step }.
slip-left-out = { $made } — хорошее начало. Остался один шаг: { $step }.
slip-doubled = { $said } — это { $before } + { $before }, одно и то же число дважды.
slip-constant-step = { $said } подошло бы, если бы шаг всегда был { $step }. Но здесь шаги разные.
slip-wrong-two = { $said } — это { $a } + { $b }. Здесь нужно другое действие.
slip-in-general = { $slip ->
        [table-neighbour] Почти. Это соседняя строчка таблицы умножения.
        [added-instead] Похоже, вместо умножения вышло сложение.
        [left-to-right] Помни: умножение идёт первым.
        [carry] Почти. Не забудь про перенос.
        [borrow] Почти. Будь внимательнее, когда занимаешь десяток или сотню.
        [sign] Проверь, какие числа прибавляют, а какие вычитают.
        [digits-swapped] Почти. Две цифры поменялись местами.
        [near] Почти.
        [left-out] Остался один шаг.
       *[other] Совсем близко, разница всего в единицу.
    } Посмотри на { $sum } ещё раз.

## Why this lesson is next

why-assigned = Это задание от учителя.
why-assigned-due = Это задание от учителя. Срок: { $due }.
why-assigned-late = Это задание от учителя. Сегодня самое время его закончить.
why-review = Это ты уже умеешь. Повторим, чтобы не забылось.
why-new = Пора узнать что-то новое.
why-going-on = Начало уже положено. Давай продолжим.
why-step-back = Ты очень стараешься. Вот задачи полегче, для разминки.
why-placement = { $input ->
        [typed] Несколько примеров покажут, с чего начать. Если пример незнакомый, напиши «дальше».
       *[any] Несколько примеров покажут, с чего начать. Если пример незнакомый, пропусти его.
    }

## Cards in words, for a screen reader

puzzle-number = Задача { $number } из { $length }.
your-hand = Твои карты
table-is-empty = Стол пуст.
line-is-closed = закрыт
spoken-hand = Твои карты: { $cards }.
spoken-colour = { $card } ({ $colour ->
        [red] красная
       *[black] чёрная
    })
spoken-worth = { $card }, то есть { $value }
spoken-base = Основа: { $card }.
spoken-line = Ряд { $line } { $state ->
        [bare] ещё не начат.
        [closed] закрыт, в нём { $cards }.
       *[open] открыт, в нём { $cards }.
    }
spoken-sequence = Числа такие: { $terms }.
spoken-gap = пропуск

## The end of a sitting

summary-title = Хорошая работа!
summary-nothing = До встречи!
summary-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
summary-first-try = Позади { $puzzles } { $puzzles ->
        [one] задача
        [few] задачи
       *[other] задач
    }{ $first_try ->
        [0] . Каждая попытка чему-то учит.
       *[other] , из них с первой попытки — { $first_try }.
    }
summary-kept-going = Благодаря упорству { $count ->
        [one] решена { $count } трудная задача
        [few] решены { $count } трудные задачи
       *[other] решено { $count } трудных задач
    }.
summary-stars = У тебя { $stars } { $stars ->
        [one] новая звезда
        [few] новые звезды
       *[other] новых звёзд
    }.
summary-placed = Начнём с урока «{ $title }».
streak = { $days ->
        [0] Позанимайся сегодня, и начнётся серия дней.
        [one] Твоя серия: { $days } день.
        [few] Твоя серия: { $days } дня подряд.
       *[other] Твоя серия: { $days } дней подряд.
    }
slip-you-said = Твой ответ: { $said }.
slip-comes-from = Твой ответ: { $said }, как будто { $step } — это { $made }.
