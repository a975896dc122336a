## A child's growth

mine-title = My things
mine-growth = How I have grown
mine-now = Now
growth-now = You know { $count } { $count ->
        [one] fact
       *[other] facts
    } by heart.
growth-then = On { $day } it was { $count }.
growth-more = That is { $count } more!
growth-fewer = Some need a refresh, and a round will bring them back.
growth-best-round = Your best round: { $count } right first time.
growth-rating = On the ladder you are at { $now }. Your best is { $best }.

## Prizes

prize-kind = { $kind ->
        [back] Card backs
        [felt] Felts
       *[friend] Animals
    }
prize-name = { $prize ->
        [waves] Waves
        [stars] Stars
        [checks] Checks
        [sunset] Sunset
        [rainbow] Rainbow
        [gold] Gold
        [ocean] Ocean
        [plum] Plum
        [night] Night
        [clay] Clay
        [lagoon] Lagoon
        [slate] Slate
        [turtle] Turtle
        [elephant] Elephant
        [whale] Whale
        [octopus] Octopus
        [tiger] Tiger
       *[dragon] Dragon
    }
prize-usual = { $kind ->
        [back] Blue
        [felt] Green
       *[friend] My own
    }
prize-days-to-go = { $count } more { $count ->
        [one] day
       *[other] days
    } of practice
prize-facts-to-go = { $count } more { $count ->
        [one] fact
       *[other] facts
    } by heart
prize-not-earned = “{ $name }” is not yours yet. Keep practising, and it will be.
mine-earned = You have earned: { $names }. In the browser you can choose which to use.
news-prize = You have earned a new { $kind ->
        [back] card back
        [felt] felt
       *[friend] animal
    }: { $name }. It is in My things.
news-best-round = That was your best round yet: { $count } right first time.
news-set = You have finished “{ $set }”. Your certificate is in My things.

## Certificates

mine-certificates = Certificates
mine-no-certificate = Master every lesson of a set on your map, and its certificate will be here.
mine-which-certificate = Save a certificate to print?
certificate-label = { $which ->
        [title] Certificate
        [mastered] has mastered every lesson of
       *[signed] Signed
    }
certificate-none = { $name } has not finished a set yet. A set is finished when all its lessons are mastered.
certificate-not-finished = That is not a set that { $name } has finished. Choose from: { $sets }.
