// The table or the map: panning, zooming, tapping and dragging. What a touch means is written on
// each handle by the program.
import { part, replace, update } from "./update.js";

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Picture Its lengths are in its own units.
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string} marks
 * @property {string} overlay Its handles, and the lines of shots.
 * @property {Point} origin Of the table's inches, or of the map's hexes.
 * @property {number} unit The length of one of those.
 * @property {number} decimals To which the program wants a point.
 * @property {Point | null} focus What should be in view.
 * @property {Point | null} home And what should be at first, if there is no focus.
 * @property {boolean} [whole] It is best seen all at once.
 * @property {string | null} ground The view to show when open ground is tapped.
 *
 * @typedef {object} Listener
 * @property {(query: string) => void} show
 * @property {(line: string) => void} enter
 *
 * @typedef {object} Press
 * @property {Point} start In pixels.
 * @property {SVGRectElement | null} handle
 * @property {"tap" | "pan" | "drag"} kind
 */

const POINT = "{}";
/** In pixels. */
const READABLE = 11.1, REACH = 22, SLACK = 8, STEP = 60;
const CLOSEST = 6, ZOOM_STEP = 1.5;

const frame = part("drawing");
const svg = /** @type {SVGSVGElement} */ (frame.querySelector("svg"));

/** @type {Picture | null} */
let picture = null;
/** @type {Map<string, {middle: Point, scale: number}>} How each picture was last looked at. */
const windows = new Map();
let view = { middle: /** @type {Point} */ ([0, 0]), scale: 1 };
/** @type {Map<number, Point>} The fingers that are down. */
const fingers = new Map();
/** @type {Press | null} */
let press = null;

/** @returns {number} The scale at which all of it is in view. */
function wholeScale() {
  return picture ? Math.min(frame.clientWidth / (picture.width + 4), frame.clientHeight / (picture.height + 4)) : 1;
}

/** @returns {number} The least scale at which its smallest name can be read. */
function readableScale() {
  const sizes = Array.from(svg.querySelectorAll("text"), (text) => Number(text.getAttribute("font-size")));
  return Math.min(Math.max(wholeScale(), READABLE / Math.min(...sizes)), CLOSEST);
}

/** @returns {boolean} */
function isWhole() {
  return view.scale < wholeScale() * 1.01;
}

function apply() {
  if (!picture || frame.clientWidth === 0) return;
  view.scale = Math.max(Math.min(view.scale, CLOSEST), wholeScale());
  const seen = [frame.clientWidth / view.scale, frame.clientHeight / view.scale];
  [picture.width, picture.height].forEach((length, axis) => {
    const half = Math.min(seen[axis] / 2 - 2, length / 2);
    view.middle[axis] = Math.max(half, Math.min(view.middle[axis], length - half));
  });
  part("whole").textContent = isWhole() ? "Near" : "All";
  svg.setAttribute("viewBox", [view.middle[0] - seen[0] / 2, view.middle[1] - seen[1] / 2, ...seen].join(" "));
}

/**
 * @param {Point} pixel
 * @returns {Point}
 */
function pointAt([x, y]) {
  const box = svg.getBoundingClientRect();
  return [
    view.middle[0] + (x - box.left - box.width / 2) / view.scale,
    view.middle[1] + (y - box.top - box.height / 2) / view.scale,
  ];
}

/**
 * @param {string} words
 * @param {Point} pixel
 * @returns {string} The words, with that point of the ground in its place.
 */
function fillIn(words, pixel) {
  if (!picture) return words;
  const { origin, unit, decimals } = picture;
  const figures = pointAt(pixel).map((at, axis) => Math.max((at - origin[axis]) / unit, 0).toFixed(decimals));
  return words.replace(POINT, figures.join(","));
}

/**
 * @param {number} across In pixels, as is `down`.
 * @param {number} down
 */
function pan(across, down) {
  view.middle = [view.middle[0] - across / view.scale, view.middle[1] - down / view.scale];
  apply();
}

/**
 * @param {number} factor
 * @param {Point} [about] The pixel that stays still.
 */
function zoom(factor, about) {
  const before = about ? pointAt(about) : view.middle;
  view.scale *= factor;
  apply();
  const after = about ? pointAt(about) : view.middle;
  pan((after[0] - before[0]) * view.scale, (after[1] - before[1]) * view.scale);
}

/**
 * A counter is smaller than a finger, so a touch goes to the nearest that is within reach.
 * @param {Point} pixel
 * @returns {SVGRectElement | null}
 */
function handleNear([x, y]) {
  let nearest = null;
  let least = Infinity;
  for (const handle of Array.from(svg.querySelectorAll("rect"))) {
    const box = handle.getBoundingClientRect();
    const across = Math.abs(x - box.left - box.width / 2), down = Math.abs(y - box.top - box.height / 2);
    const outside = Math.hypot(Math.max(across - box.width / 2, 0), Math.max(down - box.height / 2, 0));
    const distance = outside + Math.hypot(across, down) / 100;
    if (across <= Math.max(box.width / 2, REACH) && down <= Math.max(box.height / 2, REACH) && distance < least) {
      [nearest, least] = [handle, distance];
    }
  }
  return nearest;
}

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pixelOf(event) {
  return [event.clientX, event.clientY];
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (event.button !== 0) return;
  svg.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, pixelOf(event));
  const alone = fingers.size === 1;
  letGo();
  press = { start: pixelOf(event), handle: alone ? handleNear(pixelOf(event)) : null, kind: alone ? "tap" : "pan" };
}

/** @param {PointerEvent} event */
function onMove(event) {
  const last = fingers.get(event.pointerId);
  if (!press || !last) return;
  const [x, y] = pixelOf(event);
  const { handle, start } = press;
  if (press.kind === "tap") {
    if (Math.hypot(x - start[0], y - start[1]) < SLACK) return;
    press.kind = handle && (handle.dataset.dropEnter || handle.dataset.dropShow) ? "drag" : "pan";
  }
  fingers.set(event.pointerId, [x, y]);
  const other = Array.from(fingers).find(([id]) => id !== event.pointerId);
  if (other) {
    const [ox, oy] = other[1];
    zoom(Math.hypot(x - ox, y - oy) / Math.max(Math.hypot(last[0] - ox, last[1] - oy), 1), other[1]);
    pan((x - last[0]) / 2, (y - last[1]) / 2);
  } else if (press.kind === "drag" && handle) {
    const [px, py] = pointAt([x, y]);
    const box = handle.getBBox();
    handle.setAttribute("transform", `translate(${px - box.x - box.width / 2} ${py - box.y - box.height / 2})`);
  } else {
    pan(x - last[0], y - last[1]);
  }
}

function letGo() {
  if (press && press.handle) press.handle.removeAttribute("transform");
  press = null;
}

/**
 * A drag that ends off the drawing is dropped.
 * @param {PointerEvent} event
 * @param {Listener} listener
 */
function onUp(event, listener) {
  fingers.delete(event.pointerId);
  if (!press || fingers.size > 0) return;
  const { handle, kind } = press;
  const pixel = pixelOf(event);
  const { show, dropShow, dropEnter } = handle ? handle.dataset : /** @type {DOMStringMap} */ ({});
  const box = svg.getBoundingClientRect();
  const inside = pixel[0] >= box.left && pixel[0] <= box.right && pixel[1] >= box.top && pixel[1] <= box.bottom;
  letGo();
  if (event.type === "pointercancel" || !inside || !picture) return;
  if (kind === "drag" && dropEnter) listener.enter(fillIn(dropEnter, pixel));
  else if (kind === "drag" && dropShow) listener.show(fillIn(dropShow, pixel));
  else if (kind === "tap" && show) listener.show(show);
  else if (kind === "tap" && picture.ground) listener.show(fillIn(picture.ground, pixel));
}

/**
 * @param {KeyboardEvent} event
 * @param {Listener} listener
 */
function onKey(event, listener) {
  const show = /** @type {SVGElement} */ (event.target).dataset.show;
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => pan(STEP, 0),
    ArrowRight: () => pan(-STEP, 0),
    ArrowUp: () => pan(0, STEP),
    ArrowDown: () => pan(0, -STEP),
    "+": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
    Enter: () => show && listener.show(show),
    " ": () => show && listener.show(show),
  };
  if (!keys[event.key] || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
}

/** @param {Point} point It is brought to the middle, unless it is well in view already. */
function reveal(point) {
  const far = [frame.clientWidth, frame.clientHeight].some(
    (length, axis) => Math.abs(point[axis] - view.middle[axis]) * view.scale > 0.35 * length);
  if (far) view.middle = [point[0], point[1]];
  apply();
}

/** @param {Listener} listener */
export function listenToDrawing(listener) {
  svg.addEventListener("pointerdown", onDown);
  svg.addEventListener("pointermove", onMove);
  svg.addEventListener("pointerup", (event) => onUp(event, listener));
  svg.addEventListener("pointercancel", (event) => onUp(event, listener));
  svg.addEventListener("keydown", (event) => onKey(event, listener));
  svg.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof SVGRectElement) || fingers.size > 0) return;
    reveal([target.x.baseVal.value, target.y.baseVal.value]);
  });
  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 400), [event.clientX, event.clientY]);
  });
  part("closer").addEventListener("click", () => zoom(ZOOM_STEP));
  part("whole").addEventListener("click", () =>
    zoom(isWhole() ? Math.max(readableScale() / view.scale, ZOOM_STEP) : wholeScale() / view.scale));
  new ResizeObserver(apply).observe(frame);
}

/** @param {Picture | null} fresh */
export function showDrawing(fresh) {
  const old = picture;
  picture = fresh;
  frame.hidden = !fresh;
  if (!fresh) return;
  replace(part("marks"), fresh.marks);
  letGo();
  update(part("overlay"), fresh.overlay);
  const key = [fresh.name, fresh.width, fresh.whole].join();
  view = windows.get(key) || {
    middle: [...(fresh.focus || fresh.home || /** @type {Point} */ ([fresh.width / 2, fresh.height / 2]))],
    scale: fresh.whole ? wholeScale() : readableScale(),
  };
  windows.set(key, view);
  if (fresh.focus && old && String(old.focus) !== String(fresh.focus)) reveal(fresh.focus);
  apply();
}
