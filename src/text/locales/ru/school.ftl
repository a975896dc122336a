record-damaged = Файл { $path } повреждён и пропущен. Выполните «sumdeck doctor --mend», а потом загрузите выгрузку, в которой он есть, если она сохранилась.
no-such-class = Класса «{ $name }» нет. Все классы покажет «sumdeck class list».
class-is-removed = Класс «{ $name }» убран. Вернуть его можно командой «sumdeck class restore».
nothing-changed = Ничего не изменилось.
renamed = «{ $old }» теперь «{ $new }».
restored = «{ $name }» снова в списке, ничего не потеряно.

## Learners

learner-count = { $count ->
        [0] Таких учеников нет. Добавить их можно командой «sumdeck learner add» или «sumdeck class import».
        [one] { $count } ученик:
        [few] { $count } ученика:
       *[other] { $count } учеников:
    }
learner-added = Добавлено: { $learner }.
learner-exists = Уже есть { $learner }. Если это другой ребёнок, добавьте --namesake. Если ученик был убран, поможет «sumdeck learner restore».
learner-ask-namesake = Уже есть { $learner }. Это другой ребёнок?
learner-classes = { $name }: { $count ->
        [0] теперь без класса
       *[other] теперь в классе { $classes }
    }.
learner-speaks = { $name }: теперь язык — { $language }.
learner-removed = { $name } больше не в списке, работа сохранена. Вернуть можно командой «sumdeck learner restore» или в меню для взрослых.
learner-is-removed = Имя «{ $name }» убрано из списка. Взрослый может вернуть его («sumdeck learner restore») или добавить другого ребёнка с таким именем («sumdeck learner add --namesake»).
learner-is-removed-on-a-page = «{ $name }»: ученик удалён. Взрослый может его вернуть.
learner-not-removed = Среди убранных учеников нет имени «{ $name }». Всех покажет «sumdeck learner list --removed».
learner-merge-self = Оба имени относятся к одному ученику. Укажите два id из «sumdeck learner list».
learner-merged = Обе работы теперь считаются за одного ученика: { $name }. Разделить снова: sumdeck learner restore { $id }
learner-erase-warning = Ученик { $learner } и вся его работа будут стёрты навсегда. Отменить это нельзя.
learner-erase-needs-yes = Чтобы продолжить, добавьте --yes.
learner-erase-ask = Чтобы стереть, введите имя:
learner-erased = { $name }: всё стёрто из этой папки данных. Выгрузки и отчёты удалите сами.

## Classes

class-count = { $count ->
        [0] Таких классов нет. Создать класс можно командой «sumdeck class import» или «sumdeck class add».
        [one] { $count } класс:
        [few] { $count } класса:
       *[other] { $count } классов:
    }
class-size = { $name }: { $count } { $count ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }
class-ready = Класс «{ $name }» готов.
class-exists = Класс «{ $name }» уже есть. Выберите другое название или объедините классы командой «sumdeck class move».
class-moved = В класс «{ $name }» { $count ->
        [one] переведён
        [few] переведены
       *[other] переведено
    } { $count } { $count ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }.
class-removed = Класс «{ $name }» убран. Ученики и их работа остались. Вернуть класс можно командой «sumdeck class restore» или в меню для взрослых.
class-not-removed = Среди убранных нет класса «{ $name }». Все покажет «sumdeck class list --removed».

## Dates and assignments

date-unread = «{ $date }» не похоже на дату. Напишите, например, 15.03.2027, 2027-03-15, 15 марта, завтра или пятница.
date-impossible = Дня «{ $date }» в календаре нет. Проверьте дату или напишите её так: 15.03.2027.
date-reading = { $words } ({ $iso })
date-ambiguous = «{ $date }» можно понять двояко: { $one } или { $other }. Напишите нужную дату одним из этих способов.
assign-file = { $path } — это файл. Сначала добавьте его командой «sumdeck lesson add», а потом задайте по id.
no-such-assignment = По «{ $id }» не удалось найти одно задание. Все id покажет «sumdeck assignment list».
no-such-assignment-on-a-page = Такого задания нет.
assignment-count = { $count ->
        [0] Заданий нет. Задать можно командой «sumdeck assign».
        [one] { $count } задание:
        [few] { $count } задания:
       *[other] { $count } заданий:
    }
assignment-set = Задано.
assignment-changed = Изменено.
assignment-withdrawn = Задание отменено, сделанная работа сохранена. Вернуть его: «sumdeck assignment restore { $id }».
assignment-in-words = { $who }: { $lessons }.
assignment-due = Срок: { $day } ({ $iso }).
assignment-due-is-past = Этот день уже прошёл.

## Export and import

export-done = Выгрузка готова: { $learners } { $learners ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }, { $attempts } { $attempts ->
        [one] задача
        [few] задачи
       *[other] задач
    }. Файл: { $path }
import-too-many-records = Слишком много профилей, заданий и уроков. Предел — { $limit } МБ. Выгружайте по одному классу.
import-not-an-export = { $path } — не выгрузка sumdeck, или файл повреждён. Ничего не загружено. Сделайте выгрузку заново: «sumdeck export». Список класса загружает «sumdeck class import», а резервную копию — «sumdeck restore».
import-bad-lesson = Урок «{ $id }» в файле { $path } не читается. Ничего не загружено. Обновите sumdeck или сделайте выгрузку заново.
import-done = Загружено. Новых учеников: { $learners }. Задач: { $attempts }. Ходов в партиях: { $steps }. Других изменений: { $records }.
import-nothing-new = Ничего нового в выгрузке нет.
import-erased = Пропущены стёртые здесь: { $count } { $count ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }. Чтобы загрузить и их, добавьте --erased-too.
import-incomplete = Остальное загружено, но { $count } { $count ->
        [one] файл
        [few] файла
       *[other] файлов
    } в папке данных пришлось пропустить. Исправьте это и повторите загрузку.
import-namesakes = Здесь уже есть { $old }, а в выгрузке — { $new }.
import-namesakes-cure = Если это один ребёнок: sumdeck learner merge { $new } { $old }
import-ask-same = Это те же дети?

## The doctor

doctor-well = В папке { $path } всё в порядке. В ней { $count } { $count ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }.
doctor-left = Осталось исправить: { $count } { $count ->
        [one] ошибку
        [few] ошибки
       *[other] ошибок
    }.
doctor-ask = Сделать копию папки и исправить?
doctor-mended = { $count ->
        [one] Исправлена
        [few] Исправлены
       *[other] Исправлено
    } { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }. Прежнее состояние папки сохранено в { $path }.
doctor-recovered = Восстановлено

## Focus

focus-title = Чем заниматься
focus-choice = { $topic ->
        [tables] Только таблицей умножения
        [sums] Только сложением и вычитанием
       *[off] Пусть выбирает sumdeck
    }
focus-set = { $topic ->
        [tables] После домашних заданий теперь идёт только таблица умножения
        [sums] После домашних заданий теперь идут только сложение и вычитание
       *[off] Чем заниматься, теперь выбирает sumdeck
    }: { $who }.
record-too-big = В одну запись не помещается больше { $limit } КБ, поэтому ничего не сохранено. Сделайте это по частям: например, задайте меньше уроков за раз.
