# Команды сервера и его отказы.

help-serve = Открыть sumdeck в браузере: на этом компьютере или для класса
examples-serve =
    sumdeck serve
    sumdeck serve --share
    sumdeck serve --domain sums.school.example
    sumdeck serve --no-open --public-url https://sums.school.example
flag-serve-port = Порт сервера; 0 — любой свободный
flag-serve-share = Пустить другие устройства этой сети
flag-serve-public-url = Адрес, по которому прокси показывает этот сервер
flag-serve-no-open = Не открывать браузер
help-link = Создать ссылку для входа или отозвать ссылки
examples-link =
    sumdeck link --learner Аня
    sumdeck link --owner
    sumdeck link --parent Аня --revoke
flag-link-learner = Для этого ученика
flag-link-parent = Для родителя этого ученика
flag-link-teacher = Для этого учителя; работает один раз
flag-link-owner = Для владельца сервера; работает один раз
flag-link-revoke = Отозвать ссылки этого человека и завершить его сеансы
help-teacher = Указать, кто какие классы ведёт в браузере
examples-teacher = sumdeck teacher add "Анна Петровна" --class 3Б
help-teacher-add = Добавить учителя или дать ему ещё классы
examples-teacher-add = sumdeck teacher add "Анна Петровна" --class 3Б --class 4А
flag-teacher-add-name = Имя учителя
flag-teacher-add-class = Класс учителя; новый будет создан. Можно повторять
help-teacher-list = Показать учителей и их классы
examples-teacher-list = sumdeck teacher list
help-teacher-remove = Убрать учителя, сохранив его классы
examples-teacher-remove =
    sumdeck teacher remove "Анна Петровна"
    sumdeck teacher remove "Анна Петровна" --class 4А
flag-teacher-remove-name = Имя учителя
flag-teacher-remove-class = Только забрать у учителя этот класс
flag-teacher-remove-renew-links = Заодно заменить коды, карточки и ссылки родителей в классах учителя

serve-listening = sumdeck работает по адресу { $url }
serve-not-a-url = «{ $url }» не подходит как внешний адрес. Укажите схему и имя без пути, например https://sums.school.example
serve-port-in-use = Порт { $port } занят, возможно, другим sumdeck. Остановите ту программу или выберите другой порт: --port.
serve-cannot-listen = Не удалось открыть порт { $port }: { $cause }. Выберите другой порт: --port.

link-lasting = Допишите это к адресу сервера. Ссылка работает, пока её не отзовут, поэтому не показывайте её посторонним.
link-once = Допишите это к адресу сервера. Ссылка сработает один раз в течение { $days } дней.
link-revoked = Ссылки больше не работают, все сеансы завершены.

no-such-teacher = Учителя с именем { $name } нет. Список учителей: sumdeck teacher list
teacher-none = Учителей пока нет. Чтобы добавить: sumdeck teacher add ИМЯ --class КЛАСС
teacher-teaches = { $count ->
    [0] { $name }: классов пока нет.
   *[other] { $name } ведёт { $classes }.
}
teacher-next = Ссылка для входа: sumdeck link --teacher "{ $name }"
teacher-relieved = { $name } больше не ведёт { $class }.
teacher-removed = { $name } больше не в списке учителей, сеансы завершены. Классы сохранены.
teacher-offer-renewal = Учителю были видны карточки и ссылки родителей класса { $class }. Чтобы заменить их: sumdeck sign-in renew "{ $class }"

no-sitting = Это занятие закончилось. Решённые задачи сохранены.
stale-step = Эта страница отстала. Обнови её, чтобы продолжить.
server-busy = sumdeck сейчас очень занят. Попробуй чуть позже.
entry-dead-link = Эта ссылка больше не работает. Нужна новая.
entry-locked = Слишком много попыток. Нужно подождать { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
   *[other] минут
} или обратиться к тому, кто отвечает за sumdeck.

web-signed-out = Нужно войти ещё раз.
web-broken = В sumdeck что-то пошло не так. Попробуйте ещё раз.
web-no-such-page = Такой страницы нет.
web-too-big = Столько за один раз отправить нельзя. Самое большее — { $limit } КБ.
web-not-json = Отправьте JSON с заголовком Content-Type: application/json.
web-unreadable = sumdeck не может прочитать этот запрос: какого-то поля нет или оно не того типа.
web-damaged = sumdeck не может прочитать часть сохранённой работы. Тот, кто его запускает, может проверить данные в настройках.
web-cannot-save = Сейчас sumdeck не может сохранить работу. Скажи об этом взрослому.
web-wrong-host = sumdeck не отвечает по этому адресу. Возьмите адрес с карточки или листка либо спросите того, кто запускает sumdeck.
web-wrong-origin = Запрос пришёл не со страницы sumdeck, поэтому ничего не сделано.
web-to-start = В начало
