// A canvas puzzle that reads and writes a key wherever it needs one. Nothing here knows savekit.

type Keys = { getItem(key: string): string | null; setItem(key: string, value: string): void };

export function createGame(storage: Keys, context: { fillText(text: string, x: number, y: number): void }) {
  const read = (key: string, fallback = 0): number => Number(storage.getItem(key) ?? fallback);
  const add = (key: string, amount: number): void => storage.setItem(key, String(read(key) + amount));
  return {
    win(stars: number): void {
      const level = read('level', 1);
      storage.setItem(`stars_${level}`, String(stars));
      storage.setItem('level', String(level + 1));
      add('coins', stars * 10);
    },
    buyHint(): void {
      add('coins', -25);
      add('hints', 1);
    },
    draw(): void {
      let stars = 0;
      for (let level = 1; level < read('level', 1); level++) stars += read(`stars_${level}`);
      context.fillText(
        `level ${read('level', 1)}, ${stars} stars, ${read('coins')} coins, ${read('hints')} hints`,
        10,
        20,
      );
    },
  };
}
