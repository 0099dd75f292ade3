import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { summarize } from 'nextsum';
import { docx, pdf, textPage } from '../support/documents.js';
import { prose } from '../support/prose.js';
import { ROOT } from '../support/server.js';
import { run, scratchFolder } from '../support/shell.js';

const text = prose(400);
const FILES = {
  'package.json': '{}',
  'report.pdf': pdf([textPage(['The ferry is late.'])]),
  'report.docx': docx('<w:p><w:r><w:t>The ferry is late.</w:t></w:r></w:p>'),
};

/** Stands before the real toolchain on the PATH, so that an install that reaches for Rust fails. */
function hideRust() {
  const folder = scratchFolder();
  for (const name of ['cargo', 'rustc', 'rustup'])
    cpSync(run('which', ['false']).trim(), join(folder, name), { dereference: true });
  return { PATH: folder + delimiter + process.env.PATH };
}

/** The working tree as a repository of its own, so that uncommitted changes are tested and ignored files are not. */
function commitWorkingTree() {
  const repository = scratchFolder();
  const listed = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const path of listed.filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(repository, path));
  }
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Test']])
    run('git', args, { cwd: repository });
  return `git+${pathToFileURL(repository)}`;
}

function pack() {
  const folder = scratchFolder();
  return join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder]).trim());
}

for (const [name, source] of Object.entries({ 'a tarball': pack, 'a git URL': commitWorkingTree })) {
  test(`installs from ${name} with no Rust and no registry, and summarizes`, () => {
    const user = { cwd: scratchFolder(FILES), env: hideRust(), input: text };
    run('npm', ['install', '--offline', '--no-audit', '--no-fund', source()], user);
    const print = "console.log(nextsum.summarize(fs.readFileSync(0, 'utf8')).text)";
    const outputs = [
      run(
        'node',
        ['--input-type=module', '--eval', `import fs from 'fs'; import * as nextsum from 'nextsum'; ${print}`],
        user,
      ),
      run('node', ['--eval', `const nextsum = require('nextsum'); ${print}`], user),
      run('npx', ['--offline', 'nextsum'], user),
    ];
    for (const output of outputs) assert.equal(output, `${summarize(text).text}\n`);
    for (const file of ['report.pdf', 'report.docx']) {
      assert.equal(run('npx', ['--offline', 'nextsum', file], user), 'The ferry is late.\n');
    }
  });
}
