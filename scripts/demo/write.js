// `./build.sh site [FOLDER]`: writes the folder to upload to any static host.

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

import { ROOT, TARBALL, pageFiles, readerFiles, tarball, withOfflineList } from './site.js';

const folder = resolve(process.argv[2] ?? join(ROOT, 'target/site'));

try {
  if ([resolve(ROOT), join(ROOT, 'www')].includes(folder))
    throw new Error(`${folder} holds the sources. Name another.`);
  const readers = await readerFiles();
  const files = new Map([...withOfflineList(await pageFiles(), readers), ...readers]).set(TARBALL, await tarball());
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  console.log(`Wrote ${files.size} files to ${folder}`);
} catch (error) {
  console.error(`The site was not written: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
