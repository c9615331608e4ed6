// The turn panel: the dice, a prompt that says what the game is waiting for, and the player's buttons.

/** @import { Playhead } from "./playhead.js" */
/** @import { Game, Turn } from "./types.js" */
import { announce, asyncListener, clearProblem, showProblem } from "./alerts.js";
import { button, html, labelled, select, setAttributes, setChildren } from "./dom.js";
import { language, t } from "./i18n.js";
import { goToGame } from "./links.js";
import { moveButtons } from "./move_buttons.js";
import { nameOf } from "./names.js";
import { die } from "./pieces.js";

/** @param {Playhead} playhead */
export function turnPanel(playhead) {
  const { store, board } = playhead;
  const prompt = html("p", { id: "prompt" });
  const diceInputs = html("div", { class: "fields" });
  const offered = html("div", { class: "choices", role: "group", "aria-labelledby": "prompt" });
  // This button is reused for the whole game, so that the keyboard focus is never lost.
  const main = button("", () => onMainClick?.(), { class: "primary", "aria-describedby": "prompt" });
  const status = html("div", { class: "status" }, lastRoll(playhead), prompt);
  const section = html(
    "section",
    { class: "turn", "aria-label": t("turn"), tabindex: -1 },
    status,
    diceInputs,
    offered,
    main,
  );
  /** @type {(() => unknown) | undefined} */
  let onMainClick;
  /** The seq that an action was last sent for, and a key for the state that was last rendered. */
  let [sentSeq, renderedKey] = [-1, ""];

  /** @param {string} action @param {object} [body] */
  async function act(action, body) {
    sentSeq = store.game.seq;
    clearProblem();
    update();
    await store.act(action, { seq: sentSeq, ...body }).catch((error) => {
      sentSeq = -1;
      showProblem(error);
      update();
    });
  }

  const rematch = asyncListener(async () => {
    goToGame(store.api, /** @type {Game} */ (await store.api.send("POST", `games/${store.game.id}/rematch`)).id);
  });

  /** @param {Turn} [myTurn] @returns {[string, (() => unknown)?]} The main button's label and action. */
  function mainAction(myTurn) {
    const dice = () => [...diceInputs.querySelectorAll("select")].map(({ value }) => Number(value));
    if (playhead.mode !== "live") return [t("back-to-game"), () => playhead.seek(store.lastSeq)];
    if (playhead.isCurrent && store.game.status === "finished") return [t("rematch"), rematch];
    if (myTurn?.expects !== "roll") return [t("roll")];
    return [t("roll"), () => act("roll", { dice: store.game.dice === "manual" ? dice() : undefined })];
  }

  function update() {
    const { game, mySeats } = store;
    const isMine = mySeats.some(({ seat }) => seat === game.turn?.seat);
    const myTurn = playhead.isCurrent && isMine && sentSeq !== game.seq ? game.turn : undefined;
    const text = promptFor(playhead);
    const key = `${game.seq} ${playhead.mode} ${playhead.isCurrent} ${Boolean(myTurn)} ${text}`;
    if (key === renderedKey) return;
    renderedKey = key;

    const hadFocus = section.contains(document.activeElement);
    const isChoosing = myTurn?.expects === "move";
    const [label, action] = mainAction(myTurn);
    onMainClick = action;
    setChildren(prompt, text);
    setChildren(diceInputs, ...(myTurn?.expects === "roll" ? manualDiceFields(game) : []));
    board.offerMoves(myTurn?.moves ?? [], ({ piece, steps }) => act("move", { piece, steps }));
    setChildren(offered, ...(isChoosing ? moveButtons(playhead, myTurn, act) : []));
    const isIdle = playhead.mode === "live" && (mySeats.length === 0 || game.status === "aborted");
    setChildren(setAttributes(main, { hidden: isChoosing || isIdle, "aria-disabled": `${!action}` }), label);
    section.hidden = game.status === "waiting" && playhead.mode === "live";
    // A screen reader reads the prompt when the focus moves. If the focus stays, the prompt must be announced.
    const next = /** @type {HTMLElement} */ (
      section.querySelector("select, .choices button") ?? (isIdle ? section : main)
    );
    if (hadFocus && document.activeElement !== next) next.focus({ preventScroll: true });
    else if (myTurn && document.body.contains(section)) announce(text);
  }

  playhead.addEventListener("change", update);
  return section;
}

/** @param {Playhead} playhead */
function promptFor({ store, mode, isCurrent, seq }) {
  if (mode !== "live") return t("watching-replay");
  if (!isCurrent) {
    const actor = store.game.seats[store.log[seq].entry.seat ?? -1];
    return `${actor ? nameOf(actor) : ""}…`;
  }
  const deadline = store.game.turn?.deadline;
  const time = deadline && new Date(deadline).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" });
  return `${store.narration.position.at(-1)}${time ? ` ${t("deadline", { time })}` : ""}`;
}

/**
 * The dice of the last roll. They are animated when the roll is new.
 * @param {Playhead} playhead
 */
function lastRoll(playhead) {
  const element = html("div", { "aria-hidden": "true" });
  let renderedSeq = -1;
  playhead.addEventListener("change", () => {
    const { store, seq } = playhead;
    if (seq === renderedSeq) return;
    const { seat = 0, dice } = store.stateAt(seq).roll;
    const isNew = seq === renderedSeq + 1 && store.log[seq].entry.action.dice;
    element.className = `dice ${store.geometry.seats[seat].colour} ${isNew ? "rolling" : ""}`;
    setChildren(element, ...dice.map(die));
    renderedSeq = seq;
  });
  return element;
}

/**
 * In a game with manual dice, a field for each die.
 * @param {Game} game
 */
function manualDiceFields({ dice, rules, turn }) {
  const length = dice !== "manual" ? 0 : turn?.opening ? 1 : (rules.dice_count ?? 1);
  /** @type {[number, string][]} */
  const faces = [1, 2, 3, 4, 5, 6].map((pips) => [pips, `${pips}`]);
  return Array.from({ length }, (_, index) => labelled(t("die", { number: index + 1 }), select(faces, 1)));
}
