report-title = Отчёт об успехах: { $name }
report-class-title = Отчёт по классу: { $name }
report-date = { $day } { $month } { $year }
report-month = { $month ->
        [1] янв
        [2] фев
        [3] мар
        [4] апр
        [5] мая
        [6] июн
        [7] июл
        [8] авг
        [9] сен
        [10] окт
        [11] ноя
       *[12] дек
    }
report-period = с { $since } по { $until }
report-so-far = за всё время по { $until }
report-as-of = на { $today }
report-simulated = Данные придуманы программой. Настоящих детей здесь нет.
report-left-out = { $name }: работа не вошла в отчёт. { $why }
report-damage = { $why }
report-damage-on-a-page = Часть работы не читается, и её здесь нет. Тот, кто запускает sumdeck, может проверить данные в настройках.
report-left-out-on-a-page = { $name }: работа не читается, и её здесь нет.
report-partly-read = { $name }: { $why }
report-partly-read-on-a-page = { $name }: часть работы не читается, и её здесь нет.
report-footer = Составлено в sumdeck. «С первой попытки» — значит без ошибок и без подсказок.
report-quoted = «{ $title }»
report-more = ещё { $count }
report-percent = { $percent }%
report-part-of = { $part } из { $count }
report-no-practice = нет занятий

## The first sentences

report-in-brief = Коротко
report-going-well = Что получается
report-hard = Что пока трудно
report-at-home = Попробуйте дома
report-no-work = { $name }: занятий пока не было. Запустите sumdeck и начните заниматься: первое занятие займёт минут пять.
report-no-work-on-a-page = { $name }: занятий пока не было. Первое занятие займёт минут пять.
report-no-work-in-period = { $name }: в этот период занятий не было.
report-well-practised = { $name } занимается: позади { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    } занятий.
report-well-mastered = { $count ->
        [1] Освоен урок «{ $title }».
        [one] Освоен { $count } урок, последний — «{ $title }».
        [few] Освоено { $count } урока, последний — «{ $title }».
       *[other] Освоено { $count } уроков, последний — «{ $title }».
    }
report-well-rate = С первой попытки решено { $percent }% задач.
report-well-persisted = Благодаря упорству { $count ->
        [one] решена { $count } трудная задача
        [few] решены { $count } трудные задачи
       *[other] решено { $count } трудных задач
    }.
report-hard-lessons = { $count ->
        [1] Пока не даётся урок
       *[other] Пока не даются уроки
    } { $titles }.
report-hard-slip = Самая частая ошибка: { $slip }.
report-hard-colours = Иногда путаются правила для красных и чёрных карт.
report-hard-rate = С первой попытки решено { $percent }% задач, но общей причины не видно. Поможет практика.
report-hard-too-soon = Судить пока рано.
report-hard-nothing = Особых трудностей не видно.
report-worth = { $card } (это { $value })
report-home-fact = Возьмите из колоды { $first } и { $second } и спросите, сколько будет { $fact } (это { $product }). Меняйте одну из карт на другие, но время от времени возвращайте её. Пяти минут достаточно.
report-home-colours = Начните с 20 и открывайте карты с числами по одной. Чёрную прибавляйте, красную вычитайте и каждый раз называйте итог вслух.
report-home-running-total = Открывайте карты с числами по одной и складывайте вслух, пока не дойдёте до 100. Потом так же вычитайте. Не спешите, когда переходите через десяток.
report-home-fibonacci = Выложите в ряд карты 2, 3, 5 и 8. Каждое число — сумма двух предыдущих. Переверните одну карту и спросите, какая она, а потом продолжите ряд вслух: 13, 21, 34.
report-home-make-twelve = Отберите из колоды чёрные карты с числами. Откройте пять и вместе поищите такие, что в сумме дают 12.
report-home-game = Раздайте по пять карт: кто соберёт большее число, кратное 12? Чёрные карты прибавляют, красные вычитают, а две карты одного цвета можно умножить.

## Practice

report-practice = Занятия
report-days = { $count ->
        [one] день
        [few] дня
       *[other] дней
    } занятий
report-minutes = { $count ->
        [one] минута
        [few] минуты
       *[other] минут
    }
report-puzzles = { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
report-first-try = с первой попытки
report-first-try-of-answers = ответов верны с первой попытки

## Lessons and facts

report-course = Карта курса
report-set-mastered = освоено { $mastered } из { $count }
report-other-lessons = Уроки, которых сейчас нет в списке
report-lesson-state = { $state ->
        [secure] освоен
        [learning] начат
        [hard] не даётся
       *[not-tried] не начат
    }
report-facts = Таблица умножения
report-sums = Сложение и вычитание
report-known-means = «Наизусть» — два верных ответа или больше, примерно за { $seconds } секунд. «Верно, но медленно» — каждый раз вычисляет. «Подзабыто» — пример слишком давно не встречался.
report-facts-slowest = Верно, но медленно, начиная с самых долгих: { $facts }.
report-mastered-facts-left = Не все примеры проверены или в некоторых с тех пор были ошибки: { $titles }. Они встретятся при повторении.
report-home-make-ten = Отберите из колоды чёрные карты от туза до девятки; туз — это 1. Откройте две и сложите, считая значки. Потом вместе поищите пары, которые дают 10.
report-class-sums = Сложение: скольким ученикам труден каждый пример
report-fact-state = { $state ->
        [secure] знает наизусть
        [learning] пока верно
        [slow] верно, но медленно
        [hard] с ошибками
        [faded] подзабыто
       *[not-tried] не встречалось
    }
report-facts-weakest = Что повторить, начиная с самого трудного: { $facts }.

## Slips, hints and games

report-slips = Частые ошибки
report-slip = { $slip ->
        [table-neighbour] соседняя строчка таблицы умножения
        [left-to-right] счёт слева направо, без порядка действий
        [added-instead] сложение вместо умножения
        [sign] перепутаны плюс и минус
        [doubled] удвоение вместо суммы двух соседних чисел
        [wrong-two] сложены не те числа
        [constant-step] ряд продолжен равными шагами
        [borrow] забыт занятый десяток
        [carry] забыт перенос
        [digits-swapped] переставлены цифры
        [off-by-one] просчёт на единицу
        [zero] ошибка в действии с нулём
        [place-value] цифры не в своих разрядах
        [other-operation] выполнено другое действие
        [remainder] ошибка в остатке
        [brackets] пропущены скобки
       *[left-out] пропущено последнее действие
    }
report-slip-count = { $slip } ({ $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    })
report-slip-example = Для { $sum } ответ { $said } вместо { $makes }.
report-colours = перепутаны правила цветов
report-colours-rule = Чёрные карты прибавляют, красные вычитают. Умножать можно только две карты одного цвета.
report-slips-no-mistakes = Неверных ответов не было.
report-slips-no-pattern = В неверных ответах нет закономерности.
report-hints = Подсказки
report-hints-none = Подсказки не понадобились.
report-hints-used = { $hints ->
        [one] Понадобилась { $hints } подсказка
        [few] Понадобились { $hints } подсказки
       *[other] Понадобилось { $hints } подсказок
    }, в { $hinted } из { $count } { $count ->
        [one] задачи
        [few] задач
       *[other] задач
    }. За подсказки не штрафуют: спрашивать полезно.
report-shown = Решение показано в { $count } { $count ->
        [one] задаче
        [few] задачах
       *[other] задачах
    }.
report-skipped = { $count ->
        [one] Пропущена { $count } задача
        [few] Пропущены { $count } задачи
       *[other] Пропущено { $count } задач
    }.
report-games = Игры
report-game-against = «{ $game }» { $opponent ->
        [easy] с лёгким соперником
        [steady] со средним соперником
        [sharp] с сильным соперником
        [matched] с равным соперником
       *[friend] с другом
    }
report-game-help = Подсказок в играх: { $hints }. Обращений к калькулятору: { $calculator }.

## Assignments

report-assignments = Задания
report-due = Срок: { $due }.
report-was-due = Срок истёк { $due }.
report-done-by = Сделали: { $done } из { $count }.
report-done-how = С первой попытки: { $rate }.
report-done-late-by = С опозданием: { $names }.
report-begun-by = Начали, но не закончили: { $names }.
report-not-begun-by = Не начинали: { $names }.

## A class

report-class-empty = В этом классе нет учеников для отчёта. Добавить их из списка поможет «sumdeck class import».
report-class-empty-on-a-page = В этом классе пока нет детей.
report-practised = занимались
report-stuck = Не даётся урок
report-not-started = Ещё не начинали
report-idle = Не занимались в этот период
report-overdue = Просрочены задания
report-teach-together = Стоит повторить всем классом
report-grid = Ученики и уроки
report-class-facts = Таблица умножения: скольким ученикам труден пример
report-class-fact-state = { $state ->
        [secure] наизусть у половины и больше
        [learning] по-разному
        [slow] медленно у половины и больше
        [hard] труден многим
        [faded] подзабыт у половины и больше
       *[not-tried] не встречался
    }
report-shared-fact = { $fact } (труден для { $weak } из { $tried } решавших)
report-class-slips = Общие ошибки класса
report-each-learner = Каждый ученик

## Columns

report-column-name = Имя
report-column-since = С
report-column-until = По
report-column-puzzles = Задач
report-column-rate = С первой попытки
report-column-percent = С первой попытки (%)
report-column-days = Дней
report-column-minutes = Минут
report-column-hints = Подсказок
report-column-mastered = Уроков освоено
report-column-stars = Звёзд
report-column-weak-facts = Трудные примеры
report-column-slip = Частая ошибка
report-column-slip-kind = Ошибка
report-column-learners = Учеников
report-column-times = Случаев
report-column-example = Пример
report-column-last-day = Последний раз
report-column-game = Игра
report-column-games = Игр сыграно
report-column-games-won = Побед в играх
report-column-won = Побед
report-column-lost = Поражений
report-column-drawn = Ничьих
report-column-unfinished = Не доиграно
report-column-lessons = Уроки
report-column-due = Срок
report-column-status = Состояние
report-column-assignments = Заданий
report-column-done = Заданий сделано
report-column-overdue = Заданий просрочено
report-column-note = Примечание
