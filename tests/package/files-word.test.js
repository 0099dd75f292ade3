import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDocument } from 'nextsum/files';
import { docx } from '../support/documents.js';

/** @param {string} text @param {string} [properties] */
const r = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
/** @param {string} content @param {string} [properties] */
const p = (content, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
/** @param {string} name @param {string} value */
const set = (name, value) => `<w:${name} w:val="${value}"/>`;
/** @param {string} id @param {string} content */
const style = (id, content) => `<w:style w:styleId="${id}">${content}</w:style>`;
/** @param {string[][]} rows */
const table = (rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
const up = (/** @type {string} */ text) => r(text, set('vertAlign', 'superscript'));
const down = (/** @type {string} */ text) => r(text, set('vertAlign', 'subscript'));

/** @param {string} body @param {string} [styles] */
const textOf = async (body, styles) => (await readDocument(docx(body, styles))).text;

test('raised and lowered text never fuses into another number', async () => {
  const cases = [
    [r('10') + up('6') + r(' litres'), '10⁶ litres'],
    [r('10') + up('-') + up('1') + up('2'), '10⁻¹²'],
    [r('10') + up('2.5') + r(' and 2') + up('k'), '10^(2.5) and 2^k'],
    [r('10') + r('6', set('position', '6')), '10⁶'],
    [r('the 21') + up('st') + r(' of May'), 'the 21st of May'],
    [r('CO') + down('2') + r(' and 101') + down('2'), 'CO2 and 101₂'],
    [r('It rose.') + up('3, 4 ') + r('It fell.'), 'It rose. It fell.'],
    [r('It rose') + up('[3]') + r(' and fell') + up('4–6'), 'It rose and fell'],
    [r('in 2019') + '<w:r><w:footnoteReference w:id="2"/></w:r>' + r('.'), 'in 2019.'],
    [r('in 2019') + r('7', set('rStyle', 'FootnoteReference')) + r('.'), 'in 2019.'],
  ];
  for (const [runs, expected] of cases) assert.equal(await textOf(p(runs)), expected);
});

test('struck, hidden and deleted words are not read, however they got so', async () => {
  const styles = style('Secret', '<w:rPr><w:vanish/></w:rPr>') + style('Note', set('basedOn', 'Secret'));
  const field = (/** @type {string} */ type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const gone = [
    r('nine ', '<w:strike/>'),
    r('nine ', set('dstrike', 'true')),
    r('nine ', '<w:vanish/>'),
    r('nine ', set('rStyle', 'Note')),
    '<w:del><w:r><w:delText>nine </w:delText></w:r></w:del>',
    `<w:moveFrom>${r('nine ')}</w:moveFrom>`,
    `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${r('Type here')}</w:sdtContent></w:sdt>`,
    field('begin') + field('begin') + field('separate') + r('nine ') + field('end') + field('separate') + field('end'),
  ];
  for (const runs of gone) assert.equal(await textOf(p(r('Pay ') + runs + r('twelve.')), styles), 'Pay twelve.');
  const shown = r('Pay ', set('strike', '0')) + `<w:ins>${r('twelve.', set('vanish', 'false'))}</w:ins>`;
  assert.equal(await textOf(p(r('Hidden.'), set('pStyle', 'Note')) + p(shown), styles), 'Pay twelve.');
  assert.equal(await textOf(p(r('Pay '), '<w:rPr><w:del/></w:rPr>') + p(r('twelve.'))), 'Pay twelve.');
});

test('symbols, hyphens and equations keep their meaning', async () => {
  const m = (/** @type {string} */ text) => `<m:r><m:t>${text}</m:t></m:r>`;
  const cases = [
    [r('5 ') + '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + r('g'), '5 μg'],
    [r('5 ') + r('m', '<w:rFonts w:ascii="Symbol"/>') + r('g'), '5 μg'],
    [r('well') + '<w:r><w:noBreakHyphen/></w:r>' + r('kn') + '<w:r><w:softHyphen/></w:r>' + r('own'), 'well-known'],
    [`<m:oMath><m:sSup><m:e>${m('10')}</m:e><m:sup>${m('6')}</m:sup></m:sSup></m:oMath>`, '10⁶'],
    [`<m:oMath>${m('2')}<m:f><m:num>${m('1')}</m:num><m:den>${m('x+3')}</m:den></m:f></m:oMath>`, '2 1/(x+3)'],
  ];
  for (const [runs, expected] of cases) assert.equal(await textOf(p(runs)), expected);
});

test('the title, headings and lists are kept, in any language of Word', async () => {
  const styles = [
    style('Titel', set('name', 'Title')),
    style('berschrift2', set('name', 'heading 2')),
    style('Own', `<w:pPr>${set('outlineLvl', '2')}</w:pPr>`),
    style('Inhalt', set('name', 'toc 1')),
  ];
  const clause = 'The tenant shall pay the rent on the first day of each month.';
  const body = [
    p(r('Harbour report'), set('pStyle', 'Titel')),
    p(r('Costs 4'), set('pStyle', 'Inhalt')),
    p(r('Costs'), set('pStyle', 'berschrift2')),
    p(r('Fuel'), set('pStyle', 'Own')),
    p(r('Diesel'), `<w:numPr>${set('numId', '3')}</w:numPr>`),
    p(r(clause), set('pStyle', 'berschrift2')),
  ];
  const properties = { 'docProps/core.xml': '<properties><title>Left by a template</title></properties>' };
  assert.deepEqual(await readDocument(docx(body.join(''), styles.join(''), properties)), {
    text: `# Harbour report\n\n## Costs\n\n### Fuel\n\n• Diesel\n\n${clause}`,
    format: 'text',
    title: 'Harbour report',
  });
});

test('a table of figures gives rows, and a table that lays out prose gives paragraphs', async () => {
  const cell = (/** @type {string} */ text) => p(r(text));
  const figures = table([['Ward', 'Homes'].map(cell), ['Mill End', '128'].map(cell)]);
  const layout = table([[cell('Background'), cell('The river rose all night.') + cell('It fell by noon.')]]);
  assert.equal(
    await textOf(figures + layout),
    'Ward\tHomes\nMill End\t128\n\nBackground\n\nThe river rose all night.\n\nIt fell by noon.',
  );
});

test('a text box is read once, after the sentence that it is anchored in', async () => {
  const box = `<w:txbxContent>${p(r('In a box.'))}</w:txbxContent>`;
  const drawing = `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
  assert.equal(await textOf(p(r('The ferry ') + drawing + r('is late.'))), 'The ferry is late.\n\nIn a box.');
});

test('a document that is damaged, empty, only pictures or vast is refused as such', async () => {
  await assert.rejects(readDocument(docx(p(r('Whole.'))).subarray(0, 100)), /damaged/);
  await assert.rejects(readDocument(docx('<w:p>')), /damaged/);
  await assert.rejects(readDocument(docx(p(''))), /no text in it/);
  await assert.rejects(readDocument(docx(p(''), '', { 'word/media/image1.png': '' })), /only pictures.*OCR/);
  const vast = docx(' '.repeat(65_000_000));
  await assert.rejects(readDocument(vast), { name: 'RangeError', message: /too long/ });
});
