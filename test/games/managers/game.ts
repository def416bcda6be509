// A Cocos-style game: singleton managers, classes, and a scrambler of its own. Nothing here knows savekit.

const KEY = 'island-2019';

const mix = (text: string): string =>
  text.replace(/[\s\S]/g, (unit, at) =>
    String.fromCharCode(unit.charCodeAt(0) ^ KEY.charCodeAt(at % KEY.length)),
  );

export const cipher = {
  encode: (text: string): string => btoa(mix(encodeURIComponent(text))),
  decode: (text: string): string => decodeURIComponent(mix(atob(text))),
};

export class Hero {
  xp = 0;
  constructor(
    public id = 0,
    public name = '',
  ) {}
  get level(): number {
    return 1 + Math.floor(this.xp / 100);
  }
  train(): void {
    this.xp += 60;
  }
}

export const newGame = () => ({ player: { gold: 100, stage: 1 }, party: { heroes: [new Hero(1, '小梅')] } });

/** What the labels on the screen show. */
export const labels: Record<string, string> = {};

abstract class Manager<Data> {
  constructor(
    readonly key: string,
    public data: Data,
  ) {}
  load(data: Data): void {
    this.data = data;
    this.refresh();
  }
  abstract refresh(): void;
}

class PlayerManager extends Manager<{ gold: number; stage: number }> {
  static readonly instance = new PlayerManager('player', newGame().player);
  addGold(amount: number): void {
    this.data.gold += amount;
    this.refresh();
  }
  refresh(): void {
    labels.gold = `${this.data.gold} gold`;
  }
}

export class PartyManager extends Manager<{ heroes: Hero[] }> {
  static readonly instance = new PartyManager('party', newGame().party);
  hire(name: string): void {
    PlayerManager.instance.addGold(-50);
    this.data.heroes.push(new Hero(this.data.heroes.length + 1, name));
    this.refresh();
  }
  trainAll(): void {
    for (const hero of this.data.heroes) hero.train();
    this.refresh();
  }
  refresh(): void {
    labels.party = this.data.heroes.map((hero) => `${hero.name} ${hero.level}`).join(', ');
  }
}

export const MANAGERS: Manager<unknown>[] = [PlayerManager.instance, PartyManager.instance];
