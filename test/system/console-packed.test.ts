import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { farmDevice, MEI } from '../../packages/server/test/support-desk';
import { newProject, tarball } from '../packaging/project';
import { launchChromium } from './support/chromium';

it('serves the console from the packed package: by its command, by import and by require', async () => {
  const project = newProject();
  await project.run('npm', 'install', '--prefer-offline', tarball('server'));
  const installed = join(project.folder, 'node_modules/@savekit/server');
  const env = {
    PORT: '0',
    SAVEKIT_GUEST_LOGIN: '1',
    SAVEKIT_CONSOLE_KEYS: `mei:${MEI.key}`,
    SAVEKIT_CONSOLE_PORT: '0',
  };
  const server = spawn(process.execPath, [join(installed, 'dist/bin/main.js')], { cwd: project.folder, env });
  onTestFinished(() => void server.kill('SIGKILL'));
  let printed = '';
  server.stdout.on('data', (text) => (printed += text));
  await expect.poll(() => printed, { timeout: 30_000 }).toMatch(/Console: .*\n/);
  const [url, consoleUrl] = printed.match(/http:\S+/g);

  const phone = await farmDevice(url);
  await phone.play((data) => (data.nickname = '小明'));
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${consoleUrl}/#key=${MEI.key}&query=${await phone.shortId()}`);
  await page.getByText('"小明"').waitFor();
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);

  for (const [file, load] of [
    ['start.mjs', 'await import'],
    ['start.cjs', 'require'],
  ]) {
    project.write({
      [file]: `(async () => {
        const { startServer } = ${load}('@savekit/server');
        const server = await startServer({ port: 0, console: { port: 0, operators: [${JSON.stringify(MEI)}] } });
        console.log((await (await fetch(server.consoleUrl + '/main.js')).text()).length);
        await server.close();
      })();`,
    });
    const { length } = readFileSync(join(installed, 'dist/page/main.js'), 'utf8');
    expect(await project.run(process.execPath, file)).toBe(String(length));
  }
});
