record-damaged = Файл { $path } повреждён и пропущен. Верните его копию или удалите его и загрузите выгрузку, в которой он есть.
no-such-class = Класса «{ $name }» нет. Все классы покажет «sumdeck class list».
class-is-removed = Класс «{ $name }» убран. Вернуть его можно командой «sumdeck class restore».
