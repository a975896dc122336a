## Те, у кого одно имя

learner-in-class = { $name }, { $classes }
learner-in-full = { $name } ({ $details })
learner-in-full-on-a-page = { $count ->
        [0] { $name }
       *[other] { $name } ({ $classes })
    }
class-ambiguous = Название «{ $name }» у нескольких классов. Укажите, какой нужен: { $labels }. Переименовать класс можно командой «sumdeck class rename».
class-ambiguous-on-a-page = Название «{ $name }» у нескольких классов. Укажите, какой нужен: { $labels }.
teacher-ambiguous = Имя «{ $name }» у нескольких учителей. Укажите, кто нужен: { $labels }.
teacher-exists = Учитель с именем { $name } уже есть, поэтому никто не добавлен. Если это другой учитель, поставьте галочку и добавьте его ещё раз.
teachers-namesake = Это другой учитель с таким же именем
entry-which-teacher = Такое же имя у другого учителя. Добавьте после имени свой номер, например: (2). Его подскажет тот, кто отвечает за sumdeck.
import-has-namesakes = { $count ->
        [1] Это имя есть и в файлах, и у ребёнка здесь: { $names }.
       *[other] Эти имена есть и в файлах, и у детей здесь: { $names }.
    }
import-if-namesake = Если имя ребёнка из файла здесь уже есть
import-namesakes-show = Не объединять и показать, кто это
import-namesakes-same = Это те же дети: объединить их работы
import-namesakes-new = Это разные дети: не объединять
import-namesakes-apart = Они не объединены: одно имя ещё не значит, что это один ребёнок. Чтобы объединить всех, загрузите файлы снова с --namesakes same.
import-joined = Объединено с тёзками: { $count }.

## Семьи

help-learner-family = Объединить детей в семью: они занимаются на одном планшете без паролей
flag-leave = Наоборот, убрать их из семьи
family-of-one = В семье должно быть хотя бы двое разных детей. Выберите ещё одного.
family-made = Одна семья: { $names }.
family-left = Теперь не в семье: { $names }.
details-family = Семья
details-family-means = Дети из одной семьи нажимают своё имя на семейном планшете и играют друг с другом без картинок-паролей.
details-sibling = Брат или сестра
details-family-join = Объединить в семью
details-family-leave = Убрать из этой семьи

## Перевод в класс коллеги

move-asked = Учитель класса { $from } просит перевести его в { $into }. Детей в нём: { $count }.
move-asked-full = В классе { $into } ещё есть дети ({ $count }), и все они окажутся вместе. Возможно, сначала стоит перевести ваших.
move-waiting = Класс { $from } перейдёт в { $into }, когда согласится учитель того класса.
move-accept = Принять
move-decline = Нет
move-take-back = Отменить
move-no-longer-asked = Этот класс больше не ждёт перевода. Ничего не изменилось.
marks-years = Прошлые годы
marks-year = Отметки по { $day }

## Задание остаётся таким, каким его задали

changed-meanwhile = После того как вы открыли страницу, здесь что-то изменили, поэтому ничего не сохранено. Всё, что вы ввели, на месте. Если сохранить ещё раз, то изменение будет заменено вашим.
lesson-form-see-theirs = Посмотреть, как сейчас
flag-open-work-too = Изменить урок и в заданиях, срок которых ещё не вышел
lesson-open-work-stays = В уже выданных заданиях урок остаётся прежним. Чтобы изменить его там, где срок ещё не вышел (заданий: { $count }), добавьте его снова с --open-work-too.
lesson-open-work-changed = Урок изменён и там, где срок ещё не вышел (заданий: { $count }). У тех, кто уже закончил, отметка останется.
lessons-open-work = Изменить и в заданиях, срок которых ещё не вышел. У тех, кто уже закончил, отметка останется.
lessons-colleagues = Уроки коллег
lessons-colleagues-means = Их можно задавать, а можно скопировать и сделать своими.
assignment-own-due = { $who }: новый срок — { $day } ({ $iso }). У остальных срок прежний.
assignment-no-own-due = { $who }: срок тот же, что у всех.
grown-assignment-own-due = Продлить срок некоторым детям
grown-assignment-restore = Вернуть отменённое задание
own-work-heading = Продлить срок: { $name }
own-work-everyone = Кому задано: { $who }; { $due }.
own-work-due = Последний день для этого ребёнка
own-work-due-means = У остальных срок не изменится.
own-work-excuse = Освободить этого ребёнка от задания
own-work-for-all = Изменить для всех
own-work-has-until = { $name }, срок: { $day }
flag-assignment-change-learner = Изменить срок только этому ребёнку. С --no-due у него снова общий срок
examples-learner-family = sumdeck learner family Ада Боря
