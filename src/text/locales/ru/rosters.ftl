## Reading a class list

roster-in-file = Файл { $name }: { $why }
roster-which-column = Непонятно, где имя: есть { $columns }. Добавьте первую строку с заголовками, например «ФИО», или укажите, что в каждом столбце: --columns family-name,given-name,ignored.
roster-doubtful-column = { $kind ->
        [class] Возможно, { $column } — это класс.
        [status] Непонятно, отмечает ли { $column } выбывших.
        [left] Возможно, { $column } — это даты выбытия.
       *[name] Возможно, { $column } — это имя ребёнка или его часть.
    }
roster-settle-column = { $kind ->
        [class] Если так, укажите --columns { $number }=class. Если нет — --columns { $number }=ignored или задайте класс: --class.
        [status] Укажите --columns { $number }=status, чтобы учесть слова вроде «выбыл», или --columns { $number }=ignored. Остальных выбывших пропустите через --skip-rows.
       *[other] Укажите, что в нём: --columns { $number }={ $kind } или --columns { $number }=ignored.
    }
roster-logins = Похоже, { $column } — это логины, а не имена. Дети и родители увидят их вместо имён.
roster-not-a-name = «{ $name }» — возможно, примечание, а не ребёнок.
roster-unknown-cell = { $name } — по записи «{ $cell }» непонятно, ученик ли это сейчас.
roster-settle-row = Укажите --skip-rows { $row }, чтобы пропустить строку, или --keep-rows { $row }, чтобы загрузить.
roster-skip = Чтобы продолжить без этой строки, укажите --skip-rows { $row }.
roster-unknown-column = По «{ $typed }» непонятно, что в столбце. Перечислите все столбцы слева направо, например name,class, или укажите один по номеру: 3=class. Возможные значения: { $kinds }.
roster-ragged = Столбцы выровнены пробелами, и в некоторых есть пропуски. Сохраните список как CSV или xlsx.
roster-two-children = { $name } есть и в строке { $other }, поэтому это двое детей. Если ребёнок один, пропустите одну строку.
roster-no-roles = Сотрудников не отличить от учеников: нет файла roles.csv. Загрузите всю выгрузку, архивом zip или папкой. Если здесь только ученики, укажите, что в каждом столбце: --columns.
roster-encoding-taken = Файл { $path } не в Юникоде и прочитан как { $encoding }. Если буквы не те, укажите другую кодировку через --encoding, например windows-1251, koi8-r или ibm866.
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
        [unticked] по вашему выбору
       *[not-a-pupil] заголовок, примечание или итог
    }
roster-in-classes = { $who }, { $classes }
roster-with-groups = { $classes } (группа { $groups })
roster-ask-sheet = Какой из списков нужен?
roster-ask-encoding = Где имена написаны верно?
roster-ask-column = Что содержит { $column }?{ $count ->
        [0] { "" }
       *[other] { " " }В нём { $cells }.
    }
roster-ask-child = Это ребёнок, которого нужно загрузить?
roster-ask-skip = Продолжить без этой строки?
roster-ask-right = Список верный?
roster-import = Да, загрузить { $count } { $count ->
        [one] ученика
        [few] учеников
       *[other] учеников
    }
roster-change-rows = Снять или поставить отметки у строк
roster-change-column = Указать, что в столбце
roster-change-encoding = Буквы не те
roster-cancel = Ничего не загружать
roster-ask-row = У какой строки изменить отметку?
roster-ask-which-column = Какой столбец?
roster-ask-class = В каком они классе?
roster-columns-taken = Прочитано: { $columns }.
roster-columns-unread = Не прочитано: { $columns }.
roster-headings-row = В строке { $row } заголовки.
roster-column-taken = { $column } — { $kind }
roster-column-number = столбец { $number }
roster-column-headed = столбец { $number } «{ $heading }»
roster-column = { $column ->
        [name] имя целиком
        [given-name] имя
        [family-name] фамилия
        [surname-prefix] «ван» или «де» в фамилии
        [second-surname] вторая фамилия
        [id] школьный номер
        [class] класс
        [group] группа
        [role] ученик или сотрудник
        [status] действует ли запись
        [left] отметка или дата выбытия
       *[ignored] ничего нужного
    }
flag-columns = Что в столбцах: во всех слева направо (name,class) или в отдельных по номеру (3=class)
flag-first-row = Строка первого ученика, если он принят за заголовки или заголовки за него
flag-skip-rows = Строки, которые нужно пропустить, через запятую
flag-keep-rows = Строки с детьми, которые иначе были бы пропущены или вызвали бы вопрос

## Faults of a list, and what importing it does

roster-refused = { $path }: { $why } Ничего не загружено.
roster-row = Строка { $row }: { $cause }
roster-empty = Учеников не нашлось. В файле должно быть по имени в строке или столбец с заголовком «ФИО».
roster-not-a-list = Прочитать это как список класса не удалось. Сохраните файл заново как «CSV UTF-8», xlsx или ods.
roster-old-workbook = Это книга старого формата xls или книга с паролем. Сохраните её как xlsx или CSV, без пароля.
roster-too-big = Список слишком большой. Предел — { $rows } строк и { $columns } столбцов. Разделите его или скопируйте имена в новый файл.
roster-workbook-too-big = В распакованном виде книга слишком велика. Предел — { $limit } МБ. Сохраните список как CSV.
roster-which-sheet = Списков несколько: { $sheets }. Назовите класс так же, как один из них, или выберите список: --sheet.
roster-open-quote = кавычка открыта и не закрыта. Уберите её или добавьте вторую.
roster-extra-cells = ячеек больше, чем заголовков. Возьмите имя с запятой в кавычки или дайте заголовок каждому столбцу.
roster-lost-letters = в имени потерялись буквы. Сохраните список заново как «CSV UTF-8» или xlsx либо укажите --encoding.
roster-no-name = нет имени. Впишите его или удалите строку.
roster-no-class = не указан класс. Впишите его или задайте класс для всего списка: --class.
roster-rounded-id = таблица округлила номер до { $id }. Задайте столбцу текстовый формат и сохраните заново.
roster-id-twice = { $name } — с тем же номером, что и другое имя в строке { $other }. Исправьте один из номеров.
roster-namesake = { $name } может быть тем же ребёнком, что { $learners }. Укажите --namesakes same или --namesakes new либо запустите команду в терминале и ответьте на вопрос.
roster-unknown-encoding = Кодировка «{ $name }» неизвестна. Попробуйте utf-8, utf-16le, windows-1251, koi8-r или windows-1252.
lesson-encoding-taken = Файл { $path } не в Юникоде и прочитан как { $encoding }. Если буквы не те, сохраните его в UTF-8 или укажите другую кодировку через --encoding в команде «sumdeck lesson».
roster-several-classes = В файле { $count } { $count ->
        [one] класс
        [few] класса
       *[other] классов
    }, но все попадут в «{ $name }». Чтобы взять классы из файла, не указывайте класс.
roster-who-is = Строка { $row }: { $name } — это кто?
roster-same-as = Тот же ребёнок, что { $learner }
roster-another-child = Другой ребёнок
roster-fate = { $who } — { $fate ->
        [new] новая запись
        [joins] уже есть, добавляется в класс
        [updated] обновляется имя, номер или группа
        [removed] среди убранных, там и останется
       *[unchanged] уже в классе
    }
roster-summary = В списке { $count } { $count ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }. Новых: { $new }, изменено: { $changed }. Пропущено строк: { $left_out }.
roster-dry-run = Это пробный запуск, ничего не сохранено.
roster-saved = Сохранено.
