#!/usr/bin/env node
import { resolve } from 'node:path';
import { Command } from 'commander';
import { loginNames } from './auth/logins';
import { serveConsole } from './console/serve';
import { createAdmission } from './http/admission';
import { countTraffic } from './http/traffic';
import { addOperatorCommands } from './operator/commands';
import { openExistingStore } from './operator/desk';
import { startServer } from './server';
import { DATABASE_NAMES, databaseKind, MEMORY_DATABASE, settingsFromEnv, VARIABLES } from './settings';

async function serve(): Promise<void> {
  const settings = settingsFromEnv(process.env);
  const server = await startServer(settings);
  closeOnSignal(server.close);

  const { database } = settings;
  const kind = databaseKind(database);
  const file = database === MEMORY_DATABASE ? 'memory only' : resolve(database);
  console.log(`savekit server listening on ${server.url}`);
  console.log(`Database: ${kind === 'sqlite' ? `SQLite, ${file}` : DATABASE_NAMES[kind]}`);
  console.log(`Logins: ${['web tokens', ...loginNames(settings)].join(', ')}`);
  console.log(`Console: ${server.consoleUrl ?? 'off (set SAVEKIT_CONSOLE_KEYS to turn it on)'}`);
}

/** For a hosted service, whose one port belongs to the players. */
async function serveOnlyConsole(): Promise<void> {
  const settings = settingsFromEnv(process.env);
  const store = await openExistingStore(settings);
  try {
    const served = await serveConsole(store, countTraffic(createAdmission(settings)), settings);
    if (!served) throw new Error('The console needs a key for each operator. Set SAVEKIT_CONSOLE_KEYS.');
    closeOnSignal(() => served.close().then(store.close));
    console.log(`savekit console listening on ${served.url}`);
  } catch (error) {
    await store.close();
    throw error;
  }
}

function closeOnSignal(close: () => Promise<void>): void {
  // Ctrl-C under npm delivers the signal twice, so the handlers have to stay.
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  signalled.then(close).catch(fail);
}

function fail(error: Error): void {
  console.error(error.message);
  process.exitCode = 1;
}

const program = new Command('savekit-server')
  .description('Runs the save server, or looks after its saves.')
  .addHelpText(
    'after',
    `\nSettings come from the environment:\n  ${VARIABLES.map(([name]) => name).join('\n  ')}`,
  );

program.command('serve').description('start the server (the default)').action(serve);
program.command('console').description('start only the support console').action(serveOnlyConsole);
addOperatorCommands(program);

// With a default command, commander would report a mistyped one as a stray argument of `serve`.
const args = process.argv.slice(2);
program.parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' }).catch(fail);
