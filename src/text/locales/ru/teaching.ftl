## Главная

teach-school = Учителю
teach-school-how = Добавьте класс из таблицы или столбца имён, и через пять минут дети смогут заниматься.
teach-demo = Посмотреть вымышленный класс
teach-progress = Как идут дела

## Сегодня

today-worth = На что стоит обратить внимание
today-nothing = Особая помощь никому не нужна, и общих трудных примеров нет.
today-waiting = Ещё ждут помощи: { $count }
today-no-children = Детей пока нет
today-no-children-how = Загрузите список класса или вставьте столбец имён.
today-add-children = Добавить детей
today-first = С чего начать
today-first-cards = Раздайте карточки
today-first-cards-how = Чтобы войти, достаточно навести на карточку камеру планшета. На ней же напечатаны секретные картинки.
today-first-code = Или покажите код класса
today-first-code-how = Дети вводят код, выбирают своё имя и три свои картинки.
today-first-watch = Следите за работой
today-first-watch-how = Задавать ничего не обязательно: sumdeck сам определит уровень каждого и поведёт дальше.
today-first-live = Кто сейчас занимается
today-fact = { $fact }: трудно для { $count } { $count ->
        [one] ученика
        [few] учеников
       *[many] учеников
    }
today-print-card = Напечатать карточку
today-see-work = Посмотреть ответы
today-more-time = Продлить или освободить
today-set-lesson = Задать «{ $title }»
today-already-set = Задание уже дано
today-unread = { $name }: часть работы не читается и здесь не учтена. Владелец sumdeck может проверить данные в настройках.

## Журнал

marks-group = Группа
marks-shown = { $mark }, ответы показаны
marks-late = { $mark }, позже срока
marks-unmastered = { $mark }, ещё не освоено
marks-to-do = осталось { $left }
marks-not-set = этому ребёнку не задано
marks-seen-now = занимается
marks-seen-today = сегодня
marks-seen-yesterday = вчера
marks-seen-never = ни разу
marks-key = 9/12 — в работе двенадцать задач, и девять решены с первой попытки. Галочка — три четверти и больше, флажок — меньше половины. Любая отметка открывает ответы.
marks-no-work = Отметки появятся здесь, когда начнётся первое задание.
marks-earlier = Раньше
marks-later = Позже
marks-csv = Скачать CSV
marks-print = Печать

## Сейчас

live-nobody = Сейчас никто не занимается
live-nobody-how = Дети появятся здесь, как только откроют задачу в браузере. Чтобы они вошли, покажите код класса на проекторе.
live-stuck = { $count ->
        [0] Затруднений ни у кого нет
        [one] Возможно, { $count } ученику нужна помощь
        [few] Возможно, { $count } ученикам нужна помощь
       *[many] Возможно, { $count } ученикам нужна помощь
    }
live-place = { $title } · { $number }{"\u00A0"}из{"\u00A0"}{ $length }
live-wrong = Неверных попыток: { $count }
live-hints = Подсказка { $count } из 4
live-giving-up = Подряд пропущено или показано: { $count }
live-silent = Нет ответа { $minutes } мин
live-away = Сейчас не занимаются
live-locked-out = Вход закрыт: слишком много неверных картинок
live-unlocked = Теперь можно снова выбрать картинки.
live-in-a-game = Играет партию
live-projector = Показать на проекторе
live-back = Назад к классу
live-go-to = Открой
live-or-scan = или наведи камеру
live-no-scripts = В этом браузере отключены скрипты. Чтобы увидеть изменения, обновите страницу.
live-lost = Нет связи с sumdeck, данные устарели. Пробуем ещё раз…
live-resting = Прошёл час, и обновление остановлено. Коснитесь страницы, чтобы продолжить.
live-games-are-on = Дети этого класса могут не только заниматься, но и играть целые партии.
live-games-are-off = Партии для этого класса отключены. Дети могут только заниматься.
live-games-on = Включить игры
live-games-off = Отключить игры

## Таблицы

facts-none = Примеров пока никто не решал
facts-none-how = Когда дети начнут заниматься, здесь заполнятся таблицы умножения и сложения, и будет видно, кому что повторить.
facts-key = Число показывает, сколько детей ошибается в примере. Галочка — половина и больше знает его наизусть, ~ — столько же решают верно, но медленно, ? — подзабыли. Пустая жёлтая клетка — пока всё верно. Выберите клетку, чтобы увидеть имена.
facts-square = { $fact }: { $tried ->
        [0] не встречалось
       *[other] трудно для { $weak } из { $tried } решавших; медленно: { $slow }; подзабыто: { $faded }
    }
facts-children = { $state ->
        [hard] Ошибаются
        [slow] Верно, но медленно
        [faded] Подзабыли
        [learning] Пока верно
        [secure] Знают наизусть
       *[not-tried] Ещё не решали
    }: { $count }
facts-said = Среди неверных ответов: { $said }.
facts-missed = Были ошибки или подсказки, и верных ответов с тех пор пока мало.
facts-set-for = { $count ->
        [1] Задать этому ребёнку
       *[other] Задать этим детям ({ $count })
    }
fact-lesson = { $fact } и соседние примеры
set-single-facts = Отдельные примеры

## Задания

work-and-more = { $title } и ещё { $count }
work-due = срок { $day }
work-starts = с { $day }
work-no-date = без срока
work-coming = Текущие и будущие
work-past = Срок прошёл
work-none = Текущих заданий нет
work-none-how = Без заданий sumdeck сам выбирает, чем заняться каждому. То, что зададите вы, идёт первым.
work-open = Изменить или освободить
work-is-set = Задание дано. Дети увидят его на своей странице в день начала.
work-is-changed = Изменения сохранены.
work-is-withdrawn = Задание отменено. Его можно вернуть из списка ниже.
work-is-restored = Задание возвращено вместе с отметками.
work-withdrawn = Отменённые
work-restore = Вернуть
work-change = Изменить задание
work-what = Какие уроки?
work-who = Кому?
work-when = Когда?
work-age = Возраст
work-topic = Тема
work-code = Код программы
work-words = Слова из названия
work-any = Неважно
work-find = Найти
work-none-found = Других подходящих уроков нет. Попробуйте искать шире.
work-best-first = Сначала самые подходящие
search-words = { $subject ->
        [counting] счёт считать
        [adding] сложение складывать прибавлять плюс сумма
        [taking-away] вычитание вычитать отнимать минус разность
        [bonds] состав числа чисел сложение дополнение
        [multiplying] умножение умножения умножать таблица таблицы произведение
       *[dividing] деление делить частное
    }
work-ages = { $from }–{ $to } лет
work-puzzles = { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }
work-try = Попробовать
work-trial = Без записи
work-trial-end = Закончить пробу
work-whole-class = Всему классу
work-some = Отдельным детям
work-excuse = Отметьте, кого освободить
work-from = Начало
work-from-empty = Если пусто, то сразу.
work-until = Срок
work-until-empty = Если пусто, то без срока.
work-set-it = Задать
work-save = Сохранить
work-withdraw = Отмена задания
work-withdraw-means = Задание отменится для всех, кому было дано, и исчезнет из журнала, пока вы его не вернёте. Всё, что дети успели выучить, сохранится.
work-withdraw-now = Отменить это задание

## Один ребёнок

child-page-work = Задания ребёнка
child-page-set = Дать задание этому ребёнку
child-page-parent = Ссылка для родителей
child-page-details = Имя и настройки
child-page-start = Выбрать, с какого места начать курс
child-page-start-at = Занятия продолжатся с урока
child-page-start-tutor = Пусть решает sumdeck
child-page-started = Сохранено. Вступит в силу со следующего занятия.
answers-latest = Последние ответы
answers-none = Задач пока не было. Здесь появится каждый ответ ребёнка.
answers-shown = ответ показан
answers-skipped = пропущено
answers-solved = { $hints ->
        [0] исправлено
        [one] решено с { $hints } подсказкой
        [few] решено с { $hints } подсказками
       *[many] решено с { $hints } подсказками
    }
question-claim = Верно ли? { $claim }
question-lay = Ход картами { $cards }, на столе { $table }
question-make = Собрать { $total } из { $cards }
question-best = Найти лучший ход: { $cards }
question-multiple = Собрать кратное { $multiple } из { $cards }
question-count = Сосчитать значки на { $cards }
question-slip = Вероятная причина: { $slip }.
question-fault = { $fault ->
        [red-added] Красная карта прибавлена.
        [black-subtracted] Чёрная карта вычтена.
        [mixed-product] Перемножены карты разных цветов.
        [product-subtracted] Произведение вычтено.
        [card-not-in-hand] Такой карты нет на руке.
        [too-few-cards] Слишком мало карт.
        [not-a-multiple] За такой итог очков не дают.
        [wrong-target] Собрано другое число.
        [not-best] Есть ход лучше.
        [has-play] Ответ «хода нет», но ход есть.
        [has-placement] Ответ «беру карту», но подходящая карта есть.
        [dead-end] После этой карты остальные не выложить.
        [wrong-call] Ход оценён неверно.
        [wrong-number] Пропущено другое число.
        [wrong-total] Итог другой.
        [too-big] Эта карта слишком велика.
        [too-small] Эта карта слишком мала.
       *[other] Так ходить нельзя.
    }

## Родители

parent-this-week = { $count ->
        [0] На этой неделе задач пока не было.
        [one] На этой неделе: { $count } задача, с первой попытки — { $right }.
        [few] На этой неделе: { $count } задачи, с первой попытки — { $right }.
       *[many] На этой неделе: { $count } задач, с первой попытки — { $right }.
    }
parent-partial = Часть работы не удалось прочитать, и здесь она не учтена.
parent-due = Что задано
parent-nothing-due = Ничего не задано.
parent-tonight = Игра на вечер с обычной колодой
parent-links = Ссылки для родителей
parent-links-how = Каждая ссылка без пароля показывает успехи одного ребёнка и даёт ему заниматься, поэтому передайте её только этой семье. Она работает везде, откуда доступен этот компьютер, пока вы её не отзовёте.
parent-scan = Наведите камеру телефона, чтобы узнать об успехах ребёнка в арифметике и дать ему позаниматься дома. Сохраните листок: это ваш вход.
parent-revoke = Отозвать
parent-revoke-means = Старая ссылка и напечатанный листок перестанут работать.
parent-revoke-yes = Да, заменить
parent-revoked = Старая ссылка больше не работает. Вот новая.

## Focus

focus-choice-of-some = { $choice } (сейчас: { $count })
focus-means = Домашние задания всё равно идут первыми. Выбор действует, пока вы его не измените.
support-title = Особые условия
support-name = { $code ->
        [pictures] Рисунки всегда
        [short-sittings] Занятия покороче
        [number-cards] Числа вместо В, Д, К и Т
        [read-aloud] Всё читать вслух
        [more-time] Больше времени для «наизусть»
       *[no-cross] Без креста Фибоначчи
    }
support-means = На экране ребёнка нигде не сказано, что это включено.
support-has = { $name }: { $count ->
        [0] особых условий нет
       *[other] { $names }
    }.
support-on-and-off = «{ $code }» указано и в --on, и в --off. Уберите из одного.
support-none-ticked = Отметьте, что включить или выключить.
support-turn-on = Включить
support-turn-off = Выключить
today-choose-focus = Выбрать, чем заниматься
live-place-so-far = { $title } · { $number }
answers-in-seconds = с первой попытки, { $seconds } с
answers-corrected = ошибка, затем исправлено
