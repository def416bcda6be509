// How the game saved before it moved: each store as JSON under its id.
import { useBarn, useFarm } from './game';

export function saveAll(): void {
  for (const store of [useFarm(), useBarn()])
    window.localStorage.setItem(store.$id, JSON.stringify(store.$state));
}
