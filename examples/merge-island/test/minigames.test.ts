import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryHost, openSave, packCode } from '@savekit/core';
import { type MockMinigame, mockTt, mockWx } from '@savekit/testing';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { buildProjects } from '../scripts/projects';
import { alterOneCharacter } from '../src/demo/damage';
import { REFILL_MS } from '../src/rules/energy';
import islandSave, { OLD_SAVE_KEY } from '../src/save';
import { bootBarePhone } from './bare-phone';

const MAIN_PACKAGE_BYTES = 4 * 1024 * 1024;
const OLD_SAVE = readFileSync(new URL('../samples/v1_typical.json', import.meta.url), 'utf8');
const outdir = mkdtempSync(join(tmpdir(), 'merge-island-'));

beforeAll(() => buildProjects(outdir));
afterAll(() => rmSync(outdir, { recursive: true }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each([
  { project: 'wechat', global: 'wx', createMock: mockWx },
  { project: 'douyin', global: 'tt', createMock: mockTt },
] as const)('the $project project', ({ project, global, createMock }) => {
  const read = (file: string) => readFileSync(join(outdir, project, file), 'utf8');
  let api: MockMinigame;

  /** Kills the game that is running, with no hide event, and boots game.js over the same storage. */
  function launch(language?: string) {
    const now = Date.now();
    vi.clearAllTimers();
    vi.setSystemTime(now);
    api = api.mock.relaunch();
    return bootBarePhone({ code: read('game.js'), global, api, language });
  }

  /** Opens a copy of the storage, so that looking changes nothing. */
  function stored() {
    const host = memoryHost();
    for (const [key, value] of api.mock.entries) host.kv.set(key, String(value));
    const opened = openSave(host, islandSave, { autosaveMs: 0 });
    if (!opened.ok) throw new Error(opened.message);
    return opened.save.data;
  }

  function damage(keys: RegExp) {
    for (const [key, value] of api.mock.entries) {
      if (keys.test(key)) api.mock.entries.set(key, alterOneCharacter(String(value)));
    }
  }

  beforeEach(() => {
    api = createMock();
  });

  it('is complete', () => {
    expect(readdirSync(join(outdir, project)).sort()).toEqual([
      'game.js',
      'game.json',
      'project.config.json',
    ]);
    expect(JSON.parse(read('game.json'))).toEqual({ deviceOrientation: 'portrait' });
    expect(JSON.parse(read('project.config.json')).compileType).toBe(global === 'wx' ? 'game' : undefined);
    expect(Buffer.byteLength(read('game.js'))).toBeLessThan(MAIN_PACKAGE_BYTES);
  });

  it('is played by touch, killed, and carries on', async () => {
    let phone = launch();
    expect(await phone.screen()).toContain('New game');
    await phone.drag(11, 13);
    await phone.drag(6, 13);
    await phone.drag(13, 18);
    await phone.tap('Deliver');
    await phone.tap('Plant');

    phone = launch();
    expect(await phone.screen()).toContain('LV 2 99/100 46 Saved');
    await phone.tap('Plant');
    await phone.drag(12, 7);
    expect(stored()).toMatchObject({ gold: 48, level: 2, delivered: 1, planted: 2 });
    expect(stored().board.filter(Boolean)).toEqual([2]);
  });

  it('puts a piece back when the touch is cancelled, ends in the sea or belongs to another finger', async () => {
    const phone = launch();
    await phone.screen();
    phone.touch('Start', phone.cell(11));
    phone.touch('End', phone.cell(13), 1);
    phone.touch('Cancel', phone.cell(13));
    phone.touch('Start', phone.cell(11));
    phone.touch('End', { x: 1, y: 1 });
    expect(await phone.screen()).toContain('New game');
  });

  it('refills energy while the player is away', async () => {
    const phone = launch();
    for (let n = 0; n < 5; n++) await phone.tap('Plant');
    vi.setSystemTime(Date.now() + 3 * REFILL_MS);
    const screen = await launch().screen();
    expect(screen).toContain('98/100');
    expect(screen).toContain('+3 energy while you were away');
  });

  it("takes over an old player's save, in Chinese, and remembers a change of language", async () => {
    api.mock.entries.set(OLD_SAVE_KEY, OLD_SAVE);
    const phone = launch('zh_CN');
    expect(await phone.screen()).toMatch(/珊瑚礁.*等级 18 100\/100 8,600 已保存.*旧版本的存档/);
    await phone.tap('地图');
    await phone.tap('极光群岛');
    await phone.tap('存档');
    await phone.tap('English');
    expect(await launch('zh_CN').screen()).toContain('Aurora Isles');
    expect(stored().unlocked).toEqual([3]);
  });

  it('says when saving fails, and stops saying so once a retry works', async () => {
    const phone = launch();
    const stopDropping = api.mock.dropWrites();
    await phone.drag(11, 13);
    expect(await phone.screen()).toContain('Not saved:');
    stopDropping();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(await phone.screen()).not.toContain('Not saved');
    expect(stored().gold).toBe(2);
  });

  it('carries an island off a full phone in a code, and can undo the import', async () => {
    api.mock.fill();
    const full = launch();
    await full.drag(11, 13);
    await full.tap('Not saved');
    await full.tap('Export a code');

    api = createMock({ entries: { [OLD_SAVE_KEY]: OLD_SAVE } });
    const phone = launch();
    phone.clipboard.text = full.clipboard.text.slice(0, -20);
    await phone.tap('Save');
    await phone.tap('Import a code');
    expect(await phone.screen()).toContain('Part of the code is missing');
    phone.clipboard.text = full.clipboard.text;
    await phone.tap('OK');
    await phone.tap('Import a code');
    expect(await phone.screen()).toContain('Level 1 · 2 gold');
    await phone.tap('Import');
    expect(stored().gold).toBe(2);

    await phone.tap('Save');
    await phone.tap('Restore points');
    await phone.tap('Before an import', 'Restore');
    expect(stored().gold).toBe(8600);
  });

  it('shows the rescue screen when every copy is damaged, and comes back from a restore point', async () => {
    api.mock.entries.set(OLD_SAVE_KEY, OLD_SAVE);
    let phone = launch();
    for (const label of ['Save', 'Start over', 'Start over']) await phone.tap(label);
    expect(stored().gold).toBe(0);
    damage(/:h[01]$/);
    const before = [...api.mock.entries];

    phone = launch();
    expect(await phone.screen()).toContain('Your island did not open');
    await phone.tap('Get a support code');
    expect(phone.clipboard.text).toMatch(/^SAVEKIT/);
    expect([...api.mock.entries]).toEqual(before);
    await phone.tap('Restore points');
    await phone.tap('Before starting over', 'Restore');
    expect(await phone.screen()).toContain('8,600 Saved');
  });

  it("takes the support desk's code on the rescue screen", async () => {
    api.mock.entries.set(OLD_SAVE_KEY, '{"version":1,"coins":"lots"}');
    const phone = launch();
    expect(await phone.screen()).toContain('cannot read that save');
    phone.clipboard.text = packCode(islandSave, { version: 1, data: { coins: 500 }, deleted: [] });
    await phone.tap('Import a code');
    await phone.tap('Import');
    expect(await launch().screen()).toContain('500 Saved');
  });

  it('offers no new game while storage cannot be read', async () => {
    await launch().drag(11, 13);
    const stopFailing = api.mock.failReads();
    const phone = launch();
    expect(await phone.screen()).not.toContain('Start over');
    stopFailing();
    await phone.tap('Try again');
    expect(await phone.screen()).toContain('100/100 2 Saved');
  });

  it('checks the device, leaves nothing behind, and fails a host that cuts values', async () => {
    const phone = launch();
    await phone.drag(11, 13);
    const before = [...api.mock.entries];
    await phone.tap('Save');
    await phone.tap('Device check');
    expect(await phone.screen()).toMatch(
      / (\d+) of \1 checks passed.*Write, mean \/ slowest [\d.]+ \/ \d+ ms/,
    );
    await phone.tap('Copy the report');
    expect(phone.clipboard.text).toMatch(new RegExp(`(\\d+) of \\1 checks passed\nhost: ${project}`));
    expect([...api.mock.entries]).toEqual(before);

    api.mock.cutWrites();
    await phone.tap('×');
    await phone.tap('Device check');
    expect(await phone.screen()).toContain('Failed: ');
  });
});
