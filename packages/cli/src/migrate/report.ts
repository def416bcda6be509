import { extname, resolve } from 'node:path';
import { encodeValue, runMigrations, type SaveDefinition, type Snapshot, utf8Bytes } from '@savekit/core';
import { asCliError, CliError, EXIT, refusal } from '../errors';
import { filesIn, isFolder } from '../files';
import { checkedUpgrade } from '../input/checked-upgrade';
import { findSaves, type HeldOptions, type HeldSave } from '../input/held-save';
import { fileInput } from '../input/source';
import { differingPaths } from '../values';
import { expectedFileOf, flat, isExpectedFile, readExpected, writeExpected } from './expected';
import { lostPaths } from './lost-paths';
import { defaultPaths, vanishedPaths } from './vanished-paths';

/** What a release does to one save. */
export interface MigratedFile {
  file: string;
  /** Set for a storage dump, which gives one row for each slot. */
  slot?: string;
  ok: true;
  kind: HeldSave['kind'];
  /** The version that the file holds. */
  from: number;
  steps: string[];
  /** UTF-8 bytes of compact JSON, version included. After: the chain's output, before defaults and `parse`. */
  beforeBytes: number;
  afterBytes: number;
  deltaBytes: number;
  /** Top-level fields in each step's output, version included, summed over the steps. */
  fields: number;
  /** One measured run of the chain, defaults and `parse`. */
  timeMs: number;
  /** Whether a second run, on the first one's result, changes nothing. */
  idempotent: boolean;
  /** Paths whose value is nowhere in the result. */
  lost: string[];
  /** Paths that the defaults no longer have, and whose value no migration moves. */
  vanished: string[];
  /** The lost and vanished paths that are neither recorded nor allowed. Any of them fails the run. */
  unaccepted: string[];
  /** `none`: no result is recorded for this save. */
  expected: 'none' | 'same' | 'differs' | 'recorded';
  differences: string[];
}

/** A save that could not be read, or that the game would refuse. */
export interface FailedFile {
  file: string;
  slot?: string;
  ok: false;
  reason: string;
  message: string;
  exitCode: number;
}

/** What `savekit migrate --json` prints. */
export interface MigrationReport {
  ok: boolean;
  name: string;
  version: number;
  files: (MigratedFile | FailedFile)[];
  /** Files in a folder that are neither .json nor .txt. */
  skipped: string[];
  totals: {
    files: number;
    migrated: number;
    failed: number;
    differing: number;
    /** Saves with an unaccepted path. */
    losing: number;
    steps: number;
    fields: number;
    beforeBytes: number;
    afterBytes: number;
    /** In whole bytes, rounded toward zero. */
    meanDeltaBytes: number;
    timeMs: number;
  };
}

/** The options of `savekit migrate`. */
export interface ReportOptions extends Omit<HeldOptions, 'state'> {
  /** Writes each result beside its save, as the one to expect from now on, and accepts what it loses. */
  record?: boolean;
  /** Paths that every save may lose, with what is inside them. `*` stands for any one step. */
  allow?: string[];
}

const SAVE_EXTENSIONS = ['.json', '.txt'];

/** Runs files, and the saves in folders, through the definition. One that fails is a row, and the rest still run. */
export function migrationReport<Data extends object>(
  definition: SaveDefinition<Data>,
  paths: string[],
  options: ReportOptions = {},
): MigrationReport {
  const { saves, skipped } = findFiles(paths);
  const files = saves.flatMap((file) => rowsOf(definition, file, options));
  const totals = totalsOf(files);
  const ok = totals.failed === 0 && totals.differing === 0 && totals.losing === 0;
  return { ok, name: definition.name, version: definition.version, files, skipped, totals };
}

export function exitCodeOf({ ok, files }: MigrationReport): number {
  if (ok) return EXIT.ok;
  return files.some((row) => !row.ok && row.exitCode === EXIT.unusable) ? EXIT.unusable : EXIT.refused;
}

function findFiles(paths: string[]): { saves: string[]; skipped: string[] } {
  const byLocation = new Map<string, string>();
  const skipped: string[] = [];
  for (const path of paths) {
    const inFolder = isFolder(path);
    for (const file of inFolder ? filesIn(path) : [path]) {
      if (isExpectedFile(file)) continue;
      if (inFolder && !SAVE_EXTENSIONS.includes(extname(file).toLowerCase())) {
        skipped.push(file);
        continue;
      }
      byLocation.set(resolve(file), file);
    }
  }
  // A guard that checks nothing must not pass.
  if (byLocation.size === 0)
    throw new CliError('no_saves', `${paths.join(', ')}: there is no .json or .txt save.`);
  return { saves: [...byLocation.values()], skipped };
}

/** What messages call a save. */
export function labelOf({ file, slot }: SavePlace): string {
  return slot === undefined ? file : `${file} (slot ${slot})`;
}

type SavePlace = Pick<MigratedFile, 'file' | 'slot'>;

function rowsOf(definition: SaveDefinition, file: string, options: ReportOptions): MigrationReport['files'] {
  try {
    return findSaves(fileInput(file), definition, options).map(({ slot, read }) => {
      try {
        return migrateSave(definition, { file, slot }, read(), options);
      } catch (error) {
        return failedRow({ file, slot }, error);
      }
    });
  } catch (error) {
    return [failedRow({ file }, error)];
  }
}

function failedRow(place: SavePlace, error: unknown): FailedFile {
  const { reason, message, exitCode } = asCliError(labelOf(place), error);
  return { ...place, ok: false, reason, message, exitCode };
}

function migrateSave(
  definition: SaveDefinition,
  place: SavePlace,
  { kind, snapshot: stored }: HeldSave,
  options: ReportOptions,
): MigratedFile {
  const label = labelOf(place);
  const { from, steps, played, secondRun, timeMs } = checkedUpgrade(label, definition, stored);

  const { version, types } = definition;
  let fields = 0;
  const chain = runMigrations(definition, stored, (_step, data) => {
    fields += Object.keys(flat({ version, data })).length;
  });
  if (!chain.ok) throw refusal(label, chain);
  const output: Snapshot = { version, data: chain.data as Snapshot['data'], deleted: [] };

  const bytesOf = (save: Snapshot): number => utf8Bytes(encodeValue(flat(save), types));
  const beforeBytes = bytesOf(stored);
  const afterBytes = bytesOf(output);
  return {
    ...place,
    ok: true,
    kind,
    from,
    steps,
    beforeBytes,
    afterBytes,
    deltaBytes: afterBytes - beforeBytes,
    fields,
    timeMs: roundedMs(timeMs),
    idempotent: differingPaths(played.data, secondRun.data, types).length === 0,
    ...judge(definition, expectedFileOf(place.file, place.slot), { stored, output, result: played }, options),
  };
}

interface Run {
  stored: Snapshot;
  /** Of the chain alone. */
  output: Snapshot;
  /** After defaults and `parse` too. */
  result: Snapshot;
}

type Verdict = Pick<MigratedFile, 'lost' | 'vanished' | 'unaccepted' | 'expected' | 'differences'>;

function judge(
  definition: SaveDefinition,
  expectedFile: string,
  { stored, output, result }: Run,
  { record, allow = [] }: ReportOptions,
): Verdict {
  const expected = record ? undefined : readExpected(definition, expectedFile);
  const formerDefaults = expected?.output.version === definition.version ? expected.defaults : undefined;
  const lost = lostPaths(definition, stored, result);
  const vanished = vanishedPaths(definition, stored, formerDefaults);
  const losses = [...new Set([...lost, ...vanished])];
  if (record) {
    writeExpected(definition, expectedFile, { output, accepted: losses, defaults: defaultPaths(definition) });
    return { lost, vanished, unaccepted: [], expected: 'recorded', differences: [] };
  }

  const differences = expected ? differingPaths(flat(expected.output), flat(output), definition.types) : [];
  const comparison = differences.length > 0 ? 'differs' : 'same';
  // A result that was written by hand lists no losses, but shows what the chain drops.
  const accepted = new Set(
    expected?.accepted ??
      (expected && comparison === 'same'
        ? lostPaths({ ...definition, parse: undefined }, stored, output)
        : []),
  );
  const unaccepted = losses.filter(
    (path) => !accepted.has(path) && !allow.some((pattern) => covers(pattern, path)),
  );
  return { lost, vanished, unaccepted, expected: expected ? comparison : 'none', differences };
}

function covers(pattern: string, path: string): boolean {
  const steps = path.split('.');
  return pattern.split('.').every((step, at) => step === steps[at] || (step === '*' && at < steps.length));
}

function totalsOf(files: MigrationReport['files']): MigrationReport['totals'] {
  const migrated = files.filter((row) => row.ok);
  const sum = (figureOf: (row: MigratedFile) => number): number =>
    migrated.reduce((total, row) => total + figureOf(row), 0);
  return {
    files: files.length,
    migrated: migrated.length,
    failed: files.length - migrated.length,
    differing: migrated.filter((row) => row.expected === 'differs').length,
    losing: migrated.filter((row) => row.unaccepted.length > 0).length,
    steps: sum((row) => row.steps.length),
    fields: sum((row) => row.fields),
    beforeBytes: sum((row) => row.beforeBytes),
    afterBytes: sum((row) => row.afterBytes),
    meanDeltaBytes: Math.trunc(sum((row) => row.deltaBytes) / migrated.length) || 0,
    timeMs: roundedMs(sum((row) => row.timeMs)),
  };
}

function roundedMs(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}
