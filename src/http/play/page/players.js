// The list of players, with each one's progress, rank and points.

/** @import { Playhead } from "./playhead.js" */
/** @import { Seat } from "./types.js" */
import { html, setChildren } from "./dom.js";
import { t } from "./i18n.js";
import { nameOf } from "./names.js";
import { pieceIcon } from "./pieces.js";

/** @param {Playhead} playhead */
export function playerList(playhead) {
  const { store } = playhead;
  const list = html("ul", { class: "players", "aria-label": t("players") });
  playhead.addEventListener("change", () => {
    const { pieces, turn } = store.stateAt(playhead.seq);
    const isLatest = playhead.seq >= store.game.seq;
    /** @param {Seat} seat */
    const item = (seat) => {
      const [own, route] = [pieces[seat.seat], store.geometry.seats[seat.seat]];
      const inGoal = own.filter((at) => at === route.route.length - 1).length;
      const progress = t(`progress-${store.game.rules.kind}`, { square: own[0], in_goal: inGoal, pieces: own.length });
      const facts = [
        store.mySeats.includes(seat) && t("you"),
        isLatest && seat.rank ? t("rank", { rank: seat.rank }) : progress,
        isLatest && seat.resigned && t("resigned"),
        playhead.mode === "live" && seat.balance !== undefined && t("points", { points: seat.balance }),
      ];
      const hasTurn = turn === seat.seat && !(isLatest && store.isOver);
      return html(
        "li",
        { class: hasTurn || (isLatest && seat.rank === 1) ? "highlighted" : undefined },
        pieceIcon(route),
        html("b", {}, nameOf(seat)),
        html(
          "span",
          {},
          facts.filter(Boolean).join(" · "),
          hasTurn && html("i", { class: "visually-hidden" }, `, ${t("to-play")}`),
        ),
      );
    };
    setChildren(list, ...store.game.seats.map(item));
  });
  return list;
}
