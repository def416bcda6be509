export { bindMobx } from './mobx';
export type { StoreOptions } from './options';
export { bindPinia, type PiniaStore } from './pinia';
export { bindRedux, type ReduxStore, savedReducer } from './redux';
export { bindVue, type VueOptions } from './vue';
export { bindZustand, type ZustandStore } from './zustand';
