import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { packagesIn } from '../../scripts/packages';
import { dryRunPublish } from '../../scripts/release/dry-run';
import { setVersion } from '../../scripts/release/version';
import { newProject, ROOT, tarball, USER_ENV } from './project';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

it.each(packagesIn())('$name has the shared version and its metadata', (manifest) => {
  expect(manifest).toMatchObject({
    version,
    description: expect.stringMatching(/\w/),
    keywords: expect.arrayContaining(['savekit']),
    license: 'MIT',
    publishConfig: { access: 'public' },
  });
  expect(readFileSync(join(manifest.folder, 'README.md'), 'utf8')).toContain(`# ${manifest.name}\n`);
});

it('sets one version everywhere, and nothing for a bad one', () => {
  const { folder } = newProject({
    'packages/core/package.json': '{ "version": "0.1.0", "dependencies": { "a": "0.1.0" } }',
    'docs/zh/install.md': 'savekit-core-0.1.0-rc.1.tgz replaces 0.1.0',
  });
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  setVersion(folder, '2.0.1');
  expect(() => setVersion(folder, 'v3')).toThrow('"v3" is not a version');
  expect(JSON.parse(read('package.json')).version).toBe('2.0.1');
  expect(read('packages/core/package.json')).toBe('{ "version": "2.0.1", "dependencies": { "a": "0.1.0" } }');
  expect(read('docs/zh/install.md')).toBe('savekit-core-2.0.1.tgz replaces 0.1.0');
});

it('dry-runs a publish without a request to the registry', async () => {
  const requests = [];
  const registry = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void registry.close());
  await once(registry, 'listening');
  const others = Object.entries(USER_ENV).filter(([name]) => !/^npm_config_registry$/i.test(name));
  const env = {
    ...Object.fromEntries(others),
    npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
  };
  expect((await dryRunPublish(tarball('core'), env)).id).toBe(`@savekit/core@${version}`);
  expect(requests).toEqual([]);
});
