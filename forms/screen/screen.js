// The screen beside the table. The program makes every part of the page; this sends it the taps,
// and puts the parts in place. It knows no rule of the game.
import { listenToDrawing, showDrawing } from "./drawing.js";
import { part, replace, update } from "./update.js";

/**
 * @typedef {object} View Its strings are markup, but for the first four.
 * @property {string} stamp It changes whenever the game does.
 * @property {string} visit The query that gives this view.
 * @property {string} title
 * @property {string} [waiting] What to say while an entry is worked out.
 * @property {string} heading
 * @property {string} tabs
 * @property {string} latest
 * @property {string} main
 * @property {string} panel
 * @property {import("./drawing.js").Picture} [picture]
 * @property {string | null} [story] Which document to fetch.
 */

/** In milliseconds. */
const POLL = 400, SLOW = 200, DOUBLE_TAP = 400, PATIENCE = 5000;
/** In pixels: two taps this close together are one double tap. */
const SAME_SPOT = 30;
/** In pixels: with less of it in view than this, the open step is out of sight. */
const ROOM_FOR_STEP = 90;
const LOST = "No link to Halfbound. Every entry that was shown here is saved.";
const UNSURE = "The link dropped, so that entry may not have been made. The page will show it if it was.";
const STOPPED = "Halfbound has been started again. Open the new address that it printed.";

/** @type {View | null} */
let view = null;
/** The number of the latest request for a view. The answers to earlier ones are dropped. */
let asked = 0;
let entering = false;
let lastEntry = { time: -DOUBLE_TAP, x: 0, y: 0 };
let storyShown = "";

/**
 * @param {string} text Empty for no notice.
 * @param {"waiting" | "lost" | ""} kind
 */
function notify(text, kind) {
  const notice = part("notice");
  notice.hidden = !text;
  notice.className = kind;
  if (notice.textContent !== text) notice.textContent = text;
}

/**
 * @param {string} path
 * @returns {Promise<any>} Null if there is no answer.
 */
function getJson(path) {
  return fetch(path).then((response) => response.json()).catch(() => null);
}

/** @param {View} fresh */
async function showStory(fresh) {
  const wanted = fresh.story ? fresh.story + fresh.stamp : "";
  part("story").hidden = !wanted;
  if (!wanted || wanted === storyShown) return;
  storyShown = wanted;
  const text = await fetch(`${fresh.story}.html`).then((response) => response.text(), () => "");
  if (storyShown !== wanted) return;
  const article = new DOMParser().parseFromString(text, "text/html").querySelector("article");
  storyShown = article ? wanted : "";
  part("story").replaceChildren(article || text);
}

/**
 * @param {URLSearchParams} before
 * @param {URLSearchParams} now
 * @param {boolean} changed Whether the game has.
 */
function scrollToNews(before, now, changed) {
  const differs = (/** @type {string} */ key) => before.get(key) !== now.get(key);
  const open = document.querySelector(".open");
  const asking = document.querySelector("#panel .refusal, #panel .awaited");
  const opened = ["tab", "chosen", "target"].some(differs) || (differs("line") && !now.get("dice"));
  if (differs("tab") || now.get("tab") === "type") part("main").scrollTop = 0;
  if (changed && !now.get("chosen")) part("side").scrollTop = 0;
  else if (open && opened) open.scrollIntoView();
  else if (differs("tab")) part("side").scrollTop = 0;
  if (asking && now.get("line")) asking.scrollIntoView({ block: "nearest" });
}

/** While a long answer is being read, what is due is still the next button. */
function offerOnward() {
  const heading = document.querySelector(".open h2");
  const onward = part("onward");
  const foot = part("side").getBoundingClientRect().bottom;
  onward.hidden = !heading || heading.getBoundingClientRect().top < foot - ROOM_FOR_STEP;
  onward.textContent = heading ? `${heading.textContent} ↓` : "";
}

/**
 * @param {View} fresh
 * @param {boolean} entered Whether it answers a tap of this screen's that was taken.
 */
function render(fresh, entered) {
  const old = view;
  const [before, now] = [old ? old.visit : "", fresh.visit].map((query) => new URLSearchParams(query));
  const changed = entered || !old || old.stamp !== fresh.stamp;
  view = fresh;
  history.replaceState(null, "", `?${fresh.visit}`);
  document.title = fresh.title;
  document.body.dataset.tab = now.get("tab") || "";
  document.body.dataset.stamp = fresh.stamp;
  part("undo").dataset.then = `tab=${document.body.dataset.tab}`;
  update(part("heading"), fresh.heading);
  update(part("tabs"), fresh.tabs);
  if (changed) replace(part("latest"), fresh.latest);
  part("main").hidden = !fresh.main;
  update(part("main"), fresh.main);
  update(part("panel"), fresh.panel);
  showDrawing(fresh.picture || null);
  showStory(fresh);
  scrollToNews(before, now, changed);
  offerOnward();
  suggestWords();
}

/** @param {string} query */
async function show(query) {
  if (entering) return;
  const number = ++asked;
  document.body.setAttribute("aria-busy", "true");
  const fresh = await getJson(`view?${query}`);
  if (number !== asked) return;
  document.body.removeAttribute("aria-busy");
  if (!fresh) notify(LOST, "lost");
  // What he had begun was for the game as it stood before.
  else if (view && view.stamp !== fresh.stamp && /&(line|dice)=/.test(fresh.visit)) refresh();
  else render(fresh, false);
}

function refresh() {
  const visit = new URLSearchParams(view ? view.visit : location.search);
  if (view) ["line", "dice"].forEach((key) => visit.delete(key));
  return show(visit.toString());
}

/**
 * @param {string} path
 * @param {string | Blob} body
 * @param {string} then The query of the view to show if it is taken.
 * @returns {Promise<boolean>} Whether it was.
 */
async function post(path, body, then) {
  if (entering || !view) return false;
  const { stamp, visit, waiting } = view;
  entering = true;
  asked++;
  document.body.setAttribute("aria-busy", "true");
  const slow = setTimeout(() => notify(waiting || "", "waiting"), SLOW);
  try {
    const address = `${path}?${then}&from=${encodeURIComponent(visit)}`;
    const response = await fetch(address, { method: "POST", body, headers: { "If-Match": stamp } });
    const tooLarge = response.status === 413;
    if (!tooLarge) render(await response.json(), response.ok);
    notify(tooLarge ? "That is too large to send: the limit is 32 MB, or 64 KB for a line." : "", "");
    return response.ok;
  } catch (error) {
    notify(UNSURE, "lost");
    return false;
  } finally {
    clearTimeout(slow);
    entering = false;
    document.body.removeAttribute("aria-busy");
  }
}

/**
 * @param {HTMLElement} step
 * @returns {string[]} The answers to its questions, one for each row.
 */
function diceOf(step) {
  return (step.dataset.dice || "").split(",").slice(0, -1);
}

/**
 * @param {string[]} dice
 * @returns {string}
 */
function joinDice(dice) {
  return Array.from(dice, (die) => `${die || ""},`).join("");
}

/**
 * @param {HTMLElement} step
 * @param {number} row
 * @param {string} answer
 */
function setDie(step, row, answer) {
  const dice = diceOf(step);
  dice[row] = answer.replace(/,/g, "");
  step.dataset.dice = joinDice(dice);
  const visit = new URLSearchParams(view ? view.visit : "");
  visit.set("line", step.dataset.line || "");
  visit.set("dice", step.dataset.dice);
  show(visit.toString());
}

/**
 * @param {HTMLElement} step
 * @param {DOMStringMap} button Its `confirm` is any words to add.
 */
function enterStep(step, button) {
  const dice = diceOf(step);
  if ("roll" in button) while (dice.length > 0 && !dice[dice.length - 1]) dice.pop();
  if (button.face || "roll" in button) dice.push(button.face || "roll");
  const then = `${step.dataset.then}&dice=${encodeURIComponent(joinDice(dice))}`;
  post("tap", step.dataset.line + (button.confirm || ""), then);
}

/**
 * The page may have changed between the two halves of a double tap, and so the second is dropped.
 * @param {MouseEvent} event
 * @returns {boolean}
 */
function isSecondTap(event) {
  const near = Math.hypot(event.clientX - lastEntry.x, event.clientY - lastEntry.y) < SAME_SPOT;
  return near && event.timeStamp - lastEntry.time < DOUBLE_TAP;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button || button.closest("#zoom")) return;
  if (isSecondTap(event)) return event.preventDefault();
  const data = button.dataset;
  const step = /** @type {HTMLElement | null} */ (button.closest("[data-line]"));
  if (!data.word) lastEntry = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  if (data.show) show(data.show);
  else if (data.enter) post("tap", data.enter, data.then || "");
  else if (button.id === "onward") document.querySelectorAll(".open").forEach((open) => open.scrollIntoView());
  else if (data.word) finishWord(data.word);
  else if ("photo" in data) part("camera").click();
  else if (step && data.die) setDie(step, Number(data.die), button.value);
  else if (step) enterStep(step, data);
}

/** @returns {HTMLInputElement | null} The field of a note or an entry. */
function textField() {
  return document.querySelector("#panel [name=text]");
}

/** @param {string} line */
function finishWord(line) {
  const field = textField();
  if (field) field.value = line;
  suggestWords();
}

async function suggestWords() {
  const field = textField();
  if (!field || !("complete" in field.dataset) || !part("words")) return;
  const line = field.value;
  /** @type {{stem: string, words: string[]} | null} */
  const found = line ? await getJson(`words?line=${encodeURIComponent(line)}`) : null;
  if (field.value !== line || !part("words")) return;
  const { stem, words } = found || { stem: "", words: [] };
  part("words").replaceChildren(...words.map((word) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: word });
    button.dataset.word = line.slice(0, line.length - stem.length) + word + (word.endsWith("=") ? "" : " ");
    return button;
  }));
}

/**
 * Two figures are a whole die, 00 being 100, and so the next row is ready for its own. But 10 may
 * yet become 100, and any other third figure belongs to the next die.
 * @param {Event} event
 */
function onInput({ target, type }) {
  if (!(target instanceof HTMLInputElement)) return;
  const step = /** @type {HTMLElement | null} */ (target.closest("[data-line]"));
  if (!step || !target.dataset.die) {
    if (type === "input") suggestWords();
  } else if (type === "change" || target.value.length >= 2) {
    const row = Number(target.dataset.die);
    const spare = /^10[1-9]$/.test(target.value) ? target.value.slice(2) : "";
    if (spare) target.value = "10";
    if (diceOf(step)[row] !== target.value) setDie(step, row, target.value);
    const next = step.querySelector(`input[data-die="${row + 1}"]`) || step.querySelector("[data-confirm]");
    if (type === "input" && next instanceof HTMLElement && (spare || target.value !== "10")) next.focus();
    if (spare && next instanceof HTMLInputElement) next.value = spare;
  }
}

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  event.preventDefault();
  const { prefix, then } = /** @type {HTMLFormElement} */ (event.target).dataset;
  const field = textField();
  if (field && (await post("tap", prefix + field.value, then || ""))) finishWord("");
}

async function onPhoto() {
  const camera = /** @type {HTMLInputElement} */ (part("camera"));
  const [file] = Array.from(camera.files || []);
  const field = textField();
  const caption = encodeURIComponent(field ? field.value : "");
  if (file && view && (await post("photo", file, `${view.visit}&caption=${caption}`))) finishWord("");
  camera.value = "";
}

/** Looks out for entries that are made elsewhere, and for the program's end. */
async function watch() {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PATIENCE);
  const number = asked;
  const response = await fetch("stamp", { signal: timeout.signal }).catch(() => null);
  /** @type {{stamp: string, busy: boolean} | null} */
  const news = response && response.ok ? await response.json().catch(() => null) : null;
  clearTimeout(timer);
  const notice = part("notice");
  if (!news) {
    if (response || notice.textContent !== UNSURE) notify(response ? STOPPED : LOST, "lost");
  } else if (!entering && number === asked) {
    if (news.busy || notice.className) notify((news.busy && view && view.waiting) || "", news.busy ? "waiting" : "");
    if (!view || news.stamp !== view.stamp) await refresh();
  }
  setTimeout(watch, POLL);
}

document.addEventListener("click", onClick);
document.addEventListener("input", onInput);
document.addEventListener("change", onInput);
document.addEventListener("submit", onSubmit);
part("side").addEventListener("scroll", offerOnward);
part("camera").addEventListener("change", onPhoto);
listenToDrawing({ show, enter: (line) => post("tap", line, `tab=${document.body.dataset.tab}`) });
refresh().then(watch);
