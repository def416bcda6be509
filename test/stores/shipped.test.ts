// Bundling renames and drops parts of MobX and Vue, so this runs each as a game ships it.
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

const STORES = {
  'MobX with makeAutoObservable': `
    import { autorun, makeAutoObservable } from 'mobx';
    import { bindMobx as bindIt } from '@savekit/stores';
    class Store { gold = 1; bag = { swords: 1 }; constructor() { makeAutoObservable(this); } }
    const store = new Store();
    const follow = autorun;`,
  'MobX with decorators': `
    import { autorun, computed, observable } from 'mobx';
    import { bindMobx as bindIt } from '@savekit/stores';
    class Store {
      @observable accessor gold = 1;
      @observable accessor bag = { swords: 1 };
      @computed get double() { return this.gold * 2; }
    }
    const store = new Store();
    const follow = autorun;`,
  Pinia: `
    import { createPinia, defineStore } from 'pinia';
    import { watchSyncEffect as follow } from 'vue';
    import { bindPinia as bindIt } from '@savekit/stores';
    const store = defineStore('game', { state: () => ({ gold: 1, bag: { swords: 1 } }) })(createPinia());`,
};

const PLAY = `
  import { defineSave, memoryHost, openSave } from '@savekit/core';
  const { save } = openSave(memoryHost(), defineSave({ name: 'game', version: 1, defaults: () => ({}) }));
  bindIt(save, store);
  const seen = [];
  follow(() => void seen.push(store.gold + ' ' + store.bag.swords));
  save.once('gift', (data) => { data.gold = 5; data.bag.swords = 2; });
  store.bag.swords = 3;
  tick();
  const stored = JSON.stringify([save.rev, save.data]);
  for (let quiet = 0; quiet < 20; quiet++) tick();
  let reads = 0;
  const { keys } = Object;
  Object.keys = (object) => { reads += object.swords === 3 ? 1 : 0; return keys(object); };
  tick();
  report(JSON.stringify({ seen, stored, reads }));`;

it.each(Object.entries(STORES))('%s gets one update, and is not read while quiet', async (_, store) => {
  const { outputFiles } = await build({
    stdin: { contents: store + PLAY, loader: 'ts', resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    tsconfig: fileURLToPath(new URL('../../tsconfig.base.json', import.meta.url)),
    bundle: true,
    minify: true,
    target: 'es2017',
    define: { 'process.env.NODE_ENV': '"production"' },
    write: false,
  });
  let timer: () => void;
  let result: unknown;
  runInNewContext(outputFiles[0].text, {
    console,
    setTimeout(run) {
      timer = run;
    },
    clearTimeout() {},
    tick: () => timer(),
    report(json) {
      result = JSON.parse(json);
    },
  });
  expect(result).toEqual({
    seen: ['1 1', '5 2', '5 3'],
    stored: '[2,{"gold":5,"bag":{"swords":3}}]',
    reads: 0,
  });
});
