import { expect, it } from 'vitest';
import { PIECE_CHARS, parseJson, toJson } from './json';

it('writes a long text in pieces that parse to the same value', () => {
  const tail = `${'"'.repeat(PIECE_CHARS - 1)}🏠${'\0岛'.repeat(PIECE_CHARS)}`;
  const value = {
    state: 'changed',
    shortId: undefined,
    copy: { patch: { keep: 1, tail } },
    grants: [{ id: 'a' }],
  };
  const body = toJson(value);
  expect(body).not.toBeTypeOf('string');
  expect(JSON.parse(Buffer.concat(Array.from(body, (piece) => Buffer.from(piece))).toString())).toEqual(
    value,
  );
});

it('parses a long text, and refuses a long list', () => {
  const text = '\\"[],'.repeat(PIECE_CHARS);
  expect(parseJson(Buffer.from(JSON.stringify({ text })))).toEqual({ text });
  expect(
    parseJson(Buffer.from(JSON.stringify({ text: '\\', list: Array(PIECE_CHARS).fill('') }))),
  ).toBeNull();
});
