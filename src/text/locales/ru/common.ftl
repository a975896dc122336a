language-name = Русский
verbatim = { $text }
list-and = { $rest } и { $last }
did-you-mean = Может быть, «{ $name }»?
choose-from = Можно выбрать: { $names }.
game-twelve = Кратное двенадцати
game-fibonacci = Фибоначчи
day-in-words = { $weekday ->
        [1] понедельник
        [2] вторник
        [3] среда
        [4] четверг
        [5] пятница
        [6] суббота
       *[7] воскресенье
    }, { $day } { $month }
month-in-date = { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }

## Lines that cannot be read

unread-unknown = Не могу прочитать «{ $piece }».
unread-number-at-end = В конце, после «{ $piece }», не хватает числа.
unread-number-wanted = Перед «{ $piece }» не хватает числа.
unread-sign-wanted = Перед «{ $piece }» не хватает знака. Поставь между картами +, − или ×.
unread-bracket-unclosed = Скобка открылась, но не закрылась. Добавь «)».
unread-bracket-unopened = Скобка закрылась, но не была открыта. Добавь «(».
unread-too-long = Строка слишком длинная. Предел — { $limit } знаков.
unread-too-deep = Слишком много скобок или знаков друг в друге. Предел — { $limit }.
unread-number-too-big = Это число слишком большое. Предел — { $limit }.
unread-too-many-equals = Слишком много знаков «=». Предел — { $limit }.
divide-sign = :
type-the-total = Напиши одно число: сколько получится.
type-one-number = Напиши одно число.
type-one-card = Напиши одну карту: ту, что встанет вместо «?».
type-yes-or-no = Напиши «да» или «нет».

## Files and the data folder

file-missing = Файла { $path } нет. Проверьте имя и папку.
file-is-folder = { $path } — это папка. Укажите файл.
file-unreadable = Не удалось прочитать { $path }: { $cause }. Проверьте, есть ли к нему доступ.
file-unwritable = Не удалось записать { $path }: { $cause }. Проверьте папку или выберите другую.
file-too-big = Файл { $path } слишком большой. Предел — { $limit } КБ. Проверьте, тот ли это файл, или разделите его.
file-busy = Похоже, { $path } открыт в другой программе, например в Excel или антивирусе. Закройте её или немного подождите и повторите. Если не поможет, проверьте, есть ли у вас доступ к файлу.
disk-full = На диске нет места, поэтому не удалось сохранить { $path }. Прежняя работа цела. Освободите место и попробуйте снова.
read-only = { $path } доступен только для чтения, сохранить туда ничего нельзя. Разрешите запись или выберите другую папку: --data-dir.
stream-failed = Ошибка ввода или вывода: { $cause }.
no-home-folder = На этом компьютере у вас нет домашней папки. Укажите папку данных: --data-dir.
data-folder-is-file = { $path } — это файл, а не папка. Укажите в --data-dir папку.
data-newer = Файл { $path } записан более новой версией sumdeck и оставлен как есть. Обновите sumdeck, чтобы открыть его.
log-damaged = В файле { $path } { $count } { $count ->
        [one] повреждённая строка
        [few] повреждённые строки
       *[other] повреждённых строк
    }, начиная со строки { $line }. Остальное учтено. Команда «sumdeck doctor --mend» отложит повреждённое в сторону.
profile-damaged = Файл { $path } повреждён, поэтому используется запасная копия. Исправить его можно командой «sumdeck doctor --mend».
profile-lost = Файл { $path } повреждён, и неизвестно, чей он. Работа ученика цела. Прежде чем добавлять ученика, выполните «sumdeck doctor --mend».

## Names

name-empty = Имя пустое. Нужна хотя бы одна буква.
name-too-long = Имя слишком длинное. Предел — { $limit } знаков.
no-such-learner = Ученика по имени «{ $name }» нет. Всех покажет «sumdeck learner list».
learner-needed = Укажите, кто играет: добавьте --learner ИМЯ.
learner-ambiguous = Имя «{ $name }» носят несколько учеников: { $learners }. Укажите вместо имени id.
learner-namesake = { $name } ({ $detail })
press-enter-to-close = Нажмите Enter, чтобы закрыть это окно.
