import { resolve } from 'node:path';
import * as core from '@savekit/core';
import { CliError } from '../errors';
import { isFolder } from '../files';
import { standIns } from './stand-ins';
import { standaloneTsconfig } from './tsconfig';

/** Loads a TypeScript or JavaScript module and finds the definition among its exports. */
export async function loadDefinition(path: string, exportName?: string): Promise<core.SaveDefinition> {
  const fail = (cause: string): CliError => new CliError('bad_definition', `${path}: ${cause}`);
  if (isFolder(path)) throw fail('it is a folder. The first argument is the module that calls defineSave.');

  let exported: Record<string, unknown>;
  try {
    exported = Object(await importModule(resolve(path)));
  } catch (error) {
    const hint = 'The module runs in Node, so it must not touch a host, such as wx or window, as it loads.';
    const cause = core.describeThrown(error).split('\nRequire stack')[0]?.trim();
    throw fail(`it failed to load: ${cause}${error instanceof ReferenceError ? `. ${hint}` : ''}`);
  }

  // CommonJS exports arrive as the module itself or under `default`.
  const candidates = { default: exported, ...Object(exported.default), ...exported };
  const names = Object.keys(candidates).filter((name) => looksLikeDefinition(candidates[name]));
  const distinct = new Set(names.map((name) => candidates[name]));
  const chosen = exportName ?? (distinct.size > 1 ? 'default' : names[0]);
  if (names.length === 0) throw fail('it exports no save definition. Export what defineSave returns.');
  if (chosen === undefined || !names.includes(chosen)) {
    throw fail(`choose one of its definitions with --export: ${names.join(', ')}.`);
  }
  try {
    return core.defineSave(candidates[chosen]);
  } catch (error) {
    throw fail(core.describeThrown(error));
  }
}

async function importModule(file: string): Promise<unknown> {
  // Loaded late, so that `inspect` and `--help` start without it.
  const { createJiti } = await import('jiti');
  const { modules, finishLoading } = standIns();
  const options = { interopDefault: false, moduleCache: false, virtualModules: modules };
  let jiti: ReturnType<typeof createJiti>;
  let tsconfig: ReturnType<typeof standaloneTsconfig> | undefined;
  try {
    jiti = createJiti(file, { ...options, tsconfigPaths: true });
  } catch {
    tsconfig = standaloneTsconfig(file);
    jiti = createJiti(file, { ...options, tsconfigPaths: tsconfig.path });
  }
  try {
    return await jiti.import(file);
  } finally {
    finishLoading();
    tsconfig?.remove();
  }
}

function looksLikeDefinition(value: unknown): boolean {
  const { name, version, defaults } = Object(value);
  return typeof name === 'string' && typeof version === 'number' && typeof defaults === 'function';
}
