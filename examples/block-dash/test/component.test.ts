import { type MockCocos, mockCocos } from '@savekit/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAIN_KEY } from '../assets/scripts/old-save';
import samples from './fixtures/old-saves.json';

const running = vi.hoisted(() => ({}) as Partial<MockCocos>);

vi.mock('cc', () => ({
  _decorator: { ccclass: () => () => {}, property: () => () => {} },
  Component: class {},
  Label: class {},
  get sys() {
    return running.sys;
  },
  get game() {
    return running.game;
  },
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Loads the game's scripts afresh, and gives the way to load a scene. */
async function launch(engine: MockCocos) {
  Object.assign(running, engine);
  vi.clearAllTimers();
  vi.resetModules();
  const { BlockDash } = await import('../assets/scripts/BlockDash');
  return () => {
    const component = new BlockDash();
    const status = { string: '' };
    component.status = status as never;
    component.onLoad();
    return { component, status };
  };
}

const firstScene = async (engine: MockCocos) => (await launch(engine))();

test('an old player finishes a level, and finds it there at the next launch', async () => {
  const engine = mockCocos('wx', { entries: { [MAIN_KEY]: samples[0]?.main } });
  const { component, status } = await firstScene(engine);
  expect(status.string).toBe('小岛 · level 1 · 50 coins · 51 gems');
  component.finishLevel(1250);
  expect((await firstScene(engine.mock.relaunch())).status.string).toBe(
    '小岛 · level 2 · 62 coins · 51 gems',
  );
});

test('a level that could not be saved outlasts its scene, and is stored on hide once the host works', async () => {
  const engine = mockCocos('native');
  const loadScene = await launch(engine);
  const level = loadScene();
  const listeners = engine.mock.listeners();
  engine.mock.failWrites();
  level.component.finishLevel(300);
  expect(level.status.string).toMatch(/^Not saved yet/);

  const menu = loadScene();
  expect([menu.status.string, engine.mock.listeners()]).toEqual([
    '玩家 · level 2 · 3 coins · 0 gems',
    listeners,
  ]);
  engine.mock.heal();
  engine.mock.hide();
  expect((await firstScene(engine.mock.relaunch())).status.string).toBe(menu.status.string);
});

test('storage that failed in one scene is tried again in the next', async () => {
  const engine = mockCocos('native', { entries: { [MAIN_KEY]: samples[0]?.main } });
  const loadScene = await launch(engine);
  engine.mock.deny();
  expect(loadScene().status.string).toBe('Your save could not be opened (unavailable)');
  engine.mock.heal();
  expect(loadScene().status.string).toBe('小岛 · level 1 · 50 coins · 51 gems');
});

test('a damaged old save starts over only when the player asks', async () => {
  const engine = mockCocos('web', { entries: { [MAIN_KEY]: '{"version":3,"sav' } });
  const { component, status } = await firstScene(engine);
  component.finishLevel(300);
  expect([status.string, engine.mock.entries.size]).toEqual([
    'Your save could not be opened (adopt_failed)',
    1,
  ]);
  component.startOver();
  expect(status.string).toBe('玩家 · level 1 · 0 coins · 0 gems');
});
