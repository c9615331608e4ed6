### Snakes and Ladders. A jump is a snake or a ladder.

## Narration. `narration.ftl` explains the arguments.

snakes-created = A game of Snakes and Ladders is set up for { $seats } players.
snakes-piece = the { colour } piece
snakes-home = off the board
    .from = from off the board
    .to = to off the board
    .at = off the board
snakes-board = The board has { $squares } squares in rows of { $columns }, and the last is the goal.
# $jumps is a list of `snakes-jump` and `snakes-named-jump`.
snakes-board-ladders = Ladders: { $jumps }.
snakes-board-snakes = Snakes: { $jumps }.
snakes-jump = from { $start } to { $end }
snakes-named-jump = from { $start } to { $end } ({ $name })
snakes-ladder = It climbs the ladder { $to }.
snakes-named-ladder = It climbs the ladder ({ $name }) { $to }.
snakes-snake = It slides down the snake { $to }.
snakes-named-snake = It slides down the snake ({ $name }) { $to }.
snakes-piece-removed = { CAPITALIZE($piece) } leaves the board.
snakes-overshoot = That is past the goal, so the piece stays.

# The virtues and vices of the Moksha Patam board.
snakes-jump-name =
    { $name ->
        [faith] faith
        [reliability] reliability
        [generosity] generosity
        [knowledge] knowledge
        [asceticism] asceticism
        [disobedience] disobedience
        [vanity] vanity
        [vulgarity] vulgarity
        [theft] theft
        [lying] lying
        [drunkenness] drunkenness
        [debt] debt
        [murder] murder
        [rage] rage
        [greed] greed
        [pride] pride
        [lust] lust
       *[other] { $name }
    }

## The rules catalogue. `catalogue.ftl` explains these ids.

catalogue-snakes_and_ladders = Snakes and Ladders
    .description = A race of pure luck to the last square, up the ladders and down the snakes.

catalogue-snakes_and_ladders-preset-classic = Classic
    .description = 100 squares, nine ladders and ten snakes.
catalogue-snakes_and_ladders-preset-moksha_patam = Moksha Patam
    .description = The Indian original: five virtues lift you and twelve vices drag you down.

catalogue-snakes_and_ladders-section-board = Board
catalogue-snakes_and_ladders-option-board = Your own board
    .description = Your own squares, columns, snakes and ladders in place of the preset's.
catalogue-snakes_and_ladders-option-start = Starting square
    .description = Pieces begin beside the board (0) or on its first square (1).

catalogue-snakes_and_ladders-section-rolls = Rolls
catalogue-snakes_and_ladders-option-overshoot = Rolling past the goal
    .description = What a piece does when the roll is more than it needs.
    .stay = It stays where it is
    .bounce = It bounces back
    .win = It finishes anyway
catalogue-snakes_and_ladders-option-ladder_extra_turn = Roll again after a ladder
    .description = Climbing a ladder earns another roll.
catalogue-snakes_and_ladders-option-six_repeats = Roll again after a 6
    .description = A 6 earns another roll, even if the piece could not move.
