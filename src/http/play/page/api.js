// The API client of one player. It refreshes their access token when that expires.

/** @import { Session } from "./types.js" */
import { language } from "./i18n.js";
import { fetchWithRetry, Problem } from "./network.js";
import { loadItem, saveItem } from "./storage.js";

export class Api {
  /**
   * @param {AbortSignal} signal Cancels every request when the user leaves the screen.
   * @param {string} playerId Empty if nobody is signed in.
   */
  constructor(signal, playerId) {
    this.signal = signal;
    this.playerId = playerId;
  }

  /**
   * Read from storage each time, because another tab may have refreshed it.
   * @returns {Session | undefined}
   */
  get session() {
    const saved = loadItem(`session.${this.playerId}`);
    return saved ? JSON.parse(saved) : undefined;
  }

  /** @param {Session} session */
  saveSession(session) {
    this.playerId = session.player.id;
    saveItem(`session.${this.playerId}`, JSON.stringify(session));
  }

  /**
   * Creates a guest player if nobody is signed in, and otherwise updates the player's name.
   * @param {string} name
   */
  async ensurePlayer(name) {
    if (this.session) {
      try {
        const player = await (name === this.session.player.name ? this.get("me") : this.send("PATCH", "me", { name }));
        return this.saveSession({ ...this.session, player: /** @type {Session["player"]} */ (player) });
      } catch (error) {
        if (this.session) throw error;
      }
    }
    this.saveSession(await this.create("players", { name, language }));
    saveItem("player", this.playerId);
  }

  /**
   * @template T @param {string} path @param {Record<string, string | number | undefined>} [query]
   * @returns {Promise<T>}
   */
  get(path, query = {}) {
    const defined = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
    return this.send("GET", `${path}?${new URLSearchParams(defined)}`);
  }

  /**
   * A POST with an idempotency key, so that a retry cannot create a duplicate.
   * @template T @param {string} path @param {object} body @returns {Promise<T>}
   */
  create(path, body) {
    return this.send("POST", path, body, { "idempotency-key": randomHex() });
  }

  /**
   * @template T
   * @param {string} method @param {string} path @param {object} [body] @param {Record<string, string>} [extraHeaders]
   * @returns {Promise<T>}
   */
  async send(method, path, body, extraHeaders = {}) {
    /** @param {Session} [session] */
    const sendAs = async (session) => {
      const headers = {
        "accept-language": language,
        ...(body && { "content-type": "application/json" }),
        ...(session && { authorization: `Bearer ${session.access_token}` }),
        ...extraHeaders,
      };
      return /** @type {T} */ (
        await fetchWithRetry(`v1/${path}`, { method, headers, body: JSON.stringify(body) }, this.signal)
      );
    };
    const session = this.session;
    try {
      return await sendAs(session);
    } catch (error) {
      if (!session || !isUnauthorized(error)) throw error;
      await (this.#pendingRefresh ??= this.#refresh(session).finally(() => (this.#pendingRefresh = undefined)));
      return sendAs(this.session);
    }
  }

  /** @type {Promise<void> | undefined} */
  #pendingRefresh;

  /**
   * Refreshes a session whose access token was rejected, or deletes it if it cannot be refreshed.
   * @param {Session} rejected
   */
  async #refresh({ access_token, refresh_token }) {
    if (this.session?.access_token !== access_token) return;
    if (!refresh_token) return saveItem(`session.${this.playerId}`, "");
    try {
      this.saveSession(await new Api(this.signal, "").send("POST", "sessions/refresh", { refresh_token }));
    } catch (error) {
      if (!isUnauthorized(error)) throw error;
      saveItem(`session.${this.playerId}`, "");
    }
  }
}

/** 128 random bits. `crypto.randomUUID` is not available over plain HTTP. */
export function randomHex() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {unknown} error */
function isUnauthorized(error) {
  return error instanceof Problem && error.status === 401;
}
