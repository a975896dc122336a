# Столько-то дней в неделю, по столько-то минут.

goal-title = Цель
goal-in-words = { $minutes } { $minutes ->
        [one] минута
        [few] минуты
       *[other] минут
    } в день, { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    } в неделю.
goal-in-brief = { $days } × { $minutes } мин
goal-none = Цели нет
goal-of = { $name }: { $goal }
goal-paused = Перерыв: { $from } — { $until }.
goal-weeks-met = Недель, когда цель выполнена: { $met } из { $count }.

## Для ребёнка

goal-this-week = На этой неделе
goal-so-far = Дней на этой неделе: { $days } из { $needed }.
goal-to-go = Ещё { $minutes } { $minutes ->
        [one] минута
        [few] минуты
       *[other] минут
    } — и сегодняшний день засчитан.
goal-met = Цель недели выполнена: { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }!
goal-holiday = На этой неделе каникулы.
goal-shared-total = Вместе класс набрал за неделю { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }. Его цель — { $needed }.
goal-weekday = { $number ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
goal-day = { $state ->
        [filled] засчитан
        [begun] начат
        [holiday] каникулы
       *[empty] пусто
    }

## Как её задать

goal-means = Цель повторяется каждую неделю, с понедельника, пока вы её не отмените. Цель ребёнка или группы важнее цели класса.
goal-ask = { $what }:
goal-days = Дней в неделю
goal-minutes = Минут в день
goal-show = Посмотреть, как идут дела
goal-set = Задать цель
goal-pause = Перерыв на каникулы
goal-pause-from = Первый день
goal-pause-until = Последний день
goal-pause-now = Сделать перерыв
goal-resume = Отменить перерыв
goal-end = Отменить цель
goal-end-means = Группа или ребёнок со своей целью вернутся к цели класса. Если своей цели нет, они освобождаются от цели класса. Прошлые недели снова появятся, когда вы зададите новую.
goal-end-now = Да, отменить
goal-not-days = В неделе от 1 до 7 дней. Укажите такое число.
goal-not-minutes = Укажите от 1 до { $most } минут. Пять минут — примерно одно занятие.
goal-pause-backwards = Перерыв кончается раньше, чем начинается. Измените один из дней.
goal-pause-needs-end = Укажите последний день перерыва.
goal-by-week = Засчитанные дни по неделям
goal-week-off = каникулы
goal-days-filled = { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
goal-key = День засчитан, если ребёнок отвечал столько минут, сколько задано. Галочка — неделя, когда цель выполнена. В неделю с днями каникул дней нужно меньше.
help-goal = Задать дни в неделю и минуты в день, сделать перерыв на каникулы или посмотреть, как идут дела
flag-goal-days = Сколько дней в каждой неделе, с понедельника
flag-goal-minutes = Сколько минут отвечать в каждый из них
flag-goal-off = Отменить цель
flag-goal-pause-from = Первый день перерыва; иначе сегодня
flag-goal-pause-until = Последний день перерыва
flag-goal-resume = Отменить перерыв
examples-goal =
    sumdeck goal --days 4 --minutes 5 --class 3Б
    sumdeck goal --pause-from "15 февраля" --pause-until "21 февраля" --class 3Б
    sumdeck goal --off --learner Аня
