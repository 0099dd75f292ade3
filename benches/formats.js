// Times one article as plain text, Markdown, HTML and a live element, in Chromium or Firefox:
// node benches/formats.js [firefox]

import { launchBrowser } from '../tests/support/browser.js';
import { ROOT, serve } from '../tests/support/server.js';

const WORDS = (
  'the of and to in harbour ferry island council crew winter fares residents crossing weather timetable repairs ' +
  'engine visitors morning budget pier captain cargo tide agreed expects carried opened delayed raised early new'
).split(' ');

/**
 * Paragraphs of 60 words, each with one link and one emphasis.
 * @param {number} wordCount
 */
function article(wordCount) {
  let seed = 1;
  const word = () => WORDS[(seed = (seed * 48271) % 2147483647) % WORDS.length];
  const words = (/** @type {number} */ count) => Array.from({ length: count }, word).join(' ');
  const markdown = Array.from(
    { length: wordCount / 60 },
    () => `The ${words(8)} [${words(3)}](/more) ${words(8)}. A ${words(19)}. Our *${words(2)}* ${words(17)}.`,
  ).join('\n\n');
  /** @param {string} link @param {string} emphasis */
  const rewrite = (link, emphasis) => markdown.replace(/\[(.*?)\]\(\/more\)/g, link).replace(/\*(.*?)\*/g, emphasis);
  const html = `<p>${rewrite('<a href="/more">$1</a>', '<em>$1</em>').replaceAll('\n\n', '</p>\n<p>')}</p>`;
  return { text: rewrite('$1', '$1'), markdown, html };
}

/**
 * Runs in the page. Gives the least milliseconds that each call took.
 * @param {ReturnType<typeof article> & { folder: string }} forms
 */
async function measure({ text, markdown, html, folder }) {
  const [{ summarize }, { summarizeElement }] = await Promise.all(
    ['index', 'dom'].map((entry) => import(`${folder}/${entry}.js`)),
  );
  document.body.innerHTML = html;
  const calls = {
    text: () => summarize(text),
    markdown: () => summarize(markdown, { format: 'markdown' }),
    html: () => summarize(html, { format: 'html' }),
    element: () => summarizeElement(document.body),
  };
  /** @type {Record<string, number>} */
  const least = {};
  for (let round = 0; round < 200; round++) {
    for (const [name, call] of Object.entries(calls)) {
      const start = performance.now();
      call();
      least[name] = Math.min(least[name] ?? Infinity, Number((performance.now() - start).toFixed(2)));
    }
  }
  return least;
}

// Only an isolated page has a clock finer than a tenth of a millisecond.
const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
const [browser, server] = await Promise.all([
  launchBrowser(process.argv[2] === 'firefox' ? 'firefox' : 'chromium'),
  serve(ROOT, { headers }),
]);
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  for (const words of [600, 12_000]) {
    console.log(`${words} words, ms:`, await page.evaluate(measure, { ...article(words), folder: '/pkg' }));
  }
} finally {
  await browser.close();
  server.close();
}
