# The server's commands, and its refusals.

help-serve = Open sumdeck in a browser, on this computer or for a class
examples-serve =
    sumdeck serve
    sumdeck serve --share
    sumdeck serve --domain sums.school.example
    sumdeck serve --no-open --public-url https://sums.school.example
flag-serve-port = The port to listen on; 0 takes any that is free
flag-serve-share = Let other devices on this network in
flag-serve-public-url = The address at which a proxy shows this server
flag-serve-no-open = Do not open the browser
help-link = Make a link that signs someone in, or end their links
examples-link =
    sumdeck link --learner Ada
    sumdeck link --owner
    sumdeck link --parent Ada --revoke
flag-link-learner = For this learner
flag-link-parent = For the parent of this learner
flag-link-teacher = For this teacher; it works once
flag-link-owner = For whoever runs the server; it works once
flag-link-revoke = End this person's links and visits
help-teacher = Say who teaches which classes in the browser
examples-teacher = sumdeck teacher add "Ms Lee" --class 3B
help-teacher-add = Add a teacher, or give one more classes
examples-teacher-add = sumdeck teacher add "Ms Lee" --class 3B --class 4A
flag-teacher-add-name = The teacher's name
flag-teacher-add-class = A class of theirs, made if it is new; may be repeated
help-teacher-list = List the teachers and their classes
examples-teacher-list = sumdeck teacher list
help-teacher-remove = Remove a teacher, keeping their classes
examples-teacher-remove =
    sumdeck teacher remove "Ms Lee"
    sumdeck teacher remove "Ms Lee" --class 4A
flag-teacher-remove-name = The teacher's name
flag-teacher-remove-class = Only take this class from them
flag-teacher-remove-renew-links = Also replace their classes' codes, cards and parents' links

serve-listening = sumdeck is at { $url }
serve-not-a-url = “{ $url }” cannot be the public address. Give a scheme and a host with no path, such as https://sums.school.example
serve-port-in-use = Port { $port } is in use, perhaps by another sumdeck. Stop that program, or choose another port with --port.
serve-cannot-listen = Cannot listen on port { $port }: { $cause }. Choose another port with --port.

link-lasting = Put this after the server's address. It works until it is revoked, so keep it private.
link-once = Put this after the server's address. It works once, within { $days } days.
link-revoked = Their links no longer work, and they are signed out everywhere.

no-such-teacher = There is no teacher called { $name }. To see them all: sumdeck teacher list
teacher-none = There are no teachers yet. To add one: sumdeck teacher add NAME --class CLASS
teacher-teaches = { $count ->
    [0] { $name } has no class yet.
   *[other] { $name } teaches { $classes }.
}
teacher-next = To let them in: sumdeck link --teacher "{ $name }"
teacher-relieved = { $name } no longer teaches { $class }.
teacher-removed = { $name } is removed and signed out. Their classes are kept.
teacher-offer-renewal = They could see the cards and parents' links of { $class }. To replace those: sumdeck sign-in renew "{ $class }"

no-sitting = This practice has ended. The puzzles that you finished are saved.
stale-step = This page has fallen behind. Load it again to catch up.
server-busy = sumdeck is very busy. Try again in a moment.
entry-dead-link = This link no longer works. Ask for a new one.
entry-locked = That was too many tries. Wait { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}, or ask whoever looks after sumdeck here.

web-signed-out = Please sign in again.
web-broken = Something went wrong in sumdeck. Please try again.
web-no-such-page = There is no such page.
web-too-big = That is too much to send at once. The most is { $limit } KB.
web-not-json = Send JSON, with Content-Type: application/json.
web-unreadable = sumdeck cannot read this request. A field is missing, or is not of the right kind.
web-damaged = sumdeck cannot read some saved work. Whoever runs it can check the data under Settings.
web-cannot-save = sumdeck cannot save just now. Please tell a grown-up.
web-wrong-host = sumdeck does not answer to this address. Use the one on your card or slip, or ask whoever runs sumdeck.
web-wrong-origin = This did not come from one of sumdeck's own pages, so nothing was done.
web-to-start = Back to the start
