flag-class = Название класса
flag-name = Имя или название
flag-new-name = Новое имя или название
flag-removed = Показать убранных
flag-lesson = id или файл урока
flag-lessons = id уроков или целых наборов
flag-due = Последний день, например 15.03.2027, завтра или пятница
flag-assignment = id задания или его начало
flag-files = Один или несколько файлов

## learner

help-learner = Добавить, показать, изменить или убрать учеников
examples-learner = sumdeck learner list
help-learner-list = Показать учеников с классами и id
examples-learner-list =
    sumdeck learner list
    sumdeck learner list --class 3B --json
help-learner-add = Добавить ученика
flag-namesake = Добавить, даже если это имя уже у кого-то есть
examples-learner-add = sumdeck learner add Аня --class 3Б
help-learner-rename = Изменить имя ученика
examples-learner-rename = sumdeck learner rename Аня "Аня К"
help-learner-move = Перевести ученика в класс, исключив из остальных
examples-learner-move = sumdeck learner move Аня 4Б
help-learner-join = Добавить ученика ещё в один класс
examples-learner-join = sumdeck learner join Аня Кружок
help-learner-leave = Исключить ученика из класса
examples-learner-leave = sumdeck learner leave Аня Кружок
help-learner-language = Выбрать язык ученика
flag-language = Язык
examples-learner-language = sumdeck learner language Аня en
help-learner-merge = Объединить две записи об одном ребёнке
flag-double = Имя или id лишней записи
flag-learner-merge-learner = Имя или id записи, которая останется
examples-learner-merge = sumdeck learner merge Анька Аня
help-learner-remove = Убрать ученика из списков, сохранив работу
examples-learner-remove = sumdeck learner remove Аня
help-learner-restore = Вернуть убранного ученика или отменить объединение
examples-learner-restore = sumdeck learner restore Аня
help-learner-erase = Стереть ученика и всю его работу навсегда
flag-yes = Не спрашивать подтверждения
examples-learner-erase = sumdeck learner erase Аня

## class

help-class = Загрузить, показать, изменить или убрать классы
examples-class = sumdeck class import список.xlsx --class 3Б
help-class-list = Показать классы
examples-class-list = sumdeck class list
help-class-add = Добавить пустой класс
examples-class-add = sumdeck class add 3Б
help-class-import = Добавить учеников из списка класса; никто не убирается
flag-file = CSV, TSV, xlsx, ods, по имени в строке либо zip или папка из школьной системы
flag-class-import-class = Класс для всех в файле; иначе берётся столбец «Класс»
flag-dry-run = Показать, что будет сделано, и ничего не сохранять
flag-encoding = Кодировка файла, если буквы читаются неверно
flag-sheet = Какой лист книги читать
flag-namesakes = Тот же ли это ребёнок, если его имя здесь уже есть
examples-class-import =
    sumdeck class import список.xlsx --class 3Б --dry-run
    sumdeck class import школа.csv
help-class-rename = Изменить название класса
examples-class-rename = sumdeck class rename 3Б Совята
help-class-move = Перевести всех учеников класса в другой
flag-into = Класс, куда перевести; если его нет, он будет создан
examples-class-move = sumdeck class move 3Б 4Б
help-class-remove = Убрать класс, оставив учеников
examples-class-remove = sumdeck class remove 3Б
help-class-restore = Вернуть убранный класс
examples-class-restore = sumdeck class restore 3Б

## assign

help-assign = Задать уроки или целый набор классу или ученику
examples-assign =
    sumdeck assign table-7 table-8 --class 3Б --due пятница
    sumdeck assign first-twelves --learner Аня
help-assignment = Показать, изменить или отменить задания
examples-assignment = sumdeck assignment list
help-assignment-list = Показать задания с их id
examples-assignment-list = sumdeck assignment list --class 3Б
help-assignment-change = Изменить срок или уроки задания
flag-no-due = Убрать срок
examples-assignment-change = sumdeck assignment change 5f3a --due 2027-03-15
help-assignment-withdraw = Отменить задание, сохранив сделанную работу
examples-assignment-withdraw = sumdeck assignment withdraw 5f3a
help-assignment-restore = Вернуть отменённое задание вместе с отметками
examples-assignment-restore = sumdeck assignment restore 5f3a
flag-withdrawn = Показать отменённые

## lesson

help-lesson-show = Показать, чему учит урок и какие в нём задачи
flag-source = Вывести файл урока, чтобы скопировать и изменить
examples-lesson-show =
    sumdeck lesson show table-7
    sumdeck lesson show table-7 --source > sevens.toml
help-lesson-try = Пройти урок, ничего не записывая
examples-lesson-try = sumdeck lesson try sevens.toml
help-lesson-new = Составить урок, ответив на несколько вопросов
examples-lesson-new = sumdeck lesson new
help-lesson-check = Проверить, что уроки из файлов можно пройти
examples-lesson-check = sumdeck lesson check sevens.toml
help-lesson-add = Скопировать уроки в папку данных или заменить их там
examples-lesson-add = sumdeck lesson add sevens.toml
help-lesson-remove = Убрать свой урок, сохранив работу детей
flag-id = id урока
examples-lesson-remove = sumdeck lesson remove sevens

## The rest

help-export = Выгрузить учеников, работу, задания и уроки в один файл
flag-export-output = Файл для записи; иначе новый файл в этой папке
examples-export =
    sumdeck export --learner Аня --output аня.json
    sumdeck export --output всё.json
    sumdeck export --class 3Б --each --output домой
help-import = Загрузить выгрузки в эту папку данных
flag-erased-too = Загрузить и тех учеников, что были здесь стёрты
examples-import = sumdeck import аня.json боря.json
help-grown-ups = Меню для учителей и родителей
examples-grown-ups = sumdeck grown-ups
help-pin = Задать или убрать PIN-код меню для взрослых
examples-pin =
    sumdeck pin set
    sumdeck pin clear
help-pin-set = Задать PIN-код; он бережёт от случайностей, но не защищает файлы
examples-pin-set = sumdeck pin set
help-pin-clear = Убрать PIN-код, даже забытый
examples-pin-clear = sumdeck pin clear
help-doctor = Проверить папку данных и исправить её
flag-mend = Скопировать папку и исправить её без вопросов
examples-doctor =
    sumdeck doctor
    sumdeck doctor --mend
help-focus = Оставить в занятиях только таблицу умножения или только сложение и вычитание, либо снова доверить выбор программе
flag-focus-topic = Чем заниматься. Домашние задания всё равно идут первыми
examples-focus =
    sumdeck focus tables --class 4Б
    sumdeck focus off --learner Аня
help-support = Настроить занятия для детей, которым это нужно, или узнать, что у кого включено
flag-support-on = Что включить, через запятую
flag-support-off = Что выключить
examples-support =
    sumdeck support --on pictures,short-sittings --learner Аня --learner Боря
    sumdeck support --class 4Б
help-certificate = Сделать грамоту за раздел, который ребёнок прошёл до конца
flag-certificate-set = Код или название раздела. Если не указать, берётся последний пройденный
flag-certificate-output = В какой файл HTML записать
examples-certificate =
    sumdeck certificate --learner Аня --output аня.html
