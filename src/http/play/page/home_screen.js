// The home screen. It starts a game against a bot in one click, and lists the player's games.

/** @import { Api } from "./api.js" */
/** @import { Catalogue, Game, GameDescription, Page } from "./types.js" */
import { asyncListener } from "./alerts.js";
import { button, html } from "./dom.js";
import { t } from "./i18n.js";
import { goToGame, linkTo } from "./links.js";
import { nameField, nameOf } from "./names.js";

/** @param {Api} api */
export async function homeScreen(api) {
  /** @type {[Catalogue, Game[]]} */
  const [catalogue, games] = await Promise.all([api.get("rules"), myGames(api)]);
  const name = nameField(api);

  /** @param {GameDescription} game */
  const card = ({ kind, title, description, presets }) => {
    const playBot = asyncListener(async () => {
      await name.ensurePlayer();
      const rules = { kind, preset: (presets.find(({ name }) => name === "quick") ?? presets[0]).name };
      /** @type {Game} */
      const game = await api.create("games", { rules, seats: [{ player_id: api.playerId }, { bot: "casual" }] });
      goToGame(api, game.id);
    });
    return html(
      "section",
      { class: "card", "aria-labelledby": kind },
      html("img", { src: `play/${kind}.svg`, alt: "", width: 400, height: 200 }),
      html("h2", { id: kind }, title),
      html("p", {}, description),
      button(t("play-bot"), playBot, { class: "primary", "aria-describedby": kind }),
      html("a", { href: linkTo({ new: kind }), "aria-describedby": kind }, t("set-up")),
    );
  };

  return html(
    "div",
    { class: "screen home" },
    html("h1", {}, t("tagline")),
    html("p", { class: "note" }, t("introduction")),
    name.element,
    html("div", { class: "cards" }, ...catalogue.games.map(card)),
    games.length > 0 && html("h2", {}, t("your-games")),
    games.length > 0 && html("ul", { class: "games" }, ...games.map((game) => row(game, api.playerId))),
  );
}

/** @param {Api} api */
async function myGames(api) {
  try {
    return api.session ? /** @type {Page<Game>} */ (await api.get("me/games", { limit: 20 })).items : [];
  } catch (error) {
    // If the session expired during the request, the user is now signed out and has no games.
    if (api.session) throw error;
    return [];
  }
}

/** @param {Game} game @param {string} playerId */
function row({ id, rules, seats, status, turn }, playerId) {
  const isMyTurn = turn && seats[turn.seat].player?.id === playerId;
  const link = html(
    "a",
    { href: linkTo({ game: id }) },
    html("b", {}, t(`game-${rules.kind}`)),
    html("span", { class: "note" }, seats.map(nameOf).join(", ")),
    html("span", { class: isMyTurn ? "tag due" : "tag" }, isMyTurn ? t("your-turn") : t(`status-${status}`)),
  );
  return html("li", {}, link);
}
