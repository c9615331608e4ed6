### The rules catalogue: the options that every game has. A game's own options are in that game's file.
###
### An id is `catalogue-GAME-SORT-NAME`, where GAME and NAME are spelled as in the JSON, and SORT is `preset`, `section`,
### `option`, `amount` or `incompatibility`. A message's value is the title. An option that takes one of several strings
### has an attribute for each, beside `.description`.

catalogue-shared-section-start_and_finish = Principio y final
catalogue-shared-option-first = Quién empieza
    .description = Cómo se decide quién juega primero.
    .highest_roll = Quien saque el número más alto
    .first_seat = El primer asiento
catalogue-shared-option-play_on = Seguir por los puestos
    .description = Cuando alguien gana, los demás siguen jugando por el segundo y el tercer puesto.
