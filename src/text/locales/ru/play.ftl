## Help
help-play = Сыграть целую партию с компьютером или с другом
flag-opponent = С кем играть; в терминале обычно matched, для программ — easy
flag-friend = Второй ученик, для игры с другом
flag-pace = Часы компьютера в «Кратном двенадцати»: auto подстраивается под ученика, relaxed ждёт его; можно указать секунды на ход
examples-play =
    sumdeck play twelve --learner Аня
    sumdeck play twelve --learner Аня --opponent steady --pace relaxed
    sumdeck play fibonacci --learner Аня --friend Боря
    sumdeck play fibonacci --opponent sharp --seed 7 --json
play-pace-unknown = «{ $pace }» — не темп. Укажите в --pace auto, relaxed или число секунд от 1 до { $most }.
play-friend-and-computer = --friend нужен для игры двух учеников. Уберите его или укажите --opponent friend.

## Setting up
play-which-opponent = С кем будешь играть?
play-opponent-matched = Компьютер моего уровня
play-opponent-easy = Простой компьютер: он ещё учится
play-opponent-steady = Уверенный компьютер: играет хорошо
play-opponent-sharp = Сильный компьютер: не ошибается
play-opponent-friend = С другом за этой клавиатурой
play-which-pace = Когда ходить компьютеру?
play-pace-relaxed = Только вместе со мной
play-pace-auto = Самому, примерно в моём темпе
play-pace-seconds = Самому, раз в { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[other] секунд
    }
play-which-multiple = За что даём очки?
play-multiples-of = За кратные { $multiple }
play-ask-friend = Как зовут твоего друга?
play-friend-is-you = { $name } уже играет. Нужно имя другого ученика.

## The players. In a sentence about a player, $name is “you” for the learner who plays alone.
play-you = Ты
play-computer = Компьютер
play-the-computer = Компьютер
play-numbered = Игрок { $number }
play-prompt-named = { $name } >
play-tally = { $first } { $first_count }, { $second } { $second_count }

## Both games
play-deals-by-lot = Бросаем жребий. { $name ->
        [you] Сдаёшь ты
       *[other] { $name } сдаёт карты
    }.
play-deals = Новая партия. { $name ->
        [you] Сдаёшь ты
       *[other] { $name } сдаёт карты
    }.
play-wins = { $name ->
        [you] Ты побеждаешь
       *[other] { $name } побеждает
    }! Отличная игра.
play-computer-wins = На этот раз побеждает компьютер. Спасибо за игру!
play-match-score = Счёт по партиям: { $wins }.
play-again = Сыграем ещё?
play-left = На этом остановимся. Спасибо за игру!
play-review-for = { $name }, о твоей игре:

## Multiple of Twelve
play-twelve-how = { $input ->
        [typed] Напиши ход и что получится: { $lots }х{ $size }+{ $more }={ $total }. Или напиши «обмен» и одну-две карты. Раз за игру «джокер» даёт 1 очко, а «джокер новые» — ещё и новые карты. Есть «калькулятор 7х8», «подсказка» и «выход».
       *[any] Сделай ход и скажи, что получится: { $lots }х{ $size }+{ $more }={ $total }. Или обменяй одну-две карты. Раз за игру джокер даёт 1 очко, а если хочешь — ещё и новые карты. Есть калькулятор и подсказки.
    }
play-twelve-how-relaxed = Компьютер ходит вместе с тобой. Проверяй его ходы!
play-twelve-how-clock = Компьютер ходит, когда готов. Проверяй его ходы!
play-twelve-how-friends = { $input ->
        [typed] Очереди нет. Чтобы пойти, сначала напиши свой номер: «2: джокер».
       *[any] Очереди нет. Укажи, кто ходит: «2: джокер».
    }
play-twelve-status = { $scores }. В колоде: { $reserve }.
play-discards = В сбросе: { $cards }.
play-friend-hand = { $number }: { $name }, { $jokers ->
        [0] без джокера
       *[other] с джокером
    }{ $style ->
        [words] , карты: { $cards }.
       *[symbols] .
    }
play-twelve-task = Собери кратное { $multiple }.
play-twelve-commands = { $jokers ->
        [0] обмен  калькулятор  ? подсказка  выход
       *[other] обмен  джокер  калькулятор  ? подсказка  выход
    }
play-card-typed = { $rank }{ $suit ->
        [S] п
        [C] т
        [H] ч
       *[D] б
    }
play-shows = { $name ->
        [you] Ты показываешь
       *[other] { $name } показывает
    } карты: { $cards }.
play-says = Ход: { $claim }
play-ask-challenge = Оспоришь этот ход? (да или нет)
play-ask-challenge-named = { $name }, оспоришь? (да или нет)
play-call-when-ready = { $input ->
        [typed] Напиши «да», чтобы оспорить, или «нет», чтобы засчитать. Можно сначала закончить свой ход. Компьютер подождёт.
       *[any] Оспоришь или засчитаешь? Можно сначала закончить свой ход. Компьютер подождёт.
    }
play-call-waiting = Этот ход ещё ждёт тебя: { $claim }
play-call-how = { $input ->
        [typed] Напиши «да», если в этом ходе ошибка, или «нет», чтобы его засчитать.
       *[any] Оспоришь этот ход? Ответь «да», если в нём ошибка, или «нет», чтобы его засчитать.
    }
play-was-right = Этот ход верный.
play-scores = { $name ->
        [you] Ты получаешь
       *[other] { $name } получает
    } { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
play-loses-a-point = { $name ->
        [you] Ты теряешь
       *[other] { $name } теряет
    } 1 очко.
play-computer-challenges = Компьютер оспаривает твой ход. Ты теряешь 1 очко, а карты остаются у тебя.
play-swaps = { $name ->
        [you] Ты меняешь
       *[other] { $name } меняет
    } карты: { $cards }.
play-swap-how = { $input ->
        [typed] Напиши «обмен» и одну-две свои карты, например: обмен { $cards }
       *[any] Выбери для обмена одну-две свои карты, например: обмен { $cards }
    }
play-swap-too-many = За раз можно обменять только одну или две карты.
play-swap-not-held = Менять можно только свои карты: { $cards }.
play-swap-which = Красную или чёрную? Напиши «обмен { $one }» или «обмен { $other }».
play-stuck = Если хода не видно, можно обменять карты.
play-joker-keep = { $name ->
        [you] Ты играешь
       *[other] { $name } играет
    } джокера: 1 очко.
play-joker-new = { $name ->
        [you] Ты играешь
       *[other] { $name } играет
    } джокера: 1 очко и новые карты.
play-joker-used = Твой джокер уже сыгран. Он один на всю партию.
play-calc = Калькулятор: { $sum }
play-calc-how = Напиши «калькулятор» и пример: калькулятор 7х8
play-reserve-empty = Колода кончилась, а с ней и партия.
play-final-scores = Очки: { $scores }.
play-tie = Поровну! Значит, играем ещё одну партию.
play-hint-no-play = В этих картах хода нет. Обменяй одну или две.
play-hint-or-joker = { $input ->
        [typed] Или напиши «джокер новые» и получи пять новых.
       *[any] Или возьми пять новых за джокера.
    }
play-hint-swap-cards = Лучше всего обменять вот что: { $cards }.
play-hint-swap-chance = Обменяй { $cards }. Разных доборов из закрытых карт — { $draws }, и ход появится в { $good } из них. Это { $percent }%.
play-hint-swap-answer = { $input ->
        [typed] Напиши: обмен { $cards }
       *[any] Обменяй { $cards }.
    }
play-hint-call = { $answer ->
        [yes] Значит, надо оспорить{ $input ->
                [typed] : напиши «да»
               *[any] .
            }
       *[no] Ход верный, так что { $input ->
                [typed] напиши «нет»
               *[any] засчитай его.
            }
    }.
play-review-best = Твой лучший ход: { $play }, это { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
play-review-missed = Самый большой упущенный шанс: из карт { $hand } выходило { $play }. Это на { $more } { $more ->
        [one] очко
        [few] очка
       *[other] очков
    } больше.
play-review-none-missed = Каждый твой ход был лучшим из возможных!
play-review-slipped = Остался незамеченным неверный ход: { $claim }.

## Fibonacci
play-fibonacci-how = { $input ->
        [typed] В свой ход положи карту («5 вправо», «4 как 3 вниз») или напиши «беру». Побеждает тот, у кого кончатся карты. Есть «подсказка» и «выход».
       *[any] В свой ход положи карту или возьми из колоды. Побеждает тот, у кого кончатся карты. Можно попросить подсказку.
    }
play-fibonacci-status = { $name }: { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }. В колоде: { $deck }.
play-fibonacci-commands = беру   ? подсказка   выход
play-hand-over = Сейчас ходит { $name }. Остальные, не подглядывайте!
play-lays = { $name ->
        [you] Ты кладёшь карту
       *[other] { $name } кладёт карту
    }: «{ $placement }».
play-draws = { $name } берёт карту.
play-you-draw = Ты берёшь карту: { $card }.
play-draw-word = беру
play-reshuffle = Колода кончилась. Закрытые ряды перемешиваем в новую.
play-passes = Брать нечего. { $name ->
        [you] Ты пропускаешь
       *[other] { $name } пропускает
    } ход.
play-drawn = Два пропуска подряд: в этой партии ничья.
play-review-place = когда у тебя на руках — { $hand }, а на концах рядов — { $across } и { $down }
play-review-place-empty = когда у тебя на руках — { $hand }, а стол пуст
play-review-best-turn = Твой лучший ход: «{ $turn }», { $place }.
play-review-missed-turn = Самый большой упущенный шанс: «{ $better }», { $place }. Этот ход выигрывает примерно { $better_chance } из 10 партий, а «{ $taken }» — примерно { $chance }.
play-review-none-missed-turn = Крупных упущенных шансов нет.

## On two devices
play-twelve-how-apart = Очереди нет: вы играете одновременно. Проверяйте ходы друг друга!
play-call-too-late = Этот ход уже засчитан, оспаривать поздно.
play-move-too-late = Колода кончилась прямо перед твоим ходом, поэтому он не считается.
play-still-checking = { $name } ещё проверяет твой ход. Подожди немного.
play-stands-unchallenged = Этот ход не оспорили вовремя, и он засчитан.
play-not-your-turn = Сейчас не твой ход. Сначала ходит { $name }.
play-friend-left = { $name } выходит из игры, и партия на этом кончается. Твоя работа сохранена.

## A teacher's switch
help-class-games = Включить или выключить игры для класса
flag-switch = on — включить, off — выключить; на занятия это не влияет
examples-class-games = sumdeck class games 3Б off
games-switched = Игры для класса { $name } { $switch ->
        [on] включены
       *[off] выключены
    }.
games-are-off = Игры для класса { $name } сейчас выключены. Включить их может учитель.
games-off-for-you = Учитель пока выключил игры. Заниматься можно, как обычно.
