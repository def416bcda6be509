import { packCode, type SaveDefinition } from '@savekit/core';
import { checkedUpgrade } from './input/checked-upgrade';
import { findSaves, type HeldOptions } from './input/held-save';
import { argumentInput } from './input/source';
import { onlyOne } from './input/storage-dump';
import { lostPaths } from './migrate/lost-paths';

/** What `savekit pack --json` prints. */
export interface Packed {
  ok: true;
  code: string;
  name: string;
  /** The player needs a build at this version or later. */
  version: number;
  from: number;
  steps: string[];
  /** The id of the support code's state. */
  state?: string;
  /** Where the game's own rules dropped or changed what the file says, such as an edit that `parse` clamps. */
  lost: string[];
}

/** An export code that this definition is known to accept. */
export function pack(definition: SaveDefinition, argument: string, options: HeldOptions): Packed {
  const input = argumentInput(argument);
  const { snapshot: held, state } = onlyOne(input.label, findSaves(input, definition, options)).read();
  const { snapshot, played, from, steps } = checkedUpgrade(input.label, definition, held);
  const { name, version } = definition;
  const lost = lostPaths(definition, held, played);
  return { ok: true, code: packCode(definition, snapshot), name, version, from, steps, state, lost };
}
