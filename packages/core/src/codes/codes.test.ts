import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  checksum,
  defineSave,
  exportCode,
  importCode,
  LIMITS,
  memoryHost,
  openSave,
  packCode,
  previewCode,
  readCode,
  supportCode,
} from '../index';
import { writeFrame } from './frame';

const v1 = defineSave({ name: '岛 island', version: 1, defaults: () => ({ coins: 0, bag: { sword: 1 } }) });
const v2 = defineSave({
  name: '岛 island',
  version: 2,
  defaults: () => ({ gold: 0, bag: { sword: 1 } }),
  migrations: { 2: ({ coins, ...rest }) => ({ ...rest, gold: coins }) },
});

function saveWith(progress = {}, definition = v2, host = memoryHost()) {
  const { save } = openSave(host, definition, { autosaveMs: 0 });
  Object.assign(save.data, progress);
  return save;
}

const entriesOf = ({ kv }) => kv.keys().map((key) => [key, kv.get(key)]);
const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8');

const squares = Array.from({ length: 120 }, (_, n) => n * n * 7919);
const code = packCode(v2, { version: 2, data: { gold: 500, squares }, deleted: [] }, 0);
const wrapped = (separator) => code.replace(/.{7}/g, `$&${separator}`);

describe('an export code', () => {
  it('is letters and digits only, whatever the save holds, and gives it back', () => {
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.double(), (json, number) => {
        const save = saveWith({ json, number });
        const made = exportCode(save);
        expect(made).toMatch(/^SAVEKIT2E[A-Za-z0-9]+KEND$/);
        expect(previewCode(save, made).data).toEqual(save.data);
      }),
      { seed: 1 },
    );
  });

  it('is compressed', () => {
    const log = Array.from({ length: 2000 }, (_, id) => ({ id, item: 'coconut', sold: false }));
    expect(exportCode(saveWith({ log })).length).toBeLessThan(JSON.stringify(log).length / 5);
  });

  it('is made without a host call, after close() too', () => {
    const host = memoryHost();
    const save = saveWith({ gold: 7 }, v2, host);
    save.close();
    for (const call of ['get', 'set', 'remove', 'keys']) host.kv[call] = () => expect.unreachable();
    expect(previewCode(save, exportCode(save)).data.gold).toBe(7);
  });

  it('is migrated on import, in place, and stored before that returns', () => {
    const old = exportCode(saveWith({ coins: 9, bag: { gem: 1 } }, v1));
    const host = memoryHost();
    const save = saveWith({}, v2, host);
    const { bag } = save.data;
    const causes = [];
    save.on('replaced', ({ cause }) => causes.push(cause));
    expect(previewCode(save, old)).toEqual({
      ok: true,
      data: { gold: 9, bag: { gem: 1 } },
      from: 1,
      steps: ['v1->v2'],
      madeAt: expect.closeTo(Date.now(), -5),
    });
    expect(save.data.gold).toBe(0);

    expect(importCode(save, old)).toEqual({ ok: true, rev: save.rev });
    expect(save.data.bag).toBe(bag);
    expect(causes).toEqual(['import']);
    expect(saveWith({}, v2, host).data).toEqual({ gold: 9, bag: { gem: 1 } });
  });

  it('carries a save at the size limit and one at the depth limit', () => {
    const bare = defineSave({ name: 'bare', version: 1, defaults: () => ({}) });
    const text = '岛'.repeat(LIMITS.encodedChars - '{"text":""}'.length);
    let deep = {};
    for (let level = 1; level < LIMITS.depth; level++) deep = { deep };
    for (const progress of [{ text }, deep]) {
      const save = saveWith(progress, bare);
      expect(JSON.stringify(previewCode(save, exportCode(save)).data) === JSON.stringify(progress)).toBe(
        true,
      );
    }
  });
});

describe('a pasted code', () => {
  const save = saveWith();
  const support = supportCode(save);

  it.each([
    ['line breaks', wrapped('\r\n')],
    ['spaces', wrapped(' \t\u00a0\u3000')],
    ['zero-width characters', wrapped('\u200b\u200d\u2060\ufeff\u00ad')],
    ['a quoted reply', wrapped('\n> ')],
    ['hyphenation', wrapped('-\n')],
    ['straight quotes', `"'${code}'"`],
    ['curly and Chinese quotes', `「“‘${code}’”」`],
    ['a code block', `\`\`\`text\n${code}\n\`\`\``],
    ['words around it', `My SAVEKIT code for the WEEKEND 2 is ${code}thanks, SAVEKIT 1 rocks`],
    ['Chinese around it', `存档码：${code}。谢谢🙏`],
    ['a second copy', code + code],
    ['a shortened quote of itself', `${code.slice(0, 30)}…\n${code}`],
    ['the support code that it answers', `${code}\n> ${support}`],
  ])('is accepted with %s', (_, text) => {
    expect(previewCode(save, text).data).toMatchObject({ gold: 500, squares });
  });

  it('is refused as cut wherever its body was cut', () => {
    for (let length = 'SAVEKIT1'.length; length < code.length - 'KEND'.length; length++) {
      expect(previewCode(save, code.slice(0, length)).reason).toBe('cut');
    }
  });

  it('is refused with any one character between its markers changed or left out', () => {
    for (let at = 'SAVEKIT'.length; at < code.length - 'KEND'.length; at++) {
      for (const char of [code[at] === '7' ? '8' : '7', '']) {
        expect(previewCode(save, code.slice(0, at) + char + code.slice(at + 1)).reason).toMatch(
          /^(cut|damaged)$/,
        );
      }
    }
  });

  const header = '{"name":"岛 island","version":2,"madeAt":0,"deleted":[]}\n';
  it.each([
    ['not_a_code', ''],
    ['not_a_code', null],
    ['not_a_code', 'see you at the WEEKEND'],
    ['cut', code.slice(25)],
    ['several_codes', `${code} or ${exportCode(save)}`],
    ['support_code', support],
    ['other_game', packCode({ name: 'farm' }, { version: 2, data: {}, deleted: [] })],
    ['future_version', packCode(v2, { version: 3, data: {}, deleted: [] })],
    ['future_version', `SAVEKIT3E${checksum('3Eabcd').toString(16).padStart(8, '0')}abcdKEND`],
    ['too_large', writeFrame('export', `${header}{"a":"${'a'.repeat(20_000_000)}"}`)],
    ['too_large', packCode(v2, { version: 2, data: {}, deleted: [] }).padEnd(64_000_001)],
    ['damaged', writeFrame('export', 'null\n{}')],
    ['damaged', writeFrame('export', `${header.replace('[]', '[1]')}{}`)],
    ['damaged', writeFrame('export', `${header}{"gold":`)],
    ['invalid', writeFrame('export', `${header}[]`)],
    ['unversioned', writeFrame('export', `${header.replace('"version":2,', '')}{}`)],
  ])('is refused as %s, and nothing changes (%#)', (reason, text) => {
    const host = memoryHost();
    const target = saveWith({ gold: 3 }, v2, host);
    target.flush();
    const before = entriesOf(host);
    expect(previewCode(target, text)).toEqual({ ok: false, reason, message: expect.any(String) });
    expect(importCode(target, text)).toMatchObject({ ok: false, reason });
    expect(target.data.gold).toBe(3);
    expect(entriesOf(host)).toEqual(before);
  });

  it('is refused when it holds just more than a save may', () => {
    const text = writeFrame('export', `${header}{"a":"${'a'.repeat(LIMITS.encodedChars + 100_000)}"}`);
    expect(previewCode(save, text).reason).toBe('too_large');
  });

  it('cannot reach a prototype through its keys or its deleted paths', () => {
    const paths = '[["__proto__","toString"],["constructor","prototype","valueOf"]]';
    const text = writeFrame('export', `${header.replace('[]', paths)}{"__proto__":{"polluted":1}}`);
    const target = saveWith();
    expect(importCode(target, text).ok).toBe(true);
    expect([{}.polluted, target.data.polluted, typeof {}.toString]).toEqual([
      undefined,
      undefined,
      'function',
    ]);
  });
});

describe('a support code', () => {
  function failedOpen(progress = {}) {
    const host = memoryHost();
    saveWith({ gold: 500, ...progress }, v2, host).close();
    const own = entriesOf(host);
    host.kv.set('sdk-token', 'secret');
    saveWith({}, defineSave({ ...v1, name: 'farm' }), host).close();
    openSave(host, v2, { slot: 'second' }).save.close();
    const adopt = (old) => ({ version: 1, data: { token: old.get('sdk-token') } });
    return { host, own, opened: openSave(host, defineSave({ ...v1, adopt })) };
  }

  it("carries the slot's keys and the failure, and nothing else in storage", () => {
    const { own, opened } = failedOpen();
    const contents = readCode(supportCode(opened));
    expect(contents).toMatchObject({
      kind: 'support',
      name: '岛 island',
      slot: 'default',
      version: 1,
      failure: { reason: 'future_version', message: opened.message },
      oldEntries: [],
      unreadable: [],
    });
    expect(contents.entries.sort()).toEqual(own.sort());
  });

  it('carries the two copies of a large save for the price of one', () => {
    const noise = fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: 30_000 });
    const { own, opened } = failedOpen({ noise });
    const made = supportCode(opened);
    expect(readCode(made).entries.length).toBe(own.length);
    expect(made.length).toBeLessThan(exportCode(saveWith({ noise })).length * 1.2);
  });

  it('carries damaged text exactly, half a surrogate pair included', () => {
    const { host, own } = failedOpen();
    for (const [key] of own) host.kv.set(key, '岛\ud83c');
    const { entries } = readCode(supportCode(openSave(host, v2)));
    expect(entries.map(([, text]) => text)).toEqual(own.map(() => '岛\ud83c'));
  });

  it('names the keys that the host will not read, and carries the rest', () => {
    const { host, own, opened } = failedOpen();
    const { get } = host.kv;
    const [[stuck]] = own;
    host.kv.get = (key) => (key === stuck ? JSON.parse('') : get(key));
    expect(readCode(supportCode(opened))).toMatchObject({
      unreadable: [stuck],
      entries: { length: own.length - 1 },
    });
    host.kv.keys = () => JSON.parse('');
    expect(readCode(supportCode(opened)).unreadable).toContain('*');
  });
});

describe('codes of format 1, frozen', () => {
  const data = {
    gold: 8600,
    bag: { gem: 3 },
    name: '岛主🏠%20',
    best: Infinity,
    when: new Date(0),
    pets: new Map([[1, '猫']]),
  };

  it('an export code still imports', () => {
    const save = saveWith();
    expect(importCode(save, fixture('export-format-1.txt')).ok).toBe(true);
    expect(save.data).toStrictEqual(data);
  });

  it('a support code still gives keys that open', () => {
    const { failure, entries } = readCode(fixture('support-format-1.txt'));
    expect(failure.reason).toBe('future_version');
    const host = memoryHost();
    for (const [key, text] of entries) host.kv.set(key, text);
    expect(saveWith({}, v2, host).data).toStrictEqual(data);
  });
});
