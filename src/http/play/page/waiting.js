// The panel for a game that has not started: inviting, joining, leaving and cancelling.

/** @import { Playhead } from "./playhead.js" */
import { asyncListener } from "./alerts.js";
import { randomHex } from "./api.js";
import { button, find, form, html, setChildren } from "./dom.js";
import { t } from "./i18n.js";
import { goToGame, linkTo } from "./links.js";
import { nameField } from "./names.js";
import { shareField } from "./share.js";

/** @param {Playhead} playhead @param {URLSearchParams} link */
export function waitingPanel(playhead, link) {
  const { store } = playhead;
  const { api } = store;
  const heading = html("h2", {}, t("status-waiting"));
  const section = html("section", { class: "waiting", "aria-label": t("status-waiting"), tabindex: -1 });

  /** @param {boolean} isInvited An invited player already has a name. */
  function joinForm(isInvited) {
    const name = nameField(api);
    const join = asyncListener(async () => {
      if (!isInvited) await name.ensurePlayer();
      // The dice depend on this salt too, so the server cannot have chosen them in advance.
      const salt = store.game.dice === "server" ? randomHex() : undefined;
      await store.act("join", { join_code: link.get("join") ?? undefined, salt });
      goToGame(api, store.game.id);
    });
    return form(join, !isInvited && name.element, html("button", { class: "primary" }, t("join-game")));
  }

  const leave = asyncListener(async () => {
    await store.act("leave");
    location.assign(linkTo({}));
  });

  let renderedKey = "";
  playhead.addEventListener("change", () => {
    const { id, status, seats, creator_id, join_code, watch_token } = store.game;
    const isSeated = store.mySeats.length > 0;
    const isHost = creator_id === api.playerId;
    const isInvited = seats.some(({ invited, player }) => !player && invited?.id === api.playerId);
    const hasOpenSeat = seats.some(({ player, invited, bot }) => !player && !invited && !bot);
    const key = `${status === "waiting"} ${isSeated} ${isInvited} ${hasOpenSeat}`;
    if (key === renderedKey) return;
    renderedKey = key;

    const hadFocus = section.contains(document.activeElement);
    section.hidden = status !== "waiting";
    setChildren(
      section,
      heading,
      !isSeated && (isInvited || (hasOpenSeat && link.has("join"))) && joinForm(isInvited),
      hasOpenSeat &&
        Boolean(join_code) &&
        shareField(t("invite-link"), { game: id, watch: watch_token, join: join_code }),
      hasOpenSeat &&
        isHost &&
        button(
          t("fill-with-bots"),
          asyncListener(() => store.act("fill", {})),
        ),
      isHost &&
        button(
          t("cancel-game"),
          asyncListener(() => store.act("cancel")),
          { class: "quiet" },
        ),
      isSeated && !isHost && button(t("leave-game"), leave, { class: "quiet" }),
    );
    // Deferred until the turn panel has handled this event too.
    if (hadFocus) queueMicrotask(() => (section.hidden ? find(".turn") : section).focus());
  });
  return section;
}
