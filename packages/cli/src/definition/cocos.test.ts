import { readCode } from '@savekit/core';
import { expect, it } from 'vitest';
import { runJson, workspace } from '../fixtures/workspace';

const FRESH_TSCONFIG = `\ufeff{
  /* The editor writes this file. */
  "extends": "./temp/tsconfig.cocos.json",
  "compilerOptions": { "strict": false, "paths": { "@game/*": ["./assets/scripts/*"] }, },
}`;

function packIn(files) {
  const path = workspace({
    'tsconfig.json': FRESH_TSCONFIG,
    'save.json': { version: 1, coins: 500 },
    ...files,
  });
  return runJson('pack', path('assets/scripts/save.ts'), path('save.json'));
}

it('loads a definition from a fresh Cocos checkout, through aliases and components', async () => {
  const { code, stderr } = await packIn({
    'assets/scripts/rules.ts': 'export const MOST_GOLD = 300;',
    'assets/scripts/Hud.ts': `
      import { _decorator, Color, Component, director, Enum, EventTarget, Label, Node } from 'cc';
      import { EDITOR } from 'cc/env';
      const { ccclass, property, requireComponent, executeInEditMode } = _decorator;
      export const Mode = Enum({ Easy: 1 });
      const RED = new Color(255, 0, 0).clone();
      director.on('scene', () => RED);
      @ccclass('Hud') @requireComponent(Label) @executeInEditMode
      export class Hud extends Component {
        @property(Label) label: Label = null;
        @property({ type: Node }) root: Node = null;
        @property speed = 1;
      }
      export class Rules extends EventTarget {
        start = EDITOR ? 99 : 7;
        constructor() { super(); this.on('change', () => {}); }
        static get shared() { return ((this as any).made ??= new Rules()); }
      }`,
    'assets/scripts/save.ts': `
      import * as cc from 'cc';
      import { game, math, sys, v2 } from 'cc';
      import { cocosHost } from '@savekit/cocos';
      import { defineSave, openSave } from '@savekit/core';
      import { MOST_GOLD } from '@game/rules';
      import { Mode, Rules } from 'db://assets/scripts/Hud';
      export const definition = defineSave({
        name: 'g', version: 2,
        defaults: () => ({ gold: 0, mode: Mode.Easy, lives: Rules.shared.start, at: { ...v2(1, 2) }, z: new cc.Vec3().z }),
        migrations: { 2: ({ coins }) => ({ gold: math.clamp(coins, 0, MOST_GOLD) }) },
      });
      export const opened = openSave(cocosHost({ sys, game }), definition, { autosaveMs: 0 });`,
  });
  expect(stderr).toContain('Packed');
  expect(readCode(code).snapshot.data).toEqual({ gold: 300, mode: 1, lives: 7, at: { x: 1, y: 2 }, z: 0 });
});

it.each(['math.randomRangeInt(0, coins)', 'coins * view.scale'])(
  'makes up no result for %s',
  async (value) => {
    const result = await packIn({
      'assets/scripts/save.ts': `import { math, view } from 'cc';
      export default { name: 'g', version: 2, defaults: () => ({}), migrations: { 2: ({ coins }) => ({ gold: ${value} }) } };`,
    });
    expect(result).toMatchObject({
      exitCode: 1,
      message: expect.stringMatching(/uses cc\.\w+\.\w+, which does not run/),
    });
  },
);

it('names a tsconfig that cannot be read', async () => {
  const result = await packIn({
    'tsconfig.json': '{ "extends": "./none" oops',
    'assets/scripts/save.ts': '',
  });
  expect(result).toMatchObject({
    exitCode: 2,
    message: expect.stringContaining('tsconfig.json cannot be read'),
  });
});
