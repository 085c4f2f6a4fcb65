/** What a submission may see of this machine. */
export interface FileAccess {
  /** Files and folders that it may read, besides the system's own programs. */
  readonly readable: readonly string[];
  /** The lecturer's folders, which stay hidden even inside a readable one. */
  readonly hidden: readonly string[];
}

/** One way to keep a submission apart from everything else. */
export interface Isolation {
  /** The scratch folder's path in the sandbox, if it exists only there. */
  readonly folder?: string;
  /** A filter of system calls, which the command reads from its descriptor 3. */
  readonly filter?: Uint8Array | undefined;
  /** The command that runs `words` in a new sandbox. `port` is the one that PHP may listen on. */
  wrap(words: readonly string[], folder: string, port: number): string[];
}

/** Runs the command as it is, for `--no-sandbox`. */
export const NO_ISOLATION: Isolation = { wrap: (words) => [...words] };

export function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(folder.replace(/\/?$/, '/'));
}

export interface PathRule {
  readonly path: string;
  readonly isShown: boolean;
}

/** The paths to show or hide, outermost first, without those that an outer rule already covers. */
export function pathRulesOf({ readable, hidden }: FileAccess): PathRule[] {
  const layers: PathRule[] = [];
  for (const path of [...readable, ...hidden].sort((a, b) => a.length - b.length)) {
    const isShown = readable.includes(path);
    const around = layers.findLast((layer) => isWithin(path, layer.path));
    if (isShown !== (around?.isShown ?? false)) layers.push({ path, isShown });
  }
  return layers;
}
