// The two panels of narration: the log of the game, and the position in words.

/** @import { Playhead } from "./playhead.js" */
/** @import { Narration, NarratedEntry } from "./types.js" */
import { showProblem } from "./alerts.js";
import { html, setChildren } from "./dom.js";
import { t } from "./i18n.js";

const MAX_LOG_LINES = 40;

/**
 * The log entries up to the displayed one, newest first.
 * @param {Playhead} playhead
 */
export function logPanel(playhead) {
  const { store } = playhead;
  const list = html("ol", { tabindex: 0, "aria-labelledby": "log" });
  /** @param {NarratedEntry} item */
  const line = ({ text, entry }) => html("li", { class: store.geometry.seats[entry.seat ?? -1]?.colour }, text);
  let renderedSeq = -1;
  playhead.addEventListener("change", () => {
    const { seq } = playhead;
    if (seq === renderedSeq) return;
    renderedSeq = seq;
    setChildren(
      list,
      ...store.log
        .slice(Math.max(0, seq + 1 - MAX_LOG_LINES), seq + 1)
        .reverse()
        .map(line),
    );
  });
  return html("section", { class: "log" }, html("h2", { id: "log" }, t("log")), list);
}

/**
 * Describes every piece and the board. It sends requests only while it is open.
 * @param {Playhead} playhead
 */
export function positionPanel(playhead) {
  const { store } = playhead;
  const lines = html("div");
  const details = html("details", {}, html("summary", {}, t("position")), lines);
  let [renderedSeq, busy] = [-1, false];
  const update = async () => {
    if (busy) return;
    busy = true;
    while (details.open && renderedSeq !== playhead.seq) {
      renderedSeq = playhead.seq;
      /** @type {Narration | void} */
      const narration = await store.read("/narration", { seq: renderedSeq }).catch(showProblem);
      if (narration) setChildren(lines, ...[...narration.position, narration.board].map((text) => html("p", {}, text)));
    }
    busy = false;
  };
  details.addEventListener("toggle", update);
  playhead.addEventListener("change", update);
  return details;
}
