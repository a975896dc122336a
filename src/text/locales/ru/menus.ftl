welcome = Добро пожаловать в sumdeck!
press-enter = Нажми Enter, чтобы продолжить.
yes-or-no = (да или нет)
menu-keys = Стрелки — выбор, Enter — готово.
menu-more = { $at } из { $count }. Для поиска набери буквы.
menu-nothing-matches = Ничего не нашлось. Нажми Backspace.
menu-type-number = Напиши номер:
menu-back = Назад
menu-quit = Выход

## Who is playing

who-is-playing = Кто играет?
who-someone-new = Я здесь впервые
who-unknown = Имени «{ $name }» я пока не знаю. Кто играет?
who-new = Я здесь впервые: { $name }
who-i-am = Я — { $name }
who-which = Имя { $name } есть у нескольких учеников. Кто из них?
ask-name = Как тебя зовут?
ask-age = Сколько тебе лет?
ask-age-again = Напиши возраст числом, например 8.
new-hello = Привет, { $name }! С чего начнём?
new-start = Начать с самого начала
new-look-around = Сначала осмотреться
new-not-my-name = Меня зовут иначе

## The child's menu

home-hello = Привет, { $name }!
home-status = { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[other] звёзд
    }, { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    } подряд
home-question = Чем займёмся?
menu-practise = Заниматься
menu-find-level = Узнать свой уровень
menu-choose-lesson = Выбрать урок
menu-map = Моя карта уроков
menu-rules = Прочитать правила
menu-language = Язык / Language
menu-someone-else = Сменить игрока
which-game = Какая игра?
which-lesson = Какой урок?
which-language = Какой язык?

## The map

stars = { $style ->
        [words] Звёзд { $count } из 3:
       *[symbols] { $drawn }
    }
map-heading = Твоя карта: { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[other] звёзд
    }
map-set-spoken = Освоено уроков: { $mastered } из { $count }.
map-key = У каждого урока три звезды: начат, освоен и не забыт в другой день.
map-next = Дальше тебя ждут: { $lessons }.

## More of the child's menu

menu-homework = Сделать задание
menu-play = Сыграть партию
menu-grown-ups = Для взрослых
home-homework = От учителя: «{ $title }», ещё { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }.
home-homework-due = Срок: { $due }.
home-homework-more = А потом ещё { $count } { $count ->
        [one] урок
        [few] урока
       *[other] уроков
    }.
map-finished = Весь курс освоен! Занимайся понемногу, чтобы не забыть.
menu-practise-lesson = Заниматься: { $title }
menu-go-on-placing = Продолжить искать свой уровень
menu-check = Пройти проверку на время
menu-ladder = Подняться по лестнице
map-keep-practising = Продолжай заниматься, и откроются новые уроки.
