// The screen that sets up a new game: its seats and its rules.

/** @import { Api } from "./api.js" */
/** @import { Catalogue, Game, GameDescription } from "./types.js" */
import { asyncListener } from "./alerts.js";
import { form, html, labelled, select, setChildren } from "./dom.js";
import { t } from "./i18n.js";
import { goToGame } from "./links.js";
import { nameField } from "./names.js";
import { Problem } from "./network.js";
import { houseRules } from "./options.js";

/** @param {Api} api @param {URLSearchParams} link */
export async function setupScreen(api, link) {
  /** @type {Catalogue} */
  const { games } = await api.get("rules");
  const described = games.find(({ kind }) => kind === link.get("new")) ?? games[0];
  const [name, seats, rules] = [nameField(api), seatsField(described), rulesField(described)];
  const start = asyncListener(async () => {
    await name.ensurePlayer();
    try {
      /** @type {Game} */
      const game = await api.create("games", { rules: rules.read(), seats: seats.read(api.playerId) });
      goToGame(api, game.id);
    } catch (error) {
      throw localizeError(error, described);
    }
  });
  return html(
    "div",
    { class: "screen" },
    html("h1", {}, described.title),
    html("p", { class: "note" }, described.description),
    form(start, name.element, seats.element, rules.element, html("button", { class: "primary" }, t("start-game"))),
  );
}

/** @param {GameDescription} game */
function seatsField({ min_seats, max_seats }) {
  /** @type {[string, string][]} */
  const occupants = [
    ["me", t("occupant-me")],
    ["friend", t("occupant-friend")],
    ["random", t("bot-random")],
    ["casual", t("bot-casual")],
    ["expert", t("bot-expert")],
  ];
  const choices = Array.from({ length: max_seats }, (_, seat) => select(occupants, ["me", "friend"][seat] ?? "casual"));
  const counts = choices.map((_, seat) => seat + 1).slice(min_seats - 1);
  const count = select(
    counts.map((count) => [count, `${count}`]),
    min_seats,
  );
  const taken = () => choices.slice(0, Number(count.value));
  const list = html("div", { class: "fields" });
  const show = () =>
    setChildren(list, ...taken().map((choice, seat) => labelled(t("seat", { number: seat + 1 }), choice)));
  count.addEventListener("change", show);
  return {
    element: html("fieldset", {}, html("legend", {}, t("players")), labelled(t("player-count"), count), show()),
    /** @param {string} player_id */
    read: (player_id) => taken().map(({ value }) => ({ me: { player_id }, friend: {} })[value] ?? { bot: value }),
  };
}

/** @param {GameDescription} game */
function rulesField({ kind, presets, sections }) {
  let [preset, options] = [presets[0], houseRules(sections, presets[0].rules)];
  const content = html("div", {}, ...options.elements);
  const radios = presets.map((each) => {
    const change = () => {
      [preset, options] = [each, houseRules(sections, each.rules)];
      setChildren(content, ...options.elements);
    };
    const radio = html("input", { type: "radio", name: "preset", checked: each === preset, change });
    return html("label", { class: "preset" }, radio, html("b", {}, each.title), html("span", {}, each.description));
  });
  const details = html("details", {}, html("summary", {}, t("house-rules")), content);
  // The browser can show a validation message only for a visible field.
  details.addEventListener("invalid", () => (details.open = true), true);
  return {
    element: html("fieldset", {}, html("legend", {}, t("rules")), ...radios, details),
    read: () => ({ kind, preset: preset.name, ...options.read() }),
  };
}

/**
 * Replaces an error about incompatible options with the catalogue's explanation, which is in the player's language.
 * @param {unknown} error @param {GameDescription} game
 */
function localizeError(error, { incompatibilities }) {
  const optionName = error instanceof Problem && error.pointer.split("/").at(-1);
  const reason = incompatibilities.find(({ option }) => option === optionName);
  return reason ? new Error(reason.description) : error;
}
