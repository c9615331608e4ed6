### The rules catalogue: the options that every game has. A game's own options are in that game's file.
###
### An id is `catalogue-GAME-SORT-NAME`, where GAME and NAME are spelled as in the JSON, and SORT is `preset`, `section`,
### `option`, `amount` or `incompatibility`. A message's value is the title. An option that takes one of several strings
### has an attribute for each, beside `.description`.

catalogue-shared-section-start_and_finish = Start and finish
catalogue-shared-option-first = Who starts
    .description = How the first player is chosen.
    .highest_roll = Whoever rolls highest
    .first_seat = The first seat
catalogue-shared-option-play_on = Play on for places
    .description = When somebody wins, the others carry on for second and third place.
