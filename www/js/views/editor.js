// A textarea cannot style its text, so it lies over an invisible copy that carries the highlights and sets its height.
// The copy is kept in blocks of whole lines: a keystroke in a book lays out one block again, and not the book.
// A textarea is laid out all at once, so for a book that waits until the user enters it, and the copy shows the text.

import { desk } from '../desk.js';
import { byId, element, motionIsWelcome } from '../dom.js';

/**
 * @typedef {{ start: number, end: number, className?: string }} Span
 * @typedef {{ text: string, node: HTMLElement, painted?: string }} Block `painted` lists the spans that `node` shows.
 */

const BLOCK_CHARACTERS = 3000;
const CHARACTERS_A_FRAME = 30_000;
const DORMANT_FROM_CHARACTERS = 100_000;
const LINE_PIXELS = 26;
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
/** @type {Span | undefined} The sentence that the user was led to, which need not be in the summary. */
let pointed;
/** @type {{ span: Span, unlessInView?: boolean } | undefined} Where to scroll, once the copy is laid out. */
let wanted;
/** The text is new, and its first mark has yet to be shown. */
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

/**
 * Replaces the blocks that an edit touched, moves the highlights with the text, and says how much was kept.
 * @param {string} edited
 */
function follow(edited) {
  const text = `${edited}\n`;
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
  pointed = wanted = undefined;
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
  for (const { start, end, className = '' } of within) {
    const from = Math.max(start, done);
    node.append(text.slice(done, from), element('mark', { className }, text.slice(from, end)));
    done = end;
  }
  node.append(text.slice(done));
}

/** The summary's spans and the one pointed at, in order. */
function spansToPaint() {
  if (!pointed) return spans;
  const { start, end } = pointed;
  const className = spans.some((span) => span.start === start) ? 'current' : 'current unchosen';
  const [before, after] = [spans.filter((span) => span.end <= start), spans.filter((span) => span.start >= end)];
  return [...before, { start, end, className }, ...after];
}

/** Brings the copy up to date, over several frames if much has changed. */
function paint() {
  cancelAnimationFrame(frame);
  const all = spansToPaint();
  let budget = CHARACTERS_A_FRAME;
  let offset = 0;
  /** @type {Element | undefined} */
  let target;
  for (const block of blocks) {
    const [from, to] = [offset, offset + block.text.length];
    offset = to;
    const overlapping = all.filter(({ start, end }) => start < to && end > from);
    const within = overlapping.map(({ start, end, className }) => ({
      start: start - from,
      end: end - from,
      className,
    }));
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
    target ??= block.node.children[overlapping.findIndex(({ start }) => start === wanted?.span.start)];
  }
  if (target) scrollToMark(target, wanted?.unlessInView);
  wanted = undefined;
}

/**
 * @param {Element} mark
 * @param {boolean} [unlessInView]
 */
function scrollToMark(mark, unlessInView) {
  const [box, view] = [mark.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (unlessInView && box.top >= view.top && box.top + LINE_PIXELS <= view.bottom) return;
  const distance = box.top - view.top - Math.max(16, (view.height - box.height) / 2);
  const behavior = motionIsWelcome() && !unlessInView && Math.abs(distance) < 5 * view.height ? 'smooth' : 'auto';
  scroller.scrollBy({ top: distance, behavior });
}

/** @param {Span[]} chosen In document order. */
export function highlight(chosen) {
  spans = chosen;
  pointed = undefined;
  if (unseen) scroller.scrollTop = 0;
  if (unseen && chosen.length > 0) wanted = { span: chosen[0], unlessInView: true };
  unseen = false;
  paint();
}

/**
 * Marks a sentence and scrolls the document to it, but leaves the page where it is.
 * @param {Span} span
 */
export function pointAt(span) {
  pointed = span;
  wanted = { span };
  paint();
}

/**
 * Takes the user to a sentence.
 * @param {Span} span
 */
export function reveal(span) {
  textarea.setSelectionRange(span.start, span.start);
  scroller.parentElement?.scrollIntoView({ block: 'nearest' });
  pointAt(span);
}

/** @param {boolean} dormant */
function setDormant(dormant) {
  scroller.classList.toggle('dormant', dormant);
  // The browser's Find must look in whichever of the two shows the text.
  copy.inert = !dormant;
  if (dormant) textarea.blur();
}

/** Leaves the caret where a paste into the field would have left it. */
export function continueAtEnd() {
  textarea.setSelectionRange(page.text.length, page.text.length);
  if (copy.inert) textarea.focus({ preventScroll: true });
}

textarea.addEventListener('focus', () => setDormant(false));
textarea.addEventListener('mousedown', () => setDormant(false));

let replacingAll = false;
textarea.addEventListener('beforeinput', () => {
  replacingAll = textarea.selectionEnd - textarea.selectionStart === page.text.length;
});

textarea.addEventListener('input', (event) => {
  const text = textarea.value;
  const kept = follow(text);
  // Undoing brings back an old text, and deleting all of one may yet be undone.
  const mayBeNew = text !== '' && Reflect.get(event, 'inputType') !== 'historyUndo';
  const afresh = mayBeNew && (replacingAll || kept < Math.min(CHANCE_OVERLAP, page.text.length / 2 + 1));
  replacingAll = false;
  unseen ||= afresh;
  desk.edit(text, afresh);
});

function showPage() {
  if (page === desk.shown) return;
  page = desk.shown;
  setDormant(page.text.length >= DORMANT_FROM_CHARACTERS);
  textarea.value = page.text;
  textarea.setSelectionRange(0, 0);
  spans = [];
  unseen = true;
  follow(page.text);
  scroller.scrollTop = 0;
}

desk.addEventListener('open', showPage);
desk.addEventListener('show', showPage);
