// Bringing a part of the page up to date in place, so that it keeps its focus and its scroll.

/** @type {WeakMap<Element, string>} The markup that each part was last given. */
const given = new WeakMap();

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * What the player has typed or unfolded stays so, unless the program has another value for it.
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  const text = fresh.getAttribute("value");
  if (old instanceof HTMLInputElement && text !== old.getAttribute("value")) {
    const typingDie = old === document.activeElement && "die" in old.dataset;
    old.value = typingDie ? old.value : text || "";
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyChildren(old, fresh) {
  const children = Array.from(fresh.childNodes);
  children.forEach((child, place) => {
    const present = old.childNodes[place];
    if (!present) {
      old.appendChild(child);
    } else if (present instanceof Element && child instanceof Element && present.tagName === child.tagName) {
      copyAttributes(present, child);
      copyChildren(present, child);
    } else if (!present.isEqualNode(child)) {
      old.replaceChild(child, present);
    }
  });
  while (old.childNodes.length > children.length) old.childNodes[children.length].remove();
}

/**
 * @param {Element} element
 * @param {string} markup From the program, which has made all of the player's own text safe.
 */
export function update(element, markup) {
  const fresh = /** @type {Element} */ (element.cloneNode(false));
  fresh.innerHTML = markup;
  copyChildren(element, fresh);
}

/**
 * For a large part that the player does not type in.
 * @param {Element} element
 * @param {string} markup
 */
export function replace(element, markup) {
  if (given.get(element) !== markup) element.innerHTML = markup;
  given.set(element, markup);
}
