## Reading a class list

roster-which-file = Списков несколько: { $files }. Назовите класс так же, как файл, или выберите файл: --sheet.
roster-in-file = Файл { $name }: { $why }
roster-which-column = непонятно, в каком столбце имя. Добавьте первую строку с заголовками, например «ФИО», или укажите, что в каждом столбце: --columns family-name,given-name,ignored.
roster-no-roles = Сотрудников не отличить от учеников: нет файла roles.csv. Загрузите всю выгрузку, архивом zip или папкой. Если здесь только ученики, укажите, что в каждом столбце: --columns.
roster-which-encoding = Кодировка файла под вопросом. Имена можно прочитать по-разному: { $readings }. Укажите верную через --encoding или сохраните список как «CSV UTF-8».
roster-encoding-taken = Кодировка файла определена по буквам: { $reading }. Если буквы не те, укажите другую через --encoding.
roster-spelt = «{ $sample }» ({ $encoding })
roster-all-left-out = Учеников не нашлось: все строки пропущены. { $example }.
roster-left-out = { $who } — пропускаем ({ $why })
roster-why-left-out = { $why ->
        [staff] сотрудник
        [parent] родитель
        [inactive] запись не действует
        [left] больше не учится
        [no-role] не значится среди учеников
        [no-class] не значится ни в одном классе
        [test-pupil] тестовая запись
        [formula-error] вместо имени ошибка формулы
        [repeat] повтор
       *[not-a-pupil] заголовок или итог
    }
roster-in-classes = { $who }, { $classes }
roster-ask-sheet = Какой из списков нужен?
roster-ask-encoding = Где имена написаны верно?
roster-ask-column = Что в столбце { $number }? В нём { $cells }.
roster-ask-class = В каком они классе?
roster-columns-taken = Прочитаны столбцы: { $columns }.
roster-column-taken = { $heading } — { $column }
roster-column-number = столбец { $number }
roster-column = { $column ->
        [name] имя целиком
        [given-name] имя
        [family-name] фамилия
        [id] школьный номер
        [class] класс
        [role] ученик или сотрудник
        [status] действует ли запись
        [left] отметка или дата выбытия
       *[ignored] ничего нужного
    }
flag-columns = Что в каждом столбце, слева направо, через запятую
flag-first-row = Строка первого ученика, если за него принят заголовок
