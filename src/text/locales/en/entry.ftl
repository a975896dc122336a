# Getting in from a browser.

entry-code = What is your class code?
entry-go = Go
entry-or-card = Have you got a card? Point the camera at it.
entry-wrong-code = That is not a class code. Look again, or ask your teacher.
entry-who = Who are you?
entry-nobody = There are no children here yet.
entry-other-class = Another class
entry-pictures = Tap your three pictures
entry-not-me = Not me
entry-start-again = Start again
entry-wrong-pictures = Those are not your pictures. Try again, in order.
entry-grown-ups = For grown-ups
entry-teacher-name = Teacher's name
entry-owner-has-no-name = If you run sumdeck on this computer, leave the name empty.
entry-password = Password
entry-sign-in = Sign in
entry-sign-out = Sign out
entry-wrong-password = That name or password is not right.
entry-way-back = No password, or forgotten it? Ask whoever runs sumdeck for a new link. If that is you, close sumdeck and start it again.
entry-was-signed-out = This page is for teachers, and you are not signed in. After an hour away you are signed out, to keep the children's data safe.
entry-parents-way = Parents of a school's children need no password: open the link on the slip from school.
entry-link-once = This link works once, so use it on the device where you want to sign in.
entry-unknown-device = Pictures do not work on this device just now. Use your card, or ask your teacher.

password-title = Choose a password
password-saved = Your password is saved.
password-why = Your link works only once. With a password you can sign in again from any device.
password-present = Your present password
password-new = New password, 8 characters or more
password-save = Save the password
password-length = A password needs from { $least } to { $most } characters.

family-welcome = Welcome to sumdeck
family-who = Who is going to play?
family-add = Add a child
family-name = Child's first name
family-age = Age
family-device = This is the family's own tablet. Each child it is handed to joins the family, and just taps their name
family-start = Hand over and start
family-only-add = Only add them, for now
family-added = The child has been added.
family-hand-over = Hand over to
family-signs-out = Handing over signs you out. To come back, start sumdeck again, or choose a password first.

share-open = On other devices, open
share-plain-http = This is plain HTTP: others on the network could read what is sent. Use it only on a network that you trust.
share-no-network = This computer is on no network, so no other device can reach it yet.
share-off = Only this computer can reach sumdeck now. Whoever runs it can share it with other devices.
share-connected = { $count ->
    [0] No other device has connected yet. If none can, ask your technician to open this port in the firewall, and to let devices on the Wi-Fi reach each other.
    [one] One other device has connected.
   *[other] { $count } other devices have connected.
}

class-entry-classes = Classes
class-entry-code = Class code
class-entry-new-code = Change the code
class-entry-new-code-means = The old code stops working, and each device is asked for the new one. The QR codes on the cards still work.
class-entry-guessed-at = Many wrong pictures have been tried on devices where no child has signed in, so a stranger may have the code. Cards and the class's own devices still work. Change the code to let new devices in again.
class-entry-shown = The code shows only these names
class-entry-family-first = In this class's list, the family name comes first
links-renew = Renew every card and link
links-renew-means = For when someone who should not have them may have a copy. The code, every child's card and pictures, and every parent's link stop working, and all are signed out.
links-renew-yes = Yes, renew them all
links-renewed = The codes, cards, pictures and parents' links are new. Print the cards and the parents' slips again.
class-entry-pictures = Picture passwords
class-entry-private = Tap a name to see that child's pictures. After a reset their old pictures and card stop working.
class-entry-reset = Reset pictures and card
class-entry-reset-means = Their old card and pictures will stop working.
class-entry-reset-yes = Yes, make new ones
class-entry-unlock = Unlock
class-entry-cards = Sign-in cards
class-entry-print = Print this page and cut the cards out. A card signs its child in, so give each child only their own. If this computer's address changes, print them again.
class-entry-code-is = The code of { $class } is { $code }.
class-entry-card = { $name }: { $pictures }{ $locked ->
    [1] {" "}(locked)
   *[0] {""}
}
class-entry-unlocked = { $name } can try their pictures again.

help-sign-in = A class's code and picture passwords
examples-sign-in = sumdeck sign-in show 3B
help-sign-in-show = Show a class's code, and each child's pictures
examples-sign-in-show = sumdeck sign-in show 3B
flag-sign-in-show-class = The class
help-sign-in-new-code = Change a class's code
examples-sign-in-new-code = sumdeck sign-in new-code 3B
flag-sign-in-new-code-class = The class
help-sign-in-renew = Replace a class's code, cards, pictures and parents' links
examples-sign-in-renew = sumdeck sign-in renew 3B
flag-sign-in-renew-class = The class
help-sign-in-unlock = Let a child try again after too many wrong pictures
examples-sign-in-unlock = sumdeck sign-in unlock Ada
flag-sign-in-unlock-learner = The child
help-sign-in-reset = Give a child new pictures and a new card, and sign them out
examples-sign-in-reset = sumdeck sign-in reset Ada
flag-sign-in-reset-learner = The child

menu-browser = Open in the browser
serve-own-link = If no browser opens, use this link. It is for you alone, and works once:
serve-own-link-by-command = To get in, run: sumdeck link --owner
serve-stop = Keep this window open. Ctrl-C stops sumdeck; every answer is saved already.
