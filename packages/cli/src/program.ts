import { Command, CommanderError, Option } from 'commander';
import packageJson from '../package.json';
import { loadDefinition } from './definition/load';
import { asCliError, EXIT } from './errors';
import type { HeldOptions } from './input/held-save';
import { inspectionText } from './inspect/format';
import { type InspectOptions, inspect } from './inspect/inspection';
import { noteLines, reportCsv, reportTable } from './migrate/format';
import { exitCodeOf, migrationReport, type ReportOptions } from './migrate/report';
import { pack } from './pack';
import { firstFew, printable, shortened } from './terminal';

/** What the command printed, and how it ended. */
export interface CliResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

interface CommonOptions {
  json?: boolean;
  csv?: boolean;
  export?: string;
}

/** What a command gives: its result for `--json`, and for people its text and its notes. */
interface Outcome {
  result: object;
  text(): string;
  notes?: string[];
  exitCode?: number;
}

const EXIT_HELP = `
Exit codes:
  0  done
  1  a save or code was refused, a save loses a value, or a result differs from the recorded one
  2  the command line, the definition or a file could not be used`;

/** Enough for a path, and not for a pasted code. */
const LABEL_CHARS = 200;

const DEFINITION_HELP = 'a TypeScript or JavaScript module that exports what defineSave returns';
const OPTIONS = {
  json: () => new Option('--json', 'print JSON, for failures too'),
  export: () => new Option('--export <name>', 'which export of the module, if it has several definitions'),
  shape: () =>
    new Option(
      '--shape <shape>',
      'read JSON as { version, ...fields }, as { version, data }, or as a dump of storage',
    ).choices(['flat', 'wrapped', 'storage']),
  slot: () => new Option('--slot <slot>', 'which slot of a storage dump, or the slot to give to adopt'),
  adopt: () =>
    new Option(
      '--adopt <key>',
      "read a file as the old text under this key, through the definition's adopt",
    ).conflicts('shape'),
  state: () =>
    new Option(
      '--state <id>',
      'which state of a support code or a dump (default: the first that inspect lists)',
    ),
};

/** Runs the `savekit` command in this process, given the arguments after its name. */
export async function runCli(args: string[]): Promise<CliResult> {
  const output: CliResult = { exitCode: EXIT.ok, stdout: '', stderr: '' };
  const program = new Command('savekit')
    .description('Guard migrations, inspect saves and pack codes for players.')
    .version(packageJson.version)
    .addHelpText('afterAll', EXIT_HELP)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => {
        output.stdout += text;
      },
      writeErr: (text) => {
        output.stderr += text;
      },
    });

  const run = async (
    label: string,
    { json }: CommonOptions,
    act: () => Outcome | Promise<Outcome>,
  ): Promise<void> => {
    let outcome: Outcome;
    try {
      outcome = await act();
    } catch (error) {
      const { reason, message, exitCode } = asCliError(label, error);
      outcome = {
        result: { ok: false, reason, message },
        text: () => '',
        notes: [`${message} (${reason})`],
        exitCode,
      };
    }
    output.exitCode = outcome.exitCode ?? EXIT.ok;
    output.stdout = json ? `${JSON.stringify(outcome.result, null, 2)}\n` : outcome.text();
    output.stderr = (outcome.notes ?? []).map((note) => `${printable(note)}\n`).join('');
  };

  program
    .command('migrate')
    .description('run old saves through the migrations and report what happens to each')
    .argument('<definition>', DEFINITION_HELP)
    .argument('<saves...>', 'files or folders of JSON saves, storage dumps, codes or cloud copies')
    .addOption(OPTIONS.json())
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--record', 'write each result, and what it loses on purpose, to <save>.expected.json')
    .option(
      '--allow <path>',
      'let every save lose this path and what is inside it; * is any one step; repeatable',
      (path, paths: string[] = []) => [...paths, path],
    )
    .addOption(OPTIONS.export())
    .addOption(OPTIONS.shape())
    .addOption(OPTIONS.slot())
    .addOption(OPTIONS.adopt())
    .action((module: string, paths: string[], options: CommonOptions & ReportOptions) =>
      run(module, options, async () => {
        const report = migrationReport(await loadDefinition(module, options.export), paths, options);
        const text = (): string => (options.csv ? reportCsv(report) : reportTable(report));
        return { result: report, text, notes: noteLines(report), exitCode: exitCodeOf(report) };
      }),
    );

  program
    .command('inspect')
    .description('show what a code, cloud copy or JSON save holds, what is damaged and what takes the room')
    .argument('<code-or-file...>', 'a code, a file, or - for standard input')
    .addOption(OPTIONS.json())
    .option('--out <file>', 'write the save to a new JSON file, to edit and pack')
    .addOption(OPTIONS.state())
    .option('--raw <file>', "write a support code's keys and their text to a new JSON file")
    .addOption(OPTIONS.shape())
    .addOption(OPTIONS.slot())
    .action((words: string[], options: CommonOptions & InspectOptions) =>
      run(shortened(words.join(' '), LABEL_CHARS), options, () => {
        // The shell splits a pasted code wherever a chat app put a space.
        const inspection = inspect(words.join(' '), options);
        const notes = [options.out, options.raw].flatMap((file) => (file ? [`Wrote ${file}`] : []));
        return { result: inspection, text: () => inspectionText(inspection), notes };
      }),
    );

  program
    .command('pack')
    .description('check a save against the definition and print a code that the player can import')
    .argument('<definition>', DEFINITION_HELP)
    .argument('<file>', 'a JSON save, a storage dump, a code or a cloud copy; - for standard input')
    .addOption(OPTIONS.json())
    .addOption(OPTIONS.state())
    .addOption(OPTIONS.export())
    .addOption(OPTIONS.shape())
    .addOption(OPTIONS.slot())
    .addOption(OPTIONS.adopt())
    .action((module: string, file: string, options: CommonOptions & HeldOptions) =>
      run(file, options, async () => {
        const packed = pack(await loadDefinition(module, options.export), file, options);
        const subject = packed.state === undefined ? 'the save' : `state ${packed.state}`;
        const notes = [
          `Packed ${subject} for "${packed.name}". It needs a build at version ${packed.version} or later.`,
        ];
        if (packed.lost.length > 0)
          notes.push(`The game's rules changed or dropped: ${firstFew(packed.lost)}`);
        return { result: packed, text: () => `${packed.code}\n`, notes };
      }),
    );

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    output.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.unusable;
  }
  return output;
}
