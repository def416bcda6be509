import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { findProgram } from './programs';

export interface Started {
  child: ChildProcess;
  /** Ends the program and the processes that it started. */
  stop(): Promise<void>;
}

/** Starts a program in a process group of its own. */
export function startProgram(path: string, args: string[], options: SpawnOptions = {}): Started {
  const child = spawn(path, args, { stdio: 'ignore', ...options, detached: true });
  const exited = once(child, 'exit');
  return {
    child,
    async stop() {
      if (child.exitCode === null && child.signalCode === null)
        process.kill(-(child.pid as number), 'SIGTERM');
      await exited;
    },
  };
}

export interface Screen {
  /** The environment for a program that is to open its windows here. */
  env: NodeJS.ProcessEnv;
  stop(): Promise<void>;
}

/** An X server with no monitor. A headless browser reports every tab as visible; one with a window does not. */
export async function startScreen(): Promise<Screen> {
  const args = ['-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', '1024x768x24'];
  const { child, stop } = startProgram(findProgram('Xvfb'), args, {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const [display] = await once(child.stdio[3] as Readable, 'data');
  return { env: { ...process.env, DISPLAY: `:${String(display).trim()}`, WAYLAND_DISPLAY: undefined }, stop };
}
