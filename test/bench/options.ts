import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CONTENDER_NAMES } from './contenders';
import { ENGINE_LABELS, type EngineName } from './engines';
import { generatedSaves, heldOutSaves, savesIn } from './saves';
import { autosave, bundleSize, memory, opening } from './sections/costs';
import { operations } from './sections/operations';
import { patterns, saving } from './sections/saving';
import { between, nameOf } from './sections/section';
import { stores } from './sections/stores';

import { syncing } from './sections/syncing';

export const SECTIONS = {
  saving,
  patterns,
  stores,
  autosave,
  opening,
  memory,
  syncing,
  size: bundleSize,
  operations,
};

const SECTION_NAMES = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];
const ENGINE_NAMES = Object.keys(ENGINE_LABELS) as EngineName[];

export const USAGE = `npm run bench -- [folder of JSON saves] [options]

With no folder it generates saves from 200 bytes to 2 MB.

  --engines a,b     ${ENGINE_NAMES.join(', ')}
  --sections a,b    ${SECTION_NAMES.join(', ')}
  --contenders a,b  ${CONTENDER_NAMES.join(', ')}
  --sizes from-to   only saves in this range of KB, such as 10-200
  --saves text      only saves whose name holds this text
  --generated       the generated saves as well as the folder's
  --held-out        the generated saves that are never profiled, in place of the others
  --rounds n        rounds to take the median of (default 5)
  --turn-ms n       the least that a contender runs in a round (default 60)
  --full-defaults   the game's defaults are the whole save (default: empty)
  --write           put the targets and the chart in docs/benchmarks.md`;

function chosen<Name extends string>(flag: string, text: string | undefined, names: Name[]): Name[] {
  const wanted = text?.split(',') ?? names;
  const unknown = wanted.find((name) => !names.includes(name as Name));
  if (unknown !== undefined) throw new Error(`--${flag} takes ${names.join(', ')}, not "${unknown}"`);
  return names.filter((name) => wanted.includes(name));
}

function count(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} takes a whole number above 0, not "${text}"`);
  return Number(text);
}

export function readOptions(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      engines: { type: 'string' },
      sections: { type: 'string' },
      contenders: { type: 'string' },
      sizes: { type: 'string', default: '0-' },
      saves: { type: 'string', default: '' },
      generated: { type: 'boolean' },
      'held-out': { type: 'boolean' },
      rounds: { type: 'string', default: '5' },
      'turn-ms': { type: 'string', default: '60' },
      'full-defaults': { type: 'boolean', default: false },
      write: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [, fromKb, toKb] = /^([\d.]+)-([\d.]*)$/.exec(values.sizes) ?? [];
  if (!fromKb) throw new Error(`--sizes takes a range of KB such as 10-200, not "${values.sizes}"`);
  const usualGenerated = values.generated || !positionals.length ? generatedSaves : () => [];
  const saves = positionals
    .flatMap((folder) => savesIn(resolve(process.env.INIT_CWD ?? '', folder)))
    .concat(values['held-out'] ? heldOutSaves() : usualGenerated())
    .filter(between(Number(fromKb) * 1000, Number(toKb || Infinity) * 1000))
    .filter((save) => nameOf(save).includes(values.saves));
  if (!saves.length) throw new Error('no save is left after --sizes and --saves');
  return {
    saves,
    engines: chosen('engines', values.engines, ENGINE_NAMES),
    sections: chosen('sections', values.sections, SECTION_NAMES),
    contenders: chosen('contenders', values.contenders, CONTENDER_NAMES),
    rounds: count('rounds', values.rounds),
    turnMs: count('turn-ms', values['turn-ms']),
    fullDefaults: values['full-defaults'],
    write: values.write,
    help: values.help,
  };
}
