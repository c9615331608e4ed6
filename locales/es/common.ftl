### Words and grammar that narration and mail share.

## A list is built from the left: `list-comma` adds each item but the last, and `list-and` adds the last.

list-comma = { $items }, { $next }
# "y" becomes "e" before the vowel i ("e Hilario"), unless that i begins a diphthong ("y hielo").
list-and =
    { $items } { STARTS_WITH($last, "i", "í", "hi", "hí") ->
        [yes]
            { STARTS_WITH($last, "ia", "ie", "io", "iu", "ía", "íe", "ío", "íu", "hia", "hie", "hio", "hiu", "hía", "híe", "hío", "híu") ->
                [yes] y
               *[no] e
            }
       *[no] y
    } { $last }
