// Loaded into a server under test, to tell the benchmark how much memory it holds.
process.on('message', () => {
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  const peak = process.resourceUsage().maxRSS / 1024;
  process.send?.({ held: (heapUsed + external) / 2 ** 20, resident: rss / 2 ** 20, peak });
});
