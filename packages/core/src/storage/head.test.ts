import { expect, it } from 'vitest';
import { blankHead, frame, unframe } from './head';

it('guards every character and the order of lines in a head', () => {
  const head = { ...blankHead(7), version: 3, lines: ['[{"a":1}]', '=[0,"a",2]', '=[0,"a",3]'] };
  const text = frame(head);
  expect(unframe(text).head).toEqual(head);
  for (let at = 0; at < text.length; at++) {
    expect(unframe(text.slice(0, at))).toBeUndefined();
    for (const char of ['9', '\n', 'A', '岛'].filter((other) => other !== text[at])) {
      expect(unframe(text.slice(0, at) + char + text.slice(at + 1))).toBeUndefined();
    }
  }
  const lines = text.split('\n');
  expect(unframe([...lines.slice(0, -2), ...lines.slice(-2).reverse()].join('\n'))).toBeUndefined();
});
