// Messages that belong to no screen: announcements for screen readers, and the connection and error banners.

import { find, html, setChildren } from "./dom.js";
import { hasMessage, t } from "./i18n.js";

const MAX_ANNOUNCEMENTS = 40;

/**
 * Queues text for a screen reader to read out.
 * @param {string} text
 */
export function announce(text) {
  const region = find("#announcements");
  region.append(html("p", {}, text));
  if (region.childElementCount > MAX_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** @param {boolean} isUp */
export function showConnection(isUp) {
  const [banner, text] = [find("#connection"), isUp ? "" : t("reconnecting")];
  if (banner.textContent !== text) banner.textContent = text;
}

/** @param {unknown} error */
export function showProblem(error) {
  const { name, message, code = "" } = /** @type {Error & {code?: string}} */ (error);
  if (name === "AbortError") return;
  const id = `problem-${code}`;
  // The `detail` of an API error is always in English.
  setChildren(find("#problem"), hasMessage(id) ? t(id) : html("span", { lang: code ? "en" : undefined }, message));
}

export function clearProblem() {
  setChildren(find("#problem"));
}

/**
 * Makes an event listener that runs `work` and shows any error. It ignores events while `work` is running.
 * @param {() => Promise<unknown>} work
 */
export function asyncListener(work) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    clearProblem();
    await work().catch(showProblem);
    busy = false;
  };
}
