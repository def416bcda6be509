import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { HOSTS } from '../../scripts/bundle-size';
import { expectToSaveAndReload, storeGame } from '../packaging/game';
import { newProject, PNPM, ROOT, run, WITH_PNPM } from '../packaging/project';
import { findProgram } from './support/programs';

/** A repository of the checkout as it is now, committed or not. */
async function repository() {
  const git = findProgram('git');
  const copy = newProject();
  const files = await run(ROOT, git, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(copy.folder, file));
  }
  await copy.run(git, 'init');
  await copy.run(git, 'add', '.');
  await copy.run(git, '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Copy');
  return { url: `git+${pathToFileURL(copy.folder)}`, commit: await copy.run(git, 'rev-parse', 'HEAD') };
}

async function expectSubpathsToWork(project) {
  await expectToSaveAndReload(project, {
    ...Object.fromEntries(HOSTS.map((host) => [host, ['savekit', `savekit/${host}`]])),
    auto: ['savekit', 'savekit/hosts'],
  });
  const kinds = "typeof require('savekit/cloud').syncSave + typeof require('savekit/testing').mockWx";
  expect(await project.run(process.execPath, '--print', kinds)).toBe('functionfunction');
  const game = storeGame((name) => (name === 'core' ? "require('savekit')" : `require('savekit/${name}')`));
  project.write({ 'store.cjs': `const report = console.log; ${game}` });
  expect(await project.run(process.execPath, 'store.cjs')).toBe('5');
}

it('npm installs savekit and its subpaths from git', { timeout: 900_000 }, async () => {
  const project = newProject();
  await project.run('npm', 'install', (await repository()).url);
  await expectSubpathsToWork(project);
});

it('pnpm does too, once it is allowed to build savekit', { timeout: 900_000 }, async () => {
  const { url, commit } = await repository();
  const project = newProject({ 'pnpm-workspace.yaml': `allowBuilds:\n  "savekit@${url}#${commit}": true\n` });
  await run(project.folder, PNPM, ['add', url], WITH_PNPM);
  await expectSubpathsToWork(project);
});
