import { refuse } from '../failure';
import type { Result } from '../result';
import type {
  FailedOpen,
  Flushed,
  FlushFailure,
  FlushResult,
  OpenResult,
  ReplaceOptions,
  Save,
} from '../save/types';
import { gameData } from '../schema/migrate';
import { read } from '../schema/read';
import type { MigrateFailure, SaveDefinition } from '../schema/types';
import { type ExportContents, parseExport } from './export-code';
import { type CodeFailure, findFrame } from './frame';
import { readPayload } from './read-code';

/** What importing a code would give. */
export interface CodePreview<Data> {
  ok: true;
  /** What `save.data` would be after the import. */
  data: Data;
  /** The version that the code holds. */
  from: number;
  steps: string[];
  madeAt: number;
}

/** The code cannot be read, or this build refuses the save in it. */
export type CodeRefusal = CodeFailure | MigrateFailure;

/** Everything that `importCode` checks, changing nothing: for a "replace level 3 with level 50?" question. */
export function previewCode<Data extends object>(
  save: Save<Data> | FailedOpen<Data>,
  text: string,
): Result<CodePreview<Data>, CodeRefusal> {
  const { definition } = save.addon;
  const code = readExport(definition, text);
  if (!code.ok) return code;
  const result = read(definition, code.snapshot);
  if (!result.ok) return result;
  return { ok: true, data: gameData(result), from: result.from, steps: result.steps, madeAt: code.madeAt };
}

/** Replaces the data and stores it, keeping what was there as a restore point. On failure nothing has changed. */
export function importCode<Data extends object>(
  save: Save<Data>,
  text: string,
  options?: ReplaceOptions,
): Result<Flushed, FlushFailure | CodeRefusal>;
/** The way back from a failed open: sets the stored text aside and opens the code's save. A refused code changes nothing. */
export function importCode<Data extends object>(
  failed: FailedOpen<Data>,
  text: string,
  options?: ReplaceOptions,
): OpenResult<Data> | CodeRefusal;
export function importCode<Data extends object>(
  target: Save<Data> | FailedOpen<Data>,
  text: string,
  options?: ReplaceOptions,
): FlushResult | OpenResult<Data> | CodeRefusal {
  const code = readExport(target.addon.definition, text);
  if (!code.ok) return code;
  const { snapshot } = code;
  if ('reason' in target) return target.addon.openFrom(snapshot, options);
  const replace = { snapshot, cause: 'import', keepAs: 'import', discard: !!options?.discard } as const;
  // Only a replay of `once` calls, which an import does not ask for, fails as `change_failed`.
  return target.addon.commit({ replace }) as FlushResult | MigrateFailure;
}

function readExport(definition: SaveDefinition, text: string): ({ ok: true } & ExportContents) | CodeFailure {
  const frame = findFrame(text);
  if (!frame.ok) return frame;
  if (frame.kind === 'support') {
    return refuse(
      'support_code',
      'This is a support code. Send it to the support desk, which answers with one to import.',
    );
  }
  return readPayload(frame, parseExport, definition);
}
