/** One guess at which letters and digits of a pasted text belong to its code. Only the checksum can confirm a guess. */
export type Reading = () => string;

/** A stretch of the text's letters and digits that may be a chat app's own. */
interface Gap {
  from: number;
  to: number;
}

/** Each reading costs a pass over the text, so a longer text gets fewer. */
const TOTAL_CHARS = 8_000_000;
const FEWEST_READINGS = 12;
/** Also keeps the chance of a wrong reading with the right checksum below one in a million. */
const MOST_READINGS = 2000;
/** No chat carries more, and splitting such a text into words would take too much memory. */
const MAX_CHAT_CHARS = 8_000_000;

const MAX_LABEL_CHARS = 120;
const MAX_NAME_CHARS = 32;
const MAX_CLOCK_CHARS = 4;

const MARKUP = /\\[rnt]|%[0-9A-F]{2}|&#?\w{2,6};|<\/?[a-z]{1,8} ?\/?>|\[[A-Za-z ]{1,16}\]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Chinese keyboards and chat apps may write ＡＢＣ１２３. `normalize` does nothing on hosts built without ICU. */
export const halfWidth = (text: string): string =>
  text.replace(FULL_WIDTH, (char) => String.fromCharCode(char.charCodeAt(0) - FULL_WIDTH_OFFSET));

export const lettersAndDigits = (text: string): string => text.replace(/[^A-Za-z0-9]+/g, '');

const wordsOf = (text: string): string[] => text.match(/[A-Za-z0-9]+/g) ?? [];

/**
 * Ways to read a text in which names, times or remarks stand between the parts of a code, the likeliest first.
 * `markers` are the words with which a code starts and ends.
 */
export function chatReadings(pasted: string, markers: string[]): Reading[] {
  if (pasted.length > MAX_CHAT_CHARS) return [];
  const limit = Math.min(MOST_READINGS, Math.max(FEWEST_READINGS, Math.floor(TOTAL_CHARS / pasted.length)));
  const text = halfWidth(pasted);
  const plain = text.replace(MARKUP, ' ');
  const words = wordsOf(text);
  const joined = words.join('');
  const hasMarker = (word: string): boolean => markers.some((marker) => word.includes(marker));

  const readings: Reading[] = [
    () => lettersAndDigits(pasted),
    () => lettersAndDigits(plain),
    () => withoutLabels(plain).join(''),
    () => withoutRepeats(withoutLabels(plain)).join(''),
  ];
  for (const length of shortLengths(words)) {
    readings.push(() => words.filter((word) => word.length > length || hasMarker(word)).join(''));
  }
  for (const { from, to } of wordGaps(words, limit).concat(gluedGaps(words, limit))) {
    readings.push(() => joined.slice(0, from) + joined.slice(to));
  }
  return readings.slice(0, limit);
}

/** Drops "Mei:" from the start of a line, and whole lines of several words, such as "Mei 12:30". */
function withoutLabels(text: string): string[] {
  return text.split(/[\r\n]+/).map((line) => {
    if (/\d:\d\d(\s?[AP]M)?\W{0,4}$/i.test(line)) return '';
    const words = wordsOf(line.slice(Math.max(line.lastIndexOf(':'), line.lastIndexOf(']')) + 1));
    const parts = words.length > 1 ? words.filter((word) => word.length > MAX_NAME_CHARS) : words;
    return parts.join('');
  });
}

/** The sender's name comes with every message, while no line of a code comes twice. */
function withoutRepeats(lines: string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => line.length > MAX_NAME_CHARS || counts.get(line) === 1);
}

function shortLengths(words: string[]): number[] {
  const lengths = new Set<number>();
  for (const { length } of words) if (length <= MAX_NAME_CHARS) lengths.add(length);
  return Array.from(lengths).sort((a, b) => a - b);
}

/** Runs of whole words. Wrapped lines are all as long as each other, so a label starts where the length changes. */
function wordGaps(words: string[], limit: number): Gap[] {
  const gaps: Gap[] = [];
  const lengthAt = (index: number): number => words[index]?.length ?? 0;
  let from = 0;
  for (let first = 1; first < words.length && gaps.length < limit; first++) {
    from += lengthAt(first - 1);
    if ([-2, -1, 1].every((step) => lengthAt(first + step) === lengthAt(first))) continue;
    let to = from;
    for (let last = first; last < words.length; last++) {
      to += lengthAt(last);
      if (to - from > MAX_LABEL_CHARS) break;
      gaps.push({ from, to });
    }
  }
  return gaps;
}

/** A one-line input box drops line breaks, which glues a label to the parts around it: "…x7Mei 12:30Qp…". */
function gluedGaps(words: string[], limit: number): Gap[] {
  const gaps: Gap[] = [];
  let partEnd = 0;
  let at = 0;
  for (const { length } of words) {
    if (length > MAX_NAME_CHARS) {
      for (let name = 0; partEnd > 0 && name <= MAX_NAME_CHARS && gaps.length < limit; name++) {
        for (let clock = 0; clock <= MAX_CLOCK_CHARS; clock++)
          gaps.push({ from: partEnd - name, to: at + clock });
      }
      partEnd = at + length;
    }
    at += length;
  }
  return gaps;
}
