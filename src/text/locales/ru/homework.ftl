## Who owes what

assignment-for-group = { $class }, группа «{ $group }»
assignment-from = Начало: { $day } ({ $iso }).
assignment-due-before-start = Срок ({ $due }) выходит раньше начала ({ $from }). Измените одну из дат.
assignment-for-nobody = Никто не выбран. Выберите хотя бы одного ученика.
assignment-no-lessons = Урок не выбран. Выберите хотя бы один.
assignment-not-theirs = { $name }: такого задания не было. Что задано, покажет «sumdeck assignment list --learner ИМЯ».
assignment-not-theirs-on-a-page = { $name }: это задание не было задано этому ученику.
assignment-excused = Освобождение от задания: { $who }. Уже сделанная работа сохранена.
assignment-unexcused = Освобождение отменено: { $who }.
no-such-group = В классе { $class } нет группы «{ $name }». Группы покажет «sumdeck group list», а создаст «sumdeck group add».
no-such-group-on-a-page = В классе { $class } нет группы «{ $name }».
not-in-class = { $name } не учится в классе { $class }. Сначала добавьте ученика в класс: «sumdeck learner join».
not-in-class-on-a-page = { $name } не в классе { $class }. Сначала добавьте ученика в класс.
group-count = { $count ->
        [0] В классе { $class } нет групп.
        [one] В классе { $class } { $count } группа:
        [few] В классе { $class } { $count } группы:
       *[other] В классе { $class } { $count } групп:
    }
group-members = { $name }: { $learners }.
start-not-in-course = { $id } — урок учителя, с него нельзя начать курс. Задайте его как задание или выберите урок из «sumdeck lesson list».
start-set = { $who }: курс продолжится с урока «{ $title }».
start-cleared = { $who }: место в курсе снова выбирает программа.

## Help

flag-assign-learner = Имя или id ученика; для нескольких повторите
flag-start-at-learner = Имя или id ученика; для нескольких повторите
flag-group = Название группы в классе
flag-from = День начала задания; до него дети задания не видят
flag-undo = Отменить освобождение
flag-learners = Имена или id учеников
help-assignment-excuse = Освободить ученика от задания
examples-assignment-excuse = sumdeck assignment excuse 5f3a --learner Аня
help-group = Показать или изменить группы в классе
examples-group = sumdeck group add 3Б Совята Аня Боря
help-group-list = Показать группы класса и их состав
examples-group-list = sumdeck group list 3Б
help-group-add = Добавить учеников в группу; новая группа будет создана
examples-group-add = sumdeck group add 3Б Совята Аня Боря
help-group-remove = Убрать учеников из группы; без имён — всех
examples-group-remove = sumdeck group remove 3Б Совята Боря
help-start-at = Выбрать, с какого места курса начинают ученики
flag-start-at-lesson = Урок курса или набор
flag-start-at-clear = Снова оставить выбор программе
examples-start-at =
    sumdeck start-at table-7 --learner Аня
    sumdeck start-at table-3 --class 3Б --group Совята

## Menus

grown-class-groups = Группы
grown-group-new = Создать группу
grown-group-add = Добавить детей в группу «{ $name }»
grown-group-remove = Убрать детей из группы «{ $name }»
grown-ask-group = Название группы:
grown-which-children = { $count ->
        [0] Выберите детей по одному.
       *[other] Выбрано: { $count }. Выберите ещё или вернитесь назад, чтобы закончить.
    }
grown-several-children = Несколько детей
grown-from-how = С какого дня начать? Чтобы начать сейчас, ничего не вводите.
grown-ask-from = Начало:
grown-assignment-from = Изменить день начала
grown-assignment-excuse = Освободить детей от задания
grown-assignment-unexcuse = Отменить освобождение
grown-start = Выбрать, с какого места курса начинают дети

## Работа до освоения и проверки

assignment-until-mastered = До освоения.
work-until-mastered = До освоения
work-once-through = Пройти один раз
work-until-mastered-means = Урок возвращается раз в день, пока ребёнок его не освоит.
flag-assign-until-mastered = Возвращать каждый урок раз в день, пока он не освоен
flag-assignment-change-until-mastered = Возвращать ли каждый урок, пока он не освоен
work-checks = Проверки на время
work-check-details = Вопросов: { $count }, секунд на каждый: { $seconds }
home-check-is-set = От учителя: { $title }.
child-check-is-timed = Это на время.
