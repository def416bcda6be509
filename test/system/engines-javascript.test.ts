import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { transformAsync } from '@babel/core';
import { beforeAll, describe, expect, test } from 'vitest';
import { bundleOverBuilt } from './engines/built';
import { STRIP } from './engines/strip';
import { runJsc } from './support/jsc';

const played = [8600, '岛主🏠%20', 'Infinity', 5, [['剑', 2]], [7], [0, 9, 0], 2000, '第1999行'];
const onEachHost = {
  contract: { ran: 21, failures: [] },
  save: {
    origins: ['adopted', 'loaded'],
    worked: [true, true, true],
    slots: ['default'],
    reloaded: played,
    imported: played,
    restored: played,
  },
  eviction: { stored: true, evicted: ['cache1'] },
  cloud: {
    outcomes: ['uploaded', 'downloaded', 'uploaded', 'merged', 'downloaded'],
    gold: 123,
    bag: [['剑', 3]],
    seen: [3, 20, 100],
  },
};

/** Every host has timers and a console; jsc's shell lacks some. Sync pauses between steps, so timers with no delay fire. */
const HOST_GLOBALS = `
  var console = { warn: print, log: print, error: print };
  setTimeout = function (run, delayMs) { if (!delayMs) Promise.resolve().then(run); return 1; };
  setInterval = function () { return 1; };
  clearTimeout = clearInterval = function () {};`;

const RUN = `game.runRounds().then(print, function (error) { print(error + '\\n' + error.stack); });`;

const inBareNode = (script: string): Promise<string> =>
  new Promise((print) => {
    runInNewContext(script, { print }, { contextCodeGeneration: { strings: false, wasm: false } });
  });

async function babelLoose(script: string): Promise<string> {
  const presetEnv = createRequire(import.meta.url).resolve('@babel/preset-env');
  const compiled = await transformAsync(script, {
    presets: [[presetEnv, { loose: true, modules: false }]],
    sourceType: 'script',
    babelrc: false,
    configFile: false,
    compact: false,
  });
  return compiled?.code ?? '';
}

const scripts = { 'as built': '', "after Babel's loose mode": '' };

beforeAll(async () => {
  scripts['as built'] = await bundleOverBuilt('./rounds.ts');
  scripts["after Babel's loose mode"] = await babelLoose(scripts['as built']);
});

describe.each([
  ['jsc without a JIT', runJsc, ''],
  ['jsc without a JIT, stripped of doubtful globals', runJsc, STRIP],
  ['a bare V8 context with no eval, stripped of doubtful globals', inBareNode, STRIP],
])('in %s', (_, run, prelude) => {
  test.each(['as built', "after Babel's loose mode"] as const)('the packages work %s', async (form) => {
    const printed = await run([prelude, HOST_GLOBALS, scripts[form], RUN].join('\n'));
    expect(printed).toMatch(/^\{/);
    expect(JSON.parse(printed)).toEqual({
      wechat: onEachHost,
      douyin: onEachHost,
      browser: onEachHost,
      cocos: onEachHost,
      cocosNative: onEachHost,
      alipay: onEachHost,
      vivoWithNoKeyList: onEachHost,
    });
  });
});

describe('these conditions do break careless code', () => {
  test('loose mode spreads an iterator wrongly', async () => {
    expect(await inBareNode(await babelLoose('print([...new Set([1, 2]).keys()].length)'))).toBe(1);
  });

  test.each(['globalThis', 'new Proxy({}, {})', 'BigInt(1)', '[].flat()', "new Function('')"])(
    'the stripped context refuses %s',
    async (code) => {
      const script = `${STRIP} try { ${code}; print('ran') } catch (error) { print('refused') }`;
      expect(await inBareNode(script)).toBe('refused');
    },
  );
});
