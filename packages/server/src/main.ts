#!/usr/bin/env node
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { loginNames } from './auth/logins';
import { deleteVersions, exportVersion, listVersions, withStore } from './operator';
import { startServer } from './server';
import { DATABASE_NAMES, databaseKind, MEMORY_DATABASE, settingsFromEnv, VARIABLES } from './settings';
import type { Store } from './store/store';

async function serve(): Promise<void> {
  const settings = settingsFromEnv(process.env);
  const server = await startServer(settings);
  // Ctrl-C under npm delivers the signal twice, so the handler has to stay.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.close().catch(fail));

  const { database } = settings;
  const kind = databaseKind(database);
  const file = database === MEMORY_DATABASE ? 'memory only' : resolve(database);
  console.log(`savekit server listening on ${server.url}`);
  console.log(`Database: ${kind === 'sqlite' ? `SQLite, ${file}` : DATABASE_NAMES[kind]}`);
  console.log(`Logins: ${['web tokens', ...loginNames(settings)].join(', ')}`);
}

function fail(error: Error): void {
  console.error(error.message);
  process.exitCode = 1;
}

function count(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const program = new Command('savekit-server')
  .description('Runs the save server, or looks after its saves.')
  .addHelpText(
    'after',
    `\nSettings come from the environment:\n  ${VARIABLES.map(([name]) => name).join('\n  ')}`,
  );

function operatorCommand<Options>(
  usage: string,
  run: (store: Store, options: Options) => Promise<void>,
): Command {
  return program
    .command(usage)
    .option('--name <name>', 'only saves of this definition')
    .option('--slot <slot>', 'only this slot')
    .option('--version <number>', 'only this version', count)
    .action((player: string | undefined, options: Options) =>
      withStore(settingsFromEnv(process.env), (store) => run(store, { player, ...options })),
    );
}

program.command('serve').description('start the server (the default)').action(serve);
operatorCommand('list [player]', listVersions)
  .description('list the kept versions, newest first')
  .option('--limit <number>', 'the most rows to show', count, 200)
  .option('--json', 'print JSON');
operatorCommand('export <player>', exportVersion)
  .description("print a save's cloud copy, for savekit inspect")
  .option('-o, --out <file>', 'write it to a new file');
operatorCommand('delete <player>', deleteVersions)
  .description("delete a player's saves, one save, or one old version")
  .option('--yes', 'really delete; without it, only show what would go');

// With a default command, commander would report a mistyped one as a stray argument of `serve`.
const args = process.argv.slice(2);
program.parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' }).catch(fail);
