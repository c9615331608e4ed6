// The screen on which a game is played, watched or replayed.

/** @import { Api } from "./api.js" */
import { showProblem } from "./alerts.js";
import { Board } from "./board.js";
import { html } from "./dom.js";
import { GameStore } from "./game_store.js";
import { t } from "./i18n.js";
import { logPanel, positionPanel } from "./narration.js";
import { playerList } from "./players.js";
import { Playhead } from "./playhead.js";
import { replayBar } from "./replay.js";
import { rulesPanel } from "./rules.js";
import { settingsPanel } from "./settings.js";
import { turnPanel } from "./turn.js";
import { waitingPanel } from "./waiting.js";

/** @param {Api} api @param {URLSearchParams} link */
export async function gameScreen(api, link) {
  const store = await GameStore.open(api, link.get("game") ?? "", link.get("watch") ?? undefined);
  const board = new Board(store.geometry, store.backdrop, store.game.seats[0].pieces.length);
  const playhead = new Playhead(store, board);
  const screen = html(
    "div",
    { class: "game" },
    html("h1", { class: "visually-hidden" }, t(`game-${store.game.rules.kind}`)),
    board.element,
    html("div", { class: "controls" }, waitingPanel(playhead, link), turnPanel(playhead)),
    playerList(playhead),
    replayBar(playhead),
    html(
      "div",
      { class: "aside" },
      logPanel(playhead),
      positionPanel(playhead),
      rulesPanel(store),
      settingsPanel(playhead, link),
    ),
  );
  const startSeq = Number.parseInt(link.get("seq") ?? "");
  playhead.seek(Number.isNaN(startSeq) ? store.lastSeq : startSeq);
  store.follow().catch(showProblem);
  return screen;
}
