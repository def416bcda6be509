import { expect, it, vi } from 'vitest';
import { afterSaving, browser, play, succeeded, wechat } from '../players/launch';
import { withoutStars } from '../save/older-build';
import { gameOf, store } from './device';

it('an idle open that follows a save with a shared hero and hidden fields writes nothing', () => {
  const parse = (data) => ({
    ...data,
    heroes: data.heroes.map(withoutStars),
    leader: withoutStars(data.leader),
  });
  const older = gameOf({}, { parse });
  const heroes = [1, 2].map((id) => ({ id, stars: id }));
  const launch = afterSaving(browser(), gameOf(), { heroes, leader: heroes[0] });
  const idle = play(launch, older).save;
  const played = play(launch, older).save;
  store(played, { gold: 1 });
  succeeded(idle.reload());

  played.data.gold = 2;
  expect(play(launch, older).save.data.gold).toBe(2);
  expect(played.status.state).toBe('saved');
});

it('an idle open that stores the new game again does not make the played one stale', () => {
  vi.useFakeTimers();
  const launch = wechat();
  const idle = play(launch, gameOf()).save;
  const played = play(launch, gameOf()).save;
  for (const save of [idle, played, idle]) {
    vi.advanceTimersByTime(5);
    store(save);
  }
  vi.useRealTimers();
  store(played, { gold: 1 });
  expect(play(launch.relaunch(), gameOf()).save.data.gold).toBe(1);
});
