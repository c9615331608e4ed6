// Builds a form field for each option that /v1/rules describes. It depends on input types, not on options' names.

/** @import { Amount, Described, GameDescription, Input, Option, Rules } from "./types.js" */
import { html, labelled, select, setAttributes } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {{control: HTMLInputElement | HTMLSelectElement, extra?: HTMLElement, read: () => unknown}} Field */

/** @param {GameDescription["sections"]} sections @param {Rules} preset The initial values. */
export function houseRules(sections, preset) {
  /** @type {Map<string, Field>} */
  const fields = new Map();
  /** @param {Option} option */
  const row = (option) => {
    const field = fieldFor(option.input, preset[option.name]);
    if (!field) return false;
    fields.set(option.name, field);
    const dependency = fields.get(option.depends_on ?? "");
    const updateDisabled = () => (field.control.disabled = dependency?.read() === false);
    dependency?.control.addEventListener("change", updateDisabled);
    updateDisabled();
    return html("div", {}, optionRow(option, field.control), field.extra);
  };
  return {
    elements: sections.map(({ title, options }) =>
      html("fieldset", {}, html("legend", {}, title), ...options.map(row)),
    ),
    /** Returns only the options that differ from the preset. */
    read() {
      const values = [...fields].map(([name, field]) => /** @type {const} */ ([name, field.read()]));
      return Object.fromEntries(values.filter(([name, value]) => value !== preset[name]));
    },
  };
}

/** @param {Described} option @param {HTMLElement} control */
function optionRow({ name, title, description }, control) {
  const id = `option-${name}`;
  return html(
    "div",
    { class: "option" },
    html("label", { for: id }, title),
    setAttributes(control, { id, "aria-describedby": `${id}-about` }),
    html("p", { id: `${id}-about`, class: "note" }, description),
  );
}

/** @param {Input} input @param {unknown} value @returns {Field | undefined} Undefined for an unknown type. */
function fieldFor(input, value) {
  switch (input.type) {
    case "switch": {
      const control = html("input", { type: "checkbox", checked: value === true });
      return { control, read: () => control.checked };
    }
    case "choice": {
      const control = select(
        input.values.map(({ value, title }) => [value, title]),
        value,
      );
      return { control, read: () => control.value };
    }
    case "number_choice": {
      const control = select(
        input.values.map((number) => [number, `${number}`]),
        value,
      );
      if (input.default === undefined) {
        control.prepend(new Option(t("automatic"), ""));
        control.value = "";
      }
      return { control, read: () => (control.value ? Number(control.value) : undefined) };
    }
    case "range": {
      const control = numberInput(Number(value), input.min, input.max);
      return { control, read: () => control.valueAsNumber };
    }
    case "amounts":
      return amounts(input.fields);
    case "board":
      return customBoard(input.min_squares, input.max_squares);
  }
}

/** @param {Amount[]} described */
function amounts(described) {
  const inputs = described.map((amount) => numberInput(amount.default, amount.min, amount.max));
  const read = () => Object.fromEntries(described.map(({ name }, index) => [name, inputs[index].valueAsNumber]));
  return optional(read, ...described.map((amount, index) => optionRow(amount, inputs[index])));
}

/** @param {number} minSquares @param {number} maxSquares */
function customBoard(minSquares, maxSquares) {
  const [squares, columns] = [numberInput(36, minSquares, maxSquares), numberInput(6, 1, maxSquares)];
  const text = html("textarea", { rows: 5 }, "3 16\n14 27\n23 8\n34 19");
  const lines = () =>
    text.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  const JUMP = /^(\d+)[\s,;>→–-]+(\d+)(?:[\s,;]+(.*))?$/;
  text.addEventListener("input", () => {
    const invalid = lines().find((line) => !JUMP.test(line));
    text.setCustomValidity(invalid ? t("invalid-jump", { line: invalid }) : "");
  });
  /** @param {string} line */
  const jump = (line) => {
    const [, from, to, name] = JUMP.exec(line) ?? [];
    return { from: Number(from), to: Number(to), name: name || undefined };
  };
  const read = () => ({ squares: squares.valueAsNumber, columns: columns.valueAsNumber, jumps: lines().map(jump) });
  const size = html("div", { class: "fields" }, labelled(t("squares"), squares), labelled(t("columns"), columns));
  return optional(read, size, labelled(t("jumps"), text));
}

/**
 * A checkbox that enables a group of fields. Their value is undefined while it is unchecked.
 * @param {() => object} read @param {Node[]} children @returns {Field}
 */
function optional(read, ...children) {
  const extra = html("fieldset", { class: "extra", disabled: true }, ...children);
  const control = html("input", { type: "checkbox" });
  control.addEventListener("change", () => (extra.disabled = !control.checked));
  return { control, extra, read: () => (control.checked ? read() : undefined) };
}

/** @param {number} value @param {number} min @param {number} max */
function numberInput(value, min, max) {
  return html("input", { type: "number", value, min, max, required: true });
}
