## Today's hand and the class hand

hands-today = Карты дня
hands-class = Карты класса
hands-level = { $level ->
        [adding] Сложение
        [taking-away] Сложение и вычитание
        [first-tables] Начало умножения
        [tables] Вся таблица умножения
       *[full-game] Полная игра
    }
hands-prompt-target = Собери { $total } разными способами.
hands-prompt-any = Собери разными способами { $first } или другие кратные { $multiple }, до { $largest }.
hands-new-way = Это новый способ!
hands-again = Такой способ у тебя уже есть. Поищи другой.
hands-on-board = Этот способ есть и на доске.
hands-extra = Да ты умеешь умножать! Это сверх задания: здесь мы считаем способы без ×.
hands-all-found = Все способы найдены! Завтра будут новые карты.
hands-no-hints = В игре с классом подсказок нет. Начни с двух карт.

## The teacher's pages

hands-about = Выведите карты на проектор. Дети нажимают «Карты класса» на своей главной странице и отправляют ходы со своих устройств. На доске появляются найденные способы, без имён.
hands-choose = Выберите карты
hands-level-about = { $level ->
        [adding] Собрать число от 7 до 10, складывая чёрные карты.
        [taking-away] Собрать 10, 11 или 12. Красные карты вычитаются.
        [first-tables] Собрать кратные 10, складывая и умножая чёрные карты.
        [tables] Собрать кратные 12 из карт от 2 до 10.
       *[full-game] Кратные 12 по всем правилам: с картинками и красными парами.
    }
hands-deal = Раздать
hands-own = Или задайте свои карты
hands-own-how = От двух до пяти карт, например 7S 8C 4S 9H 2D. Правила — как в полной игре.
hands-own-show = Показать эти карты
hands-no-way = Из этих карт кратное 12 не собрать. Замените карту или нажмите «Раздать».
hands-back-to-board = Вернуться к картам на доске
hands-how-to-join = Нажми «Карты класса» на главной странице.
hands-show-slip = Частая ошибка
hands-reveal = Открыть остальные
hands-next = Новые карты
hands-end = Закончить
hands-working = Решение
hands-found-by-nobody = Этот способ никто не нашёл.
hands-found-by = Этот способ { $count ->
        [one] нашёл { $count } ученик
        [few] нашли { $count } ученика
       *[many] нашли { $count } учеников
    }.
hands-slip-by = Похожую ошибку { $count ->
        [one] сделал { $count } ученик
        [few] сделали { $count } ученика
       *[many] сделали { $count } учеников
    }.

## For the scripts

page-ways-count = { $found } из { $of }
page-ways-found = Найдено способов
page-ways-yours = Твои способы
page-ways-class = Способы класса
page-ways-own = Это твой способ.
page-ways-none = Способов пока нет.
page-ways-hidden = Ещё не найден
page-ways-all = Все способы найдены!
page-ways-wait = Ждём учителя
page-ways-wait-more = Карты появятся здесь, когда учитель выведет их на доску.
page-ways-no-slip = Пока никто не ошибся.
page-ways-slip = Что здесь не так?
