import type { Session } from './session';

/** Measures how long the player was gone. */
export interface AwayClock {
  hidden(): void;
  /** Call it before `isHidden` changes. */
  shown(): void;
  replaced(): void;
  /** The data now holds another device's play up to this time. */
  playedElsewhere(untilMs: number): void;
  timeAway(capMs: number): number;
}

export function awayClock(session: Session): AwayClock {
  const openedAt = Date.now();
  /** By the clock of `savedAt`. */
  let leftAt = session.store.head.savedAt;
  /** By the device's clock, so that the server's time corrects it whenever that arrives. */
  let backAt = openedAt;
  /** No hide or show has come yet. WeChat fires a show at a cold start, and a tab may be opened in the background. */
  let isLaunching = true;
  /** The game asked before it was ever shown, so the time until the launch must not be counted again at the show. */
  let wasLaunchCredited = false;

  /** The game has asked since it came back, so a second show with no hide before it brings no time. */
  let wasReturnCredited = false;

  function endLaunch(): void {
    if (isLaunching && wasLaunchCredited) leftAt = Math.max(leftAt, openedAt + session.clockOffsetMs);
    isLaunching = false;
  }

  return {
    hidden() {
      isLaunching = wasReturnCredited = false;
      leftAt = Date.now() + session.clockOffsetMs;
    },
    shown() {
      endLaunch();
      if (session.isHidden) backAt = Date.now();
      else if (wasReturnCredited) leftAt = backAt + session.clockOffsetMs;
    },
    replaced() {
      // What another tab played meanwhile was no time away.
      const { writer, savedAt } = session.store.head;
      if (session.isHidden && writer !== session.store.writerId) leftAt = Math.max(leftAt, savedAt);
    },
    playedElsewhere(untilMs) {
      // A figure that the game has been given holds still.
      if (session.isHidden || !wasReturnCredited) leftAt = Math.max(leftAt, untilMs);
    },
    timeAway(capMs) {
      // The game's own show handler may run before this save's, so the host is asked.
      if (session.isHidden && !session.host.isHidden?.()) endLaunch();
      wasLaunchCredited ||= isLaunching;
      wasReturnCredited ||= !session.host.isHidden?.();
      const untilMs = session.isHidden && !isLaunching ? Date.now() : backAt;
      const awayMs = untilMs + session.clockOffsetMs - leftAt;
      return (leftAt && Math.max(0, Math.min(awayMs, capMs ?? awayMs))) || 0;
    },
  };
}
