// The page's copy of one game: its state and its narrated log, kept up to date by long polling.

/** @import { Api } from "./api.js" */
/** @import { Game, Geometry, Narration, Page, NarratedEntry } from "./types.js" */
import { Problem } from "./network.js";

const WAIT_SECONDS = 25;

/** Fires `change` after each update from the server. */
export class GameStore extends EventTarget {
  /** @type {NarratedEntry[]} */
  log = [];

  /** @param {Api} api @param {string} id @param {string | undefined} watchToken */
  static async open(api, id, watchToken) {
    /** @template T @param {string} path @param {object} [query] @returns {Promise<T>} */
    const read = (path, query) =>
      api.get(`games/${encodeURIComponent(id)}${path}`, { ...query, watch_token: watchToken });
    /** @type {Game} */
    const game = await read("");
    /** @type {[Narration, Game, Geometry, Blob]} */
    const [narration, initial, geometry, backdrop] = await Promise.all([
      read("/narration"),
      read("/states/0"),
      read("/board"),
      read("/backdrop.svg"),
    ]);
    const store = new GameStore({ api, read, game, narration, initial, geometry, backdrop });
    while (store.log.length <= game.seq) await store.#pollLog();
    return store;
  }

  /**
   * @param {{api: Api, read: <T>(path: string, query?: object) => Promise<T>, game: Game, narration: Narration,
   *   initial: Game, geometry: Geometry, backdrop: Blob}} parts
   */
  constructor({ api, read, game, narration, initial, geometry, backdrop }) {
    super();
    this.api = api;
    this.read = read;
    this.game = game;
    this.narration = narration;
    this.initial = initial;
    this.geometry = geometry;
    this.backdrop = backdrop;
  }

  get lastSeq() {
    return this.log.length - 1;
  }

  get isOver() {
    return this.game.status === "finished" || this.game.status === "aborted";
  }

  /** Whether the state, its narration and the log are all at the same seq. */
  get isInSync() {
    return this.game.seq === this.lastSeq && this.narration.seq === this.lastSeq;
  }

  get mySeats() {
    const me = this.api.session?.player.id;
    return this.game.seats.filter(({ player, bot }) => player && player.id === me && !bot);
  }

  /** Polls until the game ends. Unlike `EventSource`, a long poll can send its token in a header and gets narration. */
  async follow() {
    while (!(this.isOver && this.isInSync)) {
      if (this.lastSeq > Math.min(this.game.seq, this.narration.seq)) await this.#refresh();
      else await this.#pollLog();
      this.dispatchEvent(new Event("change"));
    }
  }

  /**
   * Sends an action. Its result arrives through the log.
   * @param {string} action @param {object} [body]
   */
  async act(action, body) {
    try {
      await this.api.send("POST", `games/${this.game.id}/${action}`, body);
    } catch (error) {
      // `stale_seq` means that another tab or the clock acted first. The log will show what happened.
      if (!(error instanceof Problem && error.code === "stale_seq")) throw error;
    }
  }

  /**
   * The pieces, turn and last roll after a log entry, rebuilt from the initial state and the entries' effects.
   * @param {number} seq
   */
  stateAt(seq) {
    const pieces = this.initial.seats.map((seat) => [...seat.pieces]);
    let turn = this.initial.turn?.seat;
    /** @type {{seat?: number, dice: number[]}} */
    let roll = { dice: [] };
    for (const { entry } of this.log.slice(1, seq + 1)) {
      if (entry.action.dice) roll = { seat: entry.seat, dice: entry.action.dice };
      for (const effect of entry.effects) {
        if (effect.type === "moved") pieces[effect.seat][effect.piece] = effect.to;
        if (effect.type === "turn") turn = effect.seat;
        if (effect.type === "game_over") turn = undefined;
      }
    }
    return { pieces, turn, roll };
  }

  async #pollLog() {
    const query = { after: this.log.length > 0 ? this.lastSeq : undefined, limit: 1000, wait: WAIT_SECONDS };
    /** @type {Page<NarratedEntry>} */
    const { items } = await this.read("/narration/log", query);
    this.log.push(...items);
  }

  async #refresh() {
    /** @type {[Game, Narration]} */
    const [game, narration] = await Promise.all([this.read(""), this.read("/narration")]);
    [this.game, this.narration] = [game, narration];
  }
}
