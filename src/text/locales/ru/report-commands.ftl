help-report = Отчёт об ученике для родителей или о классе для учителя
flag-report-class = Название класса
flag-report-format = Иначе определяется по имени файла или выводится текст
flag-report-output = В какой файл записать; иначе стандартный вывод
flag-report-each = Вместе с --class: записать в эту папку отчёт о каждом ребёнке
flag-report-since = С какого дня считать
flag-report-until = По какой день считать
examples-report =
    sumdeck report --learner Аня
    sumdeck report --learner Аня --output Аня.html
    sumdeck report --class 3Б --since 11.01.2027 --output 3Б.csv
    sumdeck report --class 3Б --each отчёты
help-worksheet = Сделать из урока лист для печати, с ответами
flag-worksheet-lesson = Id или файл урока
flag-worksheet-output = В какой файл HTML записать
examples-worksheet =
    sumdeck worksheet table-7
    sumdeck worksheet мой-урок.toml --count 16 --seed 4 --output понедельник.html
help-demo = Посмотреть отчёты вымышленного класса в отдельной папке данных
flag-demo-folder = Новая или пустая папка для вымышленного класса
examples-demo =
    sumdeck demo
    sumdeck demo педсовет

## Running them

report-reading = Читаю
report-period-backwards = Период начинается { $since }, а кончается раньше, { $until }. Поменяйте местами --since и --until.
output-in-data-folder = { $path } находится в папке данных и может затереть работу учеников. Выберите файл в другой папке.
output-folder-missing = Папки для { $path } не существует. Создайте её или выберите другую.
output-saved = Сохранено. { $format ->
        [html] Откройте файл в браузере, чтобы прочитать или напечатать:
        [csv] Откройте файл в программе для таблиц:
       *[other] Файл здесь:
    }
output-saved-each = { $count ->
        [one] Сохранён { $count } отчёт
        [few] Сохранено { $count } отчёта
       *[other] Сохранено { $count } отчётов
    }, по одному на ребёнка, в папке:
worksheet-undealt = Не удалось раздать задачу урока { $id }. Причину покажет «sumdeck lesson check».
worksheet-undealt-on-a-page = Не удалось раздать задачу из урока { $id }. Откройте урок, чтобы узнать причину.
worksheet-over-lesson = { $path } — это сам урок. Укажите в --output другое имя, с окончанием .html.

## The simulated class

demo-class = Демо-класс
demo-names = Аня Демо, Боря Демо, Вера Демо, Гриша Демо, Даша Демо, Егор Демо, Женя Демо, Зоя Демо, Илья Демо, Катя Демо, Лёва Демо, Маша Демо
demo-folder-in-use = В папке { $path } уже есть другие файлы или настоящие ученики, поэтому она не тронута. Укажите новую папку: sumdeck demo ПАПКА
demo-folder-is-real = { $path } — ваша папка данных, она для настоящих учеников. Укажите другую: sumdeck demo ПАПКА
demo-made = Вымышленный класс из { $count } { $count ->
        [one] ученика
        [few] учеников
       *[other] учеников
    } готов, отдельно от ваших учеников. Откройте в браузере отчёт для учителя:
demo-each = Отчёты для родителей лежат в папке:
demo-try = Когда закончите, просто удалите папку. А пока с ней работает любая команда:

## The menus

report-menu-nobody = Учеников пока нет. Добавьте их или посмотрите вымышленный класс.
report-menu-who = О ком составить отчёт?
report-menu-class = { $name }: весь класс
report-menu-each = { $name }: о каждом ребёнке, чтобы раздать
report-menu-period = За какой период?
report-menu-all-time = За всё время
report-menu-last-days = За последние { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
report-menu-form = В каком виде?
report-menu-form-of = { $format ->
        [html] Страница для чтения и печати
        [csv] Таблица
       *[txt] Здесь, на экране
    }
worksheet-menu-set = Из какого набора уроков?
