const CACHE_SIZE = 1024;

/** Keeps what a pure reader of text has answered. Forecasts ask the same few things over and over, so an emptied cache soon has them back. */
export function memoised<T>(read: (text: string) => T): (text: string) => T {
  const cache = new Map<string, { readonly answer: T }>();
  return (text) => {
    const known = cache.get(text);
    if (known) return known.answer;
    const answer = read(text);
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(text, { answer });
    return answer;
  };
}
