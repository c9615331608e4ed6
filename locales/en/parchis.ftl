### Parchís.

## Narration. `narration.ftl` explains the arguments.

parchis-created = A game of Parchís is set up for { $seats } players.
parchis-piece = { colour } piece { $number }
parchis-home = home
    .from = from home
    .to = to home
    .at = at home
# $safe is a list of numbers.
parchis-ring = The ring has { $squares } squares. The safe ones are { $safe }.
parchis-route = { $player } starts on square { $start }, and after square { $last } has 7 squares of corridor to the goal.
parchis-partners = { $players } are partners.
parchis-piece-removed = { CAPITALIZE($piece) } goes home { $from }.
parchis-die-lost = There is no move for the { $pips }.
parchis-both-dice-lost = There is no move for the { $first } or the { $second }.
parchis-third-double = A third double in a row is not played.
# $numbers is a list of the pieces' numbers, and $count says how many there are.
parchis-group =
    { $count ->
        [one] piece { $numbers } is { $at }
       *[other] pieces { $numbers } are { $at }
    }
parchis-barrier = pieces { $numbers } form a barrier { $at }
parchis-group-beside = { $group } beside { $piece }

## The rules catalogue. `catalogue.ftl` explains these ids.

catalogue-parchis = Parchís
    .description = Race your pieces round the board and into the goal, capturing rivals and blocking them with barriers.

catalogue-parchis-preset-standard = Standard
    .description = Four pieces and one die. A 5 comes out, a capture counts 20 and the goal counts 10.
catalogue-parchis-preset-traditional = Traditional
    .description = As most of Spain plays: a 6 counts 7 with every piece out, barriers stop everyone, and you capture on your own start.
catalogue-parchis-preset-quick = Quick
    .description = Two pieces, one of them already out, and two dice: about a quarter as long.

catalogue-parchis-section-board = Board
catalogue-parchis-option-arms = Arms
    .description = How many colours the board has. Left out, it is the smallest board that seats everyone.
catalogue-parchis-option-pieces = Pieces
    .description = How many pieces each colour has.

catalogue-parchis-section-dice = Dice
catalogue-parchis-option-dice_count = Dice
    .description = With two, each die is a move of its own, and a double does what a 6 does with one.
catalogue-parchis-option-six_counts = A 6 counts
    .description = How far a 6 moves once you have no piece at home.

catalogue-parchis-section-coming_out = Coming out
catalogue-parchis-option-exit_roll = Come out with
    .description = The number that brings a piece out of home.
catalogue-parchis-option-start_out = Pieces already out
    .description = How many pieces begin on the start.
catalogue-parchis-option-first_exit_double = Two come out the first time
    .description = The first piece of a colour to come out brings another with it, if there is room.

catalogue-parchis-section-barriers = Barriers
catalogue-parchis-option-own_barrier = Passing your own barrier
    .description = When your pieces may pass over a barrier of yours.
    .last_resort = Only when nothing else can move
    .never = Never
    .always = Always
catalogue-parchis-option-barrier_capture = Barriers can be captured
    .description = Landing on a rival's barrier on a plain square captures the piece that came later.
catalogue-parchis-option-mixed_barriers = Barriers of two colours
    .description = Two pieces of different colours on a safe square also stop everyone from passing.

catalogue-parchis-section-captures = Captures
catalogue-parchis-option-capture_bonus = Bonus for a capture
    .description = The squares that you count after capturing.
catalogue-parchis-option-after_capture_bonus = After that bonus
    .description = What follows once a capture's bonus has been played.
    .free = Play goes on as usual
    .piece_rests = That piece rests until the next turn
    .turn_ends = No more rolls this turn
catalogue-parchis-option-start_capture = Capture on your start
    .description = If your start is full and a rival is on it, you come out and capture the rival that came later.

catalogue-parchis-section-goal = Goal
catalogue-parchis-option-goal_entry = Entering the goal
    .description = What happens when a die is more than a piece needs. A bonus must always be exact.
    .exact = It needs the exact number
    .bounce = It bounces back
    .any = It goes in anyway
catalogue-parchis-option-goal_bonus = Bonus for the goal
    .description = The squares that you count when a piece gets in.
catalogue-parchis-option-goal_bonus_jumps = That bonus jumps barriers
    .description = The goal's bonus passes over every barrier but your own.
catalogue-parchis-option-goal_extra_roll = Roll again after the goal
    .description = Getting a piece in earns another roll.
catalogue-parchis-option-last_piece_may_pass = The last piece may pass
    .description = With only one piece outside the goal, you may pass instead of moving it.

catalogue-parchis-section-pairs_and_stakes = Pairs and stakes
catalogue-parchis-option-pairs = Play in pairs
    .description = Your partner sits opposite. Once your pieces are in you move theirs, and you win together.
catalogue-parchis-option-partner_capture = Partners capture each other
    .description = When off, partners share a square instead of capturing.
catalogue-parchis-option-stakes = Stakes
    .description = Play for points, never for money.
catalogue-parchis-amount-piece = For a piece
    .description = Paid for each piece that is captured, and for each that is outside the goal at the end.
catalogue-parchis-amount-win = For the game
    .description = Paid to each winner by everyone else.
catalogue-parchis-amount-third_six = For a third six
    .description = Paid to each winner for every third six that a loser rolled.

catalogue-parchis-incompatibility-seats-arms = Each player needs an arm of the board.
catalogue-parchis-incompatibility-start_out-pieces = No more pieces can begin outside than there are.
catalogue-parchis-incompatibility-six_counts-dice_count = With two dice a 6 always counts 6.
catalogue-parchis-incompatibility-pairs-arms = Pairs need a player on every arm.
