## The built-in sets

set-first-sums = Первые примеры
set-counting = Учимся считать
set-bigger-numbers = Умножаем большие числа
set-sums-to-20 = Счёт до 20
set-two-digit = Двузначные числа
set-hundreds = Сотни
set-division = Деление
set-other-multiples = Игра для других таблиц
set-first-twelves = Первые дюжины
set-first-tables = Первые таблицы
set-harder-tables = Таблицы потруднее
set-bigger-plays = Большие ходы
set-twelve-expert = Знаток дюжин
set-fibonacci-numbers = Числа Фибоначчи
set-fibonacci-cross = Крест Фибоначчи
set-fibonacci-expert = Знаток Фибоначчи
lessons-without-set = Другие уроки
lesson-list-set = { $title } ({ $id })
lesson-ages = ({ $from }–{ $to } лет)
no-such-lesson = Урока «{ $name }» нет. Все уроки покажет «sumdeck lesson list».

## Flaws in a lesson file

flaw-at = { $path }:{ $line }: { $flaw }
flaw-syntax = Эту строку не удалось прочитать ({ $cause }). Пишите ключ = значение, а текст берите в прямые кавычки: title = "Семёрки".
flaw-duplicate = Это указано дважды. Уберите повтор или начните новую задачу строкой [[puzzle]] в двойных скобках.
flaw-not-plain-text = Это файл текстового процессора. Сохраните урок как обычный текст.
flaw-newer = Этот урок написан для более новой версии sumdeck. Обновите sumdeck.
flaw-unknown-key = Ключа «{ $key }» не бывает.
flaw-unknown-value = «{ $value }» не подходит для { $key }.
flaw-key-of-other-kind = У задачи { $kind } не бывает ключа «{ $key }». Уберите его или смените kind.
flaw-key-too-low = «{ $key }» относится ко всему уроку. Перенесите его выше первой строки [[puzzle]].
flaw-not-text = Значение { $key } — это текст в кавычках, целое число или их список.
flaw-not-a-table = { $key } должен быть заголовком вроде [[puzzle]], а его ключи — на строках ниже.
flaw-number = Для { $key } подходят целые числа от { $least } до { $most }.
flaw-name-length = Здесь должно быть от 1 до { $limit } знаков.
flaw-no-title = У урока нет названия. Добавьте первой строкой, например, title = "Семёрки".
flaw-no-puzzles = В уроке нет задач. Добавьте строку [[puzzle]], а под ней kind = "twelve-make".
flaw-too-many-puzzles = В уроке слишком много задач. Предел — { $limit }. Разделите урок.
flaw-no-kind = У задачи не указан вид. Добавьте, например, kind = "twelve-make".
flaw-needs-hand = Для expression или claim нужны карты. Добавьте hand.
flaw-target = target должно быть кратным { $multiple } от { $multiple } до { $most } или true, чтобы цель выбиралась для каждой раздачи. Для другой таблицы задайте multiple.
flaw-picture = Картинка — это один пример в одно действие с небольшими числами, например picture = "8 + 5" или "12 : 3".
flaw-question = Напишите пример с целыми числами до { $limit }, не больше одного знака = и одного ?, например "56 : 7" или "7 x ? = 56".
flaw-question-answer = У примера должен быть ровно один ответ: целое число от 0. Измените число или запишите остаток так: "17 = 3 × 5 + ?".
flaw-question-range = В фигурных скобках укажите диапазон {"{"}10..99{"}"}, диапазон с шагом {"{"}10, 20..90{"}"}, список {"{"}2, 5, 10{"}"} или {"{"}={"}"}, чтобы повторить число.
flaw-needs-ranges = Здесь для «{ $key }» нужен пример с диапазонами, например question = "{"{"}10..99{"}"} + {"{"}10..99{"}"}". Напишите такой или уберите «{ $key }».
flaw-no-sum-in-ranges = В этих диапазонах нет примера с целым ответом от 0, который подходил бы под остальные условия. Расширьте диапазон или ослабьте условие.
flaw-pips = Укажите от одной до пяти карт от туза до 10, например "3S" или "4S 2C". У валета, дамы и короля значков для счёта нет.
flaw-stage-twice = В уроке одна задача для показа и одна для решения вместе. Уберите «stage» из этой.
flaw-no-question = Укажите, что спрашивать: добавьте пример, например question = "56 : 7", либо tables или facts.
flaw-fact = «{ $text }» — не табличный пример. Напишите произведение до 12 × 12 или сумму до 10 + 10, например facts = ["7x8", "6+4"].
flaw-target-and-no-play = У руки без хода не может быть цели. Уберите target или no-play.
flaw-missing-form = Нужны выражение с одним «?» и его значение: expression = "7*? - 8" и total = 48.
flaw-sequence = Цепочка — это три или больше чисел до 9999 по возрастанию, каждое равно сумме двух предыдущих, с одним знаком ?, например "4 7 ? 18".
flaw-no-card-fills = Ни одна карта этой руки не даёт на месте «?» такой итог по правилам. Измените hand или total.
flaw-expression = Это выражение не подходит к этой руке.
flaw-claim = Не удалось прочитать claim. Пишите "7*8 + 4 = 60" для дюжин или "6 as 5 down" для Фибоначчи.
flaw-hand-has-no-play = У руки { $hand } нет хода, а значит, нет и ответа. Замените карту или добавьте для twelve-make no-play = true.
flaw-hand-misses-demands = У руки { $hand } есть ходы, но они не отвечают target, tables или needs. Измените руку или уберите требование.
flaw-hand-cannot-clear = Эту руку нельзя целиком выложить на этот стол так, как просит задача. Замените карту или стол.
flaw-hand-has-no-placement = Ни одну карту этой руки нельзя положить на этот стол так, как просит задача. Замените карту или добавьте no-play = true.
flaw-needs-and-forbids = Эта задача и требует, и запрещает «{ $skill }». Уберите одно из двух.
flaw-impossible-demands = Не нашлось руки, которая отвечает всем требованиям этой задачи. Уберите или ослабьте одно из них.

## A teacher's own lessons

kind-name = { $kind ->
        [twelve-make] Дюжины: собрать кратное 12
        [twelve-best] Дюжины: найти лучший ход
        [twelve-total] Дюжины: посчитать, сколько выйдет
        [twelve-missing] Дюжины: найти пропущенную карту
        [twelve-referee] Дюжины: проверить чужой ход
        [fibonacci-place] Фибоначчи: положить карту
        [fibonacci-clear] Фибоначчи: выложить все карты
        [fibonacci-gap] Фибоначчи: найти пропущенное число
        [sum] Обычный пример
        [count] Сосчитать значки
       *[fibonacci-referee] Фибоначчи: проверить чужой ход
    }
lesson-show-kind = { $kind } ({ $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    })
lesson-show-after = Идёт после: { $lessons }.
lesson-show-curriculum = Учебная программа: { $codes }.
lesson-trying = Это проба. Ничего не записывается.
lesson-sound = { $path }: урок готов, в нём { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }.
lesson-added = Урок «{ $title }» можно задавать, его id — { $id }. Файл: { $path }
lesson-earlier-kept = (Прежний текст сохранён в { $path })
lesson-removed = Урок «{ $title }» убран. Работа детей по нему сохранена.
lesson-is-built-in = Урок «{ $id }» встроенный, его убрать нельзя. Убирать можно только свои уроки.
lesson-id-built-in = { $path }: id «{ $id }» занят встроенным уроком. Задайте другой в первой строке файла: id = "my-{ $id }".
wizard-title = Название урока:
wizard-teach = Объяснение в одну строку (Enter — без него):
wizard-set = Набор уроков (Enter — без набора):
wizard-kind = Какие задачи добавить?
wizard-finish = Больше не нужно: сохранить урок
wizard-question = Пример: 56 : 7 или, с диапазонами, {"{"}10..99{"}"} + {"{"}2..9{"}"} (или Enter, чтобы брать из таблиц):
wizard-most-pips = Сколько значков на карте самое большее, до 10 (или Enter для 10):
wizard-hand = Свои карты, например 7п 8т 4ч (Enter — раздать):
wizard-tables = Таблицы умножения, например 7 8 (Enter — любые):
wizard-up-to = Самое большое число (Enter — 4181):
wizard-count = Сколько задач (Enter — { $usual })?
wizard-so-far = Теперь в уроке { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }.
