// Players' names: showing them, and asking for one.

/** @import { Api } from "./api.js" */
/** @import { Seat } from "./types.js" */
import { html, labelled } from "./dom.js";
import { t } from "./i18n.js";

/** The name typed so far, which is kept when the screen changes. */
let typed = "";

/** @param {Seat} seat */
export function nameOf({ player, invited, bot }) {
  return (player ?? invited)?.name ?? (bot ? t(`bot-${bot}`) : t("open-seat"));
}

/**
 * An optional field for the player's name, and a function that creates or renames the player with it.
 * @param {Api} api
 */
export function nameField(api) {
  const value = typed || api.session?.player.name;
  const input = html("input", { value, placeholder: t("guest"), maxlength: 60, autocomplete: "nickname" });
  input.addEventListener("input", () => (typed = input.value));
  return {
    element: labelled(t("your-name"), input),
    ensurePlayer: () => api.ensurePlayer(input.value.trim() || t("guest")),
  };
}
