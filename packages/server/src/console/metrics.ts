import { Counter, Gauge, Registry } from 'prom-client';
import type { Traffic } from '../http/traffic';
import type { Store } from '../store/store';

/** The devices' counts, by the part of a metric's name before its dot. The part after it becomes the `label`. */
const DEVICE_COUNTS: Record<string, { name: string; help: string; label?: string }> = {
  open: { name: 'opens', help: 'Saves opened, by where the data came from', label: 'origin' },
  flushes: { name: 'flushes', help: 'Flushes that devices have reported' },
  flush_failed: { name: 'flush_failures', help: 'Flushes that failed on devices', label: 'reason' },
  problem: { name: 'problems', help: 'Problems that saves reported to the game', label: 'reason' },
  conflict: { name: 'conflicts', help: 'Conflicts between a device and the cloud', label: 'cause' },
  sync_failed: { name: 'sync_failures', help: 'Syncs that failed on devices', label: 'reason' },
  grant: { name: 'grants', help: 'Grants that devices applied or refused', label: 'result' },
};

/** This instance's figures in Prometheus's format. The store and the traffic counter bound every label's values. */
export async function renderMetrics(store: Store, traffic: Traffic): Promise<Response> {
  const registry = new Registry();
  const registers = [registry];
  const counter = (name: string, help: string, labelNames: string[] = []): Counter =>
    new Counter({ name, help, labelNames, registers });
  const gauge = (name: string, help: string, value: number): void =>
    new Gauge({ name, help, registers }).set(value);

  const totals = store.healthTotals();
  for (const [kind, { name, help, label }] of Object.entries(DEVICE_COUNTS)) {
    const total = counter(`savekit_${name}_total`, help, ['host', 'game_version', ...(label ? [label] : [])]);
    for (const { host, gameVersion, metric, count } of totals) {
      const [ofKind, detail = 'other'] = metric.split('.');
      if (ofKind === kind)
        total.inc({ host, game_version: gameVersion, ...(label && { [label]: detail }) }, count);
    }
  }

  const requests = counter('savekit_requests_total', "Requests on the players' port", ['route', 'status']);
  const time = counter('savekit_request_seconds_total', 'Time spent on those requests', ['route', 'status']);
  for (const { route, status, count, seconds } of traffic.counts()) {
    requests.inc({ route, status }, count);
    time.inc({ route, status }, seconds);
  }
  const inFlight = traffic.inFlight();
  gauge('savekit_requests_in_flight', 'Requests that are being served', inFlight.requests);
  gauge('savekit_bytes_in_flight', 'Bytes held for those requests', inFlight.bytes);
  gauge(
    'savekit_database_up',
    '1 while the database takes writes',
    await store.ping().then(
      () => 1,
      () => 0,
    ),
  );

  const { user, system } = process.cpuUsage();
  counter('process_cpu_seconds_total', 'CPU time of this process').inc((user + system) / 1e6);
  gauge('process_resident_memory_bytes', 'Memory of this process', process.memoryUsage.rss());
  return new Response(await registry.metrics(), { headers: { 'content-type': registry.contentType } });
}
