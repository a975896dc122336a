# Вход через браузер.

entry-code = Какой код у твоего класса?
entry-go = Дальше
entry-or-card = Есть карточка? Наведи на неё камеру.
entry-wrong-code = Такого кода нет. Посмотри ещё раз или спроси учителя.
entry-who = Кто ты?
entry-nobody = Здесь пока нет детей.
entry-other-class = Другой класс
entry-pictures = Нажми три свои картинки
entry-not-me = Это не я
entry-start-again = Начать заново
entry-wrong-pictures = Это не твои картинки. Попробуй ещё раз, по порядку.
entry-grown-ups = Для взрослых
entry-teacher-name = Имя учителя
entry-owner-has-no-name = Если вы сами запускаете sumdeck, оставьте имя пустым.
entry-password = Пароль
entry-sign-in = Войти
entry-sign-out = Выйти
entry-wrong-password = Имя или пароль не подходят.
entry-way-back = Пароля нет или он забыт? Попросите новую ссылку у того, кто запускает sumdeck. Если это вы, закройте sumdeck и запустите снова.
entry-was-signed-out = Эта страница для учителей, а вход не выполнен. После часа бездействия сеанс завершается, чтобы защитить данные детей.
entry-parents-way = Родителям школьников пароль не нужен: откройте ссылку с листка из школы.
entry-link-once = Эта ссылка сработает один раз, поэтому откройте её на том устройстве, где хотите войти.
entry-unknown-device = На этом устройстве картинки сейчас не работают. Возьми свою карточку или спроси учителя.

password-title = Придумайте пароль
password-saved = Пароль сохранён.
password-why = Ваша ссылка работает только один раз. С паролем можно будет войти снова с любого устройства.
password-present = Нынешний пароль
password-new = Новый пароль, не короче 8 знаков
password-save = Сохранить пароль
password-length = В пароле должно быть от { $least } до { $most } знаков.

family-welcome = Добро пожаловать в sumdeck
family-who = Кто будет играть?
family-add = Добавить ребёнка
family-name = Имя ребёнка
family-age = Возраст
family-device = Это планшет семьи. Каждый, кому его передали, входит в семью и просто нажимает своё имя
family-start = Передать и начать
family-only-add = Пока только добавить
family-added = Ребёнок добавлен.
family-hand-over = Передать ребёнку
family-signs-out = Передав устройство, вы выйдете. Чтобы вернуться, запустите sumdeck снова или сначала задайте пароль.

share-open = На других устройствах откройте
share-plain-http = Это обычный HTTP: другие в этой сети могут прочитать, что передаётся. Пользуйтесь им только в сети, которой доверяете.
share-no-network = Этот компьютер не подключён к сети, поэтому другие устройства его пока не видят.
share-off = Сейчас sumdeck доступен только на этом компьютере. Тот, кто его запускает, может открыть его для других устройств.
share-connected = { $count ->
    [0] Другие устройства пока не подключались. Если у них не получается, попросите администратора открыть этот порт в брандмауэре и разрешить устройствам в сети Wi-Fi видеть друг друга.
   *[other] Подключилось других устройств: { $count }.
}

class-entry-classes = Классы
class-entry-code = Код класса
class-entry-new-code = Сменить код
class-entry-new-code-means = Старый код перестанет работать, и каждое устройство спросит новый. QR-коды на карточках останутся прежними.
class-entry-guessed-at = На устройствах, где не входил ни один ребёнок, много раз вводили неверные картинки: возможно, код попал к постороннему. Карточки и устройства класса работают. Смените код, чтобы снова пускать новые устройства.
class-entry-shown = По коду видны только эти имена
class-entry-family-first = В списке этого класса сначала идёт фамилия
links-renew = Обновить все карточки и ссылки
links-renew-means = На случай, если их копия могла остаться у постороннего. Код, карточки и картинки всех детей и ссылки всех родителей перестанут работать, а все сеансы завершатся.
links-renew-yes = Да, обновить всё
links-renewed = Коды, карточки, картинки и ссылки родителей обновлены. Напечатайте карточки и листки для родителей заново.
class-entry-pictures = Пароли из картинок
class-entry-private = Нажмите на имя, чтобы увидеть картинки ребёнка. После сброса старые картинки и карточка перестанут работать.
class-entry-reset = Сбросить картинки и карточку
class-entry-reset-means = Старая карточка и картинки перестанут работать.
class-entry-reset-yes = Да, сделать новые
class-entry-unlock = Разблокировать
class-entry-cards = Карточки для входа
class-entry-print = Распечатайте страницу и разрежьте её на карточки. По карточке можно войти, поэтому дайте каждому только его собственную. Если адрес компьютера изменится, распечатайте их заново.
class-entry-code-is = Код класса { $class }: { $code }.
class-entry-card = { $name }: { $pictures }{ $locked ->
    [1] {" "}(вход заблокирован)
   *[0] {""}
}
class-entry-unlocked = { $name } может снова ввести свои картинки.

help-sign-in = Код класса и пароли из картинок
examples-sign-in = sumdeck sign-in show 3Б
help-sign-in-show = Показать код класса и картинки каждого ребёнка
examples-sign-in-show = sumdeck sign-in show 3Б
flag-sign-in-show-class = Класс
help-sign-in-new-code = Сменить код класса
examples-sign-in-new-code = sumdeck sign-in new-code 3Б
flag-sign-in-new-code-class = Класс
help-sign-in-renew = Заменить код класса, карточки, картинки и ссылки родителей
examples-sign-in-renew = sumdeck sign-in renew 3Б
flag-sign-in-renew-class = Класс
help-sign-in-unlock = Снова пустить ребёнка после многих ошибок в картинках
examples-sign-in-unlock = sumdeck sign-in unlock Аня
flag-sign-in-unlock-learner = Ребёнок
help-sign-in-reset = Дать ребёнку новые картинки и карточку и завершить его сеансы
examples-sign-in-reset = sumdeck sign-in reset Аня
flag-sign-in-reset-learner = Ребёнок

menu-browser = Открыть в браузере
serve-own-link = Если браузер не открылся, вот ссылка. Она только для вас и работает один раз:
serve-own-link-by-command = Чтобы войти, выполните: sumdeck link --owner
serve-stop = Не закрывайте это окно. Ctrl-C остановит sumdeck; все ответы уже сохранены.
