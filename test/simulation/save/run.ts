import { type Dice, diceFor } from './dice';
import { gameStory } from './game-story';
import { hostStory } from './host-story';
import { tabStory } from './tab-story';

// A seed picks one of three stories and every choice in it. Each story's file begins with its fault model:
// an unkind host under a game that stores any value, a careless game on two builds, or tabs that race.
// A run takes up only some of its story's habits and faults, so that no common one hides a rare one.

export interface Tally {
  [event: string]: number;
}

export interface Run {
  dice: Dice;
  count(event: string): void;
  /** Lets a test plant a bug between savekit and its host. */
  wrapHost(host): unknown;
}

const STORIES = [hostStory, gameStory, tabStory];

/** Plays one seed and throws if a promise is broken. */
export function simulate(seed: number, tally: Tally = {}, wrapHost = (host) => host) {
  const count = (event: string) => {
    tally[event] = (tally[event] ?? 0) + 1;
  };
  STORIES[seed % STORIES.length]({ dice: diceFor(seed), count, wrapHost });
}
