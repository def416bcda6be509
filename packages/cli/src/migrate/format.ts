import { stringify } from 'csv-stringify/sync';
import { type Cell, counted, firstFew, printable, table } from '../terminal';
import { labelOf, type MigratedFile, type MigrationReport } from './report';

const HEADINGS = [
  'File',
  'From',
  'Steps',
  'Before',
  'After',
  'Growth',
  'Fields',
  'ms',
  'Second run',
  'Expected',
  'Lost',
  'Vanished',
];

const PATHS_NAMED = 20;

const CSV_COLUMNS = [
  'file',
  'ok',
  'kind',
  'from',
  'steps',
  'beforeBytes',
  'afterBytes',
  'deltaBytes',
  'fields',
  'timeMs',
  'idempotent',
  'lost',
  'expected',
  'differences',
  'reason',
  'message',
  'slot',
  'vanished',
  'unaccepted',
];

export function reportTable({ name, version, files, skipped, totals }: MigrationReport): string {
  const rows = files.map((row): Cell[] =>
    row.ok
      ? [
          labelOf(row),
          row.from,
          row.steps.join(' ') || 'none',
          row.beforeBytes,
          row.afterBytes,
          row.deltaBytes,
          row.fields,
          row.timeMs,
          row.idempotent ? 'same' : 'CHANGES',
          row.expected === 'differs' ? 'DIFFERS' : row.expected,
          firstFew(row.lost),
          firstFew(row.vanished),
        ]
      : [labelOf(row), '', `FAILED: ${row.reason}`],
  );
  const summary = [
    `${name} v${version}: ${totals.migrated} of ${counted(totals.files, 'save')} migrated.`,
    totals.losing > 0 && `${totals.losing} would cost the player progress.`,
    `${totals.beforeBytes} → ${totals.afterBytes} bytes, mean growth ${totals.meanDeltaBytes}.`,
    `${counted(totals.steps, 'step')}, ${counted(totals.fields, 'field')} written, ${totals.timeMs} ms.`,
  ]
    .filter(Boolean)
    .join(' ');
  const notes = skipped.length > 0 ? [`Skipped, as neither .json nor .txt: ${firstFew(skipped)}`] : [];
  return [table(HEADINGS, rows), '', ...[summary, ...notes].map(printable), ''].join('\n');
}

const HOW_TO_ACCEPT =
  'To keep a value, raise the version and move the value in a migration. If the loss is deliberate, run again with --record, or with --allow <path>.';

/** Why each save fails the run, and which losses a recording has just accepted. */
export function noteLines({ files, totals }: MigrationReport): string[] {
  const lines = files.flatMap((row) =>
    row.ok ? notesOf(row).map((note) => `${labelOf(row)}: ${note}`) : [`${row.message} (${row.reason})`],
  );
  return totals.losing > 0 ? [...lines, HOW_TO_ACCEPT] : lines;
}

function notesOf({ expected, differences, lost, vanished, unaccepted }: MigratedFile): string[] {
  const failing = new Set(unaccepted);
  const isFailing = (path: string): boolean => failing.has(path);
  const notes: [string, string[]][] = [
    ['It differs from the expected result at', differences],
    ['The release loses the value of', lost.filter(isFailing)],
    ['The defaults do not have, and no migration moves,', vanished.filter(isFailing)],
    ['Recorded as deliberate: the loss of', expected === 'recorded' ? [...lost, ...vanished] : []],
  ];
  return notes.flatMap(([words, paths]) =>
    paths.length > 0 ? [`${words} ${firstFew(paths, PATHS_NAMED)}.`] : [],
  );
}

export function reportCsv({ files }: MigrationReport): string {
  return stringify(files, {
    header: true,
    columns: CSV_COLUMNS,
    // Paths and messages come from players' saves, and a spreadsheet would run one that starts with `=`.
    escape_formulas: true,
    cast: {
      boolean: String,
      number: (value) => ({ value: String(value), escape_formulas: false }),
      object: (list) => Object.values(list).join('; '),
    },
  });
}
