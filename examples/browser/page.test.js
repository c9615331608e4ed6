// End-to-end tests of the page. They find elements by role and accessible name, as a user would.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Game, Geometry, Narration, Session } from "../../src/http/play/page/types.js" */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { callApi, createGame, launch, newPage, origin, signUp, waitForMail } from "./browser.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const SNAKES = { kind: "snakes_and_ladders", first: "first_seat" };

/** @type {Browser} */
let browser;
before(async () => void (browser = await launch()));
after(() => browser.close());

/**
 * Opens a URL. The test fails if the page throws, violates its Content-Security-Policy or contacts another host.
 * @param {TestContext} t @param {string} url @param {BrowserContextOptions} [options]
 */
async function visit(t, url, options) {
  const page = await newPage(browser, options);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && errors.push(line.text()));
  page.on("request", (request) => new URL(request.url()).origin !== origin && errors.push(request.url()));
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

/**
 * Asserts that axe-core finds no violations, and that nothing is wider than the screen.
 * @param {Page} page
 */
async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})");
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width);
}

/** @param {Page} page @param {string | RegExp} name */
const button = (page, name) => page.getByRole("button", { name, disabled: false }).first();
/** @param {Page} page @param {string | RegExp} text */
const waitForAnnouncement = (page, text) => page.getByRole("log").getByText(text).first().waitFor();
/** @param {Page} page @param {string | RegExp} text */
const waitForPrompt = (page, text) => page.locator("#prompt").getByText(text).waitFor();
/** @param {Game} game @param {Session} session */
const seatLink = (game, session) => `/play#game=${game.id}&refresh_token=${session.refresh_token}`;
/** @param {Game} game */
const watchLink = (game) => `/play#game=${game.id}&watch=${game.watch_token}`;
/** @param {Session} session */
const seat = (session) => ({ player_id: session.player.id });

/**
 * Fetches the game that the page shows, using its watch link.
 * @param {Page} page @returns {Promise<Game>}
 */
async function displayedGame(page) {
  const link = await page.getByLabel(/Anyone with this link|Con este enlace/).inputValue();
  const parts = new URLSearchParams(new URL(link).hash.slice(1));
  const watch_token = `${parts.get("watch")}`;
  return { ...(await callApi(`games/${parts.get("game")}?watch_token=${watch_token}`)), watch_token };
}

/**
 * Asserts that every piece is drawn on the square where the server says that it was at `seq`.
 * @param {Page} page @param {Game} game @param {number} seq
 */
async function assertDrawn(page, { id, watch_token }, seq) {
  /** @type {[Game, Geometry]} */
  const [then, board] = await Promise.all([
    callApi(`games/${id}/states/${seq}?watch_token=${watch_token}`),
    callApi(`games/${id}/board?watch_token=${watch_token}`),
  ]);
  const drawn = await page.locator(".board .piece").evaluateAll((pieces) =>
    pieces.map((piece) => {
      const { e: x, f: y } = new DOMMatrix(getComputedStyle(piece).transform);
      return { colour: piece.classList[1], index: Number(piece.textContent || 1) - 1, x, y };
    }),
  );
  assert.equal(drawn.length, then.seats.flatMap(({ pieces }) => pieces).length);
  for (const { colour, index, x, y } of drawn) {
    const [{ seat, pieces }] = then.seats.filter((seat) => seat.colour === colour);
    const { centre, slots } = board.squares[board.seats[seat].route[pieces[index]]];
    assert.ok(
      [centre, ...slots].some((at) => Math.hypot(at.x - x, at.y - y) < 0.1),
      `${colour} ${index} at ${seq}`,
    );
  }
}

test("a new user plays a bot one click from the printed URL, and finds the game again", async (t) => {
  const page = await visit(t, "/");
  await button(page, "Play a bot").waitFor();
  await assertAccessible(page);
  await button(page, "Play a bot").click();
  await button(page, "Roll").click();
  await waitForAnnouncement(page, /^Guest rolls a \d and a \d\./);

  await page.getByRole("link", { name: "Cubilete" }).click();
  await page.getByRole("link", { name: /Guest, Casual Bot/ }).click();
  await page.getByRole("heading", { name: "Parchís" }).waitFor();
});

for (const [locale, roll, over, rematch] of [
  ["en-GB", "Roll", /The game is over\. (Ana|Casual Bot) wins/, "Play again"],
  ["es-ES", "Tirar", /Fin de la partida\. Gana (Ana|Bot Aficionado)/, "Jugar otra"],
]) {
  test(`a game is played to its end with Tab and Enter, and every entry is read out (${locale})`, async (t) => {
    const ana = await signUp("Ana");
    const game = await createGame(ana, {
      rules: { kind: "parchis", preset: "quick", goal_entry: "any" },
      seats: [seat(ana), { bot: "casual" }],
      position: {
        pieces: [
          [58, 61],
          [55, 60],
        ],
        turn: 0,
      },
    });
    const page = await visit(t, seatLink(game, ana), { locale: `${locale}` });
    await button(page, roll).waitFor();
    await page.keyboard.press("Tab");
    const focused = page.locator("button:focus:not([aria-disabled=true])");
    assert.equal(await focused.textContent(), roll);
    while ((await focused.textContent()) !== rematch) await page.keyboard.press("Enter");

    await waitForAnnouncement(page, over);
    const announced = await page.getByRole("log").locator("p").allTextContents();
    /** @type {{items: {text: string}[]}} */
    const { items } = await callApi(
      `games/${game.id}/narration/log?after=${game.seq}&lang=${`${locale}`.slice(0, 2)}`,
      {
        token: ana.access_token,
      },
    );
    const narrated = items.map(({ text }) => text).slice(-20);
    assert.deepEqual(announced.filter((text) => narrated.includes(text)).slice(-narrated.length), narrated);
    assert.equal(await page.locator("html").getAttribute("lang"), `${locale}`.slice(0, 2));

    await page.keyboard.press("Enter");
    await page.waitForURL((url) => !url.hash.includes(game.id));
  });
}

test("house rules are picked, and a friend on a phone joins by link and sees the pieces move", async (t) => {
  const host = await visit(t, "/play#new=parchis");
  await host.getByLabel("Your name").fill("<b>Ana</b>");
  await host.getByRole("radio", { name: /Quick/ }).check();
  await host.getByText("House rules").click();
  await host.locator("#option-first").selectOption("first_seat");
  await host.locator("#option-stakes").check();
  await host.locator("#option-win").fill("5");
  await host.locator("#option-pairs").check();
  await assertAccessible(host);
  await button(host, "Start the game").click();
  await host.getByRole("alert").getByText("Pairs need a player on every arm.").waitFor();
  await host.locator("#option-pairs").uncheck();
  await button(host, "Start the game").click();

  const invitation = await host.getByLabel("Send this link").inputValue();
  const friend = await visit(t, invitation, { ...PHONE, locale: "es-MX", reducedMotion: "no-preference" });
  await friend.getByLabel("Tu nombre").fill("Inés");
  await friend.getByText("Reglas", { exact: true }).tap();
  await friend.getByRole("definition").getByText("El primer asiento").waitFor();
  await assertAccessible(friend);
  await button(friend, "Unirme").tap();
  await friend
    .getByRole("listitem")
    .filter({ hasText: /Inéstú/ })
    .waitFor();

  await button(host, "Roll").click();
  await button(host, /^(Move|Bring) yellow/).waitFor();
  await assertAccessible(host);
  await friend.evaluate(() => {
    const { animate } = Element.prototype;
    /** @param {Keyframe[]} frames @param {KeyframeAnimationOptions} options */
    Element.prototype.animate = function (frames, options) {
      this.classList.add("has-moved");
      return animate.call(this, frames, options);
    };
  });
  await host.locator(".target:not([hidden])").last().click();
  await friend.locator(".yellow.has-moved").waitFor();
  await waitForAnnouncement(friend, /^<b>Ana<\/b> (avanza \d|saca la ficha)/);
  await waitForPrompt(friend, /le toca (jugar|tirar)/i);
  const game = await displayedGame(host);
  assert.deepEqual([game.rules.pieces, game.rules.stakes], [2, { piece: 0, win: 5, third_six: 0 }]);
  await friend.waitForFunction(() => document.getAnimations().length === 0);
  await assertDrawn(friend, game, game.seq);
});

test("a custom board is typed in, and an invalid line in it is reported", async (t) => {
  const page = await visit(t, "/play#new=snakes_and_ladders", PHONE);
  await page.getByLabel("Seat 2").selectOption("random");
  await page.getByText("House rules").click();
  await page.getByLabel("Your own board").check();
  await page.getByLabel("one a line").fill("3 16\nnine 4");
  assert.match(await page.getByLabel("one a line").evaluate((field) => Object(field).validationMessage), /nine 4/);
  await page.getByLabel("one a line").fill("3 -> 16\n\n 30, 4 pride \n");
  await button(page, "Start the game").click();
  await button(page, "Roll").waitFor();
  const jumps = [
    { from: 3, to: 16 },
    { from: 30, to: 4, name: "pride" },
  ];
  assert.deepEqual((await displayedGame(page)).rules.board, { squares: 36, columns: 6, jumps });
});

test("a watch link scrubs through a game on every kind of board", async (t) => {
  const [host, page] = [await signUp("Host"), await visit(t, "/play", PHONE)];
  const thousand = {
    squares: 1000,
    columns: 25,
    jumps: [
      { from: 2, to: 900 },
      { from: 998, to: 960 },
    ],
  };
  for (const [players, rules] of /** @type {[number, object][]} */ ([
    [2, { kind: "parchis", preset: "quick" }],
    [6, { kind: "parchis", preset: "quick" }],
    [8, { kind: "parchis", pieces: 1, start_out: 1 }],
    [6, { ...SNAKES, preset: "moksha_patam" }],
    [2, { ...SNAKES, board: thousand, overshoot: "win" }],
  ])) {
    const game = await createGame(host, { rules, seats: Array(players).fill({ bot: "random" }) });
    await page.goto("about:blank");
    await page.goto(`${watchLink(game)}&seq=0`);
    const slider = page.getByRole("slider");
    await waitForPrompt(page, "You are watching the replay");
    await assertDrawn(page, game, 0);
    const seq = Number(await slider.getAttribute("max")) - 2;
    await slider.fill(`${seq}`);
    await assertDrawn(page, game, seq);
    await slider.press("ArrowLeft");
    await assertDrawn(page, game, seq - 1);
    await page.getByText("The position in words").click();
    /** @type {Narration} */
    const { position } = await callApi(`games/${game.id}/narration?seq=${seq - 1}&watch_token=${game.watch_token}`);
    await page.getByText(position[0]).waitFor();
  }
  await assertAccessible(page);
  const seq = Number(await page.getByRole("slider").inputValue());
  await button(page, "Play the replay").click();
  await page.waitForFunction((seq) => Number(Object(document.querySelector("[type=range]")).value) > seq + 1, seq);
});

test("an app links its player to a seat, where they type in real dice, ask for a hint and resign", async (t) => {
  const token = process.env.APP_KEY;
  const [ana, ben] = [await signUp("Ana", token), await signUp("Ben", token)];
  const position = {
    pieces: [
      [22, 2, 72, 72],
      [60, 72, 72, 72],
    ],
    turn: 0,
  };
  /** @type {Game} */
  const game = await callApi("games", {
    token,
    body: { rules: { kind: "parchis" }, seats: [ana, ben].map(seat), dice: "manual", position },
  });
  const page = await visit(t, `/play#game=${game.id}&access_token=${ana.access_token}`);
  await page.getByLabel("Die 1").selectOption("4");
  assert.equal(new URL(page.url()).hash, `#game=${game.id}`);
  await button(page, "Roll").click();
  await button(page, "Hint").click();
  await waitForAnnouncement(page, /The expert bot would play: Move yellow piece 1 .* captures/);

  await page.reload();
  await page.getByText("Sharing and settings").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Resign").click();
  await waitForPrompt(page, "Ben wins");
});

test("a mailed link still works after a scanner opened it, and a used one offers another", async (t) => {
  const [ana, email] = [await signUp("Ana"), "lola@example.org"];
  const game = await createGame(ana, { rules: SNAKES, seats: [{ email, name: "Lola" }, seat(ana)] });
  const page = await visit(t, await waitForMail(/(?<=Accept\W+)http\S+/));
  await page.getByRole("main").waitFor();
  await assertAccessible(page);
  await button(page, /Accept/).click();
  await page.goto(`/play#game=${game.id}&signin=spent`);
  await button(page, "Sign in and play").click();
  await page.getByLabel("Your email address").fill(email);
  await button(page, "Send me a new link").click();
  await page.getByText("a new link is on its way").waitFor();

  const link = await waitForMail(/http\S+signin=[\w.-]+/);
  await button(await visit(t, link), "Sign in and play").waitFor();
  await page.goto(link);
  await button(page, "Sign in and play").click();
  await button(page, "Roll").click();
  await waitForAnnouncement(page, /^Lola rolls/);
  await page.goto("about:blank");
  await page.goto(link);
  await button(page, "Sign in and play").click();
  await page
    .getByRole("listitem")
    .filter({ hasText: /Lolayou/ })
    .waitFor();
});

test("a lost response, a lost connection and an expired token neither lose nor repeat a move", async (t) => {
  const [ana, ben] = [await signUp("Ana"), await signUp("Ben")];
  const game = await createGame(ana, { rules: { ...SNAKES, ladder_extra_turn: false }, seats: [ana, ben].map(seat) });
  await callApi(`games/${game.id}/join`, { token: ben.access_token, body: {} });
  const page = await visit(t, seatLink(game, ana));
  const bensRoll = async () => {
    const { seq } = await displayedGame(page);
    await callApi(`games/${game.id}/roll`, { token: ben.access_token, body: { seq } });
  };
  await button(page, "Roll").waitFor();
  const { seq } = await displayedGame(page);

  await page.route("**/roll", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const repeated = page.waitForResponse("**/roll");
  await button(page, "Roll").click();
  assert.equal((await repeated).status(), 200);
  await waitForPrompt(page, "It is Ben's turn to roll");

  await page.context().setOffline(true);
  await bensRoll();
  await page.getByRole("status").getByText("Trying again").waitFor();
  await page.context().setOffline(false);
  await button(page, "Roll").waitFor();
  assert.equal(await page.getByRole("status").textContent(), "");

  await page.evaluate((key) => {
    localStorage.setItem(
      key,
      JSON.stringify({ ...JSON.parse(localStorage.getItem(key) ?? ""), access_token: "stale" }),
    );
  }, `cubilete.session.${ana.player.id}`);
  await button(page, "Roll").click();
  await waitForPrompt(page, "It is Ben's turn to roll");
  assert.equal((await displayedGame(page)).seq, seq + 3);
});

test("an invalid link shows an error in the chosen language", async (t) => {
  const game = await createGame(await signUp("Ana"), { rules: SNAKES, seats: [{}, {}] });
  const page = await visit(t, `/play#game=${game.id}&watch=wrong`);
  await page.getByRole("alert").getByText("There is no such game").waitFor();
  await button(page, "Español").click();
  await page.getByRole("alert").getByText("Esa partida no existe").waitFor();
  await assertAccessible(page);
});

test("the language switch offers every language that the server lists", async (t) => {
  const page = await visit(t, "about:blank", PHONE);
  await page.route("**/locales.json", async (route) => {
    const locales = await (await route.fetch()).json();
    const messages = { ...locales[0].messages, "language-name": "Pig Latin", tagline: "Ollray ethay iceday" };
    await route.fulfill({ json: [...locales, { tag: "qaa", messages }] });
  });
  await page.goto("/play");
  await button(page, "Español").waitFor();
  await assertAccessible(page);
  await button(page, "Pig Latin").click();
  await page.getByRole("heading", { name: "Ollray ethay iceday" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Ollray ethay iceday" }).waitFor();
  await button(page, "English").click();
  await page.getByRole("heading", { name: "Roll the dice" }).waitFor();
});
