## A child's growth

mine-title = Мои успехи
mine-growth = Как я расту
mine-now = Сейчас
growth-now = Ты знаешь наизусть { $count } { $count ->
        [one] пример
        [few] примера
       *[many] примеров
    }.
growth-then = А { $day } было { $count }.
growth-more = Это на { $count } больше!
growth-fewer = Кое-что пора освежить, и разминка в этом поможет.
growth-best-round = Твоя лучшая разминка: { $count } с первой попытки.
growth-rating = На лестнице у тебя { $now }. Твой рекорд — { $best }.

## Prizes

prize-kind = { $kind ->
        [back] Рубашки карт
        [felt] Столы
       *[friend] Зверята
    }
prize-name = { $prize ->
        [waves] Волны
        [stars] Звёзды
        [checks] Клетка
        [sunset] Закат
        [rainbow] Радуга
        [gold] Золото
        [ocean] Океан
        [plum] Слива
        [night] Ночь
        [clay] Глина
        [lagoon] Лагуна
        [slate] Камень
        [turtle] Черепаха
        [elephant] Слон
        [whale] Кит
        [octopus] Осьминог
        [tiger] Тигр
       *[dragon] Дракон
    }
prize-usual = { $kind ->
        [back] Синяя
        [felt] Зелёный
       *[friend] Мой
    }
prize-days-to-go = ещё { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } занятий
prize-facts-to-go = ещё { $count } { $count ->
        [one] пример
        [few] примера
       *[many] примеров
    } наизусть
prize-not-earned = «{ $name }» пока впереди. Занимайся, и эта награда будет твоей.
mine-earned = Твои награды: { $names }. Выбрать их можно в браузере.
news-prize = У тебя { $kind ->
        [back] новая рубашка карт
        [felt] новый стол
       *[friend] новый зверёк
    }: { $name }. Загляни в «Мои успехи».
news-best-round = Это твоя лучшая разминка: { $count } с первой попытки.
news-set = Раздел «{ $set }» пройден. Грамота ждёт в «Моих успехах».

## Certificates

mine-certificates = Грамоты
mine-no-certificate = Освой все уроки одного раздела на карте, и здесь появится грамота.
mine-which-certificate = Сохранить грамоту для печати?
certificate-label = { $which ->
        [title] Грамота
        [mastered] Освоены все уроки раздела
       *[signed] Подпись
    }
certificate-none = { $name }: пройденных разделов пока нет. Раздел пройден, когда освоены все его уроки.
certificate-not-finished = { $name }: среди пройденных такого раздела нет. Выберите из этих: { $sets }.
