// The documents that are open, and the user's earlier ones. They live in memory and nowhere else.

/**
 * @typedef {import('../pkg/worker.js').Format} Format
 *
 * @typedef {object} Origin What is known about a text from where it came.
 * @property {Format} format
 * @property {string | undefined} [file] The name of the file it came from.
 * @property {string | undefined} [title] The title that the file gave.
 * @property {string | undefined} [sample] The name of the sample that it still is.
 * @property {boolean | undefined} [edited] The user typed or pasted in it, so it may exist nowhere else.
 *
 * @typedef {object} Content
 * @property {string} text With line feeds for line ends, as a textarea has it, so that offsets agree.
 * @property {boolean} [picked] The user chose the format.
 * @property {Map<string, Origin>} [replaced] Earlier texts, which an undo may bring back.
 *
 * @typedef {Origin & Content} Page
 */

/** @type {() => Page} */
const blank = () => ({ text: '', format: 'text' });

/** @param {Page} page */
const isOwn = (page) => Boolean(page.edited) && page.text.trim() !== '';

/** @param {Page} page */
const withLineFeeds = (page) => ({ ...page, text: page.text.replace(/\r\n?/g, '\n') });

/**
 * Fires `open` when other documents are laid out, `show` when another of them is on top, `format` when a format is
 * picked, and `edit` when the user types. An edit that leaves nothing of the old text also fires `replace`.
 */
class Desk extends EventTarget {
  shown = blank();
  pages = [this.shown];
  /** @type {Page[][]} The user's own texts that something else has replaced, latest last. */
  setAside = [];
  /** @type {Page[] | undefined} What was open before, until the user types. */
  #previous;

  /** Whether the user has opened files, to which more can be added. */
  get hasFiles() {
    return this.pages.some(({ file, sample, text }) => file && !sample && text !== '');
  }

  /** @param {Page[]} pages They replace all that is open. */
  open(pages) {
    this.#lay(pages.map(withLineFeeds));
  }

  /** @param {Page[]} pages They join the open files, or replace what is open if there are none. */
  add(pages) {
    if (!this.hasFiles) return this.open(pages);
    const isOpen = (/** @type {Page} */ { file, text }) =>
      this.pages.some((page) => page.file === file && page.text === text);
    const added = pages.map(withLineFeeds).filter((page) => !isOpen(page));
    this.#lay([...this.pages, ...added], added[0]);
  }

  /** Brings back the last texts set aside. Any newer text of the user's own stays open beside them. */
  restore() {
    const pages = this.setAside.at(-1) ?? [];
    this.#lay([...pages, ...this.pages.filter(isOwn)], pages[0]);
  }

  /** Takes back the last opening, closing or clearing. Returns false once the user has typed since. */
  undo() {
    if (!this.#previous?.some(({ text }) => text !== '')) return false;
    this.#lay(this.#previous);
    this.#previous = undefined;
    return true;
  }

  /** @param {Page} page */
  close(page) {
    this.#lay(this.pages.filter((other) => other !== page));
  }

  /** @param {Page} page */
  show(page) {
    if (page === this.shown) return;
    this.shown = page;
    this.dispatchEvent(new Event('show'));
  }

  /** @param {Format} format */
  pickFormat(format) {
    Object.assign(this.shown, { format, picked: true });
    this.dispatchEvent(new Event('format'));
  }

  /**
   * @param {string} text
   * @param {boolean} afresh It is a new text, so what was known about the old one no longer holds.
   */
  edit(text, afresh) {
    const page = this.shown;
    const { format, file, title, sample, edited } = page;
    if (afresh || text === '') (page.replaced ??= new Map()).set(page.text, { format, file, title, sample, edited });
    Object.assign(page, { text, sample: undefined, edited: true });
    const known = text === '' ? undefined : page.replaced?.get(text);
    const origin = known ?? (afresh ? { format: 'text', file: undefined, title: undefined } : {});
    Object.assign(page, origin, page.picked && { format });
    this.#previous = undefined;
    if (afresh) this.dispatchEvent(new Event('replace'));
    this.dispatchEvent(new Event('edit'));
  }

  /**
   * @param {Page[]} pages
   * @param {Page} [top]
   */
  #lay(pages, top = this.shown) {
    this.setAside = [...this.setAside, this.pages.filter(isOwn)]
      .map((group) => group.filter((page) => !pages.includes(page)))
      .filter((group) => group.length > 0);
    const [first = blank(), ...others] = pages;
    this.#previous = this.pages;
    this.pages = [first, ...others];
    this.shown = pages.includes(top) ? top : first;
    this.dispatchEvent(new Event('open'));
  }
}

export const desk = new Desk();

/** @param {Page} page */
export function nameOf(page) {
  const unnamed = desk.pages.filter(({ file }) => !file);
  return page.file ?? (unnamed.length > 1 ? `Your text ${unnamed.indexOf(page) + 1}` : 'Your text');
}
