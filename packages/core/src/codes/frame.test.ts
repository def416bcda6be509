import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findFrame, writeFrame } from './frame';

const codeOf = (count, kind = 'export') =>
  writeFrame(kind, fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: count }).join());
const code = codeOf(120);
const frame = findFrame(code);
const partsOf = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'g'));
const fullWidth = (text) => text.replace(/\w/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

const CHATS = {
  'a name on its own line': (part) => `Alice\n${part}\n`,
  'a name and a colon': (part) => `player_2027: ${part}\n`,
  'a name and a time': (part, n) => `小明Ming 2027/01/02 12:${10 + n}:07\n${part}\n\n`,
  'a time in brackets': (part, n) => `[1/2/27, 9:${10 + n} PM] Mei Lin: ${part}\n`,
  'a full-width colon': (part) => `Ｍｅｉ：${part}\r\n`,
  'a name that holds the end marker': (part) => `KENDRA: ${part}\n`,
  'a reply in between': (part) => `Mei: ${part}\nSupport: got it, send the rest by the WEEKEND\n`,
};

describe('finding a code', () => {
  it('starts from a whole code', () => {
    expect(frame).toEqual({ ok: true, kind: 'export', body: code.slice(17, -4) });
  });

  it.each([1, 2, 3, 4])('reads one that lost its last %i letters', (count) => {
    expect(findFrame(code.slice(0, -count))).toEqual(frame);
    expect(findFrame(`here: ${code.slice(0, -count)} and thanks a lot`)).toEqual(frame);
  });

  it.each([1, 4, 7])('reads one that lost its first %i letters', (count) => {
    expect(findFrame(`12:30 ${code.slice(count)}`)).toEqual(frame);
  });

  it.each([
    ['full-width letters', fullWidth(code)],
    ['some full-width letters', code.slice(0, 99) + fullWidth(code.slice(99, 150)) + code.slice(150)],
    ['full-width numbers on its lines', partsOf(code, 9).join('\n１２ ')],
    ['markers in another case', code.replace('SAVEKIT', 'Savekit').replace('KEND', 'Kend')],
    ['escaped line breaks', partsOf(code, 60).join('\\r\\n')],
    ['HTML', partsOf(code, 20).join('&nbsp;<br/>')],
    ['a label glued to both parts', `${code.slice(0, 300)}Mei 12:30${code.slice(300)}`],
    ['a name glued to the first part', `${code.slice(0, 300)}Alice:${code.slice(300)}`],
  ])('reads one with %s', (_, text) => {
    expect(findFrame(text)).toEqual(frame);
  });

  describe.each(Object.entries(CHATS))('in messages with %s', (_, message) => {
    it('reads two parts, wherever the split is', () => {
      for (let at = 1; at < code.length; at += at < 24 || at > code.length - 24 ? 1 : 37) {
        expect(findFrame([code.slice(0, at), code.slice(at)].map(message).join('')), `${at}`).toEqual(frame);
      }
    });

    it('reads many parts, wrapped or not', () => {
      const long = codeOf(8000);
      const parts = partsOf(long, 2000);
      const wrapped = parts.map((part) => partsOf(part, 76).join('\n'));
      expect(findFrame(parts.map(message).join(''))).toEqual(findFrame(long));
      expect(findFrame(wrapped.map(message).join(''))).toEqual(findFrame(long));
    });

    it('refuses a part that is altered or left out', () => {
      const [first, second, ...rest] = partsOf(code, 200);
      for (const parts of [[first], [first, second.slice(1)], [first, second.toLowerCase()]]) {
        expect(findFrame([...parts, ...rest].map(message).join('')).reason).toBe('damaged');
      }
    });
  });

  it('never takes a quoted support code for a damaged export code', () => {
    expect(findFrame(`${code.slice(0, 30)} KEND\n> ${codeOf(50, 'support')}`).reason).toBe('damaged');
  });

  it.each([
    'See you this WEEKEND',
    'I will send you the save when I am back home, so see you this WEEKEND',
    'My iPhone 15 has no WeChat at https://example.com/a1B2c3D4e5F6g7H8 this WEEKEND',
    'THE GAME LOST ALL OF MY PROGRESS OVER THE LAST WEEK END, SAYS KENDRA',
    'SAVEKIT 2 is out',
  ])('finds no code in "%s"', (text) => {
    expect(findFrame(text).reason).toBe('not_a_code');
  });

  it('calls a code cut when its body lost either end', () => {
    for (const text of [
      code.slice(40),
      partsOf(code.slice(40), 9).join('\n'),
      `${code.slice(0, 99)} WEEKEND`,
    ]) {
      expect(findFrame(text).reason).toBe('cut');
    }
  });

  it.each(['a ', 'K', '1:11 ', 'SAVEKIT1E00000000 ', '\n', 'A'])('ends on a megabyte of %j', (unit) => {
    expect(findFrame(`SAVEKIT1E00000000 ${unit.repeat(1_000_000 / unit.length)}`).reason).toBe('cut');
  });
});
