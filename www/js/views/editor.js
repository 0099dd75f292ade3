// A textarea cannot style its text, so it lies over an invisible copy that carries the highlights and sets its height.
// The copy is kept in blocks of whole lines: a keystroke in a book lays out one block again, and not the book.

import { desk } from '../desk.js';
import { byId, element, motionIsWelcome } from '../dom.js';

/**
 * @typedef {{ start: number, end: number }} Span
 * @typedef {{ text: string, node: HTMLElement, painted?: string }} Block `painted` lists the spans that `node` shows.
 */

const BLOCK_CHARACTERS = 3000;
const CHARACTERS_A_FRAME = 30_000;
/** Unrelated texts share a few characters at their ends by chance. */
const CHANCE_OVERLAP = 16;

const textarea = byId('document', HTMLTextAreaElement);
const copy = byId('highlights', HTMLElement);
const scroller = byId('scroller', HTMLElement);

let page = desk.shown;
let copied = '';
/** @type {Block[]} */
let blocks = [];
/** @type {Span[]} */
let spans = [];
/** @type {Span | undefined} A span to scroll to, once the copy is laid out. */
let wanted;
let unseen = false;
let frame = 0;

/**
 * How many characters two texts share at the start, and how many more at the end.
 * @param {string} a
 * @param {string} b
 */
function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && a.charCodeAt(head) === b.charCodeAt(head)) head += 1;
  let tail = 0;
  while (head + tail < most && a.charCodeAt(a.length - 1 - tail) === b.charCodeAt(b.length - 1 - tail)) tail += 1;
  return { head, tail };
}

/** @param {string} text Whole lines. */
function cutIntoBlocks(text) {
  const made = [];
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start + BLOCK_CHARACTERS) + 1 || text.length;
    made.push({ text: text.slice(start, end), node: element('div', {}) });
    start = end;
  }
  return made;
}

/** Replaces the blocks that an edit touched, moves the highlights with the text, and says how much was kept. */
function follow() {
  const text = `${page.text}\n`;
  const { head, tail } = sharedEnds(copied, text);
  const editEnd = copied.length - tail;
  const growth = text.length - copied.length;

  /** @type {Block[]} */
  const before = [];
  /** @type {Block[]} */
  const after = [];
  let [offset, from, to] = [0, 0, copied.length];
  for (const block of blocks) {
    const end = offset + block.text.length;
    if (end <= head) {
      before.push(block);
      from = end;
    } else if (offset > editEnd) {
      after.push(block);
      to = Math.min(to, offset);
    } else block.node.remove();
    offset = end;
  }
  const fresh = cutIntoBlocks(text.slice(from, to + growth));
  for (const { node } of fresh) copy.insertBefore(node, after[0]?.node ?? null);
  blocks = [...before, ...fresh, ...after];
  copied = text;

  spans = spans.flatMap(({ start, end }) => {
    if (end <= head) return { start, end };
    if (start >= editEnd) return { start: start + growth, end: end + growth };
    return start <= head && end >= editEnd ? { start, end: end + growth } : [];
  });
  paint();
  return head + tail;
}

/**
 * @param {Block} block
 * @param {Span[]} within Offsets into the block.
 */
function paintBlock({ text, node }, within) {
  node.replaceChildren();
  let done = 0;
  for (const { start, end } of within) {
    const from = Math.max(start, done);
    node.append(text.slice(done, from), element('mark', {}, text.slice(from, end)));
    done = end;
  }
  node.append(text.slice(done));
}

/** Brings the copy up to date, over several frames if much has changed. */
function paint() {
  cancelAnimationFrame(frame);
  let budget = CHARACTERS_A_FRAME;
  let offset = 0;
  /** @type {Element | undefined} */
  let target;
  for (const block of blocks) {
    const [from, to] = [offset, offset + block.text.length];
    offset = to;
    const overlapping = spans.filter(({ start, end }) => start < to && end > from);
    const within = overlapping.map(({ start, end }) => ({ start: start - from, end: end - from }));
    const listed = JSON.stringify(within);
    if (block.painted !== listed) {
      if (budget <= 0) {
        frame = requestAnimationFrame(paint);
        return;
      }
      paintBlock(block, within);
      block.painted = listed;
      budget -= block.text.length;
    }
    target ??= block.node.children[overlapping.findIndex(({ start }) => start === wanted?.start)];
  }
  if (target) scrollToMark(target);
  wanted = undefined;
}

/** @param {Element} mark */
function scrollToMark(mark) {
  const [box, view] = [mark.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const distance = box.top - view.top - Math.max(16, (view.height - box.height) / 2);
  const behavior = motionIsWelcome() && Math.abs(distance) < 5 * view.height ? 'smooth' : 'auto';
  scroller.scrollBy({ top: distance, behavior });
  for (const other of copy.querySelectorAll('.current')) other.classList.remove('current');
  mark.classList.add('current');
}

/** @param {Span[]} chosen In document order. */
export function highlight(chosen) {
  spans = chosen;
  // A saved web page opens on screens of scripts and styles.
  if (unseen && page.format === 'html') wanted ??= chosen[0];
  unseen = false;
  paint();
}

/** @param {Span} span One of those highlighted. */
export function reveal(span) {
  wanted = span;
  textarea.setSelectionRange(span.start, span.start);
  scroller.scrollIntoView({ block: 'nearest' });
  paint();
}

let replacingAll = false;
textarea.addEventListener('beforeinput', () => {
  replacingAll = textarea.selectionEnd - textarea.selectionStart === page.text.length;
});

textarea.addEventListener('input', () => {
  const before = page.text.length;
  page.text = textarea.value;
  const kept = follow();
  desk.edit(page.text, replacingAll || kept < Math.min(CHANCE_OVERLAP, before / 2 + 1));
  replacingAll = false;
});

desk.addEventListener('change', () => {
  if (page === desk.shown) return;
  page = desk.shown;
  textarea.value = page.text;
  textarea.setSelectionRange(0, 0);
  spans = [];
  wanted = undefined;
  unseen = true;
  follow();
  scroller.scrollTop = 0;
});
