# A parent's phone, a family's tablet, and links to work.

phone-for-parents = For parents
phone-hand-to = Hand over to { $name }
phone-choose-pin = Choose a PIN, to come back to this page
phone-without-pin = Four digits or more. With none, you come back by your link.
phone-pin = Your PIN
phone-take-back = Open my page
phone-wrong-pin = That is not the PIN.
phone-pin-forgotten = Forgotten it? Open your link again, or scan the slip from school.
phone-use-the-link = To see your page, open your link again, or scan the slip from school. If you have lost it, ask the teacher for a new one.
phone-other-children = Your other children
phone-title = This phone
phone-home-screen = To keep sumdeck at hand, choose “Add to Home Screen” in your browser's menu or under Share.
phone-another-child = To add another child, open their link here too. A child who is taken off keeps their work, and their link brings them back.
phone-take-off = Take { $name } off this phone

parent-preview = This is what the parent sees. You are still signed in.
parent-preview-back = Back to my pages
parent-preview-mine = Sign in as this parent instead

tablet-add = Add the family's tablet
tablet-whose = Who will use it? They become one family.
tablet-show = Show the QR code
tablet-scan = Point the tablet's camera at this code, or open the link on it. It works once, for one tablet.
tablet-join = Make this the family's tablet?
tablet-join-means = Each child will just tap their name.
tablet-join-go = Yes, use this tablet

work-link = Link for the children
work-link-means = Paste it into Google Classroom, Teams or a message. It leads each child to this work, and signs nobody in.
work-link-copy = Copy
work-link-copied = Copied
work-link-done = { $name }, you have nothing more to do on this work now.
work-link-not-yet = This work starts on { $day }. Come back then!
work-link-not-yours = This work is not set for { $name }.

offline-title = No connection just now
offline-means = sumdeck cannot be reached. The puzzles that you finished are safe. Check the Wi-Fi, then try again.
offline-again = Try again
