const watchers = new Set<() => void>();

/** Tells every element on the page that something has changed. Lit works out what, and touches only that. */
export function redraw(): void {
  for (const watcher of watchers) watcher();
}

/** Returns the function that stops watching. */
export function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
