// The page's URLs. Their parameters are all in the fragment, which is never sent to a server and so is never logged.

/** @import { Player, Session } from "./types.js" */
import { Api } from "./api.js";
import { loadItem, saveItem } from "./storage.js";

/** These parameters are removed from the URL once read, so that they are not shared or bookmarked. */
const READ_ONCE = ["signin", "access_token", "refresh_token", "lang"];

/** @param {Record<string, string | undefined>} parts */
export function linkTo(parts) {
  const defined = Object.entries(parts).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return new URL(`#${new URLSearchParams(defined)}`, location.href).href;
}

export function readLink() {
  const [link, kept] = [new URLSearchParams(location.hash.slice(1)), new URLSearchParams(location.hash.slice(1))];
  READ_ONCE.forEach((name) => kept.delete(name));
  if (kept.size < link.size) history.replaceState(null, "", `#${kept}`);
  return link;
}

/**
 * Opens a game, and remembers which player this browser uses for it.
 * @param {Api} api @param {string} id
 */
export function goToGame(api, id) {
  saveItem(`player.${id}`, api.playerId);
  location.assign(linkTo({ game: id }));
}

/**
 * The API client for the player that the link signs in. A link to a game signs in for that game only, because the
 * browser's default player may be a guest, who could not sign in again if they were replaced.
 * @param {URLSearchParams} link @param {AbortSignal} signal
 */
export async function apiFor(link, signal) {
  const key = link.has("game") ? `player.${link.get("game")}` : "player";
  const api = new Api(signal, loadItem(key) || loadItem("player"));
  try {
    const session = await signIn(link, new Api(signal, ""));
    if (session) {
      api.saveSession(session);
      saveItem(key, api.playerId);
    }
  } catch (error) {
    // A used or expired link still works if this browser already has a session for the game.
    if (!(link.has("game") && loadItem(key) && api.session)) throw error;
  }
  return api;
}

/** @param {URLSearchParams} link @param {Api} anonymous @returns {Promise<Session | undefined>} */
async function signIn(link, anonymous) {
  const [token, access_token, refresh_token] = READ_ONCE.map((name) => link.get(name));
  if (token) return anonymous.send("POST", "sessions/mail", { token });
  if (refresh_token) return anonymous.send("POST", "sessions/refresh", { refresh_token });
  if (!access_token) return undefined;
  /** @type {Player} */
  const player = await anonymous.send("GET", "me", undefined, { authorization: `Bearer ${access_token}` });
  // Keep any refresh token that this browser already has for the player.
  return { ...new Api(anonymous.signal, player.id).session, player, access_token };
}
