// The entry point and router: shows the screen for the current URL.

import { clearProblem, showConnection, showProblem } from "./alerts.js";
import { button, find, html, setAttributes, setChildren } from "./dom.js";
import { errorScreen } from "./error_screen.js";
import { gameScreen } from "./game_screen.js";
import { homeScreen } from "./home_screen.js";
import { chooseLanguage, language, locales, t } from "./i18n.js";
import { apiFor, readLink } from "./links.js";
import { setupScreen } from "./setup_screen.js";

let navigation = new AbortController();

async function route() {
  navigation.abort();
  const { signal } = (navigation = new AbortController());
  const link = readLink();
  chooseLanguage(link.get("lang"));
  document.documentElement.lang = language;
  setChildren(find("#announcements"));
  clearProblem();
  showConnection(true);
  if (link.has("signin")) await waitForSignInClick();
  setChildren(find("#languages"), ...languageButtons());
  try {
    const screen = link.has("game") ? gameScreen : link.has("new") ? setupScreen : homeScreen;
    showScreen(await screen(await apiFor(link, signal), link));
  } catch (error) {
    if (signal.aborted) return;
    showScreen(errorScreen(link, signal));
    showProblem(error);
  }
}

/** A mailed link works only once. A mail scanner may open it first and run its scripts, but does not click buttons. */
function waitForSignInClick() {
  setChildren(find("#languages"));
  return new Promise((resolve) => {
    const signIn = button(t("sign-in"), resolve, { class: "primary" });
    showScreen(
      html("div", { class: "screen home" }, html("h1", {}, t("welcome")), html("p", { class: "note" }, signIn)),
    );
  });
}

/**
 * Replaces the screen and focuses its heading, which tells a screen reader that the screen has changed.
 * @param {HTMLElement} screen
 */
function showScreen(screen) {
  const heading = setAttributes(/** @type {HTMLElement} */ (screen.querySelector("h1")), { tabindex: -1 });
  setChildren(find("main"), screen);
  document.title = `${heading.textContent} · Cubilete`;
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
}

/** A button for each language except the current one. */
function languageButtons() {
  const others = locales.filter(({ tag }) => tag !== language);
  return others.map(({ tag, messages }) => {
    const switchLanguage = () => {
      chooseLanguage(tag);
      route();
    };
    return button(messages["language-name"], switchLanguage, { class: "quiet", lang: tag });
  });
}

find("#problem").addEventListener("click", clearProblem);
addEventListener("hashchange", route);
route();
