// The readers that `nextsum/files` loads on demand. Each is one file with its libraries inside, so that the package
// has no dependencies and the same files serve Node, bundlers and a plain page.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import * as esbuild from 'esbuild';

const READERS = ['pdf', 'cmaps', 'word', 'mime', 'charset'];
const CMAPS = 'node_modules/pdfjs-dist/cmaps';

/**
 * pdf.js expects a thread and a global scope to itself. Here it is a guest in someone else's program.
 * @type {Record<string, [RegExp, string][]>}
 */
const PDFJS_EDITS = {
  'pdf.mjs': [
    // With no files to read and nothing to draw, one path serves every runtime.
    [/(?<=^const isNodeJS = ).*/m, 'false;'],
    // The app may have another version of pdf.js, which would find these.
    [/globalThis\.(pdfjsLib|_pdfjsTestingUtils) = \{[^}]*\};/g, ''],
    // Bundlers warn of imports that they cannot follow. These load a worker, and decoders for pictures.
    [/await import\(\n/g, 'await Promise.reject('],
  ],
  'pdf.worker.mjs': [
    [/(?<=^const isNodeJS = ).*/m, 'false;'],
    [/globalThis\.pdfjsWorker = \{[^}]*\};/, ''],
    [/await import\(\n/g, 'await Promise.reject('],
    // It drops even visible soft hyphens, which is how Typst and others write the hyphen of a word broken between lines.
    [
      /if \(category\.isInvisibleFormatMark\)/,
      'if (category.isInvisibleFormatMark && !(glyph.unicode === "\\xad" && glyph.width))',
    ],
    // It fetches pages ahead and may never await them. In Node, a damaged one's rejection would end the process.
    [/pageDictCache\.put\(lastKid, xref\.fetchAsync\(lastKid\)\);/, ''],
    // In an app's own worker it would answer the app's messages.
    [/this\.initializeFromPort\(self\);/, ''],
    // The rest let the reader watch as text is read: see src/js/files/pdf/watcher.ts.
    [
      /const task = new WorkerTask\("GetTextContent: .*/,
      `$& task.watcher = port.watcher;
      try {
        for (const ref of page.annotations) task.watcher.onAnnotation?.(page.xref.fetchIfRef(ref)?.get?.("Subtype")?.name);
      } catch {}`,
    ],
    [/const fn = operation\.fn;\s+args = operation\.args;/, '$& task.watcher?.onOperator?.(fn, args, textState);'],
    [
      /const textChunk = ensureTextContentItem\(\);/,
      `if (task.watcher && !category.isZeroWidthDiacritic) {
        const trait = task.watcher.traitOf(font, glyph, glyphWidth * textState.fontMatrix[0], getCurrentTextTransform);
        if (trait !== textContentItem.trait) flushTextContentItem();
        textContentItem.trait = trait;
      } $&`,
    ],
    [/hasEOL: textChunk\.hasEOL/, '$&, trait: textChunk.trait'],
    [
      /^class CompiledFont /m,
      `export function outlineOf({ renderer }, { fontChar }) {
        const { glyphId } = lookupCmap(renderer.cmap, fontChar);
        return renderer.compileGlyph(renderer.glyphs[glyphId], glyphId);
      } $&`,
    ],
  ],
};

/** @type {esbuild.Plugin} */
const guestPdfjs = {
  name: 'pdf.js as a guest',
  setup: (build) =>
    build.onLoad({ filter: /pdfjs-dist.build.pdf(\.worker)?\.mjs$/ }, ({ path }) => {
      let contents = readFileSync(path, 'utf8');
      for (const [pattern, replacement] of PDFJS_EDITS[path.replace(/.*[/\\]/, '')]) {
        if (contents.search(pattern) < 0) throw new Error(`${path} no longer has ${pattern}`);
        contents = contents.replace(pattern, replacement);
      }
      return { contents };
    }),
};

/**
 * Leaves imports of the readers in place, pointing into `folder`.
 * @param {string} folder
 * @returns {esbuild.Plugin}
 */
export function readersIn(folder) {
  const filter = new RegExp(`^\\.\\.?/(files/)?(${READERS.join('|')})\\.js$`);
  return {
    name: 'readers on demand',
    setup: (build) =>
      build.onResolve({ filter }, ({ path }) => ({ path: `${folder}/${posix.basename(path)}`, external: true })),
  };
}

/** @returns {Promise<Map<string, string>>} The contents of pkg/files, by name. */
export async function bundleReaders() {
  const maps = readdirSync(CMAPS).filter((name) => name.endsWith('.bcmap'));
  const cmaps = Object.fromEntries(maps.sort().map((name) => [name, readFileSync(`${CMAPS}/${name}`, 'base64')]));
  const files = new Map();
  const inputs = [];
  for (const name of READERS) {
    const { outputFiles, metafile } = await esbuild.build({
      entryPoints: [`src/js/files/${name}.ts`],
      bundle: true,
      write: false,
      metafile: true,
      minify: true,
      // This package says that it has no side effects, but the polyfills are nothing else.
      ignoreAnnotations: name === 'pdf',
      legalComments: 'none',
      format: 'esm',
      platform: 'browser',
      target: 'es2022',
      define: { 'import.meta.url': '""', ...(name === 'cmaps' && { CMAPS: JSON.stringify(cmaps) }) },
      inject: name === 'mime' ? ['src/js/files/mime/decoder.ts'] : [],
      plugins: [readersIn('.'), guestPdfjs],
    });
    files.set(`${name}.js`, outputFiles[0].text);
    inputs.push(...Object.keys(metafile.inputs));
  }
  const packages = inputs.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return files.set('NOTICES.txt', noticesOf([...new Set(packages)].sort()));
}

/** @param {string[]} packages Their folders. */
function noticesOf(packages) {
  const licenceIn = (/** @type {string} */ folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} ships no licence file: find its notice and add it here`);
    return readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r\n', '\n').trim();
  };
  const notices = packages.map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    return `${name} ${version}\n\n${licenceIn(folder)}`;
  });
  return [
    'The readers in this folder hold code from the packages below. pdf.js is changed so that it sets no globals, starts\nno worker, loads no files, fetches no pages ahead, keeps soft hyphens, and shows the rules and glyphs that it meets\nas it reads text.',
    ...notices,
    `Adobe's character maps\n\n${licenceIn(CMAPS)}\n`,
  ].join(`\n\n${'='.repeat(80)}\n`);
}
