import { encodeLeaf } from '../values/tags';
import { SET } from './edits';
import { pathTo, type Shadow, stepTo } from './shadow';

/** A line that sets one primitive. The next change to that primitive overwrites the line. */
interface LeafLine {
  at: number;
  opening: string;
}

/** The lines of a document that are still open to change: edits, after the base if that is among them. */
export interface EditLog {
  lines: string[];
  chars: number;
  /** `chars` may not pass this. */
  budgetChars: number;
  /** An edit was left out for lack of budget, so only a new base can store the data. */
  isOverflowed: boolean;
  /** Roughly how much of the stored text has been deleted or replaced. */
  deadChars: number;
  leafLines: Map<Shadow, LeafLine[]>;
}

export function editLog(lines: string[], budgetChars: number): EditLog {
  const chars = lines.reduce((sum, line) => sum + line.length, 0);
  return {
    lines: lines.slice(),
    chars,
    budgetChars,
    isOverflowed: false,
    deadChars: 0,
    leafLines: new Map(),
  };
}

function writeLine(log: EditLog, at: number, line: string): void {
  const chars = log.chars + line.length - (log.lines[at]?.length ?? 0);
  log.isOverflowed = chars > log.budgetChars;
  if (log.isOverflowed) return;
  log.chars = chars;
  log.lines[at] = line;
}

export function logEdit(log: EditLog, kind: string, shadow: Shadow, details: unknown[]): void {
  if (log.isOverflowed) return;
  writeLine(log, log.lines.length, kind + JSON.stringify((pathTo(shadow) as unknown[]).concat(details)));
}

/** Logs the primitive that the shadow now holds at `index`. */
export function logLeaf(log: EditLog, shadow: Shadow, index: number): void {
  const lines = log.leafLines.get(shadow) ?? [];
  let line = lines[index];
  if (!line) {
    const path = JSON.stringify(pathTo(shadow).concat(stepTo(shadow, index)));
    line = { at: log.lines.length, opening: `${SET}${path.slice(0, -1)},` };
    lines[index] = line;
    log.leafLines.set(shadow, lines);
  }
  writeLine(log, line.at, `${line.opening}${JSON.stringify(encodeLeaf(shadow.values[index]))}]`);
}
