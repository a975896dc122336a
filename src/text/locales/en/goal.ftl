# So many days a week, of so many minutes.

goal-title = Goal
goal-in-words = { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    } a day, on { $days } { $days ->
        [one] day
       *[other] days
    } a week.
goal-in-brief = { $days } × { $minutes } min
goal-none = No goal
goal-of = { $name }: { $goal }
goal-paused = Paused from { $from } to { $until }.
goal-weeks-met = It was met in { $met } of { $count } { $count ->
        [one] week
       *[other] weeks
    }.

## For the child

goal-this-week = This week
goal-so-far = This week: { $days } of { $needed } { $needed ->
        [one] day
       *[other] days
    }.
goal-to-go = { $minutes } more { $minutes ->
        [one] minute fills
       *[other] minutes fill
    } today.
goal-met = You have met this week's goal, with { $days } { $days ->
        [one] day
       *[other] days
    }!
goal-holiday = This week is a holiday.
goal-shared-total = Together, the class has filled { $days } { $days ->
        [one] day
       *[other] days
    } this week. Its goal is { $needed }.
goal-weekday = { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
goal-day = { $state ->
        [filled] filled
        [begun] begun
        [holiday] holiday
       *[empty] empty
    }

## Setting it

goal-means = A goal repeats each week, from Monday, until you end it. One for a child or a group goes before the class's.
goal-ask = { $what }:
goal-days = Days a week
goal-minutes = Minutes a day
goal-show = See how it stands
goal-set = Set the goal
goal-pause = Pause for a holiday
goal-pause-from = First day
goal-pause-until = Last day
goal-pause-now = Pause
goal-resume = Call off the pause
goal-end = End the goal
goal-end-means = A group or a child with a goal of their own goes back to the class's. One with none is let off the class's. Earlier weeks show again if you set another.
goal-end-now = End it
goal-not-days = A week has from 1 to 7 days. Give a number between those.
goal-not-minutes = Give from 1 to { $most } minutes. Five is about one sitting.
goal-pause-backwards = The pause would end before it begins. Change one of its days.
goal-pause-needs-end = Give the last day of the pause.
goal-by-week = Days filled, by week
goal-week-off = holiday
goal-days-filled = { $days } { $days ->
        [one] day
       *[other] days
    }
goal-key = A day is filled when it has the goal's minutes of answering. A tick is a week that met the goal. A week with some days of holiday asks for fewer.
help-goal = Set days a week and minutes a day, pause that for a holiday, or see how it stands
flag-goal-days = Days in each week, from Monday
flag-goal-minutes = Minutes of answering on each of them
flag-goal-off = End the goal
flag-goal-pause-from = The first day of a pause; otherwise today
flag-goal-pause-until = The last day of a pause
flag-goal-resume = Call off any pause
examples-goal =
    sumdeck goal --days 4 --minutes 5 --class 3B
    sumdeck goal --pause-from "15 Feb" --pause-until "21 Feb" --class 3B
    sumdeck goal --off --learner Ada
