record-damaged = { $path } is damaged and has been left out. Put back a copy of it, or delete it and import an export that has it.
no-such-class = There is no class called “{ $name }”. “sumdeck class list” shows them all.
class-is-removed = The class “{ $name }” has been removed. “sumdeck class restore” brings it back.
