### Parchís.

## Narration

parchis-created = Se prepara una partida de parchís para { $seats } jugadores.
parchis-piece = la ficha { colour-feminine } { $number }
parchis-home = casa
    .from = de casa
    .to = a casa
    .at = en casa
parchis-ring = El recorrido tiene { $squares } casillas. Los seguros están en las casillas { $safe }.
parchis-route = { $player } sale en la casilla { $start } y, tras la { $last }, tiene 7 casillas de pasillo hasta la meta.
parchis-partners = { $players } forman pareja.
parchis-piece-removed = { CAPITALIZE($piece) } vuelve { $from } a casa.
parchis-die-lost = No hay jugada con el { $pips }.
parchis-both-dice-lost = No hay jugada con el { $first } ni con el { $second }.
parchis-third-double = El tercer doble seguido no se juega.
parchis-group =
    { $count ->
        [one] la ficha { $numbers } está { $at }
       *[other] las fichas { $numbers } están { $at }
    }
parchis-barrier = las fichas { $numbers } forman barrera { $at }
parchis-group-beside = { $group } junto a { $piece }

## The rules catalogue. `catalogue.ftl` explains these ids.

catalogue-parchis = Parchís
    .description = Da la vuelta al tablero y lleva tus fichas a la meta, comiendo a los rivales y cerrándoles el paso con barreras.

catalogue-parchis-preset-standard = Estándar
    .description = Cuatro fichas y un dado. Se sale con 5, se cuentan 20 al comer y 10 al llegar a la meta.
catalogue-parchis-preset-traditional = Tradicional
    .description = Como se juega en casi toda España: el 6 vale 7 con todas las fichas fuera, las barreras paran a todos y se come en la propia salida.
catalogue-parchis-preset-quick = Rápido
    .description = Dos fichas, una de ellas ya fuera, y dos dados: dura más o menos la cuarta parte.

catalogue-parchis-section-board = Tablero
catalogue-parchis-option-arms = Brazos
    .description = Cuántos colores tiene el tablero. Si no se indica, se usa el más pequeño en el que quepan todos.
catalogue-parchis-option-pieces = Fichas
    .description = Cuántas fichas tiene cada color.

catalogue-parchis-section-dice = Dados
catalogue-parchis-option-dice_count = Dados
    .description = Con dos, cada dado se juega por separado y los dobles hacen las veces del 6.
catalogue-parchis-option-six_counts = El 6 vale
    .description = Cuántas casillas se avanza con un 6 cuando no te quedan fichas en casa.

catalogue-parchis-section-coming_out = Salida
catalogue-parchis-option-exit_roll = Se sale con
    .description = El número con el que se saca una ficha de casa.
catalogue-parchis-option-start_out = Fichas ya fuera
    .description = Cuántas fichas empiezan la partida en la salida.
catalogue-parchis-option-first_exit_double = La primera vez salen dos
    .description = La primera ficha que sale de cada color saca otra consigo, si hay sitio.

catalogue-parchis-section-barriers = Barreras
catalogue-parchis-option-own_barrier = Saltar la barrera propia
    .description = Cuándo pueden tus fichas saltar una barrera tuya.
    .last_resort = Solo si no hay otra jugada
    .never = Nunca
    .always = Siempre
catalogue-parchis-option-barrier_capture = Se come en las barreras
    .description = Al caer en una barrera rival que no esté en un seguro se come la ficha que llegó la última.
catalogue-parchis-option-mixed_barriers = Barreras de dos colores
    .description = Dos fichas de distinto color en un seguro también cierran el paso a todos.

catalogue-parchis-section-captures = Comer
catalogue-parchis-option-capture_bonus = Premio por comer
    .description = Las casillas que te cuentas al comer una ficha.
catalogue-parchis-option-after_capture_bonus = Después de contar
    .description = Qué pasa después de contarse el premio por comer.
    .free = Se sigue como siempre
    .piece_rests = Esa ficha descansa hasta el turno siguiente
    .turn_ends = No se vuelve a tirar en ese turno
catalogue-parchis-option-start_capture = Comer en la salida
    .description = Si tu salida está llena y hay alguna ficha rival, sales y te comes la que llegó la última.

catalogue-parchis-section-goal = Meta
catalogue-parchis-option-goal_entry = Entrar en la meta
    .description = Qué pasa si el dado marca más de lo que necesita la ficha. Los premios siempre han de ser exactos.
    .exact = Hace falta el número exacto
    .bounce = Rebota
    .any = Entra igualmente
catalogue-parchis-option-goal_bonus = Premio por llegar
    .description = Las casillas que te cuentas al meter una ficha.
catalogue-parchis-option-goal_bonus_jumps = Ese premio salta barreras
    .description = Con el premio por llegar se saltan todas las barreras menos las propias.
catalogue-parchis-option-goal_extra_roll = Repetir al llegar
    .description = Quien mete una ficha vuelve a tirar.
catalogue-parchis-option-last_piece_may_pass = Pasar con la última ficha
    .description = Si solo te queda una ficha por meter, puedes pasar en vez de moverla.

catalogue-parchis-section-pairs_and_stakes = Parejas y apuestas
catalogue-parchis-option-pairs = Por parejas
    .description = Tu pareja se sienta enfrente. Cuando metes todas tus fichas mueves las suyas, y ganáis juntos.
catalogue-parchis-option-partner_capture = Se come a la pareja
    .description = Si se desactiva, las fichas de una pareja comparten casilla en vez de comerse.
catalogue-parchis-option-stakes = Apuestas
    .description = Se juega por puntos, nunca por dinero.
catalogue-parchis-amount-piece = Por ficha
    .description = Se paga por cada ficha comida y por cada una que no haya llegado a la meta al final.
catalogue-parchis-amount-win = Por la partida
    .description = Lo pagan los demás a cada ganador.
catalogue-parchis-amount-third_six = Por tres seises
    .description = Quien pierde lo paga a cada ganador por cada vez que sacó tres seises seguidos.

catalogue-parchis-incompatibility-seats-arms = Cada jugador necesita un brazo del tablero.
catalogue-parchis-incompatibility-start_out-pieces = No pueden empezar fuera más fichas de las que hay.
catalogue-parchis-incompatibility-six_counts-dice_count = Con dos dados el 6 siempre vale 6.
catalogue-parchis-incompatibility-pairs-arms = Para jugar por parejas tiene que haber un jugador en cada brazo.
