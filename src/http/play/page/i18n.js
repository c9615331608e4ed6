// The page's translations, from locales/<language>/page.ftl. Narration and the text of the rules come from the API.

import { loadItem, saveItem } from "./storage.js";

/**
 * Every language, the default first. In a message, `{$name}` stands for a variable.
 * @type {{tag: string, messages: Record<string, string>}[]}
 */
export const locales = await (await fetch("play/locales.json")).json();

export let language = locales[0].tag;
let messages = locales[0].messages;

/**
 * Translates a message into the current language.
 * @param {string} id @param {Record<string, string | number>} [variables]
 */
export function t(id, variables = {}) {
  return (messages[id] ?? id).replace(/\{\$([\w-]+)\}/g, (_, name) => `${variables[name]}`);
}

/** @param {string} id */
export function hasMessage(id) {
  return Object.hasOwn(messages, id);
}

/**
 * Switches to the requested language, or else the one last requested, or else the browser's.
 * @param {string | null} requested
 */
export function chooseLanguage(requested) {
  const preferred = [requested ?? "", loadItem("language"), ...navigator.languages];
  ({ tag: language, messages } = preferred.map(findLocale).find(Boolean) ?? locales[0]);
  if (requested) saveItem("language", language);
}

/**
 * The locale with this tag, or else the first with the same primary subtag: `es` for `es-MX`.
 * @param {string} wanted
 */
function findLocale(wanted) {
  /** @param {string} tag */
  const primary = (tag) => tag.split("-")[0].toLowerCase();
  const exact = locales.find(({ tag }) => tag.toLowerCase() === wanted.toLowerCase());
  return exact ?? locales.find(({ tag }) => primary(tag) === primary(wanted));
}
