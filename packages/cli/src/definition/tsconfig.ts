import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { describeThrown } from '@savekit/core';
import JSON5 from 'json5';
import { readText } from '../files';

interface Aliases {
  baseUrl?: string;
  paths?: Record<string, string[]>;
}

/**
 * Writes a tsconfig that holds only the aliases which apply to `module`, for when the game's own cannot be loaded.
 * A Cocos project's extends temp/tsconfig.cocos.json, which exists only after the editor has opened the project.
 */
export function standaloneTsconfig(module: string): { path: string; remove(): void } {
  let project = dirname(module);
  while (!existsSync(join(project, 'tsconfig.json')) && dirname(project) !== project)
    project = dirname(project);
  const { baseUrl = project, paths } = aliasesOf(join(project, 'tsconfig.json'), []);
  const compilerOptions = { baseUrl, paths: { 'db://assets/*': [join(project, 'assets/*')], ...paths } };

  const folder = mkdtempSync(join(tmpdir(), 'savekit-'));
  const path = join(folder, 'tsconfig.json');
  writeFileSync(path, JSON.stringify({ compilerOptions }));
  return { path, remove: () => rmSync(folder, { recursive: true }) };
}

/** With absolute paths. A file that is missing, or that extends itself, adds none. */
function aliasesOf(file: string, extendedBy: string[]): Aliases {
  if (!existsSync(file) || extendedBy.includes(file)) return {};
  const folder = dirname(file);
  const { extends: parents = [], compilerOptions } = readConfig(file);
  const aliases: Aliases = {};
  for (const parent of [parents].flat()) {
    const parentFile = resolve(folder, parent.endsWith('.json') ? parent : `${parent}.json`);
    Object.assign(aliases, aliasesOf(parentFile, [...extendedBy, file]));
  }
  const { baseUrl, paths } = compilerOptions ?? {};
  if (baseUrl !== undefined) aliases.baseUrl = resolve(folder, baseUrl);
  const absolute = (targets: string[]): string[] =>
    targets.map((to) => resolve(aliases.baseUrl ?? folder, to));
  if (paths)
    aliases.paths = Object.fromEntries(Object.entries(paths).map(([from, to]) => [from, absolute(to)]));
  return aliases;
}

function readConfig(file: string): { extends?: string | string[]; compilerOptions?: Aliases } {
  const text = readText(file);
  try {
    return Object(JSON5.parse(text));
  } catch (error) {
    throw new Error(`${file} cannot be read: ${describeThrown(error)}`);
  }
}
