// The "Sharing and settings" panel: the watch link, autoplay, downloading the record and resigning.

/** @import { GameStore } from "./game_store.js" */
/** @import { Playhead } from "./playhead.js" */
import { asyncListener, showProblem } from "./alerts.js";
import { button, html, labelled, select, setChildren } from "./dom.js";
import { t } from "./i18n.js";
import { shareField } from "./share.js";

const AUTOPLAY_MODES = ["off", "forced", "until_choice"];

/** @param {Playhead} playhead @param {URLSearchParams} link */
export function settingsPanel(playhead, link) {
  const { store } = playhead;
  const content = html("div", { class: "settings" });
  const summary = html("summary", {}, t("settings"));
  let renderedKey = "";
  playhead.addEventListener("change", () => {
    const { id, status, watch_token = link.get("watch") ?? undefined } = store.game;
    const isPlaying = status === "active" && store.mySeats.some((seat) => !seat.resigned);
    const key = `${isPlaying} ${watch_token}`;
    if (key === renderedKey) return;
    renderedKey = key;
    if (content.contains(document.activeElement)) summary.focus();
    setChildren(
      content,
      shareField(t("watch-link"), { game: id, watch: watch_token }),
      isPlaying && autoplayField(store),
      button(
        t("download-record"),
        asyncListener(() => download(store)),
      ),
      isPlaying &&
        button(
          t("resign"),
          asyncListener(() => resign(store)),
        ),
    );
  });
  return html("details", {}, summary, content);
}

/** @param {GameStore} store */
function autoplayField({ api, game, mySeats }) {
  const mode = select(
    AUTOPLAY_MODES.map((mode) => [mode, t(`autoplay-${mode}`)]),
    mySeats[0].autoplay?.mode,
  );
  /** @param {{seat: number}} seat */
  const set = ({ seat }) => api.send("PUT", `games/${game.id}/seats/${seat}/autoplay`, { mode: mode.value });
  mode.addEventListener("change", () => Promise.all(mySeats.map(set)).catch(showProblem));
  return labelled(t("autoplay"), mode);
}

/** @param {GameStore} store */
async function download(store) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(await store.read("/record"))]));
  html("a", { href, download: `${store.game.id}.json` }).click();
  URL.revokeObjectURL(href);
}

/**
 * If the player has several seats, the one whose turn it is resigns, or else the first.
 * @param {GameStore} store
 */
async function resign(store) {
  const playing = store.mySeats.filter((seat) => !seat.resigned);
  const { seat } = playing.find(({ seat }) => seat === store.game.turn?.seat) ?? playing[0];
  if (confirm(t("confirm-resign"))) await store.act("resign", { seat });
}
