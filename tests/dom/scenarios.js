// What users of `nextsum/dom` do, for any browser. Asking for many sentences keeps these apart from the weights.

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';

/** @typedef {typeof import('../../src/js/dom.js')} Dom */

const FERRY = 'The night ferry returns to the island in May after two winters in dry dock.';
const CREW = 'A crew of nine will work the crossing, which takes about four hours in calm weather.';
const FARES = 'Fares for residents stay at twelve pounds until the council meets again next year.';
const CAFE = 'Café owners by the pier 🙂 expect the early sailings to double their breakfast trade.';
const UNSEEN = 'Nobody looking at the page can read this long and otherwise ordinary sentence.';

const PAGE = `
  <style>.gone { display: none } .veiled { visibility: hidden } .row { display: block } .initial { float: left }</style>
  <nav><a href="/">Home</a><p>Our newsletter brings the best of the island to your inbox every single week.</p></nav>
  <div>
    <h2>Ferry news</h2>
    <p><span class="initial">T</span>he night <a href="/ferry" style="display: inline-flex"><b>ferry</b></a> returns to the
       island in May after <em>two winters</em> in dry dock. ${CAFE}</p>
    <p class="gone">${UNSEEN}</p>
    <div class="veiled">${UNSEEN} <p style="visibility: visible">${CREW}</p></div>
    <details><summary>More</summary>${UNSEEN}<p>${UNSEEN}</p></details>
    <span class="row">What it costs</span><span class="row">${FARES}</span>
  </div>
  <section class="comments"><p>I took this boat as a child and was sick for the whole of the journey.</p></section>`;

/** @param {import('../support/browser.js').BrowserName} name */
export function testDom(name) {
  /** @type {import('playwright-core').Browser} */
  let browser;
  /** @type {Awaited<ReturnType<typeof serve>>} */
  let server;
  /** @type {import('playwright-core').Page} */
  let page;

  before(async () => {
    [browser, server] = await Promise.all([launchBrowser(name), serve()]);
    page = await browser.newPage();
    await page.goto(server.url);
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  /**
   * Runs `work` in the page, with `html` as its body.
   * @template Result
   * @param {string} html
   * @param {(dom: Dom) => Result} work
   */
  async function visit(html, work) {
    await page.evaluate((html) => void (document.body.innerHTML = html), html);
    const dom = await page.evaluateHandle((url) => import(url), '/pkg/dom.js');
    return dom.evaluate(work);
  }

  test('finds the shown prose of the article, with ranges and offsets across inline elements', async () => {
    const sentences = await visit(PAGE, ({ summarizeElement }) =>
      summarizeElement(document.body, { sentences: 99 }).sentences.map(({ text, range, start, end }) => ({
        text,
        ranged: range.toString(),
        sliced: document.body.textContent.slice(start, end),
      })),
    );
    const texts = sentences.map(({ text }) => text).filter((text) => text.endsWith('.'));
    assert.deepEqual(texts, [FERRY, CAFE, CREW, FARES]);
    for (const { text, ranged, sliced } of sentences) {
      assert.equal(ranged.replace(/\s+/g, ' '), text);
      assert.equal(sliced, ranged);
    }
  });

  /** @param {string} html */
  const sentencesOf = (html) =>
    visit(html, ({ summarizeElement }) =>
      summarizeElement(document.body, { sentences: 99 }).sentences.map(({ text }) => text),
    );

  test('computed style alone decides what is shown', async () => {
    const style = '<style>.shown { display: block } .tucked { position: absolute; clip: rect(0 0 0 0) }</style>';
    const ferry = FERRY.replace('night', '<span class="hidden sr-only">night</span>');
    const html = `${style}<p>${ferry}</p><p class="d-none">${CREW}</p><p hidden class="shown">${FARES}</p>
      <p><span class="tucked">${UNSEEN}</span></p><p class="sr-only tucked">${UNSEEN}</p>`;
    assert.deepEqual(await sentencesOf(html), [FERRY, CREW, FARES]);
  });

  test('positioned spans and flex items do not cut a sentence', async () => {
    const hidden = 'position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)';
    for (const html of [
      `<p>${FERRY.replace('ferry', `ferry<span style="${hidden}"> (opens a new tab)</span>`)}</p>`,
      `<p>${FERRY.replace('ferry', 'ferry<span style="position: absolute; top: 0">New</span>')}</p>`,
      `<p><span style="position: absolute; left: -9999px">Note:</span>${FERRY}</p>`,
      `<p><span aria-hidden="true" style="float: left">T</span><span style="${hidden}">T</span>${FERRY.slice(1)}</p>`,
      `<div style="float: left">T</div><p>${FERRY.slice(1)}</p>`,
      `<p style="display: flex">${FERRY.replace('May', '<b>May</b>').replace('dock', '<a href="/">dock</a>')}</p>`,
      `<div style="display: flex; flex-wrap: wrap; gap: 4px"><span>${FERRY.replaceAll(' ', '</span><span>')}</span></div>`,
    ]) {
      assert.deepEqual(await sentencesOf(html), [FERRY], html);
    }
  });

  test('powers are kept, in tags, styles and formulas', async () => {
    const math = '<math><msup><mn>10</mn><mn>6</mn></msup></math>';
    for (const power of [
      '10<sup>6</sup>',
      '10<span style="vertical-align: super">6</span>',
      `<span style="position: absolute; clip: rect(1px 1px 1px 1px)">${math}</span><span aria-hidden="true">106</span>`,
    ]) {
      const texts = await sentencesOf(`<p>The tank holds ${power} litres of fuel.</p>`);
      assert.deepEqual(texts, ['The tank holds 10⁶ litres of fuel.'], power);
    }
  });

  test('newlines end paragraphs where the style shows them', async () => {
    const text = `Ferry news\n\n${FERRY.replace(' returns', '\nreturns')}`;
    assert.deepEqual(await sentencesOf(`<div style="white-space: pre-wrap">${text}</div>`), [FERRY]);
    assert.deepEqual(await sentencesOf(`<div>${text}</div>`), [`Ferry news ${FERRY}`]);
  });

  test('the page lends its title to its body, and not to a part within it', async () => {
    const titles = await visit(`<p>${FERRY}</p><div><h3>Fares for residents</h3><p>${FARES}</p></div>`, (dom) => {
      document.title = 'The night ferry returns | Isle Post';
      const found = [document.body, document.body.children[1]].map((element) => dom.summarizeElement(element).title);
      document.title = '';
      return found;
    });
    assert.deepEqual(titles, ['The night ferry returns', 'Fares for residents']);
  });

  test('ranges follow changes to the page', async () => {
    const ranged = await visit(`<p>${FERRY}</p>`, ({ summarizeElement }) => {
      const [{ range }] = summarizeElement(document.body).sentences;
      /** @type {Text} */ (range.startContainer).insertData('The '.length, 'old ');
      return range.toString();
    });
    assert.equal(ranged, FERRY.replace('The ', 'The old '));
  });

  test('reads open shadow trees in the order shown', async () => {
    const html = `<div id="host"><p slot="last">${FARES}</p><p slot="nowhere">${UNSEEN}</p></div><p id="inner">${CREW}</p>`;
    const found = await visit(html, ({ summarizeElement, highlight }) => {
      const [host, inner] = document.body.children;
      const root = host.attachShadow({ mode: 'open' });
      root.append(inner, Object.assign(document.createElement('slot'), { name: 'last' }));
      const summary = summarizeElement(document.body, { sentences: 99 });
      const undo = highlight(summary);
      const sheets = root.adoptedStyleSheets.length;
      undo();
      return { ranged: summary.sentences.map(({ range }) => range.toString()), sheets };
    });
    assert.deepEqual(found, { ranged: [CREW, FARES], sheets: 1 });
  });

  test('reads other frames, and elements that no window shows', async () => {
    const html = `<div><p>${FERRY}</p><p style="display: none">${UNSEEN}</p></div><iframe></iframe>`;
    const texts = await visit(html, ({ summarizeElement }) => {
      const [source, frame] = /** @type {[Element, HTMLIFrameElement]} */ ([...document.body.children]);
      const framed = /** @type {Document} */ (frame.contentDocument).body;
      framed.innerHTML = source.innerHTML;
      const parsed = new DOMParser().parseFromString(source.innerHTML, 'text/html').documentElement;
      const detached = /** @type {Element} */ (source.cloneNode(true));
      return [framed, parsed, detached].map((element) => summarizeElement(element, { sentences: 99 }).text);
    });
    assert.deepEqual(texts, [FERRY, FERRY, FERRY]);
  });

  test('highlight paints with no CSS from the page, alters no node, and is undone', async () => {
    const dom = await page.evaluateHandle((url) => import(url), '/pkg/dom.js');
    await visit(PAGE, () => {});
    const plain = await page.screenshot();
    const state = await dom.evaluateHandle((/** @type {Dom} */ { summarizeElement, highlight }) => {
      const observer = new MutationObserver(() => {});
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      const summary = summarizeElement(document.body);
      highlight(summary)();
      const [first, second] = [highlight(summary), highlight(summary)];
      return { first, second, changes: observer.takeRecords().length };
    });
    assert.equal(await state.evaluate(({ changes }) => changes), 0);
    const painted = await page.screenshot();
    assert.ok(!painted.equals(plain));
    await state.evaluate(({ first }) => [first(), first()]);
    assert.ok((await page.screenshot()).equals(painted));
    await state.evaluate(({ second }) => second());
    assert.ok((await page.screenshot()).equals(plain));
    assert.deepEqual(await page.evaluate(() => [CSS.highlights.size, document.adoptedStyleSheets.length]), [0, 0]);
  });

  test('an element with no words gives no sentences', async () => {
    const sentences = await visit('<img alt="A ferry"> ', ({ summarizeElement, highlight }) => {
      const summary = summarizeElement(document.body);
      highlight(summary)();
      return summary.sentences;
    });
    assert.deepEqual(sentences, []);
  });

  test('errors name their cause, and the next call works', async () => {
    const outcomes = await visit(`<p>${FERRY}</p>`, ({ summarizeElement, highlight }) => {
      const deep = document.createElement('div');
      for (let depth = 0, inner = deep; depth < 600; depth++) inner = inner.appendChild(document.createElement('div'));
      const calls = [
        () => summarizeElement(/** @type {never} */ (null)),
        () => summarizeElement(document.body, { sentences: 0 }),
        () => summarizeElement(deep),
        () => highlight(/** @type {never} */ ({ sentences: [{ text: 'No range.' }] })),
        () => summarizeElement(document.body).text,
      ];
      return calls.map((call) => {
        try {
          return String(call());
        } catch (error) {
          return String(error);
        }
      });
    });
    const expected = [/^TypeError: element/, /^RangeError: sentences/, /^RangeError: .*nesting/, /^TypeError: summary/];
    expected.forEach((pattern, at) => assert.match(outcomes[at], pattern));
    assert.equal(outcomes.at(-1), FERRY);
  });
}
