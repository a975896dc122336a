grown-reports = Отчёты
grown-homework = Задания
grown-classes = Классы
grown-learners = Ученики
grown-lessons = Уроки и листы для печати
grown-sharing = Перенести работу между компьютерами
grown-demo = Посмотреть отчёты учебного класса-модели
grown-doctor = Проверить сохранённые данные
grown-pin = PIN-код для этого меню
which-class = Какой класс?
which-learner = Какой ученик?
which-assignment = Какое задание?
grown-what-to-do = Что с ним сделать?
grown-rename = Переименовать
grown-remove = Убрать (можно вернуть)
grown-restore = Вернуть
grown-nobody = Учеников пока нет. Добавьте их в разделе «Классы» или «Ученики».

## Files

grown-file-roster = Список класса может быть в формате CSV, xlsx, ods или просто по имени в строке.
grown-file-lesson = Урок — это текстовый файл с окончанием .toml.
grown-file-export = Выгрузка — это файл с окончанием .json.
grown-file-how = Перетащите файл в это окно или введите путь к нему. Пустая строка — назад.
grown-ask-file = Файл:

## Classes and learners

grown-class-import = Загрузить список класса
grown-class-add = Добавить пустой класс
grown-class-change = Посмотреть или изменить класс
grown-class-restore = Вернуть убранный класс
grown-class-show = Показать учеников
grown-class-move = Перевести всех в другой класс
grown-ask-class = Название класса:
grown-ask-name = Имя:
grown-no-class = Без класса
grown-add-how = Вводите по одному имени. Пустая строка — конец списка.
grown-learner-add = Добавить учеников
grown-learner-change = Изменить или убрать ученика
grown-learner-list = Показать всех
grown-learner-removed = Убранные ученики
grown-learner-move = Перевести в другой класс
grown-learner-join = Добавить ещё в один класс
grown-learner-leave = Исключить из класса
grown-learner-language = Выбрать язык
grown-learner-merge = Ребёнок записан дважды: объединить
grown-learner-erase = Стереть навсегда
grown-merge-with = Кто этот же ребёнок? Останется это имя.

## Homework

grown-assign = Задать урок
grown-assignment-list = Показать, что задано
grown-assignment-change = Изменить или отменить задание
grown-assignment-due = Изменить срок
grown-assignment-lessons = Изменить уроки
grown-assignment-withdraw = Отменить задание
grown-for-whom = Кому?
grown-whole-set = Весь набор: { $count } { $count ->
        [one] урок
        [few] урока
       *[other] уроков
    }
grown-another-lesson = Добавить ещё урок?
grown-due-how = Введите день, например «пятница», «15 марта» или 15.03.2027. Enter — без срока.
grown-ask-due = Срок:

## Lessons and other computers

grown-lesson-show = Узнать об уроке
grown-lesson-try = Попробовать урок
grown-worksheet = Сделать лист для печати
grown-lesson-new = Составить новый урок
grown-lesson-add = Добавить урок из файла
grown-lesson-remove = Убрать свой урок
grown-export = Выгрузить работу в файл
grown-import = Загрузить работу из файла
grown-whose-work = Чью работу?
grown-everything = Всех

## The PIN

pin-menu-set = Задать новый PIN-код
pin-menu-clear = Убрать PIN-код
pin-ask = PIN-код:
pin-ask-new = Новый PIN-код:
pin-ask-again = Ещё раз:
pin-digits = В PIN-коде должно быть от { $least } до { $most } цифр. Ничего не изменилось.
pin-differs = PIN-коды не совпали. Ничего не изменилось.
pin-wrong = PIN-код не подходит. Если он забыт, посмотрите «sumdeck pin --help».
pin-damaged = Файл PIN-кода повреждён. Выполните «sumdeck pin clear» и задайте код заново.
pin-is-set = PIN-код задан. Он не пускает детей в меню для взрослых, но не защищает файлы.
pin-is-cleared = PIN-кода больше нет.
