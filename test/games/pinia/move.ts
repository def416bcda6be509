import { browserHost } from '@savekit/browser';
import { defineSave, type OldStorage } from '@savekit/core';
import { bindPinia } from '@savekit/stores';
import { openWithRescue } from '@savekit/ui';
import { useBarn, useFarm } from './game';

function adopt(old: OldStorage) {
  const [farm, barn] = ['farm', 'barn'].map((id) => JSON.parse(old.get(id) ?? 'null'));
  return farm || barn ? { version: 1, data: { farm: farm ?? {}, barn: barn ?? {} } } : null;
}
const farming = defineSave({ name: 'farming', version: 1, defaults: () => ({}), adopt });

export async function startSaving() {
  const { save } = await openWithRescue(browserHost(), farming);
  for (const store of [useFarm(), useBarn()]) bindPinia(save, store, { field: store.$id });
  return save;
}
