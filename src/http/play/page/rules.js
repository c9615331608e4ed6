// The panel that lists a game's options and their values.

/** @import { GameStore } from "./game_store.js" */
/** @import { Catalogue, Input } from "./types.js" */
import { asyncListener } from "./alerts.js";
import { html, setChildren } from "./dom.js";
import { t } from "./i18n.js";

/** @param {GameStore} store */
export function rulesPanel({ api, game: { rules } }) {
  const list = html("dl", { class: "rules" });
  const toggle = asyncListener(async () => {
    if (list.hasChildNodes()) return;
    /** @type {Catalogue} */
    const { games } = await api.get("rules");
    const sections = games.find(({ kind }) => kind === rules.kind)?.sections ?? [];
    const rows = sections
      .flatMap(({ options }) => options)
      .flatMap(({ name, title, input }) => {
        const value = formatValue(input, rules[name]);
        return value ? [html("dt", {}, title), html("dd", {}, value)] : [];
      });
    setChildren(list, ...rows);
  });
  return html("details", { toggle }, html("summary", {}, t("rules")), list);
}

/**
 * An option's value as text. Undefined for a board, which the position panel describes.
 * @param {Input} input @param {unknown} value
 */
function formatValue(input, value) {
  if (value === undefined) return undefined;
  switch (input.type) {
    case "switch":
      return value ? t("yes") : t("no");
    case "choice":
      return input.values.find((each) => each.value === value)?.title;
    case "number_choice":
    case "range":
      return `${value}`;
    case "amounts":
      return input.fields.map(({ name, title }) => `${title}: ${Object(value)[name]}`).join(", ");
  }
}
