import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describe, summarize } from 'nextsum';
import { install, Summarizer } from 'nextsum/summarizer';
import { chinese, prose } from '../support/prose.js';

const text = prose(900);

/** @param {ReadableStream<string>} stream */
async function readAll(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
}

/** @param {unknown} options */
const create = (options) => Summarizer.create(/** @type {object} */ (options));

test("the defaults are the specification's", async () => {
  const summarizer = await Summarizer.create();
  const { type, format, length, sharedContext, expectedInputLanguages, outputLanguage } = summarizer;
  assert.deepEqual(
    [type, format, length, sharedContext, expectedInputLanguages, outputLanguage],
    ['key-points', 'markdown', 'short', '', null, null],
  );
  const bullets = summarize(text, { sentences: 3 }).sentences.map((sentence) => `- ${sentence.text}`);
  assert.equal(await summarizer.summarize(text), bullets.join('\n'));
  assert.throws(() => Reflect.construct(Summarizer, []), TypeError);
});

for (const [length, points, sentences, words] of /** @type {const} */ ([
  ['short', 3, 1, 12],
  ['medium', 5, 3, 17],
  ['long', 7, 5, 22],
])) {
  test(`every type keeps to its ${length} limit, streamed or not`, async () => {
    /** @param {string} type @param {string} input */
    const write = async (type, input = text) => {
      const summarizer = await create({ type, length, format: 'plain-text' });
      const whole = await summarizer.summarize(input);
      assert.equal((await readAll(summarizer.summarizeStreaming(input))).join(''), whole);
      return whole;
    };
    assert.equal((await write('key-points')).match(/^• /gm)?.length, points);
    assert.equal(await write('tldr'), summarize(text, { sentences }).text);
    assert.equal(await write('teaser', chinese(600)), summarize(chinese(600), { sentences }).text);
    const headline = await write('headline');
    assert.ok(headline.split(' ').length <= words && headline.split(' ').length >= 5, headline);
    assert.equal(headline, describe(text, { maxWords: words }).text);
  });
}

test('document text is escaped in Markdown, and only there', async () => {
  const input = 'Our *new* <img src=x> tag makes [links](to_here), `code` &amp; R&D | ~more~ \\ work.';
  const escaped =
    'Our \\*new\\* \\<img src=x\\> tag makes \\[links\\](to\\_here), \\`code\\` \\&amp; R&D \\| \\~more\\~ \\\\ work.';
  assert.equal(await (await create({ type: 'tldr' })).summarize(input), escaped);
  assert.equal(await (await create({ type: 'tldr', format: 'plain-text' })).summarize(input), input);
});

test('input with nothing to summarize gives the empty string', async () => {
  const summarizer = await Summarizer.create();
  for (const input of ['', ' \n', '\0\u0007']) {
    assert.equal(await summarizer.summarize(input), '');
    assert.deepEqual(await readAll(summarizer.summarizeStreaming(input)), []);
  }
});

test('context, shared or for one call, steers the choice', async () => {
  const input = `${text}\n\nThe lighthouse keeper painted the lantern room in the spring.\n\n${prose(400, 2)}`;
  const context = 'lighthouse keeper';
  assert.match(await (await create({ sharedContext: context })).summarize(input), /lighthouse/);
  assert.match(await (await create({})).summarize(input, { context }), /lighthouse/);
  const worded = { context: 'This is an article. Focus on what the keepers of lighthouses did.' };
  assert.match(await (await create({})).summarize(input, worded), /lighthouse/);
});

test('a context that describes the use changes nothing, even where the text shares its words', async () => {
  const decoy =
    'A user may read this article on the web page, or write a general summary of its main points for a child.';
  const input = `${text}\n\n${decoy}\n\n${prose(400, 2)}`;
  const uses = [
    'A general summary to help a user decide if the text is worth reading',
    'This is a web page',
    'Write for a child.',
    'Focus on the main points',
    'Zebras and xylophones',
  ];
  for (const type of ['key-points', 'tldr', 'headline']) {
    const plain = await (await create({ type })).summarize(input);
    for (const use of uses) {
      assert.equal(await (await create({ type, sharedContext: use })).summarize(input), plain, use);
      assert.equal(await (await create({ type })).summarize(input, { context: use }), plain, use);
    }
  }
});

test('options are read as Web IDL reads them', async () => {
  for (const options of [
    3,
    { type: 'tl;dr' },
    { length: 'normal' },
    { monitor: 1 },
    { expectedInputLanguages: 'en' },
  ]) {
    await assert.rejects(create(options), TypeError);
  }
  await assert.rejects(create({ expectedInputLanguages: ['en_GB'] }), RangeError);
  const summarizer = await create({ future: true, sharedContext: 7, expectedInputLanguages: ['EN-gb', 'en-GB'] });
  assert.equal(summarizer.sharedContext, '7');
  assert.deepEqual(summarizer.expectedInputLanguages, ['en-GB']);
  assert.ok(Object.isFrozen(summarizer.expectedInputLanguages));
});

test('a translation is unavailable', async () => {
  assert.equal(await Summarizer.availability(), 'available');
  assert.equal(await Summarizer.availability({ outputLanguage: 'en-US' }), 'available');
  assert.equal(await Summarizer.availability({ expectedInputLanguages: ['es-MX'], outputLanguage: 'es' }), 'available');
  const translation = { expectedInputLanguages: ['en'], outputLanguage: 'ja' };
  assert.equal(await Summarizer.availability(translation), 'unavailable');
  await assert.rejects(Summarizer.create(translation), { name: 'NotSupportedError' });
});

test('any expected language may be the output language, and each text keeps its own', async () => {
  const options = { expectedInputLanguages: ['en', 'ja', 'es'], outputLanguage: 'en' };
  assert.equal(await Summarizer.availability(options), 'available');
  const [mixed, plain] = [await Summarizer.create(options), await Summarizer.create()];
  for (const input of [text, chinese(600)]) assert.equal(await mixed.summarize(input), await plain.summarize(input));
});

test('the monitor hears of 0 and then 1, and its exception fails the creation', async () => {
  /** @type {number[]} */
  const heard = [];
  await Summarizer.create({
    monitor(monitor) {
      monitor.addEventListener('downloadprogress', ({ loaded }) => heard.push(loaded));
      monitor.ondownloadprogress = ({ total }) => heard.push(total);
    },
  });
  assert.deepEqual(heard, [1, 0, 1, 1]);
  await assert.rejects(Summarizer.create({ monitor: () => assert.fail('from the monitor') }), /from the monitor/);
});

test('input over the quota is a QuotaExceededError', async () => {
  const summarizer = await Summarizer.create({ sharedContext: 'news' });
  const input = ' '.repeat(summarizer.inputQuota);
  assert.equal(await summarizer.summarize(input), '');
  const requested = await summarizer.measureInputUsage(input, { context: 'x' });
  const error = { name: 'QuotaExceededError', requested, quota: requested - 1 };
  await assert.rejects(summarizer.summarize(input, { context: 'x' }), error);
  await assert.rejects(readAll(summarizer.summarizeStreaming(input, { context: 'x' })), error);
});

test("a call's signal fails that call alone", async () => {
  const summarizer = await Summarizer.create();
  const controller = new AbortController();
  const reader = summarizer.summarizeStreaming(text, controller).getReader();
  assert.match((await reader.read()).value ?? '', /^- /);
  const pending = [
    summarizer.summarize(text, controller),
    summarizer.measureInputUsage(text, controller),
    reader.read(),
  ];
  controller.abort(new Error('enough'));
  await Promise.all(pending.map((call) => assert.rejects(call, /enough/)));
  assert.throws(() => summarizer.summarizeStreaming(text, controller), /enough/);
  assert.ok(await summarizer.summarize(text));
});

test("destroy, and create's signal, fail pending and later calls", async () => {
  const controller = new AbortController();
  const [destroyed, aborted] = [await Summarizer.create(), await Summarizer.create(controller)];
  /** @type {Promise<unknown>[]} */
  const pending = [destroyed.summarize(text), aborted.summarize(text), Summarizer.create(controller)];
  destroyed.destroy();
  controller.abort();
  pending.push(destroyed.summarize(text), aborted.measureInputUsage(text));
  await Promise.all(pending.map((call) => assert.rejects(call, { name: 'AbortError' })));
});

test('install adds the global only on request, and only where there is none', () => {
  assert.ok(!('Summarizer' in globalThis));
  assert.equal(install(), true);
  assert.equal(Reflect.get(globalThis, 'Summarizer'), Summarizer);
  Reflect.set(globalThis, 'Summarizer', 'built in');
  assert.equal(install(), false);
  assert.equal(Reflect.get(globalThis, 'Summarizer'), 'built in');
});
