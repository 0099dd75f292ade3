// Small helpers for the views. Text reaches the page only as text nodes, so a document's markup is never parsed.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** For words from the user's document: they take their own direction, and are kept from translation services. */
export const QUOTED = { className: 'quoted', dir: 'auto', translate: false };

/** @param {string} text */
export const quoted = (text) => element('span', QUOTED, text);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export const motionIsWelcome = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;

let announcement = 0;

/**
 * Tells a screen reader, once things have been still for a moment: typing changes the summary many times a second.
 * @param {string} message
 */
export function announce(message) {
  clearTimeout(announcement);
  announcement = window.setTimeout(() => (byId('announcer', HTMLElement).textContent = message), 700);
}

/**
 * Scrolls the page so that `node` stays where it is on the screen, while `change` alters what is above it.
 * @param {Element} node
 * @param {() => void} change
 */
export function holdStill(node, change) {
  const { top, bottom } = node.getBoundingClientRect();
  change();
  if (bottom > 0 && top < innerHeight) scrollBy(0, node.getBoundingClientRect().top - top);
}

/** @param {number} seconds */
export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ part) => String(part).padStart(2, '0');
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}
