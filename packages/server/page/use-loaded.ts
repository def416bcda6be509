import { useEffect, useState } from 'preact/hooks';

export interface Loaded<Value> {
  value?: Value;
  error?: Error;
  reload(): void;
}

/** Loads again when `inputs` change, and every `everyMs` while the tab shows. A value never outlives its inputs. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
  everyMs?: number,
): Loaded<Value> {
  const key = JSON.stringify(inputs);
  const [state, setState] = useState<{ key: string; value?: Value; error?: Error }>();
  const [round, setRound] = useState(0);

  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function refresh(isFirst: boolean): Promise<void> {
      if (isFirst || !document.hidden) {
        const outcome = await load().then(
          (value) => ({ value }),
          (error: Error) => ({ error }),
        );
        if (isCurrent)
          setState((old) => ({ key, value: old?.key === key ? old.value : undefined, ...outcome }));
      }
      if (isCurrent && everyMs) timer = setTimeout(() => refresh(false), everyMs);
    }
    refresh(true);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key, round]);

  return { ...(state?.key === key && state), reload: () => setRound((last) => last + 1) };
}
