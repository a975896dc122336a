# Рамка страниц для взрослых.

frame-skip = К содержанию
frame-home = Главная
frame-add-class = + Новый класс
frame-new-class = Новый класс
frame-lessons = Уроки
frame-settings = Настройки
frame-today = Сегодня
frame-live = Сейчас
frame-markbook = Журнал
frame-facts = Таблицы
frame-work = Задания
frame-children = Дети и группы
frame-cards = Карточки для входа
frame-handouts = Памятки
frame-set-work = Дать задание
frame-simulated = Это вымышленный класс: настоящих детей здесь нет.
frame-working = Подождите…
frame-signed-out = Вы вышли из sumdeck. Всё набранное цело: войдите, и оно будет отправлено.
frame-signed-out-no-password = Если пароля нет, откройте новую ссылку в другой вкладке и вернитесь сюда.
frame-go-on = Войти и продолжить
frame-headcount = { $children ->
        [one] { $children } ученик
        [few] { $children } ученика
       *[many] { $children } учеников
    }{ $practising ->
        [0] { "" }
       *[other] , сейчас за работой: { $practising }
    }
