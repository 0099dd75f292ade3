// The few lines that give the summary on show.

import { byId, copyOnClick, element } from '../dom.js';

const code = byId('code', HTMLElement);
copyOnClick(byId('copy-code', HTMLButtonElement), () => code.textContent ?? '');

/** @param {unknown} value */
function literal(value) {
  const json = JSON.stringify(value);
  return /^"[^'\\]*"$/.test(json) ? `'${value}'` : json;
}

/**
 * @param {import('../desk.js').Format[]} formats One for each document.
 * @param {import('../engine-worker.js').Options} options
 * @param {string | undefined} model The name of its file.
 */
function write(formats, options, model) {
  const mixed = new Set(formats).size > 1;
  const format = mixed ? 'lines' : formats[0];
  const settings = Object.entries({ ...(format !== 'text' && { format }), ...options })
    .map(([name, value]) => `${name}: ${literal(value)}`)
    .concat(model ? 'model' : []);
  const call = formats.length > 1 ? 'summarizeMany' : 'summarize';
  const input = mixed ? 'lines' : formats.length > 1 ? 'texts' : 'text';
  const listed = settings.length > 1 ? `\n  ${settings.join(',\n  ')},\n` : ` ${settings.join()} `;

  const names = [call, ...(mixed ? ['explain'] : []), ...(model ? ['loadModel'] : [])];
  const lines = [`import { ${names.join(', ')} } from 'nextsum';`, ''];
  if (model) {
    lines.push(`const file = await fetch(${literal(model)});`, 'const model = loadModel(await file.arrayBuffer());');
  }
  if (mixed) {
    lines.push(
      `const formats = [${formats.map(literal).join(', ')}];`,
      'const lines = texts.map((text, at) =>',
      '  explain(text, { format: formats[at] })',
      '    .sentences.filter(({ score }) => score > 0)',
      "    .map(({ text }) => text).join('\\n'));",
    );
  }
  lines.push(`const summary = ${call}(${input}${settings.length > 0 ? `, {${listed}}` : ''});`);
  return [...lines, 'console.log(summary.text);'].join('\n');
}

/**
 * @param {import('../desk.js').Page[]} pages
 * @param {import('../engine-worker.js').Options} options
 * @param {string | undefined} model
 */
export function showCode(pages, options, model) {
  const formats = pages.map(({ format }) => format);
  // Splitting on a group puts what it matched at the odd places.
  const pieces = write(formats, options, model).split(/('[^']*'|"(?:[^"\\]|\\.)*"|\b(?:import|from|const|await)\b)/);
  const classOf = (/** @type {string} */ piece) => (/^\w/.test(piece) ? 'keyword' : 'string');
  code.replaceChildren(
    ...pieces.map((piece, at) => (at % 2 ? element('span', { className: classOf(piece) }, piece) : piece)),
  );
}
