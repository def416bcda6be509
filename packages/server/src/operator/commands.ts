import type { Command } from 'commander';
import { settingsFromEnv } from '../settings';
import { amounts, count, isoTime, jsonValue, refuseSlips } from './arguments';
import { atDesk, type Desk } from './desk';
import { cancelGrant, giveGrant, revokeTokens, rollBack } from './remedies';
import { findPlayers, showAudit, showHistory } from './reports';
import { deleteVersions, exportVersion, listVersions } from './versions';

const ofSave = (command: Command): Command =>
  command.option('--name <name>', 'only saves of this definition').option('--slot <slot>', 'only this slot');

const ofVersion = (command: Command): Command =>
  ofSave(command).option('--version <number>', 'only this version', count);

const showing = (command: Command, rows: number): Command =>
  command.option('--limit <number>', 'the most rows to show', count, rows).option('--json', 'print JSON');

const changing = (command: Command): Command =>
  command
    .option('--note <text>', 'the reason or the ticket, for the audit log')
    .option('--yes', 'really do it; without it, only show what would happen');

/** Adds the operator's commands. Wherever one takes a player, it takes a short id too. */
export function addOperatorCommands(program: Command): void {
  function add<Options>(
    usage: string,
    about: string,
    run: (desk: Desk, options: Options) => Promise<void>,
  ): Command {
    const command = program.command(usage).description(about);
    const argumentName = command.registeredArguments[0]?.name() as string;
    return command
      .option('--by <name>', "who you are, for the audit log (default: the system's user name)")
      .action((argument: unknown, options: Options & { by?: string; note?: string }) =>
        atDesk(settingsFromEnv(process.env), options, (desk) =>
          run(desk, { [argumentName]: argument, ...options }),
        ),
      );
  }

  showing(
    add('find <query...>', 'find players by short id, openid, or the start of a player id', findPlayers),
    20,
  );
  showing(ofSave(add('history <player>', "show a player's versions, devices and grants", showHistory)), 200);
  changing(ofSave(add('rollback <player>', "put an earlier version on the player's devices", rollBack)))
    .option('--to <time>', 'the save as it was at this ISO time, such as 2027-01-02T14:30:00+08:00', isoTime)
    .option('--version <number>', 'this version', count);
  changing(ofSave(add('grant <player>', 'give a player something, exactly once', giveGrant)))
    .requiredOption('--id <id>', 'names the grant, such as a ticket number; a repeat changes nothing')
    .option(
      '--add <path=amount>',
      'add to a number, such as purse.gems=500; may be given several times',
      amounts,
    )
    .option('--payload <json>', "a value for the game's onGrant", jsonValue)
    .option('--force', 'grant even if the latest save has no number at a path');
  changing(add('cancel-grant <player>', 'withdraw a grant that has not arrived', cancelGrant)).requiredOption(
    '--id <id>',
    "the grant's id",
  );
  changing(add('revoke <player>', "end all of a player's tokens", revokeTokens));
  showing(add('audit [player]', 'show who did what, newest first', showAudit), 100);
  showing(ofVersion(add('list [player]', 'list the kept versions, newest first', listVersions)), 200);
  ofVersion(add('export <player>', "print a save's cloud copy, for savekit inspect", exportVersion)).option(
    '-o, --out <file>',
    'write it to a new file',
  );
  changing(
    ofVersion(
      add('delete <player>', "delete a player's saves, one save, or one old version", deleteVersions),
    ),
  );

  for (const { options } of program.commands) options.filter(({ required }) => required).forEach(refuseSlips);
}
