# The pages on which a class is made and looked after.

## A class list

list-new-class = Добавить класс
list-class = Название класса
list-class-help = Оставьте пустым, если в файле есть столбец с классами.
list-file = Перетащите сюда список класса
list-file-help = Excel, ods, CSV или выгрузка из школьной системы. Сохраняются только имена, школьные номера, классы и группы.
list-names = Или вставьте имена, по одному в строке
list-next = Дальше: проверить список
list-pasted = Вставленные имена
list-nothing-given = Выберите файл или вставьте имена. Для пустого класса хватит названия.
list-check = Проверьте список
list-summary = В списке { $count } { $count ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }{ $left_out ->
        [0] { "" }
       *[other] , пропущено строк: { $left_out }
    }. Пока вы не подтвердите, ничего не сохранится.
list-confirm = Подтвердить
list-doubts = Эти имена здесь уже есть
list-same-as = Тот же ребёнок, что и
list-all-same = Это всё те же дети
list-all-new = Это всё другие дети
list-unsettled = Укажите для каждого имени ниже, кто это, и подтвердите.
list-look-again = Список прочитан заново с вашими поправками. Проверьте его и подтвердите.
list-correct = Поправить класс, столбцы или кодировку
list-sheet = Лист или файл
list-encoding = Кодировка
list-worked-out = Определить самому
list-first-row = Строка первого ученика
list-not-a-row = Строка первого ученика — это число. Можно оставить поле пустым.
list-columns = Что в каждом столбце
list-row = Строка
list-read-again = Прочитать заново
list-start-again = Выбрать другой список
list-left-out = Пропущены
list-pupils = Дети
list-untick-help = Снимите отметку с тех, кого загружать не нужно.
list-tick-help = Если здесь есть ребёнок, которого нужно загрузить, отметьте его.
list-choose = Выберите…
list-skip-row = Пропустить эту строку
list-keep-row = Это ребёнок
list-what-happens = Что будет
list-effect = { $effect ->
        [new] Новый ученик
        [joins] Уже есть, добавится в класс
        [updated] Обновится имя, номер или группа
        [removed] Убран и останется убранным
        [doubt] Укажите выше, кто это
       *[unchanged] Уже в классе
    }
class-is-anothers = Класс с таким названием уже есть, и он не ваш. Выберите другое название или попросите того, кто отвечает за sumdeck, передать его вам.
demo-look = Сначала посмотреть вымышленный класс

## Children and groups

members-saved = Сохранено.
members-imported = Список загружен. Теперь пусть дети войдут: первые задачи покажут, с чего начать каждому.
members-sign-in = Показать код класса
members-print-cards = Напечатать карточки
members-removed = Убраны, работа сохранена:
members-undo = Вернуть
members-none = В этом классе пока никого нет. Загрузите список ниже или вставьте имена.
members-name = Имя
members-class = Класс
members-groups = Группы
members-details = Данные
members-starts-at = Начинает с урока:
members-ticked = Для отмеченных
members-tick-all = Отметить всех
members-none-ticked = Сначала отметьте хотя бы одного ребёнка.
members-group = Группа
members-group-help = Впишите название, чтобы создать группу. Ей можно будет давать отдельные задания.
members-group-size = { $name }: { $count }
members-no-group = Впишите название группы.
members-put-in = Добавить в группу
members-take-out = Убрать из группы
members-start = Начало курса
members-start-usual = Как определит sumdeck
members-start-there = Начать отсюда
members-other-class = Другой класс
members-no-class = Выберите один из своих классов.
members-move = Перевести
members-join = Записать и туда
members-remove = Убрать
members-add-list = Добавить детей из списка
members-add-one = Добавить одного ребёнка
members-namesake = Это другой ребёнок с тем же именем
members-add = Добавить
members-gone = Убранные и объединённые
members-rename = Переименовать класс
members-new-name = Новое название
members-save = Сохранить
members-move-up = Перевести на следующий год
members-move-up-means = Переходят все дети, с группами и отметками. Задания остаются здесь, а класс освобождается для следующего набора. Если новый класс ведёт коллега, сначала спросят его согласия. Отметки этого года останутся у вас в журнале.
members-next = Класс в следующем году
members-next-is-full = В классе «{ $name }» ещё есть дети. Сначала переведите их или поставьте галочку, чтобы соединить два класса.
members-together = Соединить два класса
members-move-all = Перевести всех
members-remove-class = Убрать класс
members-remove-class-means = Дети и их работа сохранятся. Вернуть класс можно в настройках.
members-remove-class-yes = Убрать его
members-pictures = Код класса и пароли-картинки

## One child

details-language = Язык
details-devices-language = Как на устройстве
details-classes = Классы
details-classes-help = Если ребёнка нет ни в одном из ваших классов, вы его больше не увидите.
details-save-classes = Сохранить классы
details-report = Отчёт
details-work = Работа и ссылка для родителей
details-export = Файл, чтобы взять домой
details-merge = Записан дважды?
details-merge-means = Работа из обеих записей будет считаться за тем, кого вы выберете. Записи можно будет снова разделить.
details-merge-whom = Выберите, кто это.
details-merge-yes = Объединить
details-merged-into = Эта работа теперь считается за учеником { $name }.
details-part = Снова разделить
details-remove = Убрать из всех списков
details-remove-means = Войти ребёнок больше не сможет. Работа сохранится, и всё можно будет вернуть.
details-removed = Ребёнок убран из списков, работа сохранена.
details-restore = Вернуть
details-erase = Стереть навсегда
details-erase-yes = Стереть
details-erase-unconfirmed = Ничего не стёрто. Чтобы стереть, впишите имя так, как оно записано: { $name }.
details-erased = Данные ребёнка стёрты. Скачанные файлы и отчёты удалите сами.

## Reports

papers-reports = Отчёты
papers-of-handouts = Листы для родителей, по странице на ребёнка
papers-of-each = Полный отчёт о каждом ребёнке, отдельными файлами
papers-of-class = Отчёт о классе, для вас
papers-of-markbook = Журнал
papers-since = С (необязательно)
papers-until = По (необязательно)
papers-form = В каком виде
papers-as-html = Страница для печати
papers-as-csv = Таблица (CSV)
papers-as-text = Простой текст
papers-as-json = JSON
papers-open = Открыть
papers-print = Затем напечатайте через меню браузера.
papers-worksheets = Листы с задачами
papers-worksheets-help = Любой урок можно напечатать: каждый раз с новыми картами и с ответами.
papers-choose-lesson = Выбрать урок

## What the terminal says with a command or a flag

class-exists-on-a-page = Класс «{ $name }» уже есть. Выберите другое название или соедините классы через «Перевести на следующий год».
class-is-removed-on-a-page = Класс «{ $name }» убран. Вернуть его можно в настройках.
class-not-removed-on-a-page = Среди убранных классов нет «{ $name }».
no-such-class-on-a-page = Такого класса нет. Возможно, его убрали.
no-such-learner-on-a-page = Такого ребёнка здесь нет.
learner-exists-on-a-page = Уже есть { $learner }. Если это другой ребёнок, отметьте это и отправьте снова. Если его убрали, верните его.
report-period-backwards-on-a-page = Период начинается { $since }, а кончается раньше, { $until }. Поменяйте даты местами.
roster-which-sheet-on-a-page = Листов или файлов несколько. Выберите нужный ниже.
roster-which-column-on-a-page = Непонятно, в каком столбце имя. Укажите ниже, что в каждом столбце.
roster-doubtful-column-on-a-page = { $kind ->
        [class] Возможно, { $column } — это класс. Укажите ниже, что в нём, или впишите название класса.
        [status] Непонятно, отмечает ли { $column } выбывших. Укажите ниже, что в нём, а затем снимите отметки с выбывших.
        [left] Возможно, { $column } — это даты выбытия. Укажите ниже, что в нём.
       *[name] Возможно, { $column } — это имя ребёнка или его часть. Укажите ниже, что в нём.
    }
roster-logins-on-a-page = Похоже, { $column } — это логины, а не имена. Возьмите список с именами. Чтобы использовать логины вместо имён, выберите ниже «имя целиком».
roster-no-roles-on-a-page = Без roles.csv не отличить учеников от сотрудников. Загрузите выгрузку целиком. Если здесь только ученики, проверьте столбцы ниже и прочитайте список заново.
roster-encoding-taken-on-a-page = Буквы файла { $path } прочитаны в кодировке { $encoding }. Если имена выглядят неверно, выберите ниже другую.
roster-lost-letters-on-a-page = в имени потерялись буквы. Выберите ниже другую кодировку или сохраните список как «CSV UTF-8» или xlsx.
roster-no-class-on-a-page = не указан класс. Впишите его название ниже.
