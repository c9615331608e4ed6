### Snakes and Ladders. A jump is a snake or a ladder.

## Narration

snakes-created = Se prepara una partida de serpientes y escaleras para { $seats } jugadores.
snakes-piece = la ficha { colour-feminine }
snakes-home = fuera del tablero
    .from = de fuera del tablero
    .to = a fuera del tablero
    .at = fuera del tablero
snakes-board = El tablero tiene { $squares } casillas en filas de { $columns }, y la última es la meta.
snakes-board-ladders = Escaleras: { $jumps }.
snakes-board-snakes = Serpientes: { $jumps }.
snakes-jump = de la { $start } a la { $end }
snakes-named-jump = de la { $start } a la { $end } ({ $name })
snakes-ladder = Sube por la escalera { $to }.
snakes-named-ladder = Sube por la escalera ({ $name }) { $to }.
snakes-snake = Baja por la serpiente { $to }.
snakes-named-snake = Baja por la serpiente ({ $name }) { $to }.
snakes-piece-removed = { CAPITALIZE($piece) } sale del tablero.
snakes-overshoot = Se pasa de la meta, así que no se mueve.

# The virtues and vices of the Moksha Patam board.
snakes-jump-name =
    { $name ->
        [faith] fe
        [reliability] fiabilidad
        [generosity] generosidad
        [knowledge] conocimiento
        [asceticism] ascetismo
        [disobedience] desobediencia
        [vanity] vanidad
        [vulgarity] vulgaridad
        [theft] robo
        [lying] mentira
        [drunkenness] embriaguez
        [debt] deuda
        [murder] asesinato
        [rage] ira
        [greed] avaricia
        [pride] soberbia
        [lust] lujuria
       *[other] { $name }
    }

## The rules catalogue. `catalogue.ftl` explains these ids.

catalogue-snakes_and_ladders = Serpientes y escaleras
    .description = Una carrera de pura suerte hasta la última casilla: las escaleras suben y las serpientes bajan.

catalogue-snakes_and_ladders-preset-classic = Clásico
    .description = 100 casillas, nueve escaleras y diez serpientes.
catalogue-snakes_and_ladders-preset-moksha_patam = Moksha Patam
    .description = El original de la India: cinco virtudes te elevan y doce vicios te hacen caer.

catalogue-snakes_and_ladders-section-board = Tablero
catalogue-snakes_and_ladders-option-board = Tablero propio
    .description = Tus propias casillas, columnas, serpientes y escaleras en lugar de las del modo elegido.
catalogue-snakes_and_ladders-option-start = Casilla inicial
    .description = Las fichas empiezan fuera del tablero (0) o en la primera casilla (1).

catalogue-snakes_and_ladders-section-rolls = Tiradas
catalogue-snakes_and_ladders-option-overshoot = Pasarse de la meta
    .description = Qué hace la ficha cuando saca más de lo que necesita.
    .stay = Se queda donde está
    .bounce = Rebota
    .win = Llega igualmente
catalogue-snakes_and_ladders-option-ladder_extra_turn = Repetir tras una escalera
    .description = Quien sube una escalera vuelve a tirar.
catalogue-snakes_and_ladders-option-six_repeats = Repetir con el 6
    .description = Quien saca un 6 vuelve a tirar, aunque no haya podido mover.
