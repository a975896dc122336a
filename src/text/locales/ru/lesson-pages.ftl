# The lessons' pages, and the form in which one is written.

upload-too-big = Столько за один раз отправить нельзя: предел — { $limit } МБ. Вернитесь и выберите файлы поменьше.
upload-no-file = Сначала выберите файл.
lessons-new = Составить урок
lessons-own = Свои уроки
lessons-none = Пока их нет. Составьте урок или откройте урок из курса и сделайте копию.
lessons-course = Курс
lessons-size = { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
lessons-from-file = Добавить уроки из файлов
lessons-files = Файлы уроков (.toml)
lessons-add = Добавить
lessons-added = Добавлено, можно задавать.
lessons-saved = Урок сохранён, его можно задавать.
lessons-removed = Урок убран. Работа детей по нему сохранена.
lessons-try = Попробовать
lessons-copy = Сделать копию
lessons-edit = Изменить
lessons-set-for = Задать классу
lessons-samples = Примеры задач
lessons-download = Скачать файл урока
lessons-remove = Убрать этот урок
lessons-remove-means = Он пропадёт из списка у всех учителей. В уже выданных заданиях он останется, как и отметки. Если он ещё может понадобиться, сначала скачайте его файл.
lessons-remove-yes = Убрать
worksheet-heading = Лист с задачами и ответами
worksheet-seed = Вариант
worksheet-seed-help = Для нового листа оставьте пустым. Чтобы повторить лист, впишите номер, который напечатан внизу.
worksheet-open = Открыть для печати
worksheet-unfit = На листе бывает от 1 до { $most } задач, а его номер — целое число. Вернитесь и исправьте.
no-such-lesson-on-a-page = Урока «{ $name }» нет.
lesson-is-built-in-on-a-page = Урок «{ $id }» встроенный, его изменить нельзя. Сделайте копию.

## The form

lesson-form-edit = Изменить урок
lesson-form-refused = Урок пока не сохранён. Исправьте то, что отмечено ниже.
lesson-form-about = Возраст, набор и особые правила
lesson-form-translation = Перевод:
lesson-form-puzzles = Часть { $number }
lesson-form-more = Другие условия
lesson-form-raise = Выше
lesson-form-remove = Убрать
lesson-form-add = Добавить часть
lesson-form-check = Проверить и раздать
lesson-form-save = Сохранить урок
lesson-form-no-samples = Пока показать нечего.

## Its fields, by the keys of the file

key-as-usual = Как обычно
key-title = Название
key-teach = Объяснение
key-teach-help = Его покажут перед первой задачей.
key-example = Пример
key-set = Набор
key-set-help = Уроки одного набора стоят рядом.
key-picture = Пример для рисунка
key-picture-help = Например, 3 x 4 или 8 + 5.
key-method = Способ
key-method-help = С него начинаются примеры, подсказки и рисунки, если он подходит.
key-method-number-line = числовой луч
key-method-ten-frame = рамки и дополнение до десяти
key-method-doubles = удвоение
key-method-part-whole = часть и целое
key-method-tens-and-ones = десятки и единицы
key-method-columns = столбик
key-method-sharing = равные группы
key-stage = Для объяснения
key-stage-help = Если не выбрать, образец и задачу для решения вместе раздадут.
key-stage-watch = как образец
key-stage-together = чтобы решить вместе
key-skill-remainder = остаток
key-ages = Возраст
key-ages-help = Младший и старший: 7, 9
key-curriculum = Коды учебной программы
key-curriculum-help = Через запятую.
key-after = Идёт после
key-after-help = id уроков через запятую.
key-mastery = Урок освоен, когда
key-mastery-facts = выучен каждый пример
key-mastery-skill = освоен приём
key-multiple = Собирать кратные числа
key-multiple-help = От 2 до 12. Обычно 12.
key-ace = Туз — это
key-ace-14 = 14
key-ace-1 = 1
key-red-pairs = Произведение красных карт
key-red-pairs-added = прибавляется
key-red-pairs-either = прибавляется или вычитается
key-seven = Семёрка закрывает ряд
key-seven-stop = после любой карты
key-seven-after-five = только после пятёрки
key-teaches = Правила, о которых говорит объяснение
key-kind = Вид задач
key-count = Сколько задач
key-hand = Свои карты
key-hand-help = Например, 7п 8т 4ч, а в Фибоначчи — 2 3 5. Оставьте пустым, и карты раздадут.
key-cards = Карт на руке
key-tables = Таблицы умножения
key-tables-help = Например, 7, 8
key-facts = Примеры
key-facts-help = Например, 7x8, 6+4
key-highest = Самая старшая карта
key-up-to = Самое большое число
key-from = Самый малый ответ
key-target = Сколько собрать
key-target-help = Число или «true», чтобы каждый раз было новое.
key-no-play = Раздачи без хода
key-no-play-true = Иногда давать
key-decoy = Карта, которая не подходит
key-decoy-four = Четвёрка
key-decoy-six = Шестёрка
key-decoy-seven = Семёрка
key-decoy-joker = Джокер
key-expression = Своё выражение
key-expression-help = Из своих карт: 9*7 - 3, а с пропуском — 9*? - 3.
key-total = Сколько получается
key-question = Свой пример
key-question-help = Например, 56 : 7 или 7 x ? = 56. С диапазонами числа выбираются сами: {"{"}10..99{"}"} + {"{"}2..9{"}"}
key-claim = Свой ход для проверки
key-claim-help = Верный или нет: 9*7 - 3 = 48 или 6 as 5 down.
key-table = Свой стол
key-table-help = Основа, вправо и вниз: 2 | 3 | -
key-sequence = Своя цепочка
key-sequence-help = Например, 4 7 ? 18
key-needs = В каждом ответе есть
key-without = Ни в одном ответе нет
key-skill-three-cards = три карты или больше
key-skill-red = красная карта
key-skill-picture = валет, дама, король или туз
key-skill-product = произведение
key-skill-product-and-more = произведение и ещё карта
key-skill-red-pair = произведение красных карт
key-skill-two-products = два произведения
key-skill-product-last = произведение в конце
key-skill-with-signs = минусы в скобках
key-skill-base = основа
key-skill-next = следующее число
key-skill-four = четвёрка
key-skill-six = шестёрка
key-skill-seven = семёрка
key-skill-joker = джокер
key-skill-planning = расчёт наперёд
key-skill-forwards = пропуск после двух чисел
key-skill-backwards = пропуск в начале
key-skill-between = пропуск на втором месте
key-skill-inverse = вычитание или деление
key-skill-carry = переход через разряд
key-skill-fibonacci-numbers = сами числа Фибоначчи
key-rule-black-adds = чёрные прибавляют
key-rule-red-takes-away = красные вычитают
key-rule-jacks-and-queens = валеты и дамы
key-rule-kings-and-aces = короли и тузы
key-rule-scoring = очки
key-rule-products = произведения
key-rule-red-pairs = произведения красных
key-rule-two-products = два произведения
key-rule-multiply-first = сначала умножение
key-rule-two-minuses = два минуса
key-rule-dividing = что значит знак деления
key-rule-rows = цепочки
key-rule-bases = основы
key-rule-lines = ряды
key-rule-seven = семёрка
key-rule-four = четвёрка
key-rule-joker = джокер
key-rule-six = шестёрка

## The checker's faults, in the form's words

flaw-number-on-a-page = Нужны целые числа от { $least } до { $most }.
flaw-impossible-demands-on-a-page = Нет раздачи, которая подошла бы под все условия этой части. Уберите или ослабьте одно из них.
flaw-hand-has-no-play-on-a-page = С картами { $hand } хода нет, значит, нет и ответа. Замените карту.
lesson-encoding-taken-on-a-page = Буквы файла { $path } прочитаны как { $encoding }. Если они выглядят неверно, выберите ниже другие и добавьте файл ещё раз.
