// Runs the examples in the README and docs/, in a project that has installed the package. The recipes need other
// runtimes, and tests/matrix runs them.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { createConsumer, IMPORT_MAP } from '../support/consumer.js';
import { docx, pdf, textPage } from '../support/documents.js';
import { readExamples } from '../support/examples.js';
import { paragraphs, prose, toHtml, toMarkdown } from '../support/prose.js';
import { ROOT, serve } from '../support/server.js';
import { run } from '../support/shell.js';

const PAGES = ['README.md', 'models/README.md', ...readdirSync(`${ROOT}/docs`).map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md') && path !== 'docs/recipes.md',
);

const text = prose(600);
/** What an example may use without defining it. */
const GIVEN = { text, texts: [text, prose(600, 2)], markdown: toMarkdown(text), html: toHtml(text) };
const PRELUDE = `Object.assign(globalThis, ${JSON.stringify(GIVEN).replaceAll('<', '\\u003c')});`;

const records = Array.from({ length: 20 }, (_, id) => {
  const sentences = paragraphs(150, id).flat();
  return { id, text: sentences.join(' '), summary: sentences[1] };
});
/** Any file that an example names is made up, by its extension. @type {Record<string, string | Uint8Array>} */
const CONTENTS = {
  txt: text,
  md: GIVEN.markdown,
  html: GIVEN.html,
  pdf: pdf([textPage(['The ferry is late again today.'])]),
  docx: docx('<w:p><w:r><w:t>The ferry is late again today.</w:t></w:r></w:p>'),
  model: readFileSync(`${ROOT}/models/nextsum.model`),
  jsonl: records.map((record) => JSON.stringify(record)).join('\n'),
  csv: ['Description,Resolution', ...records.map(({ text, summary }) => `"${text}","${summary}"`)].join('\n'),
};

const examples = PAGES.flatMap((path) => readExamples(path).map((example) => ({ path, ...example })));
const named = examples.flatMap(({ code }) => [
  ...code.matchAll(/(?<![\w/.-])[\w-]+\.(txt|md|html|pdf|docx|model|jsonl|csv)\b/g),
]);
const cwd = createConsumer(Object.fromEntries(named.map(([name, extension]) => [name, CONTENTS[extension]])));
const browser = await launchBrowser();
after(() => browser.close());

/** @param {string} markup @param {() => boolean} [isDone] */
async function runInPage(markup, isDone = () => true) {
  const server = await serve(cwd, { pages: { '/': `<!doctype html><script>${PRELUDE}</script>${markup}` } });
  const page = await browser.newPage();
  try {
    const failure = new Promise((_, reject) => {
      page.on('pageerror', reject);
      page.on('response', (response) => response.ok() || reject(new Error(`${response.url()} is missing`)));
    });
    await Promise.race([failure, page.goto(server.url).then(() => page.waitForFunction(isDone))]);
  } finally {
    await page.close();
    server.close();
  }
}

/** @param {string} line */
function runCommand(line) {
  const command = line.replace(/^cargo run .*--bin nextsum-train --/, 'nextsum-train');
  const env = { PATH: join(ROOT, 'target/debug') + delimiter + process.env.PATH, npm_config_offline: 'true' };
  if (/^nextsum-train (.*--(corpus|vectors|treebank)|questions|ranker|clusters)\b/.test(command)) {
    // These need data sets, so only their flags are checked.
    run('bash', ['-ec', `${command.replace(/ +#.*/, '')} --help`], { cwd, env });
  } else if (/\b(npx nextsum|nextsum-train) /.test(command)) {
    run('bash', ['-eo', 'pipefail', '-c', command], { cwd, env });
  } else if (command.includes('./build.sh ')) {
    assert.match(run('./build.sh', ['help']), new RegExp(`^  ${/build\.sh (\w+)/.exec(command)?.[1]}\\b`, 'm'));
  } else {
    // The rest set up or develop the project. Of those that name one of its scripts, the script must exist.
    const script = /^(?:node )?(\S+\.(?:sh|js))\b/.exec(command)?.[1];
    if (script) assert.ok(existsSync(join(ROOT, script)), `${script} is missing`);
    else assert.match(command, /^(npm (install|pack)|cargo|git|cd)\b/, 'no test knows this command');
  }
}

/** @type {Record<string, (code: string, path: string) => unknown>} */
const RUNNERS = {
  js(code) {
    if (!/\bdocument\.|\bfetch\(/.test(code))
      return run('node', ['--input-type=module'], { cwd, input: PRELUDE + code });
    const script = `<script type="module">${code}\n;globalThis.isDone = true;</script>`;
    return runInPage(IMPORT_MAP + script + GIVEN.html, () => 'isDone' in globalThis);
  },
  html: (code) => runInPage(code),
  css: (code) =>
    runInPage(`<style>${code}</style>`, () => {
      const rules = [...document.styleSheets[0].cssRules];
      return rules.length > 0 && rules.every((rule) => rule instanceof CSSStyleRule && rule.style.length > 0);
    }),
  json: (code) => JSON.parse(code),
  rust: (_, path) =>
    assert.ok(readFileSync(`${ROOT}/src/lib.rs`, 'utf8').includes(`../${path}`), 'add it as a doctest'),
  sh(code) {
    const lines = code.replaceAll('\\\n', ' ').split('\n');
    for (const line of lines) if (/^\s*[^#\s]/.test(line)) runCommand(line.trim());
  },
};

run('cargo', ['build', '--quiet', '--features', 'train', '--bin', 'nextsum-train']);
// Output, diagrams and sample input are marked `text` or not at all.
for (const { path, heading, language, code } of examples.filter(({ language }) => !['', 'text'].includes(language))) {
  test(`${path}, ${heading}: ${language}`, async () => {
    assert.ok(language in RUNNERS, `no test runs ${language}`);
    await RUNNERS[language](code, path);
  });
}
