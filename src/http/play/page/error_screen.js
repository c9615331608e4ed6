// The screen that is shown when a link cannot be opened.

import { asyncListener } from "./alerts.js";
import { Api } from "./api.js";
import { form, html, labelled } from "./dom.js";
import { t } from "./i18n.js";

/** @param {URLSearchParams} link @param {AbortSignal} signal */
export function errorScreen(link, signal) {
  return html(
    "div",
    { class: "screen" },
    html("h1", {}, t("error-heading")),
    link.has("signin") && newLinkForm(new Api(signal, ""), link.get("game") ?? undefined),
    html("a", { href: "#" }, t("go-home")),
  );
}

/**
 * Asks for a new sign-in link. A mailed link works only once, so a second device needs a new one.
 * @param {Api} api @param {string | undefined} game_id
 */
function newLinkForm(api, game_id) {
  const email = html("input", { type: "email", required: true, autocomplete: "email" });
  const outcome = html("p", { role: "status" });
  const send = asyncListener(async () => {
    await api.send("POST", "mail/sign-ins", { email: email.value, game_id });
    outcome.textContent = t("link-sent");
  });
  return form(send, labelled(t("email"), email), html("button", { class: "primary" }, t("send-link")), outcome);
}
