## The child's pages

child-practice = Занятие
child-play = Играть
child-dealing = Раздаём карты…
child-needs-scripts = Для карт нужен JavaScript. Попроси взрослого включить его в этом браузере.
child-not-me = Не { $name }?
child-welcome = Несколько примеров покажут, с чего начать.
child-find-level = Узнать свой уровень
child-next = Разминка, а потом
child-next-lesson = Дальше у тебя
child-ladder = Лестница
child-homework = Домашнее задание: { $left }
child-more-homework = Ещё задания
child-puzzles-left = ещё { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }.
child-no-new-lesson = Разминка, а потом карты
child-keep-fresh = Повторим, чтобы не забыть
child-streak = { $days } { $days ->
        [1] день занятий
        [one] день подряд
        [few] дня подряд
       *[other] дней подряд
    }
child-map = Моя карта
child-stars-of-three = Звёзд: { $count } из 3.
child-facts = Что я знаю
child-grid = { $grid ->
        [sums] Сложение
       *[tables] Умножение
    }
child-fact-state = { $state ->
        [fluent] Знаю
        [right] Получилось
        [slow] Могу посчитать
        [missed] Учу
        [faded] Пора повторить
       *[not-tried] Ещё впереди
    }
child-check = На время
child-check-how = Сначала 3 пробных примера, потом 25 в зачёт. Подсказок нет, а ответы ты увидишь в конце.
child-go-on-placing = Продолжим искать, с чего начать.

## For the scripts, which get every message that starts with "page-". Each is one line.

page-home = Домой
page-stars = Звёзды:
page-sound = Звук
page-read-aloud = Прочитать вслух
page-waiting = Сейчас нет связи. Подожди немного: я пробую снова.
page-cannot-save = Пока не получается сохранить ответ. Скажи взрослому, а я пробую снова.
page-cannot-play = Эти задачи сейчас не открываются

## Cards and signs

page-suit-S = пик
page-suit-C = треф
page-suit-H = червей
page-suit-D = бубен
page-rank-J = валет
page-rank-Q = дама
page-rank-K = король
page-rank-A = туз
page-letter-J = В
page-letter-Q = Д
page-letter-K = К
page-letter-A = Т
page-joker = джокер
page-card = { $card }, { $sign } { $number }
page-standing-for = { $card } как { $value }
page-plus = плюс
page-minus = минус
page-times = умножить на
page-equals = равно
page-blank = пропуск

## The table

page-hand = Твои карты
page-tray = Твой ход
page-tray-empty = Карты ещё не выбраны.
page-take-back = Вернуть: { $card }
page-change-sign = Поменять знак
page-table = Стол
page-base = Основа
page-across = Ряд вправо
page-down = Ряд вниз
page-lay-base = Положить как основу
page-lay-across = Положить вправо
page-lay-down = Положить вниз
page-stands-for = Вместо какого числа твоя { $card }?
page-your-number = Твоё число

## Keys

page-keypad = Цифры
page-check = Проверить
page-erase = Стереть
page-undo = Отменить
page-below-zero = Меньше нуля
page-type-line = Напиши ответ
page-hint = Помощь
page-skip = Пропустить
page-no-way = Нет
page-draw = Взять карту
page-yes = Да
page-no = Нет
page-next = Дальше
page-got-it = Понятно
page-read-again = Прочитать целиком
page-more = Ещё

## The coach

page-coach = Помощь
page-how-tray = Нажимай на карты. Чтобы умножить, нажми × между ними. Потом набери, сколько вышло.
page-how-first-tray = Нажми на нужные карты. Потом набери, сколько вышло.
page-how-count = Набери число. Потом нажми зелёную галочку.
page-how-number = Посчитай и набери ответ.
page-how-missing = Нажми на карту, которой не хватает. Потом нажми зелёную галочку.
page-how-referee = Ты судья. Смотри внимательно!
page-how-cross = Нажми на карту, а потом на её место.
page-how-gap = Найди пропущенное число.
page-example = Пример: { $example }
page-hint-number = Подсказка { $rung } из 4
page-last-one = Твой прошлый ответ
page-shown = Задача была трудная. Посмотри, как её решить.
page-resumed = Эта задача у тебя уже начата.
page-picture-dots = Точки. Рядов: { $rows }. В каждом ряду: { $columns }.
page-picture-frame-alone = Фишки в рамках по десять: { $filled }.
page-picture-frame-added = Фишки в рамках по десять: { $filled } и ещё { $count }.
page-picture-frame-taken = Фишки в рамках по десять: { $filled }, из них зачёркнуто { $count }.
page-picture-frame-missing = Фишки в рамках по десять: { $filled } и пустые места.
page-picture-line = Числовая прямая от { $start }, прыжки: { $jumps }.
page-picture-hops-on = Числовой луч. Начало: { $start }. Шагов вперёд: { $count }.
page-picture-hops-back = Числовой луч. Начало: { $start }. Шагов назад: { $count }.
page-picture-counting = Те же значки в ряд.
page-picture-groups = Фишки в равных кучках.
page-picture-groups-and-more = Фишки в равных кучках и ещё несколько.
page-picture-part-whole = Целое — { $whole }. Его части — { $one } и { $other }.
page-picture-blocks = Десятков: { $tens }. Единиц: { $ones }.
page-picture-blocks-taken = Десятков: { $tens }, зачёркнуто { $tens_taken }. Единиц: { $ones }, зачёркнуто { $ones_taken }.
page-picture-columns = { $sum } столбиком.
page-picture-places-left = Цифры числа { $number } сдвигаются влево. Разрядов: { $count }.
page-picture-places-right = Цифры числа { $number } сдвигаются вправо. Разрядов: { $count }.
page-pip = значок
page-how-pips = Сосчитай значки. Нажми это число, а потом зелёную галочку.
page-show-count = Один, два. Нажми, сколько их.
page-together = Решим вместе
page-i-know-this = Я это знаю
page-ladder = { $rating } на лестнице

## Progress

page-puzzle-number = Задача { $number } из { $length }.
page-mastered = Урок освоен!
page-mastered-why = Занятия не прошли даром.
page-finished = Хорошая работа!
page-goodbye = До встречи!
page-finished-more = Отдохни или поиграй ещё.
page-placed = Начнём с урока «{ $title }».
page-figure-puzzles = Задачи
page-figure-first-try = С первого раза
page-figure-new-stars = Новые звёзды
page-figure-days = Дни подряд
page-puzzle-count = Задача { $number }.

## The round and the check

page-divided-by = разделить на
# The icon for the sign: "divide" is ÷, and "colon" is a colon.
page-divide-drawn = colon
page-pile = В твоей стопке: { $count }.
page-seconds-left = Осталось секунд
page-check-start = Начать
page-check-practice = Сначала 3 пробных примера
page-check-now-it-counts = Теперь 25 в зачёт
page-check-how = Секунд на каждый: { $seconds }. Когда время выйдет, ответом станет число в окошке.
page-check-answers = Вот все ответы. Часы значат, что время вышло.
page-your-answers = Ответы
page-went-on-elsewhere = Занятие продолжилось в другом окне. Вот где ты сейчас.
