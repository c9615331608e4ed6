### Words and grammar that narration and mail share.

## A list is built from the left: `list-comma` adds each item but the last, and `list-and` adds the last.

list-comma = { $items }, { $next }
list-and = { $items } and { $last }
