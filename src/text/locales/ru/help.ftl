help-heading-usage = Запуск:
help-heading-commands = Команды
help-heading-arguments = Аргументы
help-heading-options = Параметры
help-heading-examples = Примеры:

## Flags that several commands share

flag-help = Показать справку
flag-version = Показать версию
flag-data-dir = Папка данных; её задаёт и SUMDECK_DATA_DIR
flag-lang = Язык; иначе язык ученика, затем язык системы
flag-json = Выводить JSON, для программ
flag-plain = Простые строки и карты словами, для чтения с экрана
flag-ace = Своё правило: сколько стоит туз; обычно 14
flag-red-pairs = Своё правило: можно ли вычитать произведение красных
flag-multiple = Своё правило: на какое число должен делиться результат; обычно 12
flag-seven = Своё правило: куда можно класть 7 в «Фибоначчи»
flag-hand = Карты, например "7S 8C 4S" для дюжин или "5 7 4 J" для «Фибоначчи»
flag-table = "empty" или "основа | вправо | вниз"
flag-answer = Ответ, как его набрал бы ребёнок
flag-learner = Имя или id ученика
flag-seed = Число, с которым раздачи повторяются
flag-count = Число задач
flag-game = Какая игра

## Commands

help-sumdeck = Тренажёр счёта на двух карточных играх. Без команды спрашивает, кто играет.
examples-sumdeck =
    sumdeck
    sumdeck practice --learner Аня
    sumdeck rules twelve
help-practice = Заниматься: выбранный урок или то, что нужнее ученику
flag-practice-lesson = Id или файл урока; иначе выбирает тренажёр
flag-practice-placement = Минуты три примеров, чтобы понять, с чего начать. Прерванный подбор продолжается
flag-practice-round = Только разминка, без карточных задач после неё
flag-practice-ladder = Задачи из обеих игр с рейтингом, сколько захочется
flag-practice-check = Проверка на время из 25 примеров; tables устроена как проверка таблицы умножения в Англии
flag-practice-seconds = Время на один пример в проверке [по умолчанию: 6 для tables, 10 для sums]
flag-practice-age = Возраст ребёнка: от него зависит, что спросят при подборе уровня
examples-practice =
    sumdeck practice --learner Аня
    sumdeck practice --learner Аня --lesson table-7 --count 5
    sumdeck practice --learner Аня --check tables
help-rules = Объяснить правила игр простыми словами
examples-rules =
    sumdeck rules
    sumdeck rules fibonacci
help-check = Проверить один ответ
examples-check = sumdeck check twelve --hand "7S 8C 4S" "7*8 + 4 = 60"
help-check-twelve = Проверить ход в игре «Кратное двенадцати»
examples-check-twelve =
    sumdeck check twelve --hand "7S 8C 4S" "7*8 + 4 = 60"
    sumdeck check twelve --hand "3H 5S 3C" "-3 + 5*3" --json
help-check-fibonacci = Проверить ход в игре «Фибоначчи»
examples-check-fibonacci = sumdeck check fibonacci --table "2 | 3 | -" --hand "5 7 4" "4 as 5 across"
help-solve = Показать все ходы для руки
examples-solve = sumdeck solve twelve --hand "6H 10D 6S 10C 3S"
help-solve-twelve = Показать все ходы руки, начиная с лучших
flag-batch = Читать по руке в строке и выводить лучшие очки и лучший ход
examples-solve-twelve =
    sumdeck solve twelve --hand "6H 10D 6S 10C 3S"
    sumdeck solve twelve --batch < hands.txt
help-solve-fibonacci = Показать все ходы и самую длинную цепочку
examples-solve-fibonacci = sumdeck solve fibonacci --table "2 | 3 | -" --hand "5 7 4 J 8"
help-lesson = Список уроков и свои уроки
examples-lesson = sumdeck lesson list
help-lesson-list = Показать уроки по порядку
examples-lesson-list =
    sumdeck lesson list
    sumdeck lesson list --json
help-completions = Вывести сценарий автодополнения для оболочки
flag-shell = Оболочка
examples-completions = sumdeck completions bash > sumdeck.bash
help-man = Вывести страницу руководства man
examples-man = sumdeck man > sumdeck.1
