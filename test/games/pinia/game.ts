// A web idle game in two Pinia stores, one of each style. Nothing here knows savekit.
import { defineStore } from 'pinia';
import { computed, reactive, ref } from 'vue';

export const useFarm = defineStore('farm', {
  state: () => ({ coins: 20, plots: [] as { id: number; crop: string; growth: number }[] }),
  getters: { ripe: (state) => state.plots.filter((plot) => plot.growth >= 2).length },
  actions: {
    plant(crop: string) {
      this.coins -= 5;
      this.plots.push({ id: this.plots.length + 1, crop, growth: 0 });
    },
    water() {
      for (const plot of this.plots) plot.growth++;
    },
  },
});

export const useBarn = defineStore('barn', () => {
  const level = ref(1);
  const stock = reactive<Record<string, number>>({});
  const total = computed(() => Object.values(stock).reduce((sum, count) => sum + count, 0));
  function store(crop: string) {
    stock[crop] = (stock[crop] ?? 0) + level.value;
  }
  return { level, stock, total, store };
});
