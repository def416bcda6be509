import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@savekit/server';
import { mockRequest, mockTt, mockWx } from '@savekit/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { buildProjects } from '../scripts/projects';
import { bootBarePhone } from './bare-phone';

/** A save server whose two vendors are one loopback stand-in, which knows a single player. */
async function startSaveServer(): Promise<string> {
  const standIn = createServer((_, response) => response.end('{"error":0,"openid":"player"}'));
  await once(standIn.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(standIn.address() as AddressInfo).port}`;
  const vendor = { appId: 'app', appSecret: 'secret', url };
  const server = await startServer({ database: ':memory:', port: 0, wechat: vendor, douyin: vendor });
  onTestFinished(async () => {
    vi.useRealTimers();
    await server.close();
    standIn.close().closeAllConnections();
  });
  return server.url;
}

it.each([
  { project: 'wechat', global: 'wx', createMock: mockWx },
  { project: 'douyin', global: 'tt', createMock: mockTt },
] as const)('a $project build with a save server brings the island to a new phone', async (host) => {
  const outdir = mkdtempSync(join(tmpdir(), 'merge-island-'));
  onTestFinished(() => rmSync(outdir, { recursive: true }));
  await buildProjects(outdir, await startSaveServer());
  const code = readFileSync(join(outdir, host.project, 'game.js'), 'utf8');
  const extras = {
    request: mockRequest(fetch),
    login: ({ success }: { success(result: object): void }) => success({ code: 'code' }),
  };
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });

  const api = host.createMock();
  const oldPhone = bootBarePhone({ code, global: host.global, api, extras });
  await expect.poll(oldPhone.screen, { timeout: 20_000 }).toMatch(/^(?!.*Looking in the cloud)/);
  await oldPhone.drag(11, 13);
  api.mock.hide();
  await expect.poll(oldPhone.screen, { timeout: 20_000 }).toContain('2 Saved In sync');

  const newPhone = bootBarePhone({ code, global: host.global, api: host.createMock(), extras });
  await expect.poll(newPhone.screen, { timeout: 20_000 }).toContain('2 Saved In sync');
});
