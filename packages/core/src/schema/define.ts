import { isObject } from '../values/objects';
import type { DefinitionInput, ListPath, Migrations } from './definition-input';
import type { SaveDefinition } from './types';
import { wrongNames } from './wrong-names';

/** Describes a game's save. A mistake in it throws when the game starts, rather than when an old player's save needs it. */
export function defineSave<
  Data extends object,
  Version extends number = number,
  Steps extends Migrations = Migrations<object>,
  Paths extends string = ListPath<Data>,
  Given extends keyof SaveDefinition = never,
>(definition: DefinitionInput<Data, Version, Steps, Paths, Given>): SaveDefinition<Data>;
export function defineSave(definition: SaveDefinition): SaveDefinition {
  if (!isObject(definition)) throw new TypeError('defineSave takes { name, version, defaults }');
  const {
    name,
    version,
    defaults,
    migrations = {},
    parse,
    adopt,
    types = {},
    ids = {},
    expendable = [],
  } = definition;
  const demand = (holds: unknown, problem: string): void => {
    if (!holds) throw new TypeError(`defineSave("${name}"): ${problem}`);
  };
  demand(name && typeof name === 'string', 'name must be text');
  demand(Number.isInteger(version) && version > 0, 'version must be a whole number from 1');
  demand(isFunction(defaults), 'defaults must be a function');

  demand(isObject(migrations), 'migrations must be an object of functions, keyed by version');
  for (const step of Object.keys(migrations)) {
    demand(
      /^\d+$/.test(step),
      `migration "${step}" must be keyed by the version that it produces, such as 2`,
    );
    demand(+step <= version, `migration ${step} is past version ${version}`);
    demand(!migrations[+step] || isFunction(migrations[+step]), `migration ${step} must be a function`);
  }
  for (let step = 2; step <= version; step++)
    demand(migrations[step], `no migration produces version ${step}`);

  demand(
    !parse || isFunction(parse) || '~standard' in Object(parse),
    'parse must be a function or a Standard Schema',
  );
  demand(!adopt || isFunction(adopt), 'adopt must be a function');
  for (const [key, type] of Object.entries(types ?? {})) {
    const { is, encode, decode } = Object(type);
    demand(
      isFunction(type) || [is, encode, decode].every(isFunction),
      `types.${key} must be a class, or have is, encode and decode`,
    );
  }
  demand(isObject(ids) && !Array.isArray(ids), "ids must be an object, such as { heroes: 'uid' }");
  for (const [path, rule] of Object.entries(ids)) {
    demand(
      rule === undefined || isFunction(rule) || (rule && typeof rule === 'string'),
      `ids["${path}"] must be a field's name or a function`,
    );
  }
  demand(
    Array.isArray(expendable) && expendable.every((field) => typeof field === 'string'),
    'expendable must be a list of field names',
  );
  const mistakes = wrongNames(defaults, expendable, Object.keys(ids));
  demand(mistakes.length === 0, mistakes.join('; '));
  return definition;
}

const isFunction = (value: unknown): boolean => typeof value === 'function';
