### The /play page. Narration and the descriptions of rules come from the API.
###
### The browser fills in the variables, so a message here cannot use a selector or a function.

# This language's own name, on the button that switches to it.
language-name = English
needs-javascript = This page needs JavaScript.

## The home screen

tagline = Roll the dice
introduction = Play a bot now, or set your house rules and send a friend the link.
your-name = Your name
guest = Guest
play-bot = Play a bot
set-up = Choose rules and players
your-games = Your games
game-parchis = Parchís
game-snakes_and_ladders = Snakes and Ladders
status-waiting = Waiting for players
status-active = In play
status-finished = Finished
status-aborted = Called off
your-turn = Your turn

## Setting up a game

players = Players
player-count = Number of players
seat = Seat { $number }
occupant-me = Me, on this device
occupant-friend = A friend, by link
bot-random = Random Bot
bot-casual = Casual Bot
bot-expert = Expert Bot
rules = Rules
house-rules = House rules
automatic = Automatic
yes = Yes
no = No
squares = Squares
columns = Columns
jumps = Snakes and ladders, one a line: from, to, and a name if you like
# $line is the line that could not be read.
invalid-jump = Write two square numbers, such as 4 14, in place of: { $line }
start-game = Start the game

## Playing

open-seat = Open seat
you = you
resigned = resigned
# Read out by screen readers after the name of the player whose turn it is.
to-play = to play
# How far a player has got, for each game. The page passes $square (that of the first piece), $in_goal and $pieces.
progress-parchis = Goal { $in_goal }/{ $pieces }
progress-snakes_and_ladders = Square { $square }
rank = Place { $rank }
points = Points { $points }
turn = Turn
roll = Roll
die = Die { $number }
hint = Hint
# $move is the narration of the suggested move.
hint-result = The expert bot would play: { $move }
deadline = Time runs out: { $time }.
watching-replay = You are watching the replay.
back-to-game = Back to the game
rematch = Play again
join-game = Join the game
invite-link = Send this link to invite a friend
fill-with-bots = Fill the seats with bots
cancel-game = Cancel the game
leave-game = Leave the game
copy = Copy
copied = Copied

## The replay bar and the side panels

replay = Replay
replay-position = Moment of the game
replay-back = Step back
replay-forward = Step forward
replay-play = Play the replay
replay-pause = Pause
log = The game so far
position = The position in words
settings = Sharing and settings
watch-link = Anyone with this link can watch and replay
download-record = Download the record
autoplay = Play for me
autoplay-off = Never
autoplay-forced = Forced moves
autoplay-until_choice = Until I have a choice
resign = Resign
confirm-resign = Resign from this game? It cannot be undone.

## Signing in, and errors

reconnecting = The server is not answering. Trying again…
welcome = Welcome
sign-in = Sign in and play
error-heading = This page could not be opened
go-home = Go to the start
email = Your email address
send-link = Send me a new link
link-sent = If that address plays here, a new link is on its way.
# By the API's error code. For any other code the page shows the server's English text.
problem-unauthorized = You are not signed in to this game, or the link has expired. Ask for a new one.
problem-not_found = There is no such game, or this link does not open it.
problem-seat_taken = Somebody has already taken the seat.
problem-game_started = The game has already started.
problem-game_not_active = The game is not in play.
