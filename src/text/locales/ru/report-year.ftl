## What happened

report-went-well = До перерыва
report-can-do = Уже умеет
report-can-known = { $count ->
        [1] Знает наизусть { $facts }.
        [one] Знает наизусть { $count } пример, в том числе { $facts }.
        [few] Знает наизусть { $count } примера, в том числе { $facts }.
       *[other] Знает наизусть { $count } примеров, в том числе { $facts }.
    }
report-can-right = Без помощи получилось решить { $facts }.
report-next-facts = Что выучить дальше
report-next-facts-are = { $facts }.
report-what-happened = Как шли занятия
report-stopped = Занятий давно не было, последнее — { $day }.
report-lately-skips = Из последних задач ({ $of }) пропущено: { $count }.
report-lately-shown = Из последних задач ({ $of }) ответ был показан в { $count }.
report-slips-nothing-to-tell = Неверных ответов не вводили, поэтому разбирать нечего.
report-skipping = Пропускают большинство задач
report-away = Не занимались две недели и дольше

## Who needs help

report-needs-help = Кому нужна помощь
report-needs-help-nobody = Никто не выделяется.
report-also-need-help = Ещё ждут помощи ({ $count }): { $names }.
report-need-never-began = Ещё не было ни одного занятия.
report-need-stuck = Не даётся урок { $title }: с первого раза { $right } из { $count }.
report-need-overdue = Просрочено заданий: { $count }.
report-need-facts = Примеров, которые надо повторить: { $count }. Прежде всего { $facts }.
report-do-start = Проверьте, получается ли войти, и начните занятие вместе.
report-do-sit-with = Разберите вместе задачу из урока { $title }.
report-do-assign = Задайте урок { $title } ({ $id }).
report-do-assign-on-a-page = Задайте урок { $title }.
report-do-remind = Дайте время или освободите от последнего задания ({ $id }).
report-do-remind-on-a-page = Дайте время или освободите от последнего.

## The markbook and handouts

report-assignment-status = { $status ->
        [not-begun] не начато
        [skipped] только пропуски
        [open] начато
        [done] сделано
        [done-late] сделано с опозданием
        [excused] освобождение
       *[overdue] просрочено
    }
report-skipped-by = Только пропускали задачи: { $names }.
report-excused-by = Освобождены: { $names }.
report-latest-assignments = Последние задания
report-markbook = Журнал
report-markbook-title = Журнал: { $name }
report-markbook-due = { $what }, срок { $day }
report-markbook-from = { $what }, с { $day }
report-markbook-part = { $what }: { $part }
report-markbook-empty = За этот период ничего не задано. Задать урок: «sumdeck assign».
report-markbook-empty-on-a-page = За это время работы не задавали.
report-markbook-more = Более ранних заданий: { $count }. Все они есть в отдельном журнале (--markbook).
report-markbook-more-on-a-page = Более ранних заданий: { $count }. В журнале есть все.
report-markbook-key = 9/12 — в работе двенадцать задач, и девять решены с первой попытки. «Показано» — сколько ответов ребёнку подсказали целиком. Если работу ребёнку не задавали, клетка пуста.
report-unfinished = { $status } (осталось { $left })
report-unmastered = { $status } (ещё не освоено)
report-mark = { $status }: { $mark }{ $shown ->
        [0] {""}
       *[other] , показано { $shown }
    }
report-column-shown = Показано ответов
report-handouts-title = Отчёты для родителей: { $name }
report-menu-markbook = { $name }: журнал
report-menu-handouts = { $name }: отчёты одним файлом, по странице на ребёнка
flag-report-markbook = С --class: только журнал, ученики и задания
flag-report-handouts = С --class: один HTML-файл для печати, по странице на ребёнка

## Speed, fading and checks

report-slow = Верно, но медленно
report-slow-facts = Пока вычисляет { $facts }{ $more ->
        [0] .
       *[other] , и ещё примеров: { $more }.
    } Ежедневная разминка возвращает их, пока ответ не станет приходить сразу.
report-faded = Подзабыто
report-faded-facts = Давно не встречались и могли забыться: { $facts }.
report-need-slow = Верно, но медленно решает примеров: { $count }. Прежде всего { $facts }.
report-do-focus = На несколько недель оставьте в занятиях только { $topic ->
        [sums] сложение и вычитание
       *[tables] таблицу умножения
    }.
report-checks = Проверки на время
report-check-scores = { $check }, из { $of }: { $scores } ({ $day }).
report-then = { $first }, затем { $next }
report-score-with-time = { $score } (по { $seconds } с на пример)
report-column-date = Дата
report-column-check = Проверка
report-column-score = Результат
report-column-seconds = Секунд на пример
report-column-slow-facts = Верно, но медленно
report-column-fluent = Примеров наизусть
report-column-faded = Подзабытых примеров
