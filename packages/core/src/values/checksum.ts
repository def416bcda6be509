/**
 * 32 bits over UTF-16 units. Every step can be undone, so changing any one character always changes the result.
 * Two units go in a step because, without a JIT, the calls are what costs.
 * @addon
 */
export function checksum(given: string): number {
  // V8 has many inner kinds of string, and a loop that has met five is six times slower. A join always gives a flat one.
  const text = [given, ' '].join('');
  const { imul } = Math;
  // As a signed integer: above 2 ** 31 it would be converted on every call.
  const multiplier = 0x9e3779b1 | 0;
  const { length } = given;
  let hash = length;
  let index = length & 1;
  if (index) hash = imul(hash ^ (text.charCodeAt(0) << 16), multiplier);
  for (; index < length; index += 2) {
    hash = imul(hash ^ text.charCodeAt(index) ^ (text.charCodeAt(index + 1) << 16), multiplier);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

/**
 * A checksum as eight hexadecimal digits.
 * @addon
 */
export const hex = (sum: number): string => (sum >>> 0).toString(16).padStart(8, '0');
