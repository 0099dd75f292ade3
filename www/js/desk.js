// The documents that are open, and the user's earlier ones. They live in memory and nowhere else.

/**
 * @typedef {import('./engine-worker.js').Format} Format
 *
 * @typedef {object} Page
 * @property {string} text With line feeds for line ends, as a textarea has it, so that offsets agree.
 * @property {Format} format
 * @property {string} [file] The name of the file it came from.
 * @property {string} [sample] The name of the sample that it still is.
 * @property {boolean} [picked] The user chose the format.
 */

/** @type {() => Page} */
const blank = () => ({ text: '', format: 'text' });

/** @param {Page[]} pages */
const worthKeeping = (pages) => pages.some((page) => !page.sample && page.text.trim() !== '');

/** Fires `change` when other documents are shown or a format is picked, and `edit` when the user types. */
class Desk extends EventTarget {
  shown = blank();
  pages = [this.shown];
  /** @type {Page[][]} */
  setAside = [];
  /** Counts what the user has asked to see, so that a slow download does not replace something newer. */
  turn = 0;

  /** @param {Page[]} pages */
  open(pages) {
    if (worthKeeping(this.pages)) this.setAside.push(this.pages);
    this.#lay(pages.map((page) => ({ ...page, text: page.text.replace(/\r\n?/g, '\n') })));
  }

  /** Brings back the last documents set aside. What they replace joins the back of the queue. */
  restore() {
    const pages = this.setAside.pop() ?? [];
    if (worthKeeping(this.pages)) this.setAside.unshift(this.pages);
    this.#lay(pages);
  }

  /** @param {Page} page */
  close(page) {
    if (worthKeeping([page])) this.setAside.push([page]);
    this.#lay(this.pages.filter((other) => other !== page));
  }

  /** @param {Page} page */
  show(page) {
    this.shown = page;
    this.dispatchEvent(new Event('change'));
  }

  /** @param {Format} format */
  pickFormat(format) {
    this.show(Object.assign(this.shown, { format, picked: true }));
  }

  /**
   * @param {string} text
   * @param {boolean} afresh Nothing of the old text is left, so what was known about it no longer holds.
   */
  edit(text, afresh) {
    const page = this.shown;
    page.text = text;
    delete page.sample;
    if (afresh) delete page.file;
    if (afresh && !page.picked) page.format = 'text';
    this.turn += 1;
    this.dispatchEvent(new Event('edit'));
  }

  /** @param {Page[]} pages */
  #lay(pages) {
    const [first = blank(), ...others] = pages;
    this.pages = [first, ...others];
    this.turn += 1;
    this.show(pages.includes(this.shown) ? this.shown : first);
  }
}

export const desk = new Desk();

/** @param {Page} page */
export const nameOf = (page) => page.file ?? 'Your text';
