const PREFIX = 'merge-island-workbench:';

// What the page keeps through a reload or Back. Not in localStorage, which is the storage under test.

export function recall<Value>(name: string, fallback: Value): Value {
  const text = sessionStorage.getItem(PREFIX + name);
  return text === null ? fallback : JSON.parse(text);
}

export function remember(name: string, value: unknown): void {
  sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
}
