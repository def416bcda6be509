import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileFunction, createContext } from 'node:vm';
import { mockPhone, type PhoneName } from '@savekit/testing';
import { expect } from 'vitest';
import { type Project, TSC } from './project';

/** A game that earns five gold at each launch and sends it through an export code. It ends by calling `report`. */
export const gameBody = (host: string): string => `
const island = defineSave({ name: 'island', version: 1, defaults: () => ({ gold: 0 }) });
const opened = openSave(${host}Host(${host === 'cocos' ? 'cc' : ''}), island, { autosaveMs: 0 });
if (!opened.ok) throw new Error(opened.message);
const { save } = opened;
save.data.gold += 5;
const code = exportCode(save);
save.data.gold = -1;
report([opened.origin, importCode(save, code).ok, save.data.gold].join(' '));
`;

export const CORE_NAMES = 'defineSave, exportCode, importCode, openSave';
export const TWO_LAUNCHES = ['new true 5', 'loaded true 10'];

/** Every host's globals over one JSON file, which is all that two launches share. */
const DEVICE = `
const fs = require('node:fs');
const file = process.argv[1] + '.storage';
const entries = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
process.on('exit', () => fs.writeFileSync(file, JSON.stringify(entries)));
const localStorage = {
  get length() { return Object.keys(entries).length; },
  key: (index) => Object.keys(entries)[index],
  getItem: (key) => entries[key] ?? null,
  setItem: (key, value) => { entries[key] = value; },
  removeItem: (key) => { delete entries[key]; },
};
globalThis.wx = globalThis.tt = {
  getStorageSync: (key) => entries[key] ?? '',
  setStorageSync: localStorage.setItem,
  removeStorageSync: localStorage.removeItem,
  getStorageInfoSync: () => ({ keys: Object.keys(entries) }),
};
globalThis.window = { localStorage };
globalThis.cc = { sys: { localStorage }, game: { on() {}, off() {} } };
globalThis.report = console.log;
`;

const typedGame = (host: string, core: string, adapter: string): string => `
import { ${CORE_NAMES} } from '${core}';
import { ${host}Host } from '${adapter}';
declare const cc: any;
declare function report(line: string): void;
${gameBody(host)}
// @ts-expect-error the type of the data comes from the definition
save.data.gold.length;
// @ts-expect-error savekit's types declare no vendor's global
() => wx;
`;

/** Compiles the game as a module of each kind, checking savekit's own types too, and launches each twice. */
export async function expectToSaveAndReload(
  project: Project,
  imports: Record<string, [core: string, adapter: string]>,
  kinds = ['c', 'm'],
): Promise<void> {
  const games = Object.entries(imports).flatMap(([host, [core, adapter]]) =>
    kinds.map((kind) => ({ name: `${host}.${kind}`, source: typedGame(host, core, adapter) })),
  );
  const compilerOptions = { module: 'node16', target: 'es2017', lib: ['es2017'], types: [], strict: true };
  project.write({
    'device.cjs': DEVICE,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: games.map(({ name }) => `${name}ts`) }),
    ...Object.fromEntries(games.map(({ name, source }) => [`${name}ts`, source])),
  });
  await project.run(TSC);
  for (const { name } of games) {
    const launch = () => project.run(process.execPath, '--require=./device.cjs', `${name}js`);
    expect([await launch(), await launch()], name).toEqual(TWO_LAUNCHES);
  }
}

/** Runs game.js as a minigame host does: its own `require`, the host's global, and none of Node's. */
export function launchMinigame(folder: string, globals: object): void {
  const context = createContext(
    { setTimeout, clearTimeout, ...globals },
    { codeGeneration: { strings: false } },
  );
  const modules = new Map<string, { exports: unknown }>();
  function load(path: string): unknown {
    const file = [`${path}.js`, join(path, 'index.js'), path].find(existsSync);
    if (!file) throw new Error(`${path} is not in the project`);
    const module = modules.get(file) ?? { exports: {} };
    if (!modules.has(file)) {
      modules.set(file, module);
      const require = (name: string) =>
        load(join(name.startsWith('.') ? dirname(file) : join(folder, 'miniprogram_npm'), name));
      const body = compileFunction(readFileSync(file, 'utf8'), ['module', 'exports', 'require'], {
        parsingContext: context,
      });
      body(module, module.exports, require);
    }
    return module.exports;
  }
  load(join(folder, 'game'));
}

/** `host` names the adapter, and `phone` the host that the game finds itself on. */
export function expectMinigameToSaveAndReload(
  project: Project,
  host: 'wechat' | 'douyin' | 'auto',
  core: string,
  adapter: string,
  phone = host as PhoneName,
) {
  project.write({
    'game.js': `const { ${CORE_NAMES} } = require('${core}');
const { ${host}Host } = require('${adapter}');
${gameBody(host)}`,
  });
  const lines: string[] = [];
  const first = mockPhone(phone);
  launchMinigame(project.folder, { ...first.globals, report: (line) => lines.push(line) });
  launchMinigame(project.folder, { ...first.mock.relaunch().globals, report: (line) => lines.push(line) });
  expect(lines, phone).toEqual(TWO_LAUNCHES);
}

/** Binds a store and opens through the rescue flow. `load` gives the expression that loads a package by its short name. */
export const storeGame = (load: (name: string) => string): string => `
const { defineSave, memoryHost, openSave } = ${load('core')};
const { bindZustand } = ${load('stores')};
const { openWithRescue } = ${load('ui')};
const island = defineSave({ name: 'island', version: 1, defaults: () => ({ gold: 0 }) });
const host = memoryHost();
let state = { gold: 0 };
const { save } = openSave(host, island, { autosaveMs: 0 });
bindZustand(save, { getState: () => state, setState: (next) => { state = next; } });
state = { gold: 5 };
save.close();
openWithRescue(host, island, { autosaveMs: 0 }).then((opened) => report(opened.save.data.gold), report);
`;

/** A phone uploads five gold and a tablet downloads it. `savekit` holds the exports of core and cloud. */
export const SYNC_BODY = `
const island = savekit.defineSave({ name: 'island', version: 1, defaults: () => ({ gold: 0 }) });
const [phone, tablet] = [0, 1].map(() => savekit.openSave(savekit.memoryHost(), island, { autosaveMs: 0 }).save);
const options = { backend: savekit.memoryBackend(), account: 'player', everyMs: 0 };
phone.data.gold = 5;
savekit.syncSave(phone, options).now()
  .then(() => savekit.syncSave(tablet, options).now())
  .then(() => report(tablet.data.gold), report);
`;
