### The /play page. Narration and the descriptions of rules come from the API.
###
### The browser fills in the variables, so a message here cannot use a selector or a function.

# This language's own name, on the button that switches to it.
language-name = Español
needs-javascript = Esta página necesita JavaScript.

## The home screen

tagline = Tira los dados
introduction = Juega ya contra un bot, o pon las reglas de tu casa y envía el enlace a quien quieras.
your-name = Tu nombre
guest = Visitante
play-bot = Jugar contra un bot
set-up = Elegir reglas y jugadores
your-games = Tus partidas
game-parchis = Parchís
game-snakes_and_ladders = Serpientes y escaleras
status-waiting = Faltan jugadores
status-active = En juego
status-finished = Terminada
status-aborted = Anulada
your-turn = Te toca

## Setting up a game

players = Jugadores
player-count = Número de jugadores
seat = Asiento { $number }
occupant-me = Yo, en este dispositivo
occupant-friend = Alguien, por enlace
bot-random = Bot Aleatorio
bot-casual = Bot Aficionado
bot-expert = Bot Experto
rules = Reglas
house-rules = Reglas de la casa
automatic = Automático
yes = Sí
no = No
squares = Casillas
columns = Columnas
jumps = Serpientes y escaleras, una por línea: origen, destino y, si quieres, un nombre
# $line is the line that could not be read.
invalid-jump = Escribe dos números de casilla, como 4 14, en lugar de: { $line }
start-game = Empezar la partida

## Playing

open-seat = Asiento libre
you = tú
resigned = ha abandonado
# Read out by screen readers after the name of the player whose turn it is.
to-play = le toca
# How far a player has got, for each game. The page passes $square (that of the first piece), $in_goal and $pieces.
progress-parchis = Meta { $in_goal }/{ $pieces }
progress-snakes_and_ladders = Casilla { $square }
rank = Puesto { $rank }
points = Puntos { $points }
turn = Turno
roll = Tirar
die = Dado { $number }
hint = Pista
# $move is the narration of the suggested move.
hint-result = El bot experto jugaría: { $move }
deadline = El tiempo se agota: { $time }.
watching-replay = Estás viendo la repetición.
back-to-game = Volver a la partida
rematch = Jugar otra
join-game = Unirme a la partida
invite-link = Envía este enlace para invitar a alguien
fill-with-bots = Completar con bots
cancel-game = Cancelar la partida
leave-game = Dejar la partida
copy = Copiar
copied = Copiado

## The replay bar and the side panels

replay = Repetición
replay-position = Momento de la partida
replay-back = Un paso atrás
replay-forward = Un paso adelante
replay-play = Ver la repetición
replay-pause = Pausa
log = La partida hasta ahora
position = La posición en palabras
settings = Compartir y ajustes
watch-link = Con este enlace cualquiera puede ver la partida y su repetición
download-record = Descargar el registro
autoplay = Jugar por mí
autoplay-off = Nunca
autoplay-forced = Jugadas forzadas
autoplay-until_choice = Hasta que pueda elegir
resign = Abandonar
confirm-resign = ¿Abandonar esta partida? No se puede deshacer.

## Signing in, and errors

reconnecting = El servidor no responde. Reintentando…
welcome = Te damos la bienvenida
sign-in = Entrar y jugar
error-heading = No se ha podido abrir esta página
go-home = Ir al inicio
email = Tu dirección de correo
send-link = Enviarme otro enlace
link-sent = Si esa dirección juega aquí, ya va de camino un enlace nuevo.
# By the API's error code. For any other code the page shows the server's English text.
problem-unauthorized = No tienes sesión en esta partida, o el enlace ha caducado. Pide uno nuevo.
problem-not_found = Esa partida no existe, o este enlace no la abre.
problem-seat_taken = Alguien ha ocupado ya el asiento.
problem-game_started = La partida ya ha empezado.
problem-game_not_active = La partida no está en juego.
