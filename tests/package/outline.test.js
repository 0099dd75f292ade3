import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { countWords, explain, outline } from 'nextsum';
import { randomLengthOptions } from '../support/calls.js';
import { createRandom, prose, toHtml, toMarkdown } from '../support/prose.js';
import { ROOT } from '../support/server.js';
import { forEverySeed, untidyProse } from '../support/seeds.js';

const [FIRST, SECOND, THIRD] = [1, 2, 3].map((seed) => prose(60, seed));

/** Three subjects, each of two paragraphs. */
const SUBJECTS = {
  'sea wall': `The sea wall at the harbour was built a century ago from granite blocks. Winter storms have loosened the granite, and waves now wash over the sea wall at high tide. Engineers inspected the blocks in March and found cracks along the harbour side.

Repairing the sea wall would take two summers. The engineers want to drive steel piles behind the granite blocks, so that storms cannot pull the blocks into the harbour. Fishing boats would moor elsewhere while the piles go in, and the tide would set the hours of work.`,
  'school meals': `School meals are cooked in a central kitchen and driven to nine schools each morning. Parents complain that the school meals arrive cold, and pupils throw away most of the vegetables. The kitchen staff say that the menu was written without asking the cooks.

A new menu for school meals starts in September. Pupils tasted twelve recipes, and the cooks kept the six that pupils liked best. Each kitchen will get an oven, so that vegetables are cooked on the spot, and parents can see the menu a month ahead.`,
  'night bus': `The night bus runs once an hour between the station and the hospital. Nurses who finish a late shift often miss the night bus by minutes, and then pay a taxi fare. Drivers say that the timetable leaves no slack for passengers at the station.

From January the night bus will run every half hour. The operator has hired four drivers and changed the timetable to match each hospital shift. Passengers will pay the same fare as before, and the route will gain a stop outside the nurses' flats.`,
};

test("sections follow the author's headings, with their levels", () => {
  const input = `# Town plan\n\n## Roads\n\n${FIRST}\n\n### Bridges\n\n${SECOND}\n\n## Setup\n\n~~~\nmake\n~~~\n\n## Costs\n\n${THIRD}`;
  const sections = outline(input, { format: 'markdown', sentences: 1 });
  assert.deepEqual(
    sections.map(({ heading, level, summary }) => [heading, level, summary.sentences.length]),
    [
      ['Town plan', 1, 0],
      ['Roads', 2, 1],
      ['Bridges', 3, 1],
      ['Setup', 2, 0],
      ['Costs', 2, 1],
    ],
  );
  assert.equal(input.slice(sections[2].start, sections[2].end), `### Bridges\n\n${SECOND}\n\n`);
  assert.deepEqual(sections[2].summary.sentences[0].headings, ['Town plan', 'Roads', 'Bridges']);
});

test('the numbered headings of a plain text count too', () => {
  const headings = outline(readFileSync(`${ROOT}/www/samples/paper.txt`, 'utf8')).map(({ heading }) => heading);
  assert.deepEqual(headings.slice(-5), ['1 Introduction', '2 Methods', '3 Results', '4 Discussion', '5 Conclusion']);
});

test('with no headings, it cuts where the subject changes and names each part', () => {
  const input = Object.values(SUBJECTS).join('\n\n');
  const sections = outline(input);
  const texts = sections.map(({ start, end }) => input.slice(start, end).trim());
  assert.deepEqual(texts, Object.values(SUBJECTS));
  for (const [at, { heading }] of sections.entries())
    assert.deepEqual(
      texts.filter((text) => text.includes(heading)),
      [texts[at]],
    );
  const titled = outline(`# Council news\n\n${input}`, { format: 'markdown' });
  assert.deepEqual([titled[0].heading, ...titled.map(({ level }) => level)], ['Council news', 1, 2, 2]);
});

test('subtitles give chapters with times', () => {
  const sentences = Object.values(SUBJECTS)
    .join(' ')
    .split(/(?<=\.)\s+/);
  const cues = sentences.map((text, at) => `${10 + at}:00.000 --> ${10 + at}:09.000\n${text}`);
  assert.deepEqual(
    outline(['WEBVTT', ...cues].join('\n\n')).map(({ time = NaN }) => time / 60),
    [10, 16, 22],
  );
});

test("explain names topics in the document's own words", () => {
  const input = Object.values(SUBJECTS).join('\n\n');
  const { sentences, topics } = explain(input);
  topics.forEach((phrases, at) => {
    const own = sentences.filter(({ topic }) => topic === at);
    assert.equal(phrases.length > 0, own.length > 0);
    for (const phrase of phrases) assert.ok(input.includes(phrase), phrase);
  });
});

forEverySeed('sections cover the input, and each summary is of its own section', (seed) => {
  const random = createRandom(seed);
  const format = random.pick(/** @type {const} */ (['text', 'markdown', 'html']));
  const input = { text: String, markdown: toMarkdown, html: toHtml }[format](untidyProse(seed));
  const options = { format, ...randomLengthOptions(random) };
  const all = explain(input, { format }).sentences;
  let covered = 0;
  for (const { heading, level, start, end, summary } of outline(input, options)) {
    assert.ok(heading && level >= 1 && start === covered && end > start);
    assert.ok(summary.text.length <= (options.maxChars ?? Infinity));
    assert.ok(countWords(summary.text) <= (options.maxWords ?? Infinity));
    for (const sentence of summary.sentences) {
      assert.ok(start <= sentence.start && sentence.end <= end);
      assert.deepEqual([sentence.start, sentence.headings], [all[sentence.index].start, all[sentence.index].headings]);
    }
    covered = end;
  }
  assert.equal(covered, input.length);
});
