# The settings: teachers, backups, files from home, and the doctor.

settings-class-removed = Класс убран. Дети и их работа сохранены.
settings-removed-classes = Убранные классы
settings-classless = Дети без класса
settings-gone = запись убрана или объединена
settings-school = Вы учитель?
settings-school-means = sumdeck подойдёт и для класса, и для целой школы.
settings-teachers = Каждый учитель видит только свои классы.
settings-teachers-go = Добавить или изменить
settings-backup = Резервная копия
settings-backup-means = Один файл, в котором есть всё: работа детей, классы, задания, уроки, учителя и карточки для входа. Храните его на другом компьютере и не показывайте посторонним.
settings-backup-go = Скачать копию
settings-import = Файлы из дома
settings-import-means = Загрузите работу, сделанную на другом компьютере.
settings-import-go = Загрузить файлы
settings-doctor = Проверка данных
settings-doctor-means = Ищет повреждённые файлы и предлагает их починить.
settings-doctor-go = Проверить данные
settings-password = Ваш пароль
settings-password-means = С ним можно войти без ссылки.
settings-password-go = Задать или сменить
settings-exports = Перенести работу
settings-exports-mean = В файле класса — работа всех детей, поэтому не отправляйте его родителям. В файле ребёнка о других детях ничего нет.
settings-export-class = Файл класса
settings-export-each = По файлу на ребёнка
settings-pin = ПИН-код для меню взрослых вне браузера
settings-new-pin = Новый PIN-код
settings-no-pin = Убрать PIN-код
doctor-found = Найдено неполадок: { $count }.
doctor-mend = Сделать копию и починить

## Importing

import-means = Файлы из дома или с другого компьютера. Работы только добавляются, поэтому повторная загрузка ничего не удвоит.
import-means-for-a-teacher = Загрузится только работа ваших учеников. Повторная загрузка ничего не удвоит.
import-files = Перетащите сюда файлы sumdeck (.json)
import-changes-too = Взять каждый файл целиком, вместе с изменениями в здешних классах, заданиях и уроках
import-erased-too = Загрузить и тех, кого здесь стёрли
import-go = Загрузить
import-too-many-files = Слишком много файлов сразу: предел — { $limit }. Вернитесь и отправьте их по частям.
import-not-yours = Пропущено детей не из ваших классов: { $count }.
import-not-an-export-on-a-page = { $path } — не файл sumdeck, или он повреждён. Ничего не загружено. Попросите прислать его ещё раз. Список класса загружают через «Добавить класс», а резервную копию — через «Восстановить из копии».
import-erased-on-a-page = Пропущено детей, которых здесь стёрли: { $count }.
import-work-only-on-a-page = Из файлов взята только работа детей: { $names }. Классы, задания и уроки здесь не изменились.

## Teachers

teachers-title = Учителя
teachers-none = Учителей пока нет. Вы сами видите все классы. Добавьте учителя, чтобы у коллеги были свои.
teachers-add = Добавить учителя
teachers-name-help = С этим именем учитель будет входить.
teachers-add-go = Добавить и создать ссылку
teachers-link = Передайте эту ссылку: { $name }. Она сработает один раз в течение { $days } дн. и больше не будет показана.
teachers-not-shared = Она откроется только на этом компьютере. С других устройств учителя входят только по HTTPS, ведь их пароли открывают данные детей.
teachers-new-link = Создать новую ссылку
teachers-revoke = Завершить сеансы и сбросить пароль
teachers-revoke-means = Чтобы снова войти, понадобится новая ссылка.
teachers-revoke-yes = Да, завершить
teachers-remove = Удалить, оставив классы
teachers-remove-means = Учитель больше не сможет войти. Классы и задания останутся.
teachers-renew = Заодно обновить коды, карточки и ссылки родителей, которые видел учитель. Для этих классов их придётся напечатать заново.
teachers-remove-yes = Да, удалить
no-such-teacher-on-a-page = Такого учителя нет. Возможно, его удалили.

## The simulated class

demo-only-to-look-at = Вымышленный класс можно только смотреть. Чтобы попробовать это, добавьте свой класс.
