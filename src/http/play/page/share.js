// A read-only field with a link, and a button that copies it.

import { announce, asyncListener } from "./alerts.js";
import { button, html, labelled } from "./dom.js";
import { t } from "./i18n.js";
import { linkTo } from "./links.js";

/** @param {string} label @param {Record<string, string | undefined>} parts */
export function shareField(label, parts) {
  const input = html("input", { value: linkTo(parts), readonly: true });
  const copy = asyncListener(async () => {
    input.select();
    // The Clipboard API is not available over plain HTTP, such as on a home network.
    if (navigator.clipboard) await navigator.clipboard.writeText(input.value);
    else if (!document.execCommand("copy")) return;
    copyButton.textContent = t("copied");
    announce(t("copied"));
  });
  const copyButton = button(t("copy"), copy);
  return html("div", { class: "share" }, labelled(label, input), copyButton);
}
