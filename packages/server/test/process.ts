import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));

export interface Ending {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Listening {
  url: string;
  pid: number;
  stop(signal: NodeJS.Signals): Promise<Ending>;
}

type Env = Record<string, string>;

export interface Program {
  run(args: string[], env: Env, cwd?: string): Promise<Ending>;
  /** Resolves once the program has printed its address. */
  listen(env: Env, cwd?: string, args?: string[]): Promise<Listening>;
  /** Kills whatever it still has running, and deletes the compiled file. */
  dispose(): void;
}

/** Compiles an entry of this package as the build does, so that it runs as one plain Node process. */
export function compileProgram(entry: string): Program {
  const cache = join(PACKAGE, 'node_modules', '.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'program-'));
  buildSync({
    entryPoints: { main: join(PACKAGE, entry) },
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  const children: ChildProcess[] = [];

  function launch(args: string[], env: Env, cwd = folder) {
    // Only the given variables, so that the caller's own DATABASE_URL or vendor secrets are never used.
    const child = spawn(process.execPath, [join(folder, 'main.mjs'), ...args], { env, cwd });
    children.push(child);
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        output[stream] += text;
      });
    }
    const ended = once(child, 'close').then(([code]): Ending => ({ code, ...output }));
    return { child, output, ended };
  }

  return {
    run: (args, env, cwd) => launch(args, env, cwd).ended,
    listen: (env, cwd, args = []) =>
      new Promise((resolve, reject) => {
        const { child, output, ended } = launch(args, { PORT: '0', ...env }, cwd);
        const stop = (signal: NodeJS.Signals): Promise<Ending> => {
          child.kill(signal);
          return ended;
        };
        child.stdout.on('data', () => {
          const url = /listening on (\S+)\n/.exec(output.stdout)?.[1];
          if (url) resolve({ url, pid: child.pid as number, stop });
        });
        ended.then(({ stderr }) => reject(new Error(`${entry} ended before listening: ${stderr}`)));
      }),
    dispose() {
      for (const child of children) child.kill('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A process's resident memory. Only Linux reports it; elsewhere this is NaN. */
export function megabytesOf(pid: number, when: 'now' | 'peak'): number {
  if (process.platform !== 'linux') return Number.NaN;
  const field = when === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/;
  return Math.round((Number(field.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6);
}
