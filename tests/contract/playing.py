"""Setting games up and playing them."""

from datetime import UTC, datetime, timedelta

from api import Caller, Json

QUICK = {"kind": "parchis", "preset": "quick", "first": "first_seat"}
DAILY = {"turn_seconds": 86400}


def morning(days_from_now: int) -> str:
    return (datetime.now(UTC) + timedelta(days=days_from_now)).strftime("%Y-%m-%dT09:00:00Z")


def seats(*players: Caller) -> list[Json]:
    return [{"player_id": player.id} for player in players]


def play(game: Json, players: list[Caller], actions: int = 10_000) -> Json:
    """Plays this many turns of these players, fewer if the game ends, and returns the resulting game."""
    while "turn" in game and actions > 0:
        turn, seq = game["turn"], game["seq"]
        seat = game["seats"][turn["seat"]]
        if "bot" in seat:
            players[0]("read_log", game["id"], after=seq, wait=30)
            game = players[0]("get_game", game["id"])
            continue
        [player] = [each for each in players if each.id == seat["player"]["id"]]
        if turn["expects"] == "roll":
            game = player("roll_dice", game["id"], body={"seq": seq})["game"]
        else:
            move = max(turn["moves"], key=lambda move: move["to"])
            body = {"seq": seq, "piece": move["piece"], "steps": move["steps"]}
            game = player("move_piece", game["id"], body=body)["game"]
        actions -= 1
    return game
